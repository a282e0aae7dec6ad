"""How every seat plays in a playout. It looks at its own hand and at what lies open, and no more.

It takes a trick as cheaply as it can if the card is likely to stand, and otherwise throws a low
card in a suit whose majority is within reach. Its figures come from self-play.
"""

from dataclasses import dataclass

import numpy as np

from .batch import Batch, Choice
from .codes import (
    HIGH,
    JOKERS,
    ONE,
    ROWS,
    THREE,
    TWO,
    Array,
    below,
    equal,
    from_value,
    lowest,
    not_negative,
    pick,
    some,
    top,
    union,
)

_SUITS = ROWS[:4]


@dataclass(frozen=True)
class Policy:
    # How far short of the best that a rival might play a card may be, and still be tried.
    hope: int = 3
    hope_with_illusion: int = 2
    majority: int = 2  # ranks that a lost card of standing is worth, in choosing a discard
    saved_from: int = 9  # the value of a card worth saving from a lost trick
    taken_back_from: int = 13
    leads_from: int = 11  # the value of a card worth taking the lead for

    def play(self, batch: Batch, place: int) -> Choice:
        return self._follow(batch, place) if place else self._lead(batch)

    def _lead(self, batch: Batch) -> Choice:
        hand, jokers, apprentices = batch.hand[:4, 0], batch.hand[JOKERS, 0], batch.apprentices[0]
        rivals = top(batch.unseen & ~hand)
        edge = ((top(hand) - rivals + 128) << TWO | _SUITS) & some(hand)
        suit = edge.max(axis=0) & THREE
        chosen = equal(_SUITS, suit)
        mine = union(hand & chosen)
        wanted = not_negative(self._threat(batch, 0, union(rivals & chosen)))
        reach = top(mine) + apprentices
        wins = ~below(reach, wanted)
        wins, illusion, bonus = self._raise(batch, 0, wins, reach, wanted)
        bit, spent = _cheapest(mine, wanted - bonus, apprentices)
        thrown, thrown_bit = self._discard(batch, 0, hand)
        joker = pick(some(jokers & HIGH), HIGH, jokers & ~some(thrown_bit)) & ~wins
        names = pick(wins, suit, thrown)
        bit = pick(some(joker), joker, pick(wins, bit, thrown_bit))
        return Choice(pick(some(joker), JOKERS, names), bit, spent & wins, illusion, names)

    def _follow(self, batch: Batch, place: int) -> Choice:
        codes, led, ready = batch.codes, batch.led, batch.ready[place]
        hand, jokers = batch.hand[:4, place], batch.hand[JOKERS, place]
        apprentices, keys = batch.apprentices[place], batch.keys[:place]
        mine, others = union(hand & led), hand & ~led
        suit, follows = union(_SUITS & led), some(mine)
        over = int(codes.rules.equal_values == "first")
        best = keys.max(axis=0)
        need = (best >> TWO) + over
        threat = np.zeros_like(need)
        if place < batch.places - 1:
            threat = self._threat(batch, place, top(union(batch.unseen & led) & ~mine))
        reach = top(mine) + apprentices
        wins = ~below(reach, np.maximum(need, threat - self.hope))

        likely = threat - self.hope_with_illusion
        wanted = np.maximum(need, likely)
        wins, illusion, bonus = self._raise(batch, place, wins, reach, wanted)
        if codes.removes:
            second = ((keys & ~equal(keys, best)).max(axis=0) >> TWO) + over
            used = lowest(ready & codes.removes) & ~(
                wins | below(reach, np.maximum(second, likely))
            )
            need = pick(some(used), second, need)
            wins, illusion = wins | some(used), illusion | used
        source = mine
        if codes.changes:
            other = (others << TWO | _SUITS).max(axis=0)
            other_reach = top(other >> TWO) + apprentices
            used = lowest(ready & codes.changes) & ~(wins | below(other_reach, wanted))
            changed = some(used)
            source, suit = pick(changed, other >> TWO, mine), pick(changed, other & THREE, suit)
            reach = pick(changed, other_reach, reach)
            wins, illusion = wins | changed, illusion | used
        goal = np.minimum(np.maximum(need, threat) - bonus, reach)
        bit, spent = _cheapest(source, goal & wins, apprentices)

        allowed = jokers if codes.rules.joker_play == "any" else jokers & ~follows
        joker = pick(some(allowed & HIGH), HIGH, jokers & ~follows) & ~wins
        thrown, thrown_bit = self._discard(batch, place, others)
        losing = ~(wins | some(joker))
        saves = some(lowest(mine) >> (self.saved_from - 2)) & some(thrown_bit) & losing
        broken = lowest(ready & codes.breaks) & saves
        throws = losing & ~follows | some(broken)
        suit = pick(some(joker), JOKERS, pick(throws, thrown, suit))
        bit = pick(some(joker), joker, pick(throws, thrown_bit, bit))
        return Choice(suit, bit, spent & wins, illusion | broken, suit)

    def _threat(self, batch: Batch, place: int, highest: Array) -> Array:
        """The most that a later seat might play, give or take one, so that playouts vary."""
        bits = batch.noise[batch.tricks_left % len(batch.noise)] >> 2 * place
        threat: Array = highest + batch.apprentices[place + 1 :].max(axis=0)
        threat += (bits & ONE) - (bits >> ONE & ONE)
        return threat

    def _raise(
        self, batch: Batch, place: int, wins: Array, reach: Array, wanted: Array
    ) -> tuple[Array, Array, Array]:
        illusion = bonus = np.zeros_like(wins)
        for bit, amount in batch.codes.raises:
            used = batch.ready[place] & bit & ~(wins | below(reach + amount, wanted))
            wins, illusion, bonus = wins | some(used), illusion | used, bonus | some(used) & amount
        return wins, illusion, bonus

    def _discard(self, batch: Batch, place: int, cards: Array) -> tuple[Array, Array]:
        low = lowest(cards)
        merit = batch.lost[:, place] * (2 * self.majority)
        merit -= batch.most_lost * self.majority - 256
        merit -= top(low)
        merit <<= TWO
        merit |= _SUITS
        merit &= some(low)
        suit = merit.max(axis=0) & THREE
        return suit, union(low & equal(_SUITS, suit))

    def marks(self, batch: Batch, shown: Array) -> Array:
        """Each prop goes to the illusion that this card leaves closest to complete."""
        lacking = (batch.open & ~shown).reshape(-1, *shown.shape[1:])
        one, two, three = lacking[0].copy(), np.zeros_like(lacking[0]), np.zeros_like(lacking[0])
        for boxes in lacking[1:]:  # the illusions that lack at least one, two and three more
            three |= two & boxes
            two |= one & boxes
            one |= boxes
        choices = batch.open[0] & shown
        for further in (three, two, one):
            dropped = some(choices & ~further)  # if a nearer one is on offer
            dropped &= further
            choices &= np.invert(dropped, out=dropped)
        return lowest(choices)

    def after_losing(self, batch: Batch, offered: Array) -> None:
        codes = batch.codes
        swaps = lowest(offered & codes.swaps) & some(batch.best_lost >> self.taken_back_from)
        places, playouts = np.divmod(np.flatnonzero(swaps != 0), batch.size)
        if len(places):
            low = lowest(batch.hand[:4, places, playouts])
            down = pick(some(low), low << TWO | _SUITS, 0x7FFF).min(axis=0)
            up = batch.best_lost[places, playouts]
            gains = (down >> TWO) < (up >> 4)  # at least three ranks
            places, playouts = places[gains], playouts[gains]
            offered[places, playouts] = 0
            batch.swap(places, playouts, swaps[places, playouts], down[gains], up[gains])
        if codes.leads:
            strong = some(union(batch.hand[:4]) >> (self.leads_from - 2))
            leads = lowest(offered & codes.leads) & strong
            for place in range(batch.places):
                batch.take_lead(place, leads[place] & ~batch.claimed)


def _cheapest(cards: Array, goal: Array, apprentices: Array) -> tuple[Array, Array]:
    """The lowest card that reaches the goal, and the apprentices that it takes. They come back with
    every lost trick, and a high card does not."""
    bit = lowest(from_value(cards, goal - apprentices))
    return bit, not_negative(goal - top(bit))
