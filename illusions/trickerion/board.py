"""Everything on the table at one moment. The decks and the seed are in `Position`."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from ..core.sequences import put
from .cards import Circle, Performance, Trick, corner_in, corners, performances, tricks
from .house_rules import HouseRules
from .player import Player
from .terms import (
    ALLEY,
    ASSIGNMENT_CARDS,
    CARDS_WITH_THE_ALLEY,
    DAYS,
    DICE,
    MARKERS_OF_A_SYMBOL,
    STAGE,
    STREETS,
    THEATER,
    WORKSHOP,
)

OPENING_GOODS = ("wood", "metal", "glass", "fabric")  # T8
_STREET_SLOTS = {2: (2, 0), 3: (2, 1, 0), 4: (2, 1, 1, 0)}  # T32, D10


class Phase(StrEnum):
    """Those in which someone decides. The dice, initiative and End Turn need nobody."""

    MAGICIANS = "magicians"
    SETUP = "setup"
    ENGINEERS = "engineers"
    ADVERTISE = "advertise"
    ASSIGN = "assign"
    PLACE = "place"
    BEFORE_SHOWS = "before the shows"  # D67
    PERFORM = "perform"
    AFTER_SHOWS = "after the shows"  # D25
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


def spots(player_count: int, alley: bool) -> dict[str, Spot]:
    street = _STREET_SLOTS[player_count]
    streets = [each for each in STREETS if alley or each != ALLEY]
    found = [
        *(Spot(f"{at} +{n}", at, street.count(n), n) for at in streets for n in street),
        Spot(WORKSHOP, WORKSHOP, 2),
    ]
    for name, day in DAYS.items():  # T50
        found += (
            Spot(name, THEATER, 2, day.points, name),
            Spot(f"{name} {STAGE}", THEATER, 1, 0, name),
        )
    return {spot.id: spot for spot in found}


_SPOTS = {(n, alley): spots(n, alley) for n in _STREET_SLOTS for alley in (False, True)}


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
    stacked: bool = False  # D71: a second lies on it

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

    def markers_of(self, trick: str) -> list[Marker]:
        """More than one only by D23."""
        return [each for each in self.markers if each.trick == trick]

    def taking(self, marker: Marker) -> "Show":
        return Show(self.id, tuple(each for each in self.markers if each != marker))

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
    card: str = ""  # the Special Assignment card whose effect is still to be had
    has_drawn: bool = False  # D11


class Pending(NamedTuple):
    """The next small step of an action that has been begun."""

    step: str
    about: tuple[str, ...] = ()
    number: int = 0


class Staging(NamedTuple):
    """What has been settled about the show that is about to be given."""

    card: str = ""
    asked: bool = False  # whether the performer has had the next two choices
    doubled: tuple[str, ...] = ()  # D27: a trick, and which of its yields
    stolen: tuple[str, ...] = ()  # D69: the performer's trick, and the rival's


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
    # With the Dark Alley:
    prophecy: str = ""  # the active one
    prophecies: tuple[str, ...] = ()  # those to come, the next first
    discarded: tuple[str, ...] = ()  # Special Assignment cards and Prophecies
    performed: tuple[str, ...] = ()  # the tricks that have been, in this game
    rushed: tuple[str, ...] = ()  # D55: on sale for this week
    second_go: bool = False  # the mover has just had one
    staging: Staging = Staging()  # noqa: RUF009

    @property
    def spots(self) -> dict[str, Spot]:
        return _SPOTS[len(self.players), self.rules.dark_alley]

    @property
    def assignment_cards(self) -> dict[str, int]:
        """Everyone's ordinary ones, by location."""
        return CARDS_WITH_THE_ALLEY if self.rules.dark_alley else ASSIGNMENT_CARDS

    @property
    def tricks_to_learn(self) -> list[Trick]:
        """T7, D3."""
        taken = {held.id for each in self.players for held in each.tricks}
        in_play = (t for t in tricks().values() if self.rules.dark_alley or not t.needs_alley)
        return [trick for trick in in_play if trick.id not in taken]

    def asked_about(self, step: str) -> tuple[str, ...]:
        """Nothing, unless this is the step that is open."""
        return self.pending[0].about if self.pending and self.pending[0].step == step else ()

    @property
    def drawn(self) -> tuple[str, ...]:
        """The Special cards of which the mover is about to keep one."""
        return self.asked_about("keep")

    @property
    def card_at_work(self) -> str:
        """The Special card whose effect the character just placed can still have."""
        return next(iter(self.asked_about("use effect")), self.go.card if self.go else "")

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
        markers = (each for show in self.theater for each in show.markers)
        return sum(1 + m.stacked for m in markers if (m.seat, m.trick) == (seat, trick))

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
    special_cards: tuple[str, ...] = ()  # the four decks as one, top first
    prophecies: tuple[str, ...] = ()  # the pile, top first
