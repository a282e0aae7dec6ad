"""The solo opponent in a batch (P18-P20).

Each of its cards has a place in a queue. A discard goes to a random place in the round after the
one being turned, which is the same as shuffling the discards when the deck runs out.
"""

import numpy as np

from ...position import OPPONENT_SEAT
from .batch import Batch, Choice
from .codes import HIGH, JOKERS, ROWS, SHORT, Array, equal, pick, top, union
from .policy import Policy


class WithOpponent:
    """`policy` for the player, and the deck for the opponent."""

    def __init__(self, policy: Policy, hand: Array, queue: Array, chance: np.random.Generator):
        """`queue` is by card, in the order of `cards_of`: under 1 in the deck, over 1 discarded."""
        self.marks, self.after_losing, self._policy = policy.marks, policy.after_losing, policy
        self.suits, self.bits = cards_of(hand)
        self.queue, self._chance = queue, chance
        self._playouts = np.arange(hand.shape[-1])
        joker = np.where(self.bits == HIGH, 99, 0)
        self._values = np.where(self.suits == JOKERS, joker, top(self.bits))

    def play(self, batch: Batch, place: int) -> Choice:
        own = equal(batch.seat[place], OPPONENT_SEAT)
        card, last, names = self._follow(batch) if place else self._lead()
        turned = (self.queue <= last) & (own != 0)
        self.queue = np.where(
            turned, np.floor(last) + 1 + self._chance.random(turned.shape), self.queue
        )
        self.queue[card[own != 0], own != 0] = np.inf
        suit, bit = self._at(self.suits, card), self._at(self.bits, card)
        its = suit, bit, _apprentices(batch, place, suit, bit), np.zeros_like(own), names
        pairs = zip(its, self._policy.play(batch, place), strict=True)
        return Choice(*(pick(own, *pair) for pair in pairs))

    def _at(self, rows: Array, card: Array) -> Array:
        found: Array = rows[card, self._playouts]
        return found

    def _follow(self, batch: Batch) -> tuple[Array, Array, Array]:
        held, led = self.queue < np.inf, union(ROWS[:4] & batch.led)
        jokers = held & (self.suits == JOKERS)
        matches = held & (self.suits == led) | jokers & (batch.codes.rules.joker_play == "any")
        high = jokers & (self.bits == HIGH)
        first = np.where(matches, self.queue, np.inf).argmin(axis=0)
        last = np.where(matches.any(axis=0), first, np.where(held, self.queue, -1).argmax(axis=0))
        card = np.where(high.any(axis=0) & ~matches.any(axis=0), high.argmax(axis=0), last)
        return card, self._at(self.queue, last), led

    def _lead(self) -> tuple[Array, Array, Array]:
        first, rest = self.queue.argmin(axis=0), self.queue.copy()
        rest[first, self._playouts] = np.inf
        second = np.where(rest.min(axis=0) < np.inf, rest.argmin(axis=0), first)
        higher = self._at(self._values, second) > self._at(self._values, first)
        card, other = np.where(higher, second, first), np.where(higher, first, second)
        suit = self._at(self.suits, card)
        names = np.where(suit == JOKERS, self._at(self.suits, other) % JOKERS, suit)
        return card, self._at(self.queue, second), names.astype(SHORT)


def _apprentices(batch: Batch, place: int, suit: Array, bit: Array) -> Array:
    """P21."""
    held: Array = batch.apprentices[place] * (suit != JOKERS)
    if not place:
        return held
    wanted = (batch.keys[0] >> 2) + (batch.codes.rules.equal_values == "first") - top(bit)
    follows = union(equal(ROWS[:4], suit) & batch.led) != 0
    spent: Array = wanted * (follows & (wanted > 0) & (wanted <= held))
    return spent


def cards_of(hand: Array) -> tuple[Array, Array]:
    """The suit and bit of each card, by suit and then rank. All playouts hold equally many."""
    held = hand.T[:, :, None] >> np.arange(13, dtype=SHORT) & 1
    _, suits, ranks = np.nonzero(held)
    shape = hand.shape[-1], -1
    return suits.reshape(shape).T.astype(SHORT), (1 << ranks).reshape(shape).T.astype(SHORT)
