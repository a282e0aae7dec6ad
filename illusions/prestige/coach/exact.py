"""Endgames with open hands, searched to the end.

Two seats play minimax, with alpha-beta. With more, each plays for its own margin, and of equally
good moves takes the first that the engine lists.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from ...core.cards import Card, Suit
from ...core.coach import Progress, margin
from ...core.sequences import put
from .. import flow
from ..moves import Move, Play
from ..position import Phase, Position
from ..scoring import race
from ..view import View
from .endgame import Endgame, Laid, Sitter
from .values import Valued

MOST_NODES = 1_500_000
# By number of players. With more cards in hand than this, the budget is seldom enough.
MOST_CARDS = {1: 4, 2: 5, 3: 4, 4: 3}

_NODES_A_SITTER = 20  # making one takes about as long
_FAR = 10**6

Sitters = tuple[Sitter, ...]
Losers = tuple[tuple[int, Card], ...]


class TooLarge(Exception):
    """The budget of nodes is spent."""


class Ending(NamedTuple):
    merits: tuple[int, ...]  # by seat: its margin, times the number of rivals
    sitters: Sitters
    first_winner: int = -1


def solve(table: Position, progress: Progress, most_nodes: int = MOST_NODES) -> list[Valued]:
    search = _Search(table, progress, most_nodes)
    return [search.value(move) for move in View.of(table, table.turn).options]


class _Search:
    """`low` and `high` bound what matters of the first seat's merit, in a duel."""

    def __init__(self, table: Position, progress: Progress, most_nodes: int) -> None:
        self.root, self.game, self.size = table, Endgame(table), len(table.seats)
        self.progress, self.most_nodes, self.nodes = progress, most_nodes, 0
        self.duel = self.game.duel and not table.solo
        self.known: dict[object, tuple[Ending, int]] = {}  # and if the truth is above, at or below
        self.cutoffs: Counter[int] = Counter()
        self.majorities = cache(self._majorities)

    def value(self, move: Move) -> Valued:
        seat, done = self.root.turn or 0, len(self.root.tricks)
        table = flow.after(self.root, seat, move, [])
        end = self.resume(table)
        winner = table.tricks[done].ranking[0].seat if table.tricks[done:] else end.first_winner
        tricks = [each.has.won * table.rules.trick_points for each in end.sitters]
        illusions = [each.points - won for each, won in zip(end.sitters, tricks, strict=True)]
        suits = self._races(tuple(each.has.lost for each in end.sitters))
        parts = margin(tricks, seat), margin(illusions, seat)
        return Valued(move, 0, float(winner == seat), *parts, tuple(margin(s, seat) for s in suits))

    def resume(self, table: Position) -> Ending:
        game, seat = self.game, table.turn
        sitters = tuple(game.seated(table, number) for number in range(self.size))
        if seat is None:
            return self.ending(sitters)
        if table.phase is Phase.PLAY:
            laid = game.empty
            for each in table.trick.plays:
                play = Play(each.card, each.apprentices, each.illusion, table.trick.suit)
                laid = game.laid(laid, game.number(each.seat, play))
            return self.play(sitters, seat, laid, -_FAR, _FAR)
        # The engine has already given the later losers their cards and apprentices.
        losers = tuple(
            (p.seat, p.card) for p in table.tricks[-1].plays if p.seat in (seat, *table.losers)
        )
        for number, card in losers:
            props = table.props_to_mark if number == seat else table.edition.props_on(card)
            sitters = put(sitters, number, Sitter(sitters[number].has, sitters[number].points))
            sitters[number].losses[card] = game.marks_and_uses(sitters[number].has, props)
        return self.lose(sitters, losers, table.leader, table.lead_claimed, -_FAR, _FAR)

    def lead(self, sitters: Sitters, leader: int, low: int, high: int) -> Ending:
        if not sitters[0].has.hand:
            return self.ending(sitters)
        key = sitters, leader
        if known := self.known.get(key):
            end, side = known
            if not side or (end.merits[0] >= high if side > 0 else end.merits[0] <= low):
                return end
        end = self.play(sitters, leader, self.game.empty, low, high)
        self.known[key] = end, (end.merits[0] >= high) - (end.merits[0] <= low)
        return end

    def play(self, sitters: Sitters, seat: int, laid: Laid, low: int, high: int) -> Ending:
        game, sitter = self.game, sitters[seat]
        facing = laid if game.needs_thrift(sitter, laid) else laid.trick.suit
        if (plays := sitter.plays.get(facing)) is None:
            plays = sitter.plays[facing] = game.plays(sitter, laid)
        if self.duel and plays[1:]:
            plays = sorted(plays, key=lambda play: -self.cutoffs[play[0]])
        last, best = len(laid.trick.plays) == self.size - 1, None
        for move, left in plays:
            now, then = put(sitters, seat, left), laid.after.get(move) or game.laid(laid, move)
            if last:
                end = self.award(now, then, low, high)
            else:
                end = self.play(now, (seat + 1) % self.size, then, low, high)
            if best is None or end.merits[seat] > best.merits[seat]:
                best = end
                if self.duel:
                    low, high = _narrowed(low, high, seat, end.merits[0])
                    if low >= high:
                        self.cutoffs[move] += len(left.has.hand) ** 2
                        break
        assert best is not None
        return best

    def award(self, sitters: Sitters, laid: Laid, low: int, high: int) -> Ending:
        winner = laid.winner
        sitters = put(sitters, winner, sitters[winner].winning or self.game.win(sitters[winner]))
        losers = tuple((play.seat, play.card) for play in laid.trick.plays if play.seat != winner)
        end = self.lose(sitters, losers, winner, False, low, high)
        return Ending(end.merits, end.sitters, winner)

    def lose(
        self, sitters: Sitters, losers: Losers, leader: int, claimed: bool, low: int, high: int
    ) -> Ending:
        self.nodes += 1
        if not self.nodes % 2000:
            spent = self.nodes + _NODES_A_SITTER * self.game.size
            self.progress(min(1, spent / self.most_nodes))
            if spent >= self.most_nodes:
                raise TooLarge
        if not losers:
            return self.lead(sitters, leader, low, high)
        (seat, card), later, best = losers[0], losers[1:], None
        if (ways := sitters[seat].losses.get(card)) is None:
            ways = sitters[seat].losses[card] = self.game.lose(sitters[seat], card)
            if self.duel:
                ways.sort(key=lambda way: -way[0].points)
        for left, claims in ways:
            if claims and claimed:
                continue
            now = put(sitters, seat, left)
            end = self.lose(now, later, seat if claims else leader, claimed or claims, low, high)
            if best is None or end.merits[seat] > best.merits[seat]:
                best = end
                if self.duel:
                    low, high = _narrowed(low, high, seat, end.merits[0])
                    if low >= high:
                        break
        assert best is not None
        return best

    def ending(self, sitters: Sitters) -> Ending:
        majorities = self.majorities(tuple(each.has.lost for each in sitters))
        totals = [each.points + more for each, more in zip(sitters, majorities, strict=True)]
        whole = sum(totals)
        return Ending(tuple(total * self.size - whole for total in totals), sitters)

    def _races(self, lost: tuple[tuple[int, ...], ...]) -> list[tuple[int, ...]]:
        by_suit = zip(Suit, zip(*lost, strict=True), strict=True)
        return [race(suit, counts, self.root.rules).points for suit, counts in by_suit]

    def _majorities(self, lost: tuple[tuple[int, ...], ...]) -> list[int]:
        return [sum(points) for points in zip(*self._races(lost), strict=True)]


def _narrowed(low: int, high: int, seat: int, merit: int) -> tuple[int, int]:
    return (low, min(high, merit)) if seat else (max(low, merit), high)
