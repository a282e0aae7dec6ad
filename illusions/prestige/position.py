"""A position as plain, unchanging data: what lies in the open, and what is hidden."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from ..core.cards import NO_CARDS, Card, Cards, Suit
from ..core.errors import IllusionsError
from ..core.sequences import put
from .editions.built import Built
from .editions.deeds import NO_POWER, HoldMore, Power
from .editions.edition import Edition, Illusion
from .editions.words import AFTER_LOSING, BEFORE_PLAYING, WITH_A_CARD, Facts
from .house_rules import HouseRules
from .moves import Play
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
    OFFER = "offer"  # an illusion after a trick, or pass
    BY_HAND = "by-hand"  # table actions, until the player is done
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
    points: int = 0  # that illusions have brought or cost during play
    unchanged_since: int = 0  # from this trick on, no card has come or gone unseen

    @cached_property
    def lost_by_suit(self) -> dict[Suit, int]:
        return {suit: len(self.lost.of_suit(suit)) for suit in Suit}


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
    losers: tuple[
        int, ...
    ] = ()  # those whose marking is still to come; by an illusion, the winner too
    # For illusions of other editions:
    on_offer: str = AFTER_LOSING  # which illusions are offered once the marking is done, if any
    prepared: tuple[int, ...] = ()  # those who have used one before playing to this trick
    late: tuple[int, ...] = ()  # those who play last in it
    by_hand: Illusion | None = None  # being carried out
    next_leader: int | None = None  # named before this trick was won

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in (self.seats[:1] if self.solo else self.seats))

    @property
    def to_move(self) -> str | None:
        return None if self.turn is None else self.seats[self.turn].name

    def is_opponent(self, seat: int | None) -> bool:
        return self.solo and seat == OPPONENT_SEAT

    @property
    def order(self) -> list[int]:
        """The seats, as they play to this trick."""
        seats = ((self.leader + step) % len(self.seats) for step in range(len(self.seats)))
        return [*(seat for seat in seats if seat not in self.late), *self.late]

    @property
    def trick_is_open(self) -> bool:
        """Whether a trick is being played, and has yet to be won."""
        when = self.by_hand.effect.when if self.by_hand else ""
        return self.phase is Phase.PLAY or when in (BEFORE_PLAYING, WITH_A_CARD)

    def just_played(self, seat: int) -> Card | None:
        """To the trick that has just ended."""
        plays = () if self.trick_is_open or not self.tricks else self.tricks[-1].plays
        return next((play.card for play in plays if play.seat == seat), None)

    def limit(self, seat: int) -> int:
        """How many apprentices this seat may hold."""
        if self.is_opponent(seat) and self.rules.solo == "easy":
            return 0
        limit = self.rules.apprentice_limit
        for effect in self.seats[seat].sheet.by_themselves:
            if (more := effect.deed(HoldMore)) and effect.applies(self.facts(seat)):
                limit = max(limit, more.limit)
        return limit

    def facts(self, seat: int, card: Card | None = None) -> Facts:
        me, value = self.seats[seat], self.rules.value(card) if card else 0
        return Facts(
            me.lost_by_suit, len(me.won), me.apprentices, len(me.sheet.completed), card, value
        )

    def power(self, seat: int, card: Card, illusion: Illusion | None) -> Power:
        """What this seat's built illusions would make of this card. A joker takes none (P8)."""
        if self.edition.is_plain or card.is_joker:
            return NO_POWER
        power = NO_POWER
        for effect in (*self.seats[seat].sheet.by_themselves, illusion and illusion.effect):
            if isinstance(effect, Built):
                power = effect.on_card(power, self.facts(seat, card))
        return power

    def trick_with(self, seat: int, play: Play, turned: Cards = NO_CARDS) -> Trick:
        power = self.power(seat, play.card, play.illusion)
        return self.trick.with_play(seat, self.seats[seat].name, play, turned, power)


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
    seen: tuple[Cards, ...] = ()  # by seat: what an illusion has shown of the cards that it holds
    stock_size: int = 0

    def cards_left(self, seat: int) -> int:
        return self.hand_sizes[seat] + (len(self.discards) if self.is_opponent(seat) else 0)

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
    shown: tuple[tuple[int, int, Cards], ...] = ()  # who was shown whose cards
    earlier_hands: tuple["Position", ...] = ()  # each as it ended

    @property
    def hands_in_game(self) -> int:
        """A position set up without a seed has nothing to deal further hands from."""
        return 1 if self.seed is None else self.rules.hands

    def with_seat(self, seat: int, **changes: Any) -> "Position":
        return replace(self, seats=put(self.seats, seat, replace(self.seats[seat], **changes)))

    def with_used(self, seat: int, illusion: Illusion) -> "Position":
        return self.with_seat(seat, sheet=self.seats[seat].sheet.with_used(illusion))

    @property
    def has_a_trick_left(self) -> bool:
        """Only table actions can make the hands unequal. The round then ends with the shortest."""
        return all(
            hand or (self.is_opponent(n) and self.discards) for n, hand in enumerate(self.hands)
        )

    def with_hand(self, seat: int, hand: Cards) -> "Position":
        return replace(self, hands=put(self.hands, seat, self.rules.in_order(hand)))


def empty_table(
    players: tuple[str, ...], rules: HouseRules, edition: Edition, leader: int, seed: int | None
) -> Position:
    """P5: sheets, piles and apprentices start empty."""
    seats = [Seat(name, Sheet.blank(edition, seat)) for seat, name in enumerate(players)]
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
