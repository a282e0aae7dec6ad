"""Plays each of several moves out on the same sampled deals."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ....core.cards import NO_CARDS
from ... import flow
from ...moves import KeepCard, KeepHand, Mark, Move, Play, Use
from ...position import OPPONENT_SEAT, Phase, Position
from ..knowledge import Knowledge
from .batch import Batch, Choice, Players, Results
from .codes import SHORT, Array, codes_for
from .opponent import WithOpponent
from .policy import Policy

POLICY = Policy()
BATCH = 16384  # playouts at a time: enough to spread NumPy's overhead, few enough for the cache


def set_going(table: Position, move: Move | None) -> Position:
    """The table after a move that is not a card, and before anything that follows from it."""
    seat = table.turn or 0
    match move:
        case Mark(prop, illusion):
            left = list(table.props_to_mark)
            left.remove(prop)
            table = table.with_seat(seat, sheet=table.seats[seat].sheet.with_mark(prop, illusion))
            return replace(table, props_to_mark=tuple(left))
        case Use():
            return flow.used(table, seat, move)
        case KeepCard(card):
            table = table.with_hand(seat, table.hands[seat].plus(card))
            return replace(table, phase=Phase.PLAY, turn=table.leader, stock=NO_CARDS)
        case KeepHand(which):
            return replace(table, phase=Phase.PLAY, hands=table.hands[:: 1 - 2 * which])
    return table


def play_out(
    knowledge: Knowledge,
    moves: Sequence[Move],
    unknown: Array,
    chance: np.random.Generator,
    kind: type[Batch] = Batch,
) -> Results:
    """The playouts are by move and then by sample of the `unknown` cards."""
    table, count = knowledge.table, unknown.shape[-1]
    codes = codes_for(table.rules, table.edition)
    tables = [set_going(table, move) for move in moves]
    known = np.array([[codes.hand(hand) for hand in each.hands] for each in tables], SHORT).T
    if table.solo:
        known[:, OPPONENT_SEAT] |= np.array(codes.hand(table.discards), SHORT)[:, None]
    hands = (known[..., None] | unknown[:, :, None]).reshape(*unknown.shape[:2], -1)
    batch = kind(tables, hands, np.tile(noise(count, chance), len(moves)))
    players: Players = POLICY
    if table.solo:
        queue = np.tile(_queue(knowledge, count, chance), len(moves))
        players = WithOpponent(POLICY, hands[:, OPPONENT_SEAT], queue, chance)
    plays = [move for move in moves if isinstance(move, Play)]
    first = Choice.of(plays, codes, count) if plays else None
    return batch.run(players, first, offered=table.phase is not Phase.OFFER)


def noise(count: int, chance: np.random.Generator) -> Array:
    return np.frombuffer(chance.bytes(2 * 16 * count), SHORT).reshape(16, count)


def _queue(knowledge: Knowledge, count: int, chance: np.random.Generator) -> Array:
    table = knowledge.table
    deck = table.hands[OPPONENT_SEAT]
    cards = sorted(
        deck + table.discards, key=codes_for(table.rules, table.edition).places.__getitem__
    )
    queue = chance.random((len(cards), count))
    for row, card in enumerate(cards):
        if card not in deck:
            queue[row] += 1
        elif knowledge.deck_in_order:
            queue[row] = deck.index(card) / len(deck)
    return queue
