"""Many hands played to their end at once (P6-P16).

Seats are held in the order in which they play to the current trick, and are rotated after it, so
that each step works on whole rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from ...moves import Play
from ...position import OPPONENT_SEAT, Phase, Position
from .codes import (
    HIGH,
    HIGH_VALUE,
    JOKERS,
    LOW_VALUE,
    ROWS,
    SHORT,
    SUITS,
    THREE,
    TWO,
    WHOLE_SUIT,
    Array,
    Codes,
    codes_for,
    equal,
    pick,
    some,
    top,
    union,
)


class Choice(NamedTuple):
    """A card to play, in each playout."""

    suit: Array
    bit: Array
    apprentices: Array
    illusion: Array
    names: Array  # the suit to follow, if this leads

    @classmethod
    def of(cls, plays: Sequence[Play], codes: Codes, repeats: int) -> "Choice":
        rows = [
            (
                *codes.places[play.card],
                play.apprentices,
                codes.bits[play.illusion.id] if play.illusion else 0,
                SUITS.index(play.names or play.card.suit or SUITS[0]),
            )
            for play in plays
        ]
        return cls(*np.array(rows, SHORT).T.repeat(repeats, axis=1))


class Players(Protocol):
    """Makes every choice in a batch. Its choices must be legal."""

    def play(self, batch: "Batch", place: int) -> Choice: ...

    def marks(self, batch: "Batch", shown: Array) -> Array:
        """For each prop and place, the illusion to mark it in, if it is shown."""

    def after_losing(self, batch: "Batch", offered: Array) -> None:
        """Call the batch's `swap` and `take_lead`."""


@dataclass
class Results:
    """By seat and playout; `majorities` by suit first."""

    tricks: Array
    illusions: Array
    majorities: Array
    completed: Array  # a bit for each illusion
    used: Array
    first_winner: Array  # the seat that takes the first trick to be finished

    @property
    def totals(self) -> Array:
        totals: Array = self.tricks + self.illusions + self.majorities.sum(axis=0, dtype=SHORT)
        return totals


