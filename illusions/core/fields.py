"""Checked reading of TOML tables. Defects are gathered, so that all can be reported at once."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from .errors import IllusionsError, InvalidSetup
from .words import folded, listed, quoted, suggestion

T = TypeVar("T")
D = TypeVar("D")

FORMAT, NEWEST_FORMAT = 1, 2  # a file is written in the oldest that can hold it
LONGEST_NAME = 40
_LONGEST_KEY = 1000  # a longer one is cut short, and is then unknown all the same

# TOML puts a key that is typed at the end of a file into the last table.
_TOP_KEYS = ("game", "title", "players", "leader", "seed", "moves", "question", "goal", "right")


class Fields:
    """One table of a file. A bad value is noted as a defect and read as the default."""

    def __init__(self, data: object, path: str = "", defects: list[str] | None = None) -> None:
        self.path = path
        self.defects: list[str] = [] if defects is None else defects
        self.data: dict[str, object] = {}
        if isinstance(data, Mapping):
            self.data = {str(key)[:_LONGEST_KEY]: value for key, value in data.items()}
        else:
            self._note(f"{path}: must be a table of keys, not {quoted(data)}.")

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def place(self, key: str) -> str:
        shown = key if key.replace("_", "").isalnum() and len(key) < 60 else quoted(key)
        return f"{self.path}.{shown}" if self.path else shown

    def defect(self, key: str, message: str) -> None:
        self._note(f"{self.place(key)}: {message}")

    def _note(self, defect: str) -> None:
        self.defects.append(defect)
        if len(self.defects) > InvalidSetup.MOST_SOUGHT:
            self.check()

    def check(self) -> None:
        if self.defects:
            raise InvalidSetup(self.defects)

    def allow(self, *known: str) -> None:
        for key in self.data:
            if key in _TOP_KEYS and key not in known and self.path:
                self.defect(key, "belongs at the top of the file, above the first [heading].")
            elif key not in known:
                self.defect(key, f"unknown key. {suggestion(key, known)}")

    def require(self, *keys: str) -> None:
        for key in keys:
            if key not in self:
                self.defect(key, "is missing.")

    def check_format(self, newest: int = FORMAT) -> None:
        """Stop at once on a newer format: its other keys would only give misleading errors."""
        found = self.data.get("format")
        if type(found) is not int or found <= newest:
            self.one_of("format", range(1, newest + 1), FORMAT)
        else:
            self.defect(
                "format",
                f"this is format {quoted(found)}, and this version reads format {newest}. "
                "Upgrade Illusions to open it.",
            )
            self.check()

    def read(self, key: str, reader: Callable[[object], T], default: D) -> T | D:
        """The value as `reader` makes it, which refuses by raising an `IllusionsError`."""
        if key not in self:
            return default
        try:
            return reader(self.data[key])
        except InvalidSetup as error:
            for defect in error.defects:
                self.defect(key, defect)
        except IllusionsError as error:
            self.defect(key, str(error))
        return default

    def text(self, key: str, default: str = "") -> str:
        return self.read(key, as_text, default)

    def whole(self, key: str, allowed: range, default: int) -> int:
        return self.read(key, lambda value: as_whole(value, allowed), default)

    def one_of(self, key: str, options: Sequence[T], default: T) -> T:
        return self.read(key, lambda value: as_one_of(value, options), default)

    def read_keys(self, reader: Callable[[str], T]) -> Iterator[tuple[str, T]]:
        """Each key that `reader` accepts, with what it makes of it. The others are defects."""
        for key in self.data:
            try:
                yield key, reader(key)
            except IllusionsError as error:
                self.defect(key, str(error))

    def table(self, key: str) -> "Fields":
        return Fields(self.data.get(key, {}), self.place(key), self.defects)

    def tables(self, key: str) -> list["Fields"]:
        """Those under `[[key]]`, counted from 1."""
        found = self.data.get(key, [])
        if not isinstance(found, list):
            self.defect(key, f"each needs a heading in double brackets: [[{key}]].")
            return []
        return [Fields(t, f"{self.place(key)}[{n}]", self.defects) for n, t in enumerate(found, 1)]


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise IllusionsError(f"must be text in quotes, not {quoted(value)}.")
    return value


def as_texts(value: object) -> list[str]:
    if not isinstance(value, list | tuple):
        raise IllusionsError(f'must be a list such as ["a", "b"], not {quoted(value)}.')
    for number, item in enumerate(value, 1):
        if not isinstance(item, str):
            raise IllusionsError(f"item {number} must be text in quotes, not {quoted(item)}.")
    return list(value)


def as_words(value: object) -> str:
    """A string of several things, or a list of them, as one string."""
    return ", ".join(as_texts(value)) if isinstance(value, list | tuple) else as_text(value)


def as_whole(value: object, allowed: range) -> int:
    if type(value) is not int or value not in allowed:
        raise IllusionsError(
            f"must be a whole number from {allowed[0]} to {allowed[-1]}, not {quoted(value)}."
        )
    return value


def as_one_of(value: object, options: Sequence[T]) -> T:
    wanted = folded(value) if isinstance(value, str) else value
    for option in options:
        # Python takes True for 1, but a file that says `hands = true` is mistaken.
        if type(option) is type(wanted) and option == wanted:
            return option
    raise IllusionsError(f"must be {listed(map(quoted, options), 'or')}, not {quoted(value)}.")


def as_name(value: object) -> str:
    name = " ".join(as_text(value).split())
    if not name:
        raise IllusionsError("a name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise IllusionsError(f"{quoted(name)} is longer than {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise IllusionsError(f"{quoted(name)} holds a control character.")
    return name


def as_players(value: object, counts: range) -> tuple[str, ...]:
    texts = as_texts(value)
    if len(texts) not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise IllusionsError(f"the game is for {allowed} players, not {len(texts)}.")
    names = tuple(map(as_name, texts))
    for seat, name in enumerate(names):
        if seat_of(name, names) != seat:
            raise IllusionsError(f"two players are called {quoted(name)}. Each needs its own name.")
    return names


def seat_of(player: object, names: Iterable[str]) -> int:
    """The seat of a player, given by name in any letter case."""
    names = tuple(names)
    wanted = folded(as_text(player))
    for seat, name in enumerate(names):
        if folded(name) == wanted:
            return seat
    raise IllusionsError(f"nobody is called {quoted(player)}. {suggestion(wanted, names)}")
