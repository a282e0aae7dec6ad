"""Moving cards outside a trick, and keeping track of who has seen what."""

from dataclasses import replace

from ..core.cards import NO_CARDS, Card, Cards
from ..core.chance import Chance
from ..core.sequences import put
from .position import Position


def taken_away(table: Position, card: Card) -> Position:
    """From whichever hand or pile it is in."""
    seats = (
        replace(
            s,
            won=s.won.without(card),
            lost=s.lost.without(card),
            taken_back=s.taken_back.without(card),
        )
        for s in table.seats
    )
    hands = tuple(hand.without(card) for hand in table.hands)
    return replace(table, seats=tuple(seats), hands=hands, stock=table.stock.without(card))


def added(table: Position, seat: int, pile: str, card: Card) -> Position:
    if pile != "hand":
        return table.with_seat(seat, **{pile: getattr(table.seats[seat], pile).plus(card)})
    hand = table.hands[seat].plus(card)
    if table.is_opponent(seat):  # under its deck
        return replace(table, hands=put(table.hands, seat, hand))
    return table.with_hand(seat, hand)


def moved_openly(table: Position, card: Card, seat: int, pile: str) -> Position:
    table = added(taken_away(table, card), seat, pile, card)
    known = table.seats[seat].taken_back.plus(card)
    return table.with_seat(seat, taken_back=known) if pile == "hand" else table


def passed(table: Position, card: Card, giver: int | None, taker: int | None) -> Position:
    """Face down, from one hand to another. None is the cards that were not dealt.

    Whoever did not see it no longer knows anything of either hand."""
    table = taken_away(table, card)
    table = (
        replace(table, stock=table.stock.plus(card))
        if taker is None
        else added(table, taker, "hand", card)
    )
    parties = [seat for seat in (giver, taker) if seat is not None]
    kept = (each for each in table.shown if each[0] in parties or each[1] not in parties)
    table = replace(table, shown=tuple(kept))
    for seat in parties:
        table = table.with_seat(seat, taken_back=NO_CARDS, unchanged_since=len(table.tricks) + 1)
    return table if giver is None or taker is None else shown_to(table, giver, taker, Cards([card]))


def shown_to(table: Position, viewer: int, holder: int, cards: Cards) -> Position:
    return replace(table, shown=(*table.shown, (viewer, holder, cards)))


def at_random(table: Position, seat: int) -> Card:
    """One of this seat's cards."""
    hand = table.hands[seat]
    return Chance(table.seed or 0, "at random", table.hand_number, str(hand)).choice(hand)
