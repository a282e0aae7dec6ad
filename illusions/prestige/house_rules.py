"""The rulings and figures that a table may change."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..core.cards import COURT_NAMES, DECK, HIGH_JOKER, LOW_JOKER, RANKS, Card, Cards
from ..core.options import Option, Options

# Beyond anything that apprentices and illusions can reach.
HIGHEST, LOWEST = 1000, -1000
HEAD_STARTS = {"easy": 0, "fair": 15, "hard": 22}

OPTIONS = {
    "hands": Option("P5", "Length", {1: "One round", 3: "Three rounds"}, sets_length=True),
    "hand_size": Option("P3", "Cards dealt to each", range(1, 14), sets_length=True),
    "jokers": Option("P1", "Jokers", {True: "In the deck", False: "Left out"}),
    "joker_play": Option(
        "P8", "A joker may be played", {"void": "If out of the suit", "any": "At any time"}
    ),
    "ace": Option("P2", "Aces", {"high": "High", "low": "Low"}),
    "equal_values": Option(
        "P7", "Of two equal cards", {"first": "The earlier wins", "last": "The later wins"}
    ),
    "apprentice_limit": Option("P10", "Apprentices you may hold", range(10)),
    "marking": Option("P11", "Each prop marks", {"one": "One box", "every": "All its empty boxes"}),
    "trick_points": Option("P14", "Points for a trick", range(100)),
    "majority_points": Option("P16", "Most lost in a suit: points per card", range(100)),
    "majority_ties": Option(
        "P16", "A tie for most lost scores", {"friendly": "For all who tie", "none": "For nobody"}
    ),
    "solo": Option(
        "P21", "Solo opponent", {"easy": "Easy", "fair": "Fair (ours)", "hard": "Hard (ours)"}
    ),
}


@dataclass(frozen=True, kw_only=True)
class HouseRules(Options):
    options = OPTIONS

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
    solo: str = "easy"

    @property
    def head_start(self) -> int:
        """P21: what the solo opponent scores in place of illusions. It is less in a short deal."""
        return HEAD_STARTS[self.solo] * self.hand_size // 13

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
