"""A game's rules in words, by the ids that refusals and events cite."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .files import read_file
from .words import folded


@dataclass(frozen=True)
class Rule:
    id: str
    part: str
    title: str
    given: str = ""  # what the rules that this project had to go on state
    published: str = ""  # what other public sources add
    ruling: str = ""  # what this project decided where those are silent

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.given, self.published, self.ruling)))


@cache
def rulebook(game: str) -> Mapping[str, Rule]:
    entries = read_file(Path(__file__).parents[1] / game / "rulebook.toml")
    return {key: Rule(key, **entry) for key, entry in entries.items()}


@cache
def glossary(game: str) -> Mapping[str, tuple[str, str]]:
    """By word: its meaning, and the rule that says more."""
    entries = read_file(Path(__file__).parents[1] / game / "course" / "glossary.toml")
    return {word: (meaning, rule) for word, (meaning, rule) in entries.items()}


@cache
def everyday_words(game: str) -> Mapping[str, str]:
    """By rule: how learners put it, where the rule's own words differ. A game may have none."""
    path = Path(__file__).parents[1] / game / "course" / "search.toml"
    return read_file(path) if path.exists() else {}


def matches(query: str, *texts: str) -> bool:
    """Every word of the query is in the texts, singular or plural. A rule's id must be whole."""
    text = folded(" ".join(texts))
    return all(
        word in text.split() if word[1:].isdecimal() else word.removesuffix("s") in text
        for word in folded(query).split()
    )
