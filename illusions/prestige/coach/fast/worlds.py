"""Deals the hidden cards in ways that agree with all that a seat knows."""

from functools import cached_property
from itertools import product
from math import factorial, prod

import numpy as np

from ....core.cards import Card, Cards
from ...position import Phase
from ..knowledge import Knowledge
from .codes import HIGH, JOKERS, ROWS, SHORT, SUITS, Array, Codes, codes_for


class Worlds:
    """Every such deal is equally likely, except that a rival who drafted tends to hold high cards.

    How many of each suit each rival holds is drawn first, weighted by the number of deals with that
    shape. So no deal is thrown away, however many voids there are.
    """

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.rivals = knowledge, knowledge.rivals
        self.codes = codes_for(knowledge.table.rules, knowledge.table.edition)
        self._suits = [knowledge.unseen.of_suit(suit) for suit in (*SUITS, None)]

    def deal(self, count: int, chance: np.random.Generator) -> Array:
        """The unknown cards only, by suit, seat and sample."""
        table = self.knowledge.table
        hands = np.zeros((len(ROWS), len(table.seats), count), SHORT)
        if table.phase is Phase.DRAFT:
            self._draft(hands, chance)
        elif self.rivals:
            self._deal(hands, chance)
        return hands

    def _draft(self, hands: Array, chance: np.random.Generator) -> None:
        """Every pick but the one being made, those that the rival has made unseen included."""
        table, mover = self.knowledge.table, self.knowledge.seat
        picks = [table.rules.hand_size - len(hand) for hand in table.hands]
        picks[mover] -= 1
        hands |= drafted(self.knowledge.unseen, picks, self.codes, hands.shape[-1], chance)

    @cached_property
    def _splits(self) -> list[tuple[Array, Array]]:
        """By suit: each way to share it among the rivals, and its weight."""
        found = []
        for suit, cards in zip((*SUITS, None), self._suits, strict=True):
            size = len(cards)
            ranges = (
                range(suit in each.holds, 1 if suit in each.voids else min(size, each.unknown) + 1)
                for each in self.rivals
            )
            splits = [split for split in product(*ranges) if sum(split) <= size]
            ways = [1 / prod(map(factorial, (*split, size - sum(split)))) for split in splits]
            found.append((np.array(splits), np.array(ways)))
        return found

    @cached_property
    def _ways_on(self) -> list[Array]:
        """By suit, and by the room left in each hand after it: the ways to deal the later suits."""
        ways = [np.zeros([each.unknown + 1 for each in self.rivals])]
        ways[0].flat[0] = 1
        for splits, weights in self._splits[:0:-1]:
            later, now = ways[0], np.zeros_like(ways[0])
            for split, weight in zip(splits.tolist(), weights, strict=True):
                fits = tuple(slice(room - n) for room, n in zip(now.shape, split, strict=True))
                now[tuple(slice(n, None) for n in split)] += weight * later[fits]
            ways.insert(0, now)
        return ways

    def _deal(self, hands: Array, chance: np.random.Generator) -> None:
        count = hands.shape[-1]
        room = np.tile([each.unknown for each in self.rivals], (count, 1))
        for row, cards in enumerate(self._suits):
            split = self._split(row, room, chance)
            room -= split
            bits = np.array([self.codes.places[card][1] for card in cards], SHORT)
            keys = chance.standard_exponential((count, len(cards)))
            if self.knowledge.drafted:
                keys /= [_odds_of_keeping(card, self.codes) for card in cards]
            piles = np.zeros((count, len(cards) + 1), SHORT)
            np.cumsum(bits[keys.argsort(axis=1)], axis=1, out=piles[:, 1:])
            cuts = np.take_along_axis(piles, split.cumsum(axis=1), axis=1)
            hands[row, [each.seat for each in self.rivals]] = np.diff(cuts, prepend=0).T

    def _split(self, row: int, room: Array, chance: np.random.Generator) -> Array:
        (splits, weights), later = self._splits[row], self._ways_on[row]
        codes, which = np.unique(
            np.ravel_multi_index(tuple(room.T), later.shape), return_inverse=True
        )
        rooms = zip(np.unravel_index(codes, later.shape), splits.T, strict=True)
        left = [each[:, None] - taken for each, taken in rooms]
        fits = np.logical_and.reduce([each >= 0 for each in left])
        odds = (later[tuple(left)] * weights * fits).cumsum(axis=1)
        # Laid end to end, each room's odds fill one unit, so that one search serves all samples.
        line = (odds / odds[:, -1:] + np.arange(len(codes))[:, None]).ravel()
        drawn = line.searchsorted(which + chance.random(len(which)) * (1 - 1e-9), side="right")
        found: Array = splits[drawn % len(splits)]
        return found


def appeal(card: Card, codes: Codes) -> float:
    """Of two drawn cards, the one kept has more of this. It runs from 0 to 1."""
    suit, bit = codes.places[card]
    rank = (13 if bit == HIGH else 3) if suit == JOKERS else bit.bit_length() - 1
    return (rank + 1) / 15


def _odds_of_keeping(card: Card, codes: Codes) -> float:
    return appeal(card, codes) / (1 - appeal(card, codes))


def drafted(
    cards: Cards, picks: list[int], codes: Codes, count: int, chance: np.random.Generator
) -> Array:
    """Hands of so many cards, each the better of two."""
    order = _shuffles(cards, count, chance)[:, : 2 * sum(picks)]
    worth = np.array([appeal(card, codes) for card in cards])
    one, other = order[:, ::2], order[:, 1::2]
    return _hands(cards, np.where(worth[one] >= worth[other], one, other), picks, codes)


def dealt(
    cards: Cards, sizes: list[int], codes: Codes, count: int, chance: np.random.Generator
) -> Array:
    return _hands(cards, _shuffles(cards, count, chance), sizes, codes)


def _shuffles(cards: Cards, count: int, chance: np.random.Generator) -> Array:
    # Sorting keys that hold the card in their low bits is far quicker than shuffling each row.
    size = count * len(cards)
    keys = chance.bit_generator.random_raw(size // 2 + 1).view(np.int32)[:size].reshape(count, -1)
    keys &= ~63
    keys |= np.arange(len(cards), dtype=np.int32)
    keys.sort(axis=1)
    order: Array = keys & 63
    return order


def _hands(cards: Cards, order: Array, sizes: list[int], codes: Codes) -> Array:
    wide = np.array(
        [bit << 13 * suit for suit, bit in map(codes.places.__getitem__, cards)], np.int64
    )
    ends = np.cumsum(sizes)
    held = [
        wide.take(order[:, end - size : end]).sum(axis=1)
        for size, end in zip(sizes, ends, strict=True)
    ]
    rows: Array = (np.array(held) >> 13 * ROWS[:, None].astype(np.int64) & 0x1FFF).astype(SHORT)
    return rows
