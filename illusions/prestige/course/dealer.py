"""Deals made-to-order cards for the generators."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any

from ...core import exercise
from ...core.cards import RANKS, Card, Suit
from ...core.chance import Chance
from ...core.exercise import Exercise, Kind
from ..editions.edition import Edition
from ..game import Prestige
from ..house_rules import HouseRules
from .box import TEACHING, edition_taught, teaching
from .scene import YOU, Scene, Taught, position

Made = Exercise[Scene] | None
RIVALS = ("Ben", "Cleo", "Dev")

value = HouseRules().value

_TRIES_IN_A_BOX = 500
_OUR_CARDS = "Your edition has no position for this, so these are our cards."
_SAME_COLOUR = {"S": Suit.CLUBS, "C": Suit.SPADES, "H": Suit.DIAMONDS, "D": Suit.HEARTS}


class Shortage(Exception):
    """The cards asked for are already dealt. The generator starts over."""


class Dealer:
    """No card comes twice. `led` is a suit to build the position around."""

    def __init__(self, chance: Chance) -> None:
        self.chance, self.between = chance, chance.between
        self.led, *self.others = chance.shuffled(Suit)
        self.twin = _SAME_COLOUR[self.led]
        self._dealt: set[str] = set()
        self.edition = (TEACHING.get() or Edition.house()).with_one_sheet()

    def card(self, suit: Suit, low: int = 2, high: int = 14) -> Card:
        ranks = RANKS[max(low, 2) - 2 : max(high - 1, 0)]
        free = [rank + suit for rank in ranks if rank + suit not in self._dealt]
        if not free:
            raise Shortage
        card = Card(self.chance.choice(free))
        self._dealt.add(card)
        return card

    def of_suit(self, low: int = 2, high: int = 14) -> Card:
        return self.card(self.led, low, high)

    def off_suit(self, low: int = 2, high: int = 14) -> Card:
        return self.card(self.chance.choice(self.others), low, high)

    def off_suits(self, count: int) -> list[Card]:
        return [self.off_suit() for _ in range(count)]

    def last_to_play(
        self, mine: Mapping[str, Any], plays: Sequence[str], taught: Taught, **options: Any
    ) -> Prestige:
        """The rivals make these plays in turn, and the learner is to finish the trick."""
        seats = {YOU: mine} | self.seats(plays, RIVALS, len(mine["hand"]))
        return position(seats, taught, leader=RIVALS[0], **options).play(*plays)

    def seats(self, plays: Sequence[str], names: Sequence[str], size: int) -> dict[str, Any]:
        """Seats that can make these plays: their other cards are not of the suit led."""
        return {
            name: {
                "hand": [play.split()[0], *self.off_suits(size - 1)],
                "apprentices": int(play.partition("+")[2] or 0),
            }
            for name, play in zip(names, plays, strict=False)
        }


class _InAnyEdition(Kind[Scene]):
    def generate(self, level: int, seed: int) -> Exercise[Scene]:
        if not (edition := edition_taught()).is_house:
            with teaching(edition):
                if found := self._search(level, seed, _TRIES_IN_A_BOX):
                    return found
        with teaching(Edition.house()):
            ours = super().generate(level, seed)
        return ours if edition.is_house else replace(ours, question=f"{_OUR_CARDS} {ours.question}")


Maker = Callable[[Dealer, int], Made]


def kind(title: str, *levels: str) -> Callable[[Maker], Kind[Scene]]:
    """As `exercise.kind`, for a generator that takes a dealer."""

    def register(maker: Maker) -> Kind[Scene]:
        @wraps(maker)
        def make(chance: Chance, level: int) -> Made:
            try:
                return maker(Dealer(chance), level)
            except Shortage:
                return None

        return _InAnyEdition(**vars(exercise.kind(title, *levels)(make)))

    return register
