"""Whole hands from the shuffle on, for the rule lab."""

from dataclasses import dataclass, replace

import numpy as np

from ....core.coach import margin
from ...editions.built import UNASKED
from ...editions.edition import Edition, Illusion
from ...house_rules import HouseRules
from ...position import OPPONENT_SEAT, Phase, Position, empty_table
from ...scoring import Score
from ...sheet import Line
from .batch import Batch, Results
from .by_engine import shuffled_for, to_the_end
from .codes import SHORT, Array, codes_for, top
from .opponent import WithOpponent, cards_of
from .playouts import POLICY, noise
from .worlds import dealt, drafted


@dataclass
class Hands:
    """`results`, and by illusion and hand: what being allowed to use it added to a player's lead.

    That is found by playing the same cards again, with one seat barred from using it."""

    results: Results
    worth: dict[str, Array]


def _deal(
    players: int, rules: HouseRules, edition: Edition, count: int, chance: np.random.Generator
) -> tuple[Position, Array]:
    """The first seat leads."""
    table = empty_table(tuple(map(str, range(players))), replace(rules, hands=1), edition, 0, None)
    table, codes = replace(table, phase=Phase.PLAY), codes_for(rules, edition)
    sizes = [rules.hand_size] * len(table.seats)
    hands = (drafted if players == 2 else dealt)(rules.deck, sizes, codes, count, chance)
    if table.solo:  # the player keeps the hand with the higher cards
        first, second = (top(cards_of(hands[:, seat])[1]).sum(axis=0) for seat in range(2))
        hands = np.where(first >= second, hands, hands[:, ::-1])
    return table, hands


def play_hands(
    players: int, rules: HouseRules, edition: Edition, count: int, chance: np.random.Generator
) -> Results:
    table, hands = _deal(players, rules, edition, count, chance)
    return _batched(table, hands, int(chance.integers(1 << 62)))


def study_hands(
    players: int,
    rules: HouseRules,
    edition: Edition,
    count: int,
    chance: np.random.Generator,
    by_engine: bool,
) -> Hands:
    table, hands = _deal(players, rules, edition, count, chance)
    seed = int(chance.integers(1 << 62))
    if by_engine:
        return _one_by_one(table, hands, seed)
    usual, worth = _batched(table, hands, seed), {}
    at = (np.arange(count) + seed % players) % players, np.arange(count)  # a seat in each hand
    for name, bit in codes_for(rules, edition).bits.items():
        barred = np.zeros((len(table.seats), count), SHORT)
        barred[at] = bit
        gain = usual.totals - _batched(table, hands, seed, barred).totals
        worth[name] = gain[at] - (gain.sum(axis=0) - gain[at]) / (len(table.seats) - 1)
    return Hands(usual, worth)


def _batched(table: Position, hands: Array, seed: int, barred: Array | int = 0) -> Results:
    chance, count = np.random.default_rng(seed), hands.shape[-1]
    batch = Batch([table], hands, noise(count, chance))
    batch.used |= barred
    if not table.solo:
        return batch.run(POLICY)
    queue = chance.random((table.rules.hand_size, count))
    return batch.run(WithOpponent(POLICY, hands[:, OPPONENT_SEAT], queue, chance))


def _one_by_one(table: Position, hands: Array, seed: int) -> Hands:
    codes, rows, worth = codes_for(table.rules, table.edition), [], []
    for number, deal in enumerate(hands.T):
        start = replace(table, hands=tuple(map(codes.cards, deal)), seed=seed + number)
        start = shuffled_for(start, seed + number)
        end = to_the_end(start, 0, whims=False)
        score = Score.of(end)
        rows.append(
            [
                [
                    points.tricks,
                    points.illusions,
                    sum(codes.bits[each.id] for each in points.completed),
                    sum(codes.bits[line.illusion.id] for line in seat.sheet if _took_effect(line)),
                    *(race.points[number] for race in score.races),
                ]
                for number, (seat, points) in enumerate(zip(end.seats, score.values(), strict=True))
            ]
        )
        worth.append([_worth(start, end, illusion) for illusion in table.edition.illusions])
    found = np.array(rows).T
    results = Results(found[0], found[1], found[4:], found[2], found[3], np.zeros(len(rows), SHORT))
    return Hands(results, dict(zip(codes.bits, np.array(worth).T, strict=True)))


def _took_effect(line: Line) -> bool:
    return bool(line.times_used) or (line.complete and line.illusion.effect.when in UNASKED)


def _worth(start: Position, end: Position, illusion: Illusion) -> float:
    """The mean over the seats that have it. To bar one that never used it would change nothing."""
    having = [n for n, seat in enumerate(end.seats) if illusion in seat.sheet.illusions]
    gain = 0.0
    for seat in (n for n in having if _took_effect(end.seats[n].sheet[illusion])):
        barred = start.with_seat(seat, sheet=start.seats[seat].sheet.barred(illusion))
        gain += _lead(end, seat) - _lead(to_the_end(barred, 0, whims=False), seat)
    return gain / max(1, len(having))


def _lead(end: Position, seat: int) -> float:
    return margin([points.total for points in Score.of(end).values()], seat)
