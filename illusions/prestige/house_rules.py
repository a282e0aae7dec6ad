"""The rulings and figures that a table may change."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from ..core.fields import Fields
from .cards import COURT_NAMES, DECK, HIGH_JOKER, LOW_JOKER, RANKS, Card, Cards

# Beyond anything that apprentices and illusions can reach.
HIGHEST, LOWEST = 1000, -1000


@dataclass(frozen=True)
class Option:
    """One house rule: what it may be, and how a form asks for it."""

    rule: str
    label: str
    values: range | Mapping[Any, str]

    def words(self, value: object) -> str:
        return str(value) if isinstance(self.values, range) else self.values[value]


OPTIONS = {
    "hands": Option("P5", "Length", {1: "One hand", 3: "Three hands"}),
    "hand_size": Option("P3", "Cards in a hand", range(1, 14)),
    "jokers": Option("P1", "Jokers", {True: "In the deck", False: "Left out"}),
    "joker_play": Option(
        "P8", "Follow with a joker", {"void": "If out of the suit", "any": "At any time"}
    ),
    "ace": Option("P2", "Aces", {"high": "High", "low": "Low"}),
    "equal_values": Option(
        "P7", "Equal values", {"first": "The earlier wins", "last": "The later wins"}
    ),
    "apprentice_limit": Option("P10", "Most apprentices", range(10)),
    "marking": Option("P11", "A prop marks", {"one": "One box", "every": "All its open boxes"}),
    "trick_points": Option("P14", "Points for a trick", range(100)),
    "majority_points": Option("P16", "Points per majority card", range(100)),
    "majority_ties": Option(
        "P16", "A tied suit scores", {"friendly": "For all who tie", "none": "For nobody"}
    ),
}


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    hands: int = 1
    hand_size: int = 13
    jokers: bool = True
    joker_play: str = "void"
    ace: str = "high"
    equal_values: str = "first"
    apprentice_limit: int = 3
    marking: str = "one"
    trick_points: int = 5
    majority_points: int = 2
    majority_ties: str = "friendly"

    def __post_init__(self) -> None:
        fields = Fields(asdict(self), "rules")
        for key, value in _checked(fields).items():
            object.__setattr__(self, key, value)
        fields.check()

    @classmethod
    def read(cls, fields: Fields) -> "HouseRules":
        fields.allow(*OPTIONS)
        return cls(**_checked(fields))

    @property
    def changes(self) -> dict[str, Any]:
        """The rules that differ from the defaults."""
        values = {key: getattr(self, key) for key in OPTIONS}
        return {key: value for key, value in values.items() if value != getattr(HouseRules, key)}

    @cached_property
    def deck(self) -> Cards:
        return Cards(card for card in DECK if self.jokers or not card.is_joker)

    @cached_property
    def _values(self) -> dict[str, int]:
        values = {rank: value for value, rank in enumerate(RANKS, 2)}
        low_ace = {"A": 1} if self.ace == "low" else {}
        return {**values, **low_ace, HIGH_JOKER: HIGHEST, LOW_JOKER: LOWEST}

    def value(self, card: Card) -> int:
        """P2, P8."""
        return self._values[card.rank]

    def rank_of(self, value: int) -> str:
        """The rank that has this value, or the bare number past the top card."""
        return next((rank for rank, worth in self._values.items() if worth == value), str(value))

    def value_name(self, value: int) -> str:
        """'a king', 'an 8', '16'."""
        rank = self.rank_of(value)
        if rank not in RANKS:
            return rank
        return f"{'an' if rank in ('8', 'A') else 'a'} {COURT_NAMES.get(rank, rank)}"

    def in_order(self, cards: Iterable[Card]) -> Cards:
        """By suit and then from low to high, jokers last."""
        return Cards(
            sorted(cards, key=lambda card: ("SHDC-".index(card.suit or "-"), self.value(card)))
        )


def _checked(fields: Fields) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, option in OPTIONS.items():
        default = getattr(HouseRules, key)
        if isinstance(option.values, range):
            values[key] = fields.whole(key, option.values, default)
        else:
            choices: Sequence[Any] = tuple(option.values)
            values[key] = fields.one_of(key, choices, default)
    return values
