"""The whole truth of a game at one moment."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from .cards import Card, Cards
from .house_rules import LEFT, HouseRules

PLAYER_COUNTS = range(2, 6)
STACK_SIZE = 3
PLACES = ("first", "second", "third")
KEEP, DISMISS = "keep", "dismiss"


class Phase(StrEnum):
    STACK = "stack"
    FIRST = "first"
    SECOND = "second"
    DONE = "done"


@dataclass(frozen=True, kw_only=True)
class OpenRound:
    """What the whole table knows of a round. Each tuple is by seat."""

    number: int
    scepter: int
    step: int
    collections: tuple[Cards, ...]  # as the round began
    phase: Phase
    places: tuple[int | None, ...]  # of the card kept, from 0, once that has been announced

    @property
    def direction(self) -> str:
        return "left" if self.step == LEFT else "right"

    def in_the_open(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(OpenRound)}

    def receiver(self, seat: int) -> int:
        return (seat + self.step) % len(self.places)

    def giver(self, seat: int) -> int:
        return (seat - self.step) % len(self.places)

    @property
    def looking_at(self) -> int:
        """The place of the card that is being decided on."""
        return int(self.phase is Phase.SECOND)


@dataclass(frozen=True, kw_only=True)
class Round(OpenRound):
    hands: tuple[Cards, ...]
    stacks: tuple[Cards, ...]  # by who made it, top first; empty until it is made
    choices: tuple[str, ...]  # made, and not yet announced

    def received(self, seat: int) -> Cards:
        return self.stacks[self.giver(seat)]

    def kept(self, seat: int) -> Card | None:
        place = self.places[seat]
        return None if place is None else self.received(seat)[place]

    @property
    def waiting(self) -> tuple[int, ...]:
        seats = range(len(self.places))
        if self.phase is Phase.STACK:
            return tuple(seat for seat in seats if not self.stacks[seat])
        return tuple(s for s in seats if self.places[s] is None and not self.choices[s])


@dataclass(frozen=True, kw_only=True)
class Start:
    players: tuple[str, ...]
    rules: HouseRules
    seed: int
    scepter: int
    round: int
    collections: tuple[Cards, ...]
    hands: tuple[Cards, ...]  # an empty one is dealt
    on_top: Cards  # of the deck; the cards not named lie shuffled below
    dismissed: Cards


@dataclass(frozen=True, kw_only=True)
class Position:
    start: Start
    deck: Cards  # top first
    dismissed: Cards
    collections: tuple[Cards, ...]
    rounds: tuple[Round, ...] = ()  # the one being played comes last

    @property
    def round(self) -> Round:
        return self.rounds[-1]
