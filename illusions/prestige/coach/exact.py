"""Endgames with open hands, searched to the end.

Two seats play minimax, with alpha-beta. With more, each plays for its own margin, and of equally
good moves takes the first that the engine lists: see `many_seats`.
"""

from collections import Counter

from ...core.cards import Card
from ...core.coach import Progress, margin
from ...core.sequences import put
from .. import flow
from ..moves import Move, Play
from ..position import Phase, Position
from ..view import View
from .endgame import Endgame, Ending, Laid, Sitter, Sitters, Ways
from .values import Valued

MOST_NODES = 1_500_000
# By number of players. With more cards in hand than this, the budget is seldom enough.
MOST_CARDS = {1: 4, 2: 5, 3: 4, 4: 3}

_NODES_A_SITTER = 20  # making one takes about as long
_MOVES_A_NODE = 100  # in arrays
_NODES_A_LOOK = 2000  # at the budget
_FAIR_TRIAL = 0.15  # of the budget
_HOPELESS = 3  # budgets, at the pace so far
_FAR = 10**6


class TooLarge(Exception):
    """The budget of nodes is spent."""


def solve(table: Position, progress: Progress, most_nodes: int = MOST_NODES) -> list[Valued]:
    game, moves = Endgame(table), View.of(table, table.turn).options
    budget = _Budget(game, progress, most_nodes)
    tables = [flow.after(table, table.turn or 0, move, []) for move in moves]
    if game.duel:
        ends = list(map(_TwoSeats(game, budget).resume, tables))
    else:
        ends = _with_many_seats(game, tables, budget)
    return [_valued(game, *each) for each in zip(moves, tables, ends, strict=True)]


class _Budget:
    def __init__(self, game: Endgame, progress: Progress, most_nodes: int) -> None:
        self.game, self.progress, self.most_nodes, self.nodes = game, progress, most_nodes, 0

    def spend(self, nodes: int, done: float = 1) -> None:
        """A search that knows how much of it is `done` gives up as soon as it is hopeless."""
        self.nodes += nodes
        spent = self.nodes + _NODES_A_SITTER * self.game.size
        self.progress(min(1, spent / self.most_nodes))
        if spent >= self.most_nodes * min(1, _FAIR_TRIAL + _HOPELESS * done):
            raise TooLarge


def _valued(game: Endgame, move: Move, table: Position, end: Ending) -> Valued:
    seat, done = game.table.turn or 0, len(game.table.tricks)
    winner = table.tricks[done].ranking[0].seat if table.tricks[done:] else end.first_winner
    tricks = [each.has.won * table.rules.trick_points for each in end.sitters]
    illusions = [each.points - won for each, won in zip(end.sitters, tricks, strict=True)]
    suits = game.races(tuple(each.has.lost for each in end.sitters))
    parts = margin(tricks, seat), margin(illusions, seat)
    return Valued(move, 0, float(winner == seat), *parts, tuple(margin(s, seat) for s in suits))


def _seated(game: Endgame, table: Position) -> Sitters:
    return tuple(game.seated(table, number) for number in range(len(table.seats)))


def _laid(game: Endgame, table: Position) -> Laid:
    laid = game.empty
    for each in table.trick.plays:
        play = Play(each.card, each.apprentices, each.illusion, table.trick.suit)
        laid = game.laid(laid, game.number(each.seat, play))
    return laid


def _ways_on(game: Endgame, table: Position, sitter: Sitter, card: Card) -> Ways:
    """For a seat that played this card in the trick that has just ended. The engine has already
    given the losers their cards and apprentices."""
    if sitter.has.number == table.turn:
        return game.marks_and_uses(sitter.has, table.props_to_mark)
    if sitter.has.number in table.losers:
        return game.marks_and_uses(sitter.has, table.edition.props_on(card))
    return [(sitter, False)]


def _with_many_seats(game: Endgame, tables: list[Position], budget: _Budget) -> list[Ending]:
    from .many_seats import ManySeats  # which loads NumPy

    search = ManySeats(game, lambda moves, done: budget.spend(moves // _MOVES_A_NODE, done))
    starts = []
    for table in tables:
        sitters = _seated(game, table)
        if table.turn is None or table.phase is Phase.PLAY:
            starts.append(search.playing(sitters, table.turn or 0, _laid(game, table)))
        else:
            ways = [_ways_on(game, table, sitters[p.seat], p.card) for p in table.tricks[-1].plays]
            starts.append(search.settling(ways, table.leader, table.lead_claimed))
    return search.endings(starts)


class _TwoSeats:
    """`low` and `high` bound what matters of the first seat's merit. In solo, only the player has
    a choice, so there is nothing to bound."""

    def __init__(self, game: Endgame, budget: _Budget) -> None:
        self.game, self.budget, self.nodes = game, budget, 0
        self.duel = not game.table.solo
        self.known: dict[object, tuple[Ending, int]] = {}  # and if the truth is above, at or below
        self.cutoffs: Counter[int] = Counter()

    def resume(self, table: Position) -> Ending:
        game, seat, sitters = self.game, table.turn, _seated(self.game, table)
        if seat is None:
            return self.ending(sitters)
        if table.phase is Phase.PLAY:
            return self.play(sitters, seat, _laid(game, table), -_FAR, _FAR)
        card = next(play.card for play in table.tricks[-1].plays if play.seat == seat)
        ways = _ways_on(game, table, sitters[seat], card)
        return self.settle(sitters, seat, ways, table.leader, -_FAR, _FAR)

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
        last, best = len(laid.trick.plays) == 1, None
        for move, left in plays:
            now, then = put(sitters, seat, left), laid.after.get(move) or game.laid(laid, move)
            if last:
                end = self.award(now, then, low, high)
            else:
                end = self.play(now, 1 - seat, then, low, high)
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
        winner, loser = laid.winner, 1 - laid.winner
        sitters = put(sitters, winner, sitters[winner].winning or self.game.win(sitters[winner]))
        first, second = laid.trick.plays
        card = first.card if first.seat == loser else second.card
        if (ways := sitters[loser].losses.get(card)) is None:
            ways = sitters[loser].losses[card] = self.game.lose(sitters[loser], card)
            if self.duel:
                ways.sort(key=lambda way: -way[0].points)
        end = self.settle(sitters, loser, ways, winner, low, high)
        return Ending(end.merits, end.sitters, winner)

    def settle(
        self, sitters: Sitters, seat: int, ways: Ways, leader: int, low: int, high: int
    ) -> Ending:
        best = None
        self.nodes += 1
        for left, claims in ways:
            self.nodes += 1
            end = self.lead(put(sitters, seat, left), seat if claims else leader, low, high)
            if best is None or end.merits[seat] > best.merits[seat]:
                best = end
                if self.duel:
                    low, high = _narrowed(low, high, seat, end.merits[0])
                    if low >= high:
                        break
        if self.nodes >= _NODES_A_LOOK:
            self.budget.spend(self.nodes)
            self.nodes = 0
        assert best is not None
        return best

    def ending(self, sitters: Sitters) -> Ending:
        one, other = sitters
        mine, theirs = self.game.majorities((one.has.lost, other.has.lost))
        ahead = one.points + mine - other.points - theirs
        return Ending((ahead, -ahead), sitters)


def _narrowed(low: int, high: int, seat: int, merit: int) -> tuple[int, int]:
    return (low, min(high, merit)) if seat else (max(low, merit), high)