class Batch:
    def __init__(self, tables: Sequence[Position], hands: Array, noise: Array) -> None:
        """Each table gets an equal run of the playouts, and all are at the same step of one trick.

        `hands` is by suit, seat and playout, and `noise` is random bits, by trick and playout.
        """
        table = self.table = tables[0]
        codes = self.codes = codes_for(table.rules, table.edition)
        self.size, self.places, self.noise = hands.shape[-1], len(table.seats), noise
        self._tables, self._marking = tables, table.phase in (Phase.MARK, Phase.OFFER)
        self._first = table.tricks[-1].plays[0].seat if self._marking else table.leader
        order = [(self._first + place) % self.places for place in range(self.places)]
        rest = self._spread([[self._seat_rows(each, seat) for seat in order] for each in tables])
        self.state = np.concatenate([hands[:, order], rest.transpose(1, 0, 2)])
        self.hand, self.lost, self.open = self.state[:5], self.state[5:9], self.state[14:]
        self.seat, self.apprentices, self.won, self.used, self.best_lost = self.state[9:14]
        self.open = self.open.reshape(codes.layers, len(codes.prop_bits), self.places, self.size)
        self._scratch = np.empty_like(self.state[:4])
        self._take_stock()

        shown = [[card for seat in t.seats for card in seat.won + seat.lost] for t in tables]
        seen = self._spread([codes.hand([*cards, *table.trick.cards]) for cards in shown])
        # Cards that may still be in some hand, for all that an onlooker knows.
        self.unseen = union(hands.transpose(1, 0, 2))[:4] if table.solo else ~seen[:4] & WHOLE_SUIT
        self.tricks_left = int(np.bitwise_count(hands[:, table.turn or 0, 0]).sum())
        self.keys = np.zeros((self.places, self.size), SHORT)  # the greatest wins the trick
        self.cards = np.zeros((len(ROWS), self.places, self.size), SHORT)
        self.names = np.zeros_like(self.keys)  # each card as 16 * suit + value
        self.led = np.zeros((len(SUITS), self.size), SHORT)
        self.next_leader = self._spread([(t.leader - self._first) % self.places for t in tables])
        self.claimed = self._spread([-t.lead_claimed for t in tables])

    def _spread(self, by_table: Sequence[object]) -> Array:
        values = np.moveaxis(np.array(by_table, SHORT), 0, -1)
        return values.repeat(self.size // len(by_table), axis=-1)

    def _seat_rows(self, table: Position, number: int) -> list[int]:
        seat, codes = table.seats[number], self.codes
        used = sum(codes.bits[line.illusion.id] for line in seat.sheet if line.used)
        lost = (codes.places[card] for card in seat.lost if card.suit)
        return [
            *(len(seat.lost.of_suit(suit)) for suit in SUITS),
            number,
            seat.apprentices,
            len(seat.won),
            codes.all_illusions if table.is_opponent(number) else used,
            max((4 * bit + suit for suit, bit in lost), default=0),
            *codes.open_boxes(seat.sheet),
        ]

    def run(self, players: Players, first: Choice | None = None, offered: bool = True) -> Results:
        """`first` is the card of whoever is to move. `offered` is false if they have just passed or
        used an illusion."""
        place = self._resume_marking(players, offered) if self._marking else self._resume_trick()
        first_winner = np.full(self.size, -1, SHORT)
        for trick in range(self.tricks_left):
            while place < self.places:
                self.lay(place, first or players.play(self, place))
                first, place = None, place + 1
            losers, place = self._award(), 0
            if not trick:
                first_winner = union(self.seat & ~losers)
            self.tricks_left -= 1
            self._lose(
                players, self.codes.props.take(self.names, axis=1, mode="clip") & losers, losers
            )
        return self._score(first_winner)

    def _resume_trick(self) -> int:
        trick = self.table.trick
        if trick.suit:
            self.led[SUITS.index(trick.suit)] = -1
        for place, play in enumerate(trick.plays):
            suit, bit = self.codes.places[play.card]
            self.cards[suit, place] = bit
            self.names[place] = 16 * suit + bit.bit_length() + 1
            if play.value is not None and not play.vanished:
                self.keys[place] = self.codes.value(play.value) << TWO | self._precedence(place)
        return len(trick.plays)

    def _resume_marking(self, players: Players, offered: bool) -> int:
        table, codes = self.table, self.codes
        plays = table.tricks[-1].plays

        def to_mark(each: Position, seat: int, props: Sequence[str]) -> list[int]:
            later = props if seat in each.losers else ()
            return codes.shown(each.props_to_mark if seat == each.turn else later)

        cards = [(play.seat, table.edition.props_on(play.card)) for play in plays]
        shown = self._spread([[to_mark(each, *card) for card in cards] for each in self._tables])
        waiting = (*table.losers, table.turn) if offered else table.losers
        losers = self._spread([[-(play.seat in waiting) for play in plays]])
        self._lose(players, shown.transpose(1, 0, 2), losers)
        return 0

    def _precedence(self, place: int) -> int:
        return place if self.codes.rules.equal_values == "last" else 3 - place

    def lay(self, place: int, choice: Choice) -> None:
        codes, (suit, bit, apprentices, illusion, names) = self.codes, choice
        card = np.bitwise_and(equal(ROWS, suit), bit, out=self.cards[:, place])
        self.hand[:, place] ^= card
        self.unseen &= ~card[:4]
        self.apprentices[place] -= apprentices
        self.used[place] |= illusion
        value = top(bit)
        self.names[place] = (suit << 4) + value
        value += apprentices
        for each, amount in codes.raises:
            value += some(illusion & each) & amount
        joker = card[JOKERS]
        value = pick(some(joker), pick(some(joker & HIGH), HIGH_VALUE, LOW_VALUE), value)
        key = value << TWO | self._precedence(place)
        if place:
            key &= some(union(card[:4] & self.led) | joker | illusion & codes.changes)
            earlier = self.keys[:place]
            earlier &= ~(equal(earlier, earlier.max(axis=0)) & some(illusion & codes.removes))
        else:
            self.led = equal(ROWS[:4], names)
        self.keys[place] = key

    def _award(self) -> Array:
        best = self.keys.max(axis=0)
        winner = equal(self.keys, best)
        losers = ~winner
        self.won -= winner
        lost = self.cards[:4] & losers
        self.lost -= some(lost)
        card = union(lost)
        card = (card << TWO | self.names >> 4 & THREE) & some(card)
        np.maximum(self.best_lost, card, out=self.best_lost)
        easy = self.table.solo and self.codes.rules.solo == "easy"
        gains = losers & ~equal(self.seat, OPPONENT_SEAT) if easy else losers
        self.apprentices -= gains & ~equal(self.apprentices, self.codes.rules.apprentice_limit)
        self.next_leader = best & 3 ^ self._precedence(0)
        self.claimed = np.zeros_like(best)
        return losers

    def _lose(self, players: Players, shown: Array, losers: Array) -> None:
        """Each loser's marks depend on their own sheet alone, so all mark at once."""
        for props in shown:
            self.mark(players, some(props & self.codes.prop_bits))
        if self.tricks_left:
            players.after_losing(self, self._complete() & ~self.used & losers)
            self._rotate(self.next_leader)
            self._take_stock()

    def _take_stock(self) -> None:
        self.ready, self.most_lost = self._complete() & ~self.used, self.lost.max(axis=1)

    def mark(self, players: Players, shown: Array) -> None:
        if self.codes.rules.marking == "every":
            self.open &= ~shown
            return
        marks = players.marks(self, shown)
        for layer, under in zip(self.open, self.open[1:], strict=False):
            layer ^= (layer ^ under) & marks
        self.open[-1] &= ~marks

    def take_lead(self, place: int, illusion: Array) -> None:
        self.used[place] |= illusion
        self.next_leader = pick(some(illusion), place, self.next_leader)
        self.claimed |= some(illusion)

    def swap(self, places: Array, playouts: Array, illusion: Array, down: Array, up: Array) -> None:
        """In these few playouts only. A card is 4 * bit + suit."""
        self.used[places, playouts] |= illusion
        self.best_lost[places, playouts] = 0
        for card, change in ((down, 1), (up, -1)):
            self.hand[card & THREE, places, playouts] ^= card >> 2
            self.lost[card & THREE, places, playouts] += change
            np.bitwise_xor.at(self.unseen, (card & THREE, playouts), card >> TWO)

    def _complete(self) -> Array:
        return ~union(self.open[0]) & self.codes.all_illusions

    def _rotate(self, by: Array) -> None:
        for step in (1, 2)[: self.places - 1]:
            turning = some(by & step)
            # In parts that fit the cache.
            for start in range(0, len(self.state), len(self._scratch)):
                rows = self.state[start : start + len(self._scratch)]
                change = self._scratch[: len(rows)]
                np.bitwise_xor(rows[:, :-step], rows[:, step:], out=change[:, :-step])
                np.bitwise_xor(rows[:, -step:], rows[:, :step], out=change[:, -step:])
                change &= turning
                rows ^= change

    def _score(self, first_winner: Array) -> Results:
        rules, codes = self.codes.rules, self.codes
        self._rotate(-self.seat[0] % self.places)
        complete = self._complete()
        if self.table.solo:
            complete[OPPONENT_SEAT] = self.used[OPPONENT_SEAT] = 0
        illusions = np.zeros_like(complete)
        for each in codes.edition.illusions:
            illusions += some(complete & codes.bits[each.id]) & each.points
        illusions += np.array([seat.points for seat in self.table.seats], SHORT)[:, None]
        if self.table.solo:
            illusions[OPPONENT_SEAT] += rules.head_start
        most = equal(self.lost, self.lost.max(axis=1, keepdims=True))
        if rules.majority_ties == "none":
            most &= equal(-most.sum(axis=1, keepdims=True, dtype=SHORT), 1)
        majorities = (self.lost & most) * rules.majority_points
        tricks = self.won * rules.trick_points
        return Results(tricks, illusions, majorities, complete, self.used.copy(), first_winner)
