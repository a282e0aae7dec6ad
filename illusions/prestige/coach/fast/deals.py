"""Whole hands from the shuffle on, for the rule lab."""

from dataclasses import replace

import numpy as np

from ...editions.edition import Edition
from ...house_rules import HouseRules
from ...position import OPPONENT_SEAT, Phase, Position, empty_table
from ...scoring import Score
from .batch import Batch, Results
from .by_engine import shuffled_for, to_the_end
from .codes import SHORT, Array, codes_for, top
from .opponent import WithOpponent, cards_of
from .playouts import POLICY, noise
from .worlds import dealt, drafted


def play_hands(
    players: int,
    rules: HouseRules,
    edition: Edition,
    count: int,
    chance: np.random.Generator,
    by_engine: bool = False,
) -> Results:
    """The first seat leads."""
    table = empty_table(tuple(map(str, range(players))), replace(rules, hands=1), edition, 0, None)
    table, codes = replace(table, phase=Phase.PLAY), codes_for(rules, edition)
    sizes = [rules.hand_size] * len(table.seats)
    hands = (drafted if players == 2 else dealt)(rules.deck, sizes, codes, count, chance)
    if table.solo:  # the player keeps the hand with the higher cards
        first, second = (top(cards_of(hands[:, seat])[1]).sum(axis=0) for seat in range(2))
        hands = np.where(first >= second, hands, hands[:, ::-1])
    if by_engine:
        return _one_by_one(table, hands, chance)
    batch = Batch([table], hands, noise(count, chance))
    if not table.solo:
        return batch.run(POLICY)
    queue = chance.random((rules.hand_size, count))
    return batch.run(WithOpponent(POLICY, hands[:, OPPONENT_SEAT], queue, chance))


def _one_by_one(table: Position, hands: Array, chance: np.random.Generator) -> Results:
    codes, rows = codes_for(table.rules, table.edition), []
    for deal in hands.T:
        seed = int(chance.integers(1 << 62))
        start = replace(table, hands=tuple(map(codes.cards, deal)))
        end = to_the_end(shuffled_for(start, seed), seed)
        score = Score.of(end)
        rows.append(
            [
                [
                    points.tricks,
                    points.illusions,
                    sum(codes.bits[each.id] for each in points.completed),
                    sum(codes.bits[line.illusion.id] for line in seat.sheet if line.used),
                    *(race.points[number] for race in score.races),
                ]
                for number, (seat, points) in enumerate(zip(end.seats, score.values(), strict=True))
            ]
        )
    found = np.array(rows, SHORT).T
    return Results(found[0], found[1], found[4:], found[2], found[3], np.zeros(len(rows), SHORT))
