"""Values from playouts. All moves start on the same samples, and only close ones get more."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...moves import Move
from ..knowledge import Knowledge
from ..values import Progress, Valued
from .by_engine import play_by_engine
from .codes import Array
from .playouts import BATCH, can_batch, play_out
from .worlds import Worlds

_SURE = 1.96  # standard errors in a 95% interval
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
_BY_ENGINE = Effort(error=0.5, first=10, most=100, playouts=240)


def estimate(
    knowledge: Knowledge, moves: Sequence[Move], seed: int, effort: Effort, progress: Progress
) -> list[Valued]:
    batched = can_batch(knowledge.table.edition)
    effort = effort if batched else _BY_ENGINE
    worlds, chance = Worlds(knowledge), np.random.default_rng(seed)
    # For each move: by sample, whether it wins the trick, and then the margin from each source.
    found = [np.zeros((7, 0))] * len(moves)
    running, count, spent = list(range(len(moves))), effort.first, 0
    if batched:  # a small batch takes nearly as long as a tiny one
        count = max(count, min(effort.most // 2, _SMALL_BATCH // len(moves)))
    while count > 0:
        step = max(16, BATCH // len(running)) if batched else 1
        for done in range(0, count, step):
            progress(min(1, (spent + done * len(running)) / effort.playouts))
            unknown = worlds.deal(min(step, count - done), chance)
            play = _batched if batched else play_by_engine
            rows = play(knowledge, [moves[n] for n in running], unknown, chance)
            for number, new in zip(running, np.split(rows, len(running), axis=1), strict=True):
                found[number] = np.concatenate([found[number], new], axis=1)
        spent += count * len(running)
        totals = np.array([found[n][1:].sum(axis=0) for n in running])
        order, have = np.argsort(-totals.mean(axis=1), kind="stable"), totals.shape[1]
        behind = totals[order[0]] - totals
        close = behind.mean(axis=1) <= _OUT * behind.std(axis=1) / have**0.5
        close[order[:_ALWAYS_IN]] = True
        leader, running = running[order[0]], [n for n, c in zip(running, close, strict=True) if c]
        needed = int((_SURE * totals[close].std(axis=1).max() / effort.error) ** 2) + 1
        count = min(max(needed - have, have // 8), 3 * have, effort.most - have)
        if have >= needed or spent >= effort.playouts:
            break
        count = min(count, max(effort.first, (effort.playouts - spent) // len(running)))
    return [_valued(move, rows, found[leader]) for move, rows in zip(moves, found, strict=True)]


def _batched(
    knowledge: Knowledge, moves: Sequence[Move], unknown: Array, chance: np.random.Generator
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
    sure = _SURE + 2.5 / (count - 1)  # Student's t, near enough
    error = (sure**2 * variance + (3 * _UNSEEN_SWING / count) ** 2) ** 0.5
    parts = float(tricks), float(illusions), tuple(map(float, suits))
    return Valued(move, float(error), float(rows[0].mean()), *parts, playouts=count)
