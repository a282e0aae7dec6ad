"""The solo opponent, which turns cards instead of choosing them (P18-P20)."""

from dataclasses import replace

from ..core.cards import HIGH_JOKER, NO_CARDS, Card, Cards, Suit, named
from ..core.chance import Chance
from ..core.events import Event
from ..core.sequences import put
from . import narration
from .editions.deeds import NO_POWER
from .moves import Play
from .position import OPPONENT, OPPONENT_SEAT, Position


def turn_cards(table: Position, events: list[Event]) -> tuple[Position, Play, Cards]:
    """The table without the opponent's card, its play, and all the cards turned for it."""
    deck, discards, turned = list(table.hands[OPPONENT_SEAT]), table.discards, NO_CARDS
    led = table.trick.suit
    while (deck or discards) and not _enough(table, turned):
        if not deck:
            # The cards turned in this trick are not yet among the discards, so once is enough.
            chance = Chance(table.seed or 0, "discards", table.hand_number, len(table.tricks))
            deck, discards = chance.shuffled(discards), NO_CARDS
            after = f" after the {turned[-1].name}" if turned else ""
            text = f"Opponent's deck runs out{after}, so its discards are shuffled into a new one."
            events.append(Event("shuffle", text, "P20", OPPONENT))
        turned = turned.plus(deck.pop(0))
    play, why = _follow(table, turned, led) if led else _lead(table, turned)
    play = _with_apprentices(table, play)
    text = f"Opponent turns {named(turned)}{why}."
    events.append(
        Event("turn", text, "P18" if led else "P19", OPPONENT, opens=narration.heading(table))
    )
    hands = put(table.hands, OPPONENT_SEAT, Cards(deck))
    return (
        replace(table, hands=hands, discards=discards.plus(*turned.without(play.card))),
        play,
        turned,
    )


def _with_apprentices(table: Position, play: Play) -> Play:
    """P21: all of them on a lead, and in following the fewest that win, if any number does."""
    held, trick = table.seats[OPPONENT_SEAT].apprentices, table.trick
    if (
        not held
        or play.card.is_joker
        or not trick.follows(play.card)
        or not trick.rate_for(NO_POWER)
    ):
        return play
    if trick.suit is None:
        return replace(play, apprentices=held)
    tries = (replace(play, apprentices=count) for count in range(held + 1))
    winning = (
        p for p in tries if table.trick_with(OPPONENT_SEAT, p).ranking[0].seat == OPPONENT_SEAT
    )
    return next(winning, play)


def _enough(table: Position, turned: Cards) -> bool:
    if table.trick.suit is None:
        return len(turned) == 2
    return bool(turned) and _matches(table, turned[-1])


def _matches(table: Position, card: Card) -> bool:
    return table.rules.joker_play == "any" if card.is_joker else card.suit is table.trick.suit


def _follow(table: Position, turned: Cards, led: Suit) -> tuple[Play, str]:
    if _matches(table, turned[-1]):
        return Play(turned[-1]), ""
    if HIGH_JOKER in turned:
        return Play(HIGH_JOKER), f": no {led.singular}, so it plays its high joker"
    return Play(turned[-1]), f": no {led.singular}, so it plays the last one turned"


def _lead(table: Position, turned: Cards) -> tuple[Play, str]:
    card = max(turned, key=table.rules.value)  # of equal values, the first
    others = turned.without(card)
    names = (others[0].suit if others else None) or Suit.SPADES
    if not others:
        why = ", its last card"
    elif table.rules.value(others[0]) == table.rules.value(card):
        why = ": they are equal, so it plays the first"
    else:
        why = ", and leads the higher"
    return Play(card, names=names if card.is_joker else None), why
