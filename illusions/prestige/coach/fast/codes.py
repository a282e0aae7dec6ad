"""Cards and sheets as bits, in arrays whose last axis runs over the playouts of a batch.

Everything is int16, and a condition is a mask of all ones or all zeros. Choosing by `&` and `^` is
many times faster than `np.where`, which branches on every element.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....core.cards import HIGH_JOKER, LOW_JOKER, RANKS, Card, Cards, Suit
from ...editions.edition import Edition
from ...editions.effects import AddValue, BreakSuit, ChangeSuit, RemoveWinner, SwapLost, TakeLead
from ...house_rules import HouseRules
from ...sheet import Sheet

Array = NDArray[Any]
SHORT = np.int16

SUITS = tuple(Suit)
JOKERS = len(SUITS)  # they are held as a fifth suit
LOW, HIGH = 1, 2  # the jokers' bits
# A suit's lowest card is bit 0 and has the value 2, whichever way aces count.
LOW_VALUE, HIGH_VALUE = 1, 200
WHOLE_SUIT = (1 << len(RANKS)) - 1
ROWS = np.arange(JOKERS + 1, dtype=SHORT)[:, None]

# As an operand, a Python int costs NumPy twice what an array does.
_SIGN, ONE, TWO, THREE, _BIAS = (np.array(n, SHORT) for n in (15, 1, 2, 3, 125))


def top(cards: Array) -> Array:
    """The value of the highest card, read off a float's exponent; far below 0 with no card."""
    bits = cards.astype(np.float32).view(np.int32)
    bits >>= 23
    return bits.astype(SHORT) - _BIAS


def from_value(cards: Array, value: Array) -> Array:
    """Those that are worth at least this."""
    ranks = not_negative(value - TWO)
    return cards >> ranks << ranks


def not_negative(values: Array) -> Array:
    found: Array = values & ~(values >> _SIGN)
    return found


def lowest(bits: Array) -> Array:
    return bits & -bits


def some(bits: Array) -> Array:
    found = -bits
    found >>= _SIGN
    return found


def below(one: Array, other: Array) -> Array:
    return (one - other) >> _SIGN  # type: ignore[no-any-return]


def equal(one: Array, other: Array | int) -> Array:
    """For values that are not negative."""
    found = one ^ other
    found -= ONE
    found >>= _SIGN
    return found


def pick(condition: Array, yes: Array | int, no: Array | int) -> Array:
    return no ^ ((yes ^ no) & condition)


def union(rows: Array) -> Array:
    found: Array = np.bitwise_or.reduce(rows)
    return found


class Codes:
    """The tables for one edition under one set of house rules."""

    def __init__(self, rules: HouseRules, edition: Edition) -> None:
        self.rules, self.edition = rules, edition
        self.places = {LOW_JOKER: (JOKERS, LOW), HIGH_JOKER: (JOKERS, HIGH)}
        for row, suit in enumerate(SUITS):
            cards = rules.in_order(rules.deck.of_suit(suit))
            self.places |= {card: (row, 1 << rank) for rank, card in enumerate(cards)}
        self.bits = {each.id: 1 << n for n, each in enumerate(edition.illusions)}
        self.all_illusions = sum(self.bits.values())
        # A prop may repeat. Layer n of a sheet holds the illusions that still lack more than n.
        self.layers = _most_repeats(each.props for each in edition.illusions)
        self.rounds = _most_repeats(edition.props.values())
        self.props = np.zeros((self.rounds, 16 * len(ROWS)), SHORT)  # by 16 * suit + value
        for card, (row, bit) in self.places.items():
            self.props[:, 16 * row + bit.bit_length() + 1] = self.shown(edition.props_on(card))
        self.prop_bits = (1 << np.arange(len(edition.prop_kinds), dtype=SHORT))[:, None, None]
        self.raises = [
            (self.bits[each.id], each.effect.amount)
            for each in edition.illusions
            if isinstance(each.effect, AddValue)
        ]
        self.breaks, self.changes = self._with(BreakSuit), self._with(ChangeSuit)
        self.removes = self._with(RemoveWinner)
        self.leads, self.swaps = self._with(TakeLead), self._with(SwapLost)

    def _with(self, effect: type) -> int:
        return sum(self.bits[e.id] for e in self.edition.illusions if isinstance(e.effect, effect))

    def shown(self, props: Sequence[str]) -> list[int]:
        """For each round of marking, a bit for each prop to mark."""
        return [
            sum(
                1 << n for n, prop in enumerate(self.edition.prop_kinds) if props.count(prop) > done
            )
            for done in range(self.rounds)
        ]

    def open_boxes(self, sheet: Sheet) -> list[int]:
        """For each layer and prop, a bit for each illusion."""
        return [
            sum(self.bits[line.illusion.id] for line in sheet if line.missing.count(prop) > layer)
            for layer in range(self.layers)
            for prop in self.edition.prop_kinds
        ]

    def hand(self, cards: Iterable[Card]) -> list[int]:
        rows = [0] * len(ROWS)
        for row, bit in map(self.places.__getitem__, cards):
            rows[row] |= bit
        return rows

    def cards(self, rows: Sequence[int] | Array) -> Cards:
        held = (card for card, (row, bit) in self.places.items() if rows[row] & bit)
        return self.rules.in_order(held)

    def value(self, value: int) -> int:
        """The engine's value on this scale."""
        shifted = value + (self.rules.ace == "low")
        return min(HIGH_VALUE, max(LOW_VALUE, shifted))


codes_for = lru_cache(maxsize=8)(Codes)


def _most_repeats(lists: Iterable[Sequence[str]]) -> int:
    return max((props.count(prop) for props in lists for prop in props), default=1)
