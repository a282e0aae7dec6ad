"""From the shuffle to the first lead: the deal, the draft and the solo choice (P1, P3, P4, P17)."""

from dataclasses import replace

from ..core.cards import Card, Cards
from ..core.chance import Chance
from ..core.events import Event
from ..core.sequences import put
from ..core.words import counted, does, verb
from .position import OPPONENT_SEAT, SOLO_SEAT, Phase, Position


def deal(table: Position, events: list[Event]) -> Position:
    rules, size = table.rules, table.rules.hand_size
    deck = Chance(table.seed or 0, "deal", table.hand_number).shuffled(rules.deck)
    heading = f"Round {table.hand_number}" if table.hands_in_game > 1 else "The deal"
    leader = table.seats[table.leader].name
    if len(table.players) == 2:
        text = f"The draft begins: draw two, keep one. {does(leader, 'draw')} first."
        events.append(Event("deal", text, "P4", opens=heading))
        return replace(table, phase=Phase.DRAFT, stock=Cards(deck))
    hands = tuple(rules.in_order(deck[s * size : (s + 1) * size]) for s in range(len(table.seats)))
    table = replace(table, hands=hands, stock=Cards(deck[len(hands) * size :]))
    if table.solo:
        text = f"Two hands of {counted(size, 'card')} are dealt."
        events.append(Event("deal", text, "P17", opens=heading))
        return replace(table, phase=Phase.CHOOSE)
    text = f"Everyone is dealt {counted(size, 'card')}. {does(leader, 'lead')}."
    events.append(Event("deal", text, "P3", opens=heading))
    return replace(table, phase=Phase.PLAY)


def keep_card(table: Position, seat: int, card: Card, events: list[Event]) -> Position:
    (other,) = Cards(table.stock[:2]).without(card)
    name = table.seats[seat].name
    keeps, sets = does(name, "keep"), verb(name, "set")
    secret = f"{keeps} the {card.name} and {sets} aside the {other.name}."
    events.append(Event("draft", f"{keeps} one card and {sets} one aside.", "P4", name, secret))
    table = replace(
        table.with_hand(seat, table.hands[seat].plus(card)),
        stock=Cards(table.stock[2:]),
        set_aside=put(table.set_aside, seat, table.set_aside[seat].plus(other)),
        turn=1 - seat,
    )
    if any(len(hand) < table.rules.hand_size for hand in table.hands):
        return table
    leader = table.seats[table.leader].name
    events.append(Event("deal", f"The draft is over. {does(leader, 'lead')}.", "P4"))
    return replace(table, phase=Phase.PLAY, turn=table.leader)


def keep_hand(table: Position, which: int, events: list[Event]) -> Position:
    chance = Chance(table.seed or 0, "opponent", table.hand_number)
    deck = Cards(chance.shuffled(table.hands[1 - which]))
    name = table.seats[SOLO_SEAT].name
    text = f"{does(name, 'keep')} the {('first', 'second')[which]} hand."
    events.append(Event("deal", f"{text} The other is shuffled for the opponent.", "P17", name))
    hands = put(put(table.hands, SOLO_SEAT, table.hands[which]), OPPONENT_SEAT, deck)
    return replace(table, hands=hands, phase=Phase.PLAY)
