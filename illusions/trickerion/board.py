"""Everything on the table at one moment. The deck and the seed are in `Position`."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from ..core.sequences import put
from .cards import Circle, Performance, corner_in, corners, performances, tricks
from .house_rules import HouseRules
from .player import Player
from .terms import DAYS, DICE, DOWNTOWN, MARKERS_OF_A_SYMBOL, MARKET, STAGE, THEATER, WORKSHOP

OPENING_GOODS = ("wood", "metal", "glass", "fabric")  # T8
_STREET_SLOTS = {2: (2, 0), 3: (2, 1, 0), 4: (2, 1, 1, 0)}  # T32


class Phase(StrEnum):
    """Those in which someone decides. The dice, initiative and End Turn need nobody."""

    MAGICIANS = "magicians"
    SETUP = "setup"
    ENGINEERS = "engineers"
    ADVERTISE = "advertise"
    ASSIGN = "assign"
    PLACE = "place"
    PERFORM = "perform"
    OVER = "over"


class Spot(NamedTuple):
    """Slots that are all alike: 'downtown +2', 'workshop', 'friday', 'friday stage'."""

    id: str
    location: str
    slots: int
    modifier: int = 0
    day: str = ""

    @property
    def is_stage(self) -> bool:
        return self.id.endswith(STAGE)


def spots(player_count: int) -> dict[str, Spot]:
    street = _STREET_SLOTS[player_count]
    found = [
        *(Spot(f"{at} +{n}", at, street.count(n), n) for at in (DOWNTOWN, MARKET) for n in street),
        Spot(WORKSHOP, WORKSHOP, 2),
    ]
    for name, day in DAYS.items():  # T50
        found += (
            Spot(name, THEATER, 2, day.points, name),
            Spot(f"{name} {STAGE}", THEATER, 1, 0, name),
        )
    return {spot.id: spot for spot in found}


_SPOTS = {count: spots(count) for count in _STREET_SLOTS}


def card_positions(player_count: int) -> int:
    """T67."""
    return player_count + 1


class Placed(NamedTuple):
    seat: int
    character: str
    spot: Spot


class Marker(NamedTuple):
    slot: str
    seat: int
    trick: str
    corner: str  # the one that shows the trick's own category

    @property
    def corners(self) -> dict[str, str]:
        return corners(tricks()[self.trick].category, self.corner)


class Show(NamedTuple):
    """A Performance card in the Theater, with the markers on it."""

    id: str
    markers: tuple[Marker, ...] = ()

    @property
    def card(self) -> Performance:
        return performances()[self.id]

    @property
    def empty_slots(self) -> list[str]:
        return [slot for slot in self.card.slots if self.at(slot) is None]

    def at(self, slot: str) -> Marker | None:
        return next((each for each in self.markers if each.slot == slot), None)

    def marker_of(self, seat: int, trick: str) -> Marker | None:
        return next((m for m in self.markers if (m.seat, m.trick) == (seat, trick)), None)

    def adding(self, marker: Marker) -> "Show":
        return Show(self.id, tuple(sorted((*self.markers, marker))))

    def without(self, seat: int, trick: str) -> "Show":
        return Show(self.id, tuple(m for m in self.markers if (m.seat, m.trick) != (seat, trick)))

    @property
    def links(self) -> list[Circle]:
        """T56."""
        return [circle for circle in self.card.circles if self._is_link(circle)]

    def _is_link(self, circle: Circle) -> bool:
        one, other = ((m := self.at(s)) and m.corners[corner_in(circle, s)] for s in circle)
        return one is not None and one == other


class Go(NamedTuple):
    """The character that has just been placed, and is spending its action points."""

    character: str
    location: str
    points: int
    enhanced: bool = False


class Pending(NamedTuple):
    """The next small step of an action that has been begun."""

    step: str
    about: tuple[str, ...] = ()
    number: int = 0


@dataclass(frozen=True, kw_only=True)
class Board:
    rules: HouseRules
    players: tuple[Player, ...]
    turn: int = 1
    phase: Phase = Phase.MAGICIANS
    mover: int | None = None  # None while all assign, and before a phase's first go
    first_picker: int = 0
    initiative: tuple[int, ...]  # seats, the first to act first
    dice: tuple[str, ...] = ()
    rerolls: int = 0
    goods: tuple[str, ...] = OPENING_GOODS
    orders: tuple[str, ...] = ("",) * len(OPENING_GOODS)
    quick: str = ""
    theater: tuple[Show, ...] = ()  # the newest first
    placed: tuple[Placed, ...] = ()
    go: Go | None = None
    pending: tuple[Pending, ...] = ()

    @property
    def spots(self) -> dict[str, Spot]:
        return _SPOTS[len(self.players)]

    @property
    def faces(self) -> dict[str, str]:
        return dict(zip(DICE, self.dice, strict=False))

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.phase is Phase.ASSIGN:
            return tuple(each.seat for each in self.players if not each.planned)
        return () if self.mover is None else (self.mover,)

    @property
    def in_setup(self) -> bool:
        return self.phase in (Phase.MAGICIANS, Phase.SETUP, Phase.ENGINEERS)

    @property
    def weeks_left(self) -> int:
        """After this one."""
        return self.rules.turns - self.turn

    @property
    def card_positions(self) -> int:
        return card_positions(len(self.players))

    def position_of(self, seat: int) -> int:
        """In initiative order, from 1."""
        place = self.initiative.index(seat) + 1
        return self.rules.second_position if place == len(self.players) == 2 else place

    def holder_of(self, trick: str) -> Player | None:
        return next((each for each in self.players if each.held(trick)), None)

    def show(self, card: str) -> Show | None:
        return next((each for each in self.theater if each.id == card), None)

    def with_player(self, player: Player, **changes: Any) -> Self:
        return replace(self, players=put(self.players, player.seat, replace(player, **changes)))

    def with_show(self, show: Show) -> Self:
        return replace(self, theater=tuple(show if e.id == show.id else e for e in self.theater))

    def in_theater(self, seat: int, trick: str) -> int:
        return sum(show.marker_of(seat, trick) is not None for show in self.theater)

    def spare_markers(self, seat: int, trick: str) -> int:
        """In the owner's reserve."""
        held = self.players[seat].held(trick)
        return MARKERS_OF_A_SYMBOL - (held.markers if held else 0) - self.in_theater(seat, trick)

    def spot_of(self, seat: int, character: str) -> Spot | None:
        return next(
            (p.spot for p in self.placed if (p.seat, p.character) == (seat, character)), None
        )

    def on_spot(self, spot: Spot, seat: int) -> list[Placed]:
        """Of Workshops, that of `seat` is meant."""
        shared = spot.location != WORKSHOP
        return [p for p in self.placed if p.spot == spot and (shared or p.seat == seat)]

    def day_of(self, seat: int) -> str:
        return next((p.spot.day for p in self.placed if p.seat == seat and p.spot.day), "")

    def unplaced(self, seat: int) -> dict[str, str]:
        """The characters that have yet to go out, with their locations."""
        assigned = self.players[seat].assigned
        return {who: where for who, where in assigned if self.spot_of(seat, who) is None}


class Position(NamedTuple):
    board: Board
    seed: int
    deck: tuple[str, ...] = ()  # top first, with T68's further cards below
