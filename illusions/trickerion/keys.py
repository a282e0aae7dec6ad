"""The game's words, read from the keys of a scenario file."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..core.fields import Fields, as_words
from .notation import read_word, read_words

T = TypeVar("T")


def word_at(table: Fields, key: str, kind: str, default: str = "") -> str:
    return table.read(key, partial(read_word, kind), default)


def list_at(table: Fields, key: str, kind: str, default: tuple[str, ...] = ()) -> tuple[str, ...]:
    words = table.read(key, lambda value: tuple(read_words(kind, as_words(value))), default)
    if len(set(words)) < len(words):
        table.defect(key, f"names one {kind} twice.")
    return tuple(dict.fromkeys(words))


def _entries(table: Fields, kind: str, read: Callable[[str], T]) -> dict[str, T]:
    """A table whose keys are words of this kind. `read` gives the value under a key."""
    found = {}
    for key, word in table.read_keys(partial(read_word, kind)):
        if word in found:
            table.defect(key, "is there twice.")
        elif (value := read(key)) != "":
            found[word] = value
    return found


def words_in(table: Fields, kind: str, of_values: str) -> dict[str, str]:
    return _entries(table, kind, lambda key: word_at(table, key, of_values))


def counts_in(table: Fields, kind: str, allowed: range) -> dict[str, int]:
    return _entries(table, kind, lambda key: table.whole(key, allowed, allowed[0]))
