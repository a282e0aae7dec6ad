"""Playouts one at a time through the engine, for an edition whose effects the batches lack."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....core.cards import Cards
from ....core.chance import MAX_SEED, Chance
from ....core.sequences import put
from ... import flow
from ...moves import KeepCard, KeepHand, Move
from ...position import OPPONENT_SEAT, Position
from ...scoring import Score
from ...steady import steady_move
from ...view import View
from ..knowledge import Knowledge
from ..values import margins
from .codes import Array, codes_for
from .playouts import set_going

_WHIM = 25  # one move in so many is made at random, so that playouts of the same hands vary


def play_by_engine(
    knowledge: Knowledge, moves: Sequence[Move], unknown: Array, chance: np.random.Generator
) -> Array:
    """For each move and then each sample: whether it wins the trick, and its margins."""
    start, seat = knowledge.table, knowledge.seat
    codes = codes_for(start.rules, start.edition)
    seeds = [int(chance.integers(MAX_SEED)) for _ in range(unknown.shape[-1])]
    rows = []
    for move in moves:
        for sample, seed in enumerate(seeds):
            before_play = isinstance(move, KeepCard | KeepHand)
            table = replace(set_going(start, move) if before_play else start, seed=seed)
            table = table if knowledge.deck_in_order else shuffled_for(table, seed)
            for number in range(len(table.players)):
                hand = table.hands[number] + codes.cards(unknown[:, number, sample])
                table = table.with_hand(number, Cards(hand))
            end = to_the_end(table if before_play else flow.after(table, seat, move, []), seed)
            wins = any(each.ranking[0].seat == seat for each in end.tricks[len(start.tricks) :][:1])
            rows.append([wins, *margins(Score.of(end), seat)])
    return np.array(rows).T


def shuffled_for(table: Position, seed: int) -> Position:
    """In solo, with the opponent's deck in a new order."""
    if not table.solo:
        return table
    deck = Cards(Chance(seed, "deck").shuffled(table.hands[OPPONENT_SEAT]))
    return replace(table, hands=put(table.hands, OPPONENT_SEAT, deck), seed=seed)


def to_the_end(table: Position, seed: int, whims: bool = True) -> Position:
    chance = Chance(seed, "whim")
    while table.turn is not None:
        view = View.of(table, table.turn)
        whim = whims and not chance.below(_WHIM)
        move = chance.choice(view.by_the_rules) if whim else steady_move(view)
        table = flow.after(table, table.turn, move, [])
    return table
