"""What each table action does. All are told to everyone, except which card went face down."""

from dataclasses import replace

from ..core.cards import Card
from ..core.events import Event
from ..core.words import counted, does, plural, whom, whose
from . import hands
from .moves import TableAction
from .performing import look, with_apprentices, with_points
from .position import Position


def carried_out(table: Position, seat: int, action: TableAction, events: list[Event]) -> Position:
    name, there = table.seats[seat].name, action.seat or 0
    other, secret = table.seats[there], None
    match action:
        case TableAction("move" | "draw") if _is_face_down(table, seat, action):
            return _passed(table, seat, action, events)
        case TableAction("move", None, Card() as card):
            table = hands.taken_away(table, card)
            table = replace(table, stock=table.stock.plus(card))
            text = f"{does(name, 'put')} the {card.name} out of play."
        case TableAction("move", _, Card() as card, pile):
            table = hands.moved_openly(table, card, there, pile)
            place = pile if pile == "hand" else f"{pile} pile"
            text = f"{does(name, 'move')} the {card.name} to {whose(other.name)} {place}."
        case TableAction("look"):
            table, (text, secret) = look(table, seat, there)
        case TableAction("apprentices", by=by):
            table = with_apprentices(table, there, by)
            text = _change(name, other.name, by, counted(abs(by), "apprentice"))
        case TableAction("points", by=by):
            table = with_points(table, there, by)
            text = _change(name, other.name, by, plural(abs(by), "point"))
        case TableAction("winner"):
            table = replace(table, trick=replace(table.trick, named_winner=there))
            text = f"{does(name, 'name')} {whom(other.name)} as the winner of this trick."
        case TableAction("leader"):
            if table.trick_is_open:
                table = replace(table, next_leader=there)
            else:
                table = replace(table, leader=there, lead_claimed=True)
            text = f"{does(name, 'name')} {whom(other.name)} to lead the next trick."
        case _:
            assert action.illusion
            change = other.sheet.with_mark if action.verb == "mark" else other.sheet.without_mark
            table = table.with_seat(there, sheet=change(action.prop, action.illusion))
            where = f"{action.illusion.name} on {whose(other.name)} sheet"
            text = f"{does(name, action.verb)} {action.prop} in {where}."
    events.append(Event("illusion", text, "P12", name, secret))
    return table


def _change(name: str, other: str, by: int, what: str) -> str:
    if by > 0:
        return f"{does(name, 'add')} {what} for {whom(other)}."
    return f"{does(name, 'take')} {what} away from {whom(other)}."


def _is_face_down(table: Position, seat: int, action: TableAction) -> bool:
    from_my_hand = action.card in table.hands[seat]
    return action.verb == "draw" or (from_my_hand and action.pile not in ("won", "lost"))


def _passed(table: Position, seat: int, action: TableAction, events: list[Event]) -> Position:
    name, there = table.seats[seat].name, action.seat
    other = "the undealt cards" if there is None else whom(table.seats[there].name)
    if card := action.card:
        start, end = does(name, "give" if there is not None else "add"), f"to {other}"
        table, theirs = hands.passed(table, card, seat, there), "get"
    else:
        card = table.stock[0] if there is None else hands.at_random(table, there)
        start, end = does(name, "draw"), f"from {other}"
        table, theirs = hands.passed(table, card, there, seat), "lose"
    events.append(
        Event("illusion", f"{start} a card {end}.", "P12", name, f"{start} the {card.name} {end}.")
    )
    if there is not None:
        rival = table.seats[there].name
        events.append(Event("shown", "", "P12", rival, f"{does(rival, theirs)} the {card.name}."))
    return table
