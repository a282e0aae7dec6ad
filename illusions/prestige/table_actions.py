"""The table actions that carry out an illusion by hand: how each is written and checked.

The engine does not know the illusion's text, so the other players are the judges of that.
"""

import re

from ..core.cards import Card
from ..core.errors import UnreadableMove
from ..core.words import does, listed, quoted, whose
from .editions.edition import Edition
from .editions.words import AT_SCORING
from .moves import TableAction
from .position import SeatSight

_SEAT = r"seat (?P<seat>[1-4])"
_FORMS = {
    "done": "done",
    "move": rf"move (?P<card>.+) to (?:{_SEAT} (?P<pile>hand|won|lost)|stock)",
    "draw": rf"draw from (?:{_SEAT}|stock)",
    **{verb: rf"{verb} {_SEAT}" for verb in ("look", "winner", "leader")},
    **{verb: rf"{verb} {_SEAT} ?(?P<by>[+-] ?[0-9]{{1,2}})" for verb in ("apprentices", "points")},
    **{verb: rf"{verb} {_SEAT} (?P<prop>\S+) (?P<illusion>.+)" for verb in ("mark", "erase")},
}
_EXAMPLES = '"table move 4S to seat 2 lost", "table points seat 1 +3" or "table done"'


def read_action(text: str, edition: Edition) -> TableAction:
    """From the tidied words after "table"."""
    verb = text.partition(" ")[0]
    if not (found := re.fullmatch(_FORMS.get(verb, "done"), text)):
        raise UnreadableMove(f"{quoted(text)} is not a table action. They look like {_EXAMPLES}.")
    words = {key: value for key, value in found.groupdict().items() if value}
    return TableAction(
        verb,
        seat=int(words["seat"]) - 1 if "seat" in words else None,
        card=Card(words["card"].upper()) if "card" in words else None,
        pile=words.get("pile", ""),
        by=int(words.get("by", "0").replace(" ", "")),
        prop=edition.prop(words["prop"]) if "prop" in words else "",
        illusion=edition.illusion(words["illusion"]) if "illusion" in words else None,
    )


def objection(view: SeatSight, action: TableAction) -> str | None:
    if action.seat is None:
        if action.verb == "draw" and not view.stock_size:
            return "No cards are left undealt."
        return _card_objection(view, action) if action.card else None
    if action.seat >= len(view.seats):
        return f"There are {len(view.seats)} seats."
    seat = view.seats[action.seat]
    match action.verb:
        case "move":
            return _card_objection(view, action)
        case "draw" | "look" if action.seat == view.seat:
            return "Choose a rival."
        case "draw" | "look" if not view.hand_sizes[action.seat]:
            return f"{whose(seat.name, opening=True)} hand is empty."
        case "draw":
            return _last_card(view, action.seat)
        case "apprentices" | "points" if not action.by:
            return "That changes nothing."
        case "apprentices" if (
            not 0 <= seat.apprentices + action.by <= max(seat.apprentices, view.limit(action.seat))
        ):
            most = view.limit(action.seat)
            return f"{does(seat.name, 'have')} {seat.apprentices}, and may hold 0 to {most}."
        case "winner" if not view.trick_is_open:
            return "That trick is settled. Move its cards to other piles instead."
        case "leader" if view.by_hand and view.by_hand.effect.when == AT_SCORING:
            return "The round is over, so nobody leads."
        case "mark" | "erase" if action.illusion:
            if action.illusion not in seat.sheet.illusions:
                return f"{action.illusion.name} is not on {whose(seat.name)} sheet."
            line, state = seat.sheet[action.illusion], "open" if action.verb == "mark" else "marked"
            if action.prop not in (boxes := line.missing if state == "open" else line.marked):
                having = f" It has {listed(boxes)}." if boxes else ""
                return f"{action.illusion.name} has no {state} {action.prop} box.{having}"
            if state == "marked" and line.times_used:
                return f"{action.illusion.name} has been used, so its marks stay."
    return None


def _card_objection(view: SeatSight, action: TableAction) -> str | None:
    card = action.card
    assert card
    places = {c: (n, "won") for n, seat in enumerate(view.seats) for c in seat.won}
    places |= {c: (n, "lost") for n, seat in enumerate(view.seats) for c in seat.lost}
    places |= dict.fromkeys(view.hand, (view.seat or 0, "hand"))
    if card not in places:
        return f"The {card.name} is not in your hand or in a pile."
    if places[card] == (action.seat, action.pile):
        return f"The {card.name} is there already."
    return _last_card(view, view.seat or 0) if card in view.hand else None


def _last_card(view: SeatSight, seat: int) -> str | None:
    """Or the trick could not be finished."""
    to_play = view.trick_is_open and all(play.seat != seat for play in view.trick.plays)
    if to_play and view.cards_left(seat) == 1:
        return f"{does(view.seats[seat].name, 'need')} that last card for this trick."
    return None
