"""What follows from a legal move: the deal, the pass, the announcements and the turning up."""

from dataclasses import replace

from ..core.chance import Chance
from ..core.events import Event
from ..core.sequences import put
from ..core.words import does, whom, whose
from .cards import Cards, in_order, rest_of_deck, total
from .position import KEEP, PLACES, STACK_SIZE, Phase, Position, Round, Start


def begin(start: Start, events: list[Event]) -> Position:
    placed = sum((*start.collections, *start.hands), start.on_top + start.dismissed)
    deck = start.on_top + tuple(Chance(start.seed, "deck").shuffled(rest_of_deck(placed)))
    at = Position(start=start, deck=deck, dismissed=start.dismissed, collections=start.collections)
    return _deal(at, start.round, start.scepter, start.hands, events)


def stack(at: Position, seat: int, cards: Cards, events: list[Event]) -> Position:
    now, names = at.round, at.start.players
    told = f"{does(names[seat], 'stack')} three cards for {whom(names[now.receiver(seat)])}"
    order = ", then ".join(card.name for card in cards)
    events.append(Event("stack", f"{told}.", "F3", names[seat], f"{told}: {order}."))
    now = replace(now, stacks=put(now.stacks, seat, cards))
    if not now.waiting:
        events.append(Event("passing", f"The stacks pass to the {now.direction}.", "F4"))
        now = _look(replace(now, phase=Phase.FIRST), names, events)
    return _with(at, now)


def choose(at: Position, seat: int, choice: str, events: list[Event]) -> Position:
    now, name = at.round, at.start.players[seat]
    card = now.received(seat)[now.looking_at]
    secret = f"{does(name, 'decide')} to {choice} the {card.name}."
    events.append(Event("choice", "", _rule(now), name, secret))
    at = _with(at, replace(now, choices=put(now.choices, seat, choice)))
    return at if at.round.waiting else _announce(at, events)


def _rule(now: Round) -> str:
    return "F6" if now.looking_at else "F5"


def _with(at: Position, now: Round) -> Position:
    return replace(at, rounds=(*at.rounds[:-1], now))


def _deal(
    at: Position, number: int, scepter: int, given: tuple[Cards, ...], events: list[Event]
) -> Position:
    """F1 and F2: a card at a time, from the Scepter's left."""
    names, deck, dismissed = at.start.players, list(at.deck), at.dismissed
    count, hands = len(names), [list(hand) for hand in given]
    text = f"{does(names[scepter], 'hold')} the Scepter, and everyone gets three cards."
    events.append(Event("deal", text, "F1", names[scepter], opens=f"Round {number}"))
    for turn in range(1, STACK_SIZE * count + 1):
        if len(hand := hands[(scepter + turn) % count]) == STACK_SIZE:
            continue
        if not deck:
            deck = Chance(at.start.seed, "reshuffle", number).shuffled(in_order(dismissed))
            dismissed = ()
            text = f"The deck is empty, so the {len(deck)} dismissed cards become the new deck."
            events.append(Event("reshuffle", text, "F2"))
        hand.append(deck.pop(0))
    now = Round(
        number=number,
        scepter=scepter,
        step=at.start.rules.step(number),
        collections=at.collections,
        phase=Phase.STACK,
        places=(None,) * count,
        hands=tuple(map(tuple, hands)),
        stacks=((),) * count,
        choices=("",) * count,
    )
    return replace(at, deck=tuple(deck), dismissed=dismissed, rounds=(*at.rounds, now))


def _look(now: Round, names: tuple[str, ...], events: list[Event]) -> Round:
    call = f"{PLACES[now.looking_at].title()} card!"
    events.append(Event("call", call, _rule(now)))
    for seat in now.waiting:
        seen = f"{does(names[seat], 'see')} the {now.received(seat)[now.looking_at].name}."
        events.append(Event("look", "", _rule(now), names[seat], seen))
    return now


def _announce(at: Position, events: list[Event]) -> Position:
    now, names = at.round, at.start.players
    place, places, dismissed = now.looking_at, list(now.places), at.dismissed
    for seat, choice in enumerate(now.choices):
        if not choice:
            continue
        cards, name = now.received(seat), names[seat]
        events.append(Event("announce", f"{does(name, choice)}.", _rule(now), name))
        dismissed += cards[place + 1 :] if choice == KEEP else cards[place : place + 1]
        if choice == KEEP:
            places[seat] = place
        elif now.phase is Phase.SECOND:
            places[seat] = STACK_SIZE - 1
            events.append(Event("forced", f"{name} must keep the third card.", "F7", name))
    at, now = replace(at, dismissed=dismissed), replace(now, places=tuple(places))
    now = replace(now, choices=("",) * len(names))
    if None in places:
        return _with(at, _look(replace(now, phase=Phase.SECOND), names, events))
    return _turn_up(_with(at, replace(now, phase=Phase.DONE)), events)


def _turn_up(at: Position, events: list[Event]) -> Position:
    now, names, collections = at.round, at.start.players, []
    for seat, before in enumerate(now.collections):
        card = now.kept(seat)
        assert card
        collections.append(after := (*before, card))
        text = f"{does(names[seat], 'turn')} up the {card.name}. "
        text += (
            f"{whose(names[seat], opening=True)} Favor goes from {total(before)} to {total(after)}."
        )
        events.append(Event("score", text, "F10", names[seat]))
    at = replace(at, collections=tuple(collections))
    if now.number == at.start.rules.rounds:
        return at
    return _deal(at, now.number + 1, (now.scepter + 1) % len(names), ((),) * len(names), events)
