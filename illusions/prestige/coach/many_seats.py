"""The exact search for three or four seats, a step at a time for many positions at once.

Where each seat plays for itself, hardly a move can be skipped: a rival's small change of mind may
help or hurt anyone. So every move is tried, in arrays, and equal positions are merged on the way.
The rules are all asked of `Endgame`.

A position is a row. It has a column for each seat, in the order of play in this trick, and one
for the table. A trick of n seats takes 2n steps: each plays, and then each settles up.

    step        a seat's column                   the table's column
    playing     its sitter, and then its `held`   the trick so far
    settling    its `ways`, and then its sitter   who is to lead, and whether that was claimed
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from ...core.cards import Card, Suit
from ..editions.effects import BUILT_IN
from .endgame import Endgame, Ending, Laid, Sitter, Sitters, Ways
from .rows import Column, Numbering, distinct, each_row, turned

_AT_ONCE = 1 << 17  # moves; more would merge more positions, and take more memory
_LEADS = (None, *Suit)
_REMEMBERED = (
    "_sitter _last _tally _majorities _led _laid _plays _settle _choices _following _form _taker"
)

# A last trick without its points: who wins it, or a seat and the numbers of its choices.
Form: TypeAlias = int | tuple[int, tuple[int, ...]]


class Start(NamedTuple):
    cards: int  # that each seat held as this trick began
    step: int
    row: tuple[int, ...]


class ManySeats:
    def __init__(self, game: Endgame, spend: Callable[[int, float], None]) -> None:
        """`spend` is told how many moves are about to be tried and how far the search is, and
        may raise."""
        self.game, self.size, self.spend = game, len(game.table.seats), spend
        self.done, self._share = 0.0, 1.0  # of all positions: those finished, and those in hand
        self.sitters, self.tricks = Numbering[Sitter](), Numbering[Laid]()
        self.held = Numbering[tuple[Sitter, Card]]()  # what is left, and the card on the table
        self.ways = Numbering[tuple[tuple[int, bool], ...]]()
        self.powers, self.forms = Numbering[Sitter](), Numbering[Form]()
        self.piles = Numbering[tuple[int, ...]]()
        self._facing = [Laid(replace(game.empty.trick, suit=led), -1) for led in _LEADS]
        self._built_in = all(type(e.effect) in BUILT_IN for e in game.table.edition.illusions)
        self._trick(game.empty)  # number 0
        self._followers: dict[object, int] = {}
        for name in _REMEMBERED.split():
            setattr(self, name, cache(getattr(self, name)))

    # Starting and finishing

    def playing(self, sitters: Sitters, seat: int, laid: Laid) -> Start:
        plays = laid.trick.plays
        row = [self.held.of((sitters[play.seat], play.card)) for play in plays]
        later = range(seat, seat + self.size - len(plays))
        row += [self._sitter(sitters[each % self.size]) for each in later]
        return Start(len(sitters[seat].has.hand), len(plays), (*row, self._trick(laid)))

    def settling(self, ways: Sequence[Ways], leader: int, claimed: bool) -> Start:
        """`ways` are in the order of play."""
        cards = len(ways[0][0][0].has.hand) + 1
        return Start(cards, self.size, (*map(self._ways, ways), 2 * leader + claimed))

    def endings(self, starts: Sequence[Start]) -> list[Ending]:
        found: dict[Start, Ending] = {}
        for stage in dict.fromkeys(start[:2] for start in starts):
            alike = [start for start in starts if start[:2] == stage]
            self.done, self._share = len(found) / len(starts), len(alike) / len(starts)
            ends = self._search(list(np.array([start.row for start in alike]).T), *stage)
            for start, (*end, winner) in zip(alike, ends.tolist(), strict=True):
                sitters = tuple(self.sitters.things[each] for each in end[self.size :])
                found[start] = Ending(tuple(end[: self.size]), sitters, winner)
        return [found[start] for start in starts]

    # The search. For each row it gives every seat's merit, every seat's last sitter, and who
    # wins the next trick to end.

    def _search(self, rows: list[Column], cards: int, step: int) -> Column:
        if cards == 0:
            return self._ends(turned(rows[:-1], -each_row(self._seat, rows[0])), rows[-1] - 1)
        if (cards, step) == (1, 0):
            return self._last_trick(rows[:-1])
        turn = step % self.size
        options: Callable[[int, int], Column]
        if step < self.size:
            options, facing = self._plays, each_row(self._led, rows[-1])
        else:
            options, facing = self._choices, rows[-1]
        pairs, places = distinct([rows[turn], facing])
        lists = list(map(options, *(column.tolist() for column in pairs)))
        lengths = np.array([len(each) for each in lists])
        table = np.concatenate(lists, dtype=np.int32).T
        firsts, counts = (lengths.cumsum() - lengths)[places], lengths[places]

        cuts = np.flatnonzero(np.diff(counts.cumsum() // _AT_ONCE)) + 1
        found, done, share = [], self.done, self._share
        for first, last in pairwise([0, *cuts, len(counts)]):
            self.done = done + share * first / len(counts)
            self._share = share * (last - first) / len(counts)
            some, part = [column[first:last] for column in rows], slice(first, last)
            found.append(self._best(some, table, firsts[part], counts[part], cards, step))
        return np.concatenate(found)

    def _best(
        self,
        rows: list[Column],
        table: Column,
        firsts: Column,
        counts: Column,
        cards: int,
        step: int,
    ) -> Column:
        """Each row's options are `counts` entries of `table`, from `firsts` on."""
        starts, moves = counts.cumsum() - counts, np.arange(counts.sum())
        self.spend(len(moves), self.done)
        seats, left, effects = table.take(np.repeat(firsts - starts, counts) + moves, axis=1)
        after = [np.repeat(column, counts) for column in rows]
        after[step % self.size] = left
        after[-1] = each_row(self._laid, after[-1], effects) if step < self.size else effects
        ends, places = self._onward(after, cards, step + 1)
        # The most merit, and of equals the first.
        ranks = ends[places, seats].astype(np.int64) * len(moves) - moves
        chosen = -np.maximum.reduceat(ranks, starts) % len(moves)
        best: Column = ends.take(places[chosen], axis=0)
        if step == self.size - 1:
            best[:, -1] = each_row(self._winner, after[-1][chosen])
        return best

    def _onward(self, rows: list[Column], cards: int, step: int) -> tuple[Column, Column]:
        """The endings of the different positions, and which of those each row is."""
        *seats, table = rows
        if step == self.size:
            winners = each_row(self._winner, table)
            rows = [*(each_row(self._settle, seat, winners) for seat in seats), 2 * winners]
        elif step == 2 * self.size:
            rows = [*turned(seats, table // 2 - each_row(self._seat, seats[0])), 0 * table]
            cards, step = cards - 1, 0
        rows, places = distinct(rows)
        return self._search(rows, cards, step), places

    def _last_trick(self, seats: list[Column]) -> Column:
        """All that is open is who takes it. That follows from what each seat can play, and from
        the order in which it would have the possible winners."""
        self.spend(self.size * len(seats[0]), self.done)
        everyone, leader = range(self.size), each_row(self._seat, seats[0])
        powers, won, lost = zip(
            *(each_row(self._last, seat).T for seat in turned(seats, -leader)), strict=True
        )
        lead, *later = turned(powers, leader)
        led = each_row(self._suit_of, lead)
        later = [each_row(self._following, power, led) for power in later]
        forms = each_row(self._form, 0 * lead, lead, *later)

        winners = each_row(self._sure_winner, forms)
        if len(contested := np.flatnonzero(winners < 0)):
            ends = ([(won if n == w else lost)[n][contested] for n in everyone] for w in everyone)
            merits = np.array([self._merits(each) for each in ends])  # by winner, seat and row
            wishes = sum((merits[w] > merits).sum(axis=0) * self.size**w for w in everyone)
            winners[contested] = each_row(self._taker, forms[contested], *np.array(wishes))
        return self._ends([np.where(winners == n, won[n], lost[n]) for n in everyone], winners)

    def _ends(self, by_seat: list[Column], winners: Column) -> Column:
        return np.stack([*self._merits(by_seat), *by_seat, winners], axis=1, dtype=np.int32)

    def _merits(self, by_seat: list[Column]) -> Column:
        points, piles = zip(*(each_row(self._tally, seat).T for seat in by_seat), strict=True)
        totals = np.array(points) + each_row(self._majorities, *piles).T
        merits: Column = totals * self.size - totals.sum(axis=0)
        return merits

    # One row's questions

    def _sitter(self, sitter: Sitter) -> int:
        """Near the end, sitters that differ only in what can no longer matter are one."""
        has, key = sitter.has, None
        if not has.hand:
            key = has.number, has.won, sitter.points, has.lost
        elif len(has.hand) == 1:
            return self.sitters.of(sitter, self._prospects(sitter))
        return self.sitters.of(sitter, key)

    def _prospects(self, sitter: Sitter) -> tuple[int, int, int]:
        """With one card: a number for its plays, and its sitter after winning and after losing."""
        game, has = self.game, sitter.has
        power = self.powers.of(sitter, (has.number, has.hand, has.apprentices, game.ready(has)))
        left = game.sitter(has._replace(hand=has.hand.without(has.hand[0])))
        ((lost, _),) = game.lose(left, has.hand[0])
        return power, self._sitter(game.win(left)), self._sitter(lost)

    def _last(self, sitter: int) -> tuple[int, int, int]:
        return self._prospects(self.sitters.things[sitter])

    def _seat(self, sitter: int) -> int:
        return self.sitters.things[sitter].has.number

    def _tally(self, sitter: int) -> tuple[int, int]:
        one = self.sitters.things[sitter]
        return one.points, self.piles.of(one.has.lost)

    def _majorities(self, *piles: int) -> list[int]:
        return self.game.majorities(tuple(self.piles.things[each] for each in piles))

    def _trick(self, laid: Laid) -> int:
        """Tricks are one if the same seats have the same values in them."""
        trick = laid.trick
        if len(trick.plays) == self.size:
            return self.tricks.of(laid, laid.winner)
        values = tuple((play.seat, play.value) for play in trick.ranking)
        key = trick.suit, len(trick.plays), values
        return self.tricks.of(laid, key if self._built_in else None)

    def _led(self, trick: int) -> int:
        return _LEADS.index(self.tricks.things[trick].trick.suit)

    def _winner(self, trick: int) -> int:
        return self.tricks.things[trick].winner

    def _laid(self, trick: int, move: int) -> int:
        return self._trick(self.game.laid(self.tricks.things[trick], move))

    def _plays(self, sitter: int, led: int) -> Column:
        one = self.sitters.things[sitter]
        plays = self.game.plays(one, self._facing[led])
        card = self.game.card
        return np.array([(one.has.number, self.held.of((left, card(m))), m) for m, left in plays])

    def _settle(self, held: int, winner: int) -> int:
        left, card = self.held.things[held]
        if left.has.number == winner:
            return self._ways([(self.game.win(left), False)])
        return self._ways(self.game.lose(left, card))

    def _ways(self, ways: Ways) -> int:
        return self.ways.of(tuple(dict.fromkeys((self._sitter(s), claims) for s, claims in ways)))

    def _choices(self, ways: int, lead: int) -> Column:
        """`lead` is twice the next leader's seat, plus 1 if the lead was claimed."""
        options = self.ways.things[ways]
        seat = self.sitters.things[options[0][0]].has.number
        allowed = (each for each in options if not (each[1] and lead % 2))
        return np.array(
            [(seat, left, 2 * seat + 1 if claims else lead) for left, claims in allowed]
        )

    def _suit_of(self, power: int) -> int:
        return _LEADS.index(self.powers.things[power].has.hand[0].suit)

    def _following(self, power: int, led: int) -> int:
        """The first power that does just the same after this lead. A joker may name any suit."""
        if not led:
            return power
        sitter, facing = self.powers.things[power], self._facing[led]
        plays = (self.game.played(facing, move) for move, _ in self.game.plays(sitter, facing))
        key = led, tuple((play.seat, play.value, play.illusion) for play in plays)
        return self._followers.setdefault(key, power)

    def _sure_winner(self, form: int) -> int:
        found = self.forms.things[form]
        return found if isinstance(found, int) else -1

    def _form(self, trick: int, *powers: int) -> int:
        """The rest of a last trick, for the seats that are still to play."""
        if not powers:
            return self.forms.of(self._winner(trick))
        sitter = self.powers.things[powers[0]]
        moves = self._plays(self._sitter(sitter), self._led(trick))[:, 2].tolist()
        choices = tuple(dict.fromkeys(self._form(self._laid(trick, m), *powers[1:]) for m in moves))
        return self.forms.of((sitter.has.number, choices)) if choices[1:] else choices[0]

    def _taker(self, form: int, *wishes: int) -> int:
        """A seat's wish has a digit for each winner, which is higher if it is better for it."""
        found = self.forms.things[form]
        if isinstance(found, int):
            return found
        seat, choices = found
        winners = (self._taker(each, *wishes) for each in choices)
        return max(winners, key=lambda winner: wishes[seat] // self.size**winner % self.size)
