"""The buttons for the actions that are open, each with what a card or Prophecy makes of it."""

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.trickerion.action import Action
from illusions.trickerion.in_force import InForce
from illusions.trickerion.notation import Move
from illusions.trickerion.pictures.powers import emblem, power_line
from illusions.trickerion.pictures.signs import points
from illusions.trickerion.placement import enhancing_gives
from illusions.trickerion.powers import powers
from illusions.trickerion.terms import THEATER
from illusions.trickerion.view import View

from ..base import button
from .menus import Menus

DISCARD = "discard"
_ON_THE_BOARD = ("place", "idle", "set up", "reschedule", "put", "assign", "perform")
_IN_THE_BAR = (
    "favourite", "pick component", "pick specialist", "use", "store", "replace", "swap", "bonus",
    "lift", "restock", "add", "invest", "scrap", "refit", "stage", "promote", "recover", "possess",
    "double", "steal",
)  # fmt: skip


def offered(view: View, verb: str, *args: str) -> list[Move]:
    """With these among their words. One menu holds both kinds of discard."""
    verbs = ("discard trick", "discard components") if verb == DISCARD else (verb,)
    kinds = (move for move in view.offers if move.verb in verbs)
    return [move for move in kinds if set(args) <= set(move.args)]


def card_at_work(view: View) -> Child:
    """The Special card of the character that is being placed."""
    card = view.board.card_at_work
    return power_line(powers()[card]) if card and view.my_turn else None


def action_buttons(view: View, guides: bool) -> list[Child]:
    menus = Menus(view, guides)
    shown = (action for action in view.actions if action.verb not in _ON_THE_BOARD)
    return [_offer(view, action, menus, guides) for action in shown]


def _offer(view: View, action: Action, menus: Menus, guides: bool) -> Child:
    at, verb, moves = view.board, action.verb, offered(view, action.verb)
    if verb == "enhance":
        more = enhancing_gives(InForce(at, view.seat))
        label: Child = _marks(view, verb), "Enhance: ", points(more, plus=True), " for a Shard"
        barred = at.go and at.go.location == THEATER and not view.bearing_on(verb)
        return not barred and menus.button(moves[0], label, "e")
    if verb.startswith(DISCARD):
        return verb.endswith("trick") and button("Discard", "menu", DISCARD, "quiet")
    if verb == "boost":
        return menus.button(moves[0], (_marks(view, verb), "Your ability: ", points(1, plus=True)))
    if verb == "keep":
        return [menus.drawn(move) for move in moves]
    cost = _cost(view, action)
    if verb == "tell fortune":
        return menus.button(moves[0], (action.title, " ", cost))
    if verb in _IN_THE_BAR or moves[:1] == [Move(verb)]:
        return [menus.button(move, keys="d" if verb == "done" else None) for move in moves]
    closed = guides and all(map(view.offers.get, moves))
    label = _marks(view, verb), action.title, " ", cost
    return bool(moves) and button(label, "menu", verb, "refused" * closed, data_focus=not closed)


def _marks(view: View, verb: str) -> list[Markup]:
    return [tag("span.bent", emblem(each), title=each.label) for each in view.bearing_on(verb)]


def _cost(view: View, action: Action) -> Child:
    if not action.points:
        return None
    usual, now = action.cost(view.board, ()), view.cost_of(action)
    return (tag("s", usual), " ", points(now)) if now != usual else points(now)
