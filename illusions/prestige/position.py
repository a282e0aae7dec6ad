"""A position as plain, unchanging data: what lies in the open, and what is hidden."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from ..core.cards import NO_CARDS, Cards
from ..core.errors import IllusionsError
from ..core.sequences import put
from .editions.edition import Edition
from .house_rules import HouseRules
from .sheet import Sheet
from .trick import Trick

PLAYER_COUNTS = range(1, 5)  # P3, P17
OPPONENT = "Opponent"
SOLO_SEAT, OPPONENT_SEAT = 0, 1


class Phase(StrEnum):
    DEAL = "deal"  # only as a game's start: the cards are still to be dealt
    CHOOSE = "choose"  # solo: one of two hands
    DRAFT = "draft"
    PLAY = "play"
    MARK = "mark"
    OFFER = "offer"  # an after-losing illusion, or pass
    OVER = "over"


@dataclass(frozen=True)
class Seat:
    """What a player has on the table, open for all to see (P10)."""

    name: str
    sheet: Sheet
    apprentices: int = 0
    won: Cards = NO_CARDS
    lost: Cards = NO_CARDS
    taken_back: Cards = NO_CARDS  # from the lost pile into the hand, at any time in this hand


@dataclass(frozen=True, kw_only=True, repr=False)
class InSight:
    """All that everyone at the table can see."""

    rules: HouseRules
    edition: Edition
    seats: tuple[Seat, ...]  # in solo, the second is the opponent
    solo: bool
    phase: Phase
    turn: int | None
    leader: int
    trick: Trick  # being played; empty while the losers of the last one mark
    tricks: tuple[Trick, ...] = ()  # finished in this hand
    props_to_mark: tuple[str, ...] = ()
    lead_claimed: bool = False
    discards: Cards = NO_CARDS  # solo: the opponent's, face up
    hand_number: int = 1

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in (self.seats[:1] if self.solo else self.seats))

    @property
    def to_move(self) -> str | None:
        return None if self.turn is None else self.seats[self.turn].name

    def is_opponent(self, seat: int | None) -> bool:
        return self.solo and seat == OPPONENT_SEAT


@dataclass(frozen=True, kw_only=True, repr=False)
class SeatSight(InSight):
    """All that one seat can see."""

    seat: int | None  # None for an onlooker
    hand_sizes: tuple[int, ...]
    hands_in_game: int
    hand: Cards = NO_CARDS
    drawn: Cards = NO_CARDS  # in the draft: the two to choose from
    set_aside: Cards = NO_CARDS  # those that this seat drew and did not keep
    # Solo: the second hand while choosing, and then what is left of the one not kept, in sorted
    # order. The player has seen those cards (P17), but not how they were shuffled.
    other_hand: Cards = NO_CARDS

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise IllusionsError('An onlooker has no seat. Name a player: game.view("Ada").')
        return self.seats[self.seat]

    @property
    def sheet(self) -> Sheet:
        return self.me.sheet

    @property
    def apprentices(self) -> int:
        return self.me.apprentices

    @property
    def won(self) -> Cards:
        return self.me.won

    @property
    def lost(self) -> Cards:
        return self.me.lost

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.turn


@dataclass(frozen=True, kw_only=True, repr=False)
class Position(InSight):
    """The whole truth."""

    hands: tuple[Cards, ...]  # the solo opponent's is its deck, top card first
    first_leader: int
    seed: int | None = None
    stock: Cards = NO_CARDS  # not dealt; in the draft, the top two are the ones drawn
    set_aside: tuple[Cards, ...] = ()  # by each seat in the draft
    losers: tuple[int, ...] = ()  # those whose marking is still to come
    earlier_hands: tuple["Position", ...] = ()  # each as it ended

    @property
    def hands_in_game(self) -> int:
        """A position set up without a seed has nothing to deal further hands from."""
        return 1 if self.seed is None else self.rules.hands

    def with_seat(self, seat: int, **changes: Any) -> "Position":
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))

    def with_hand(self, seat: int, hand: Cards) -> "Position":
        return replace(self, hands=put(self.hands, seat, self.rules.in_order(hand)))


def empty_table(
    players: tuple[str, ...], rules: HouseRules, edition: Edition, leader: int, seed: int | None
) -> Position:
    """P5: sheets, piles and apprentices start empty."""
    seats = [Seat(name, Sheet.blank(edition)) for name in players]
    if len(players) == 1:
        seats.append(Seat(OPPONENT, Sheet(edition, ())))  # P21: it has no sheet
    return Position(
        rules=rules,
        edition=edition,
        seats=tuple(seats),
        solo=len(players) == 1,
        phase=Phase.DEAL,
        turn=leader,
        leader=leader,
        first_leader=leader,
        trick=Trick(rules, edition),
        hands=(NO_CARDS,) * len(seats),
        set_aside=(NO_CARDS,) * len(seats),
        seed=seed,
    )
