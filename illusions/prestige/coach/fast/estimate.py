"""Values from playouts. All moves start on the same samples, and only close ones get more."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator, default_rng

from ....core.coach import SURE, Progress
from ...moves import Move
from ...position import Phase
from ..knowledge import Knowledge
from ..values import Valued
from .by_engine import play_by_engine
from .codes import Array
from .playouts import BATCH, play_out
from .worlds import Worlds

_OUT = 3.0  # standard errors behind the leader, at which a move gets no more samples
_ALWAYS_IN = 3
_SMALL_BATCH = 3000
# An outcome that no sample met may still have a chance of 3 in their number, and be worth this.
_UNSEEN_SWING = 7


@dataclass(frozen=True)
class Effort:
    error: float  # enough, for the leading moves
    first: int  # samples for every move
    most: int  # samples for any one
    playouts: int  # in all, after which no further round is begun


FULL = Effort(error=0.35, first=256, most=4096, playouts=40_000)
QUICK = Effort(error=0.6, first=128, most=1024, playouts=6_000)
_BY_ENGINE = {FULL: 200, QUICK: 50}  # playouts


class _Samples:
    """Deals in a fixed order, so that a move that comes back into the race meets the same ones."""

    def __init__(
        self, knowledge: Knowledge, moves: Sequence[Move], seed: int, report: Progress
    ) -> None:
        self.knowledge, self.moves, self.report = knowledge, moves, report
        self.batched = knowledge.table.edition.is_quick_to_play
        self._worlds, self._chance = Worlds(knowledge), default_rng(seed)
        self._deals: list[tuple[Array, int]] = []  # each with the seed of its playouts
        self._met = [0] * len(moves)
        # For each move and sample: whether it wins the trick, and the margin from each source.
        self.found = [np.zeros((7, 0))] * len(moves)
        self.spent = 0

    def add(self, running: Sequence[int], count: int) -> None:
        step = max(16, BATCH // len(running)) if self.batched else 1
        for done in range(0, count, step):
            unknown = self._worlds.deal(min(step, count - done), self._chance)
            self._deals.append((unknown, int(self._chance.integers(1 << 62))))
            self.catch_up(running)

    def catch_up(self, running: Sequence[int]) -> None:
        play = _batched if self.batched else play_by_engine
        for number, (unknown, seed) in enumerate(self._deals):
            if behind := [n for n in running if self._met[n] == number]:
                self.report(self.spent)
                moves = [self.moves[n] for n in behind]
                rows = play(self.knowledge, moves, unknown, default_rng(seed))
                self.spent += rows.shape[1]
                for n, new in zip(behind, np.split(rows, len(behind), axis=1), strict=True):
                    self.found[n] = np.concatenate([self.found[n], new], axis=1)
                    self._met[n] += 1


def estimate(
    knowledge: Knowledge, moves: Sequence[Move], seed: int, effort: Effort, progress: Progress
) -> list[Valued]:
    samples = _Samples(
        knowledge, moves, seed, lambda spent: progress(min(1, spent / effort.playouts))
    )
    if not samples.batched:
        # Short playouts cost less, so there can be more of them.
        table = knowledge.table
        cards = max(8, len(table.hands[knowledge.seat]) * len(table.seats))
        playouts = _BY_ENGINE[effort] * (1 if table.phase is Phase.DRAFT else 52 // cards)
        first = max(3, min(30, playouts // (2 * len(moves))))
        effort = Effort(error=0.5, first=first, most=playouts // 3, playouts=playouts)
    running, count = list(range(len(moves))), effort.first
    if samples.batched:  # a small batch takes nearly as long as a tiny one
        count = max(count, min(effort.most // 2, _SMALL_BATCH // len(moves)))
    while count > 0:
        samples.add(running, count)
        totals = np.array([samples.found[n][1:].sum(axis=0) for n in running])
        order, have = np.argsort(-totals.mean(axis=1), kind="stable"), totals.shape[1]
        behind = totals[order[0]] - totals
        close = behind.mean(axis=1) <= _OUT * behind.std(axis=1) / have**0.5
        close[order[:_ALWAYS_IN]] = True
        leader, running = running[order[0]], [n for n, c in zip(running, close, strict=True) if c]
        needed = int((SURE * totals[close].std(axis=1).max() / effort.error) ** 2) + 1
        if have >= needed or samples.spent >= effort.playouts:
            break
        affordable = max(effort.first, (effort.playouts - samples.spent) // len(running))
        count = min(max(needed - have, have // 8), 3 * have, effort.most - have, affordable)
    while True:  # until no move that dropped out ranks among the leaders after all
        pairs = zip(moves, samples.found, strict=True)
        valued = [_valued(move, rows, samples.found[leader]) for move, rows in pairs]
        best = sorted(range(len(moves)), key=lambda n: -valued[n].value)[:_ALWAYS_IN]
        if all(valued[n].playouts == have for n in best):
            return valued
        samples.catch_up(best)


def _batched(
    knowledge: Knowledge, moves: Sequence[Move], unknown: Array, chance: Generator
) -> Array:
    results, seat = play_out(knowledge, moves, unknown, chance), knowledge.seat
    points = np.concatenate([[results.tricks, results.illusions], results.majorities])
    mine = points[:, seat]
    margins = mine - (points.sum(axis=1) - mine) / (points.shape[1] - 1)
    return np.concatenate([[results.first_winner == seat], margins])


def _valued(move: Move, rows: Array, leader: Array) -> Valued:
    """A move that dropped out is placed by how far it trailed the leader on the samples that they
    shared, so that the luck of those samples cannot lift it above the leader."""
    count, more = rows.shape[1], leader.shape[1]
    tricks, illusions, *suits = (rows - leader[:, :count])[1:].mean(axis=1) + leader[1:].mean(
        axis=1
    )
    own, theirs = rows[1:].sum(axis=0), leader[1:, :count].sum(axis=0)
    variance = (own - theirs).var(ddof=1) * (1 / count - 1 / more) + own.var(ddof=1) / more
    sure = SURE + 2.5 / (count - 1)  # Student's t, near enough
    error = (sure**2 * variance + (3 * _UNSEEN_SWING / count) ** 2) ** 0.5
    parts = float(tricks), float(illusions), tuple(map(float, suits))
    return Valued(move, float(error), float(rows[0].mean()), *parts, playouts=count)
