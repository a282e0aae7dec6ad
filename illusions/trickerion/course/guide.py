"""The guided first week: its game, and a word of advice at each step."""

from ..board import Board, Go, Phase
from ..downtown import Hire
from ..game import Trickerion
from ..performance import playable
from ..placement import points_on
from ..terms import DOWNTOWN, MAGICIAN, MARKET, THEATER, WORKSHOP
from ..view import View
from .making import YOU

_IN_PHASE = {
    Phase.ADVERTISE: "The dice are rolled, and the discs show who acts first. "
    "Advertising is cheap Fame, so take it while you can still pay your wages.",
    Phase.ASSIGN: "Linking Rings is prepared, so put on a show. In your team, send the Magician "
    "and the Assistant to the Theater. Send Apprentice 2, who draws no wage, Downtown, and leave "
    "the other Idle. Then hand in your cards.",
    Phase.PERFORM: "Your Magician is on stage. Press your card to see what it pays, "
    "and perform it.",
}
_PLACING = {
    DOWNTOWN: "Good slots go quickly, so go Downtown first. An Apprentice on the +2 slot has the "
    "3 action points that hiring, learning or the Bank take.",
    MARKET: "On Market Row, the highest slot that is free gives you the most action points.",
    THEATER: "Put the Magician on a Stage slot, and helpers Backstage on the same day. "
    "Sunday pays most, but leaves them fewer action points.",
    WORKSHOP: "Your Workshop is yours alone, so its slots never run out on you.",
}
_AT_WORK = {
    DOWNTOWN: "Press a lit die: hire someone, take Coins, or learn a second trick. "
    "If you are a point short, Enhance buys one for a Shard.",
    MARKET: "Buy what your trick cards show in red. If they lack nothing, keep your Coins.",
    THEATER: "Press a slot on the card, "
    "turn the marker until its Mechanical corner is in a circle, "
    "and set it up. A card takes each trick only once, so a spare point may go unused.",
    WORKSHOP: "A trick can be prepared only when its card has no markers left. Otherwise, "
    "press Done.",
}
_TAKEN = (
    "The +2 slot Downtown has gone, and an Apprentice can do little on the other. Leaving "
    "someone Idle saves their wage."
)
_BACKSTAGE = "Put your helpers Backstage, on the one day that your whole team shares."
_ON_STAGE = "Put the Magician on the Stage slot of the day that your helpers took."
_ALL_SET = "There is nothing more to set up, so press Done."
_TOO_FEW = "Hiring, learning and the Bank each take 3 action points, so press Done."
_SPENT = "No action points are left, so press Done. One more, for a Shard, would buy little."
_AFTERWARDS = "That was a whole week! Play on if you like: Hint shows what a bot would do."


def first_week() -> Trickerion:
    """After setup, with the learner first in initiative."""
    game = Trickerion.deal([YOU, "Ben"], seed=91)
    return game.play("favourite mechanical", "favourite escape", "ready-made", "ready-made")


def guidance(view: View) -> str:
    """What to do next, for a learner who is to move and has not `strayed`."""
    at = view.board
    if at.turn > 1:
        return _AFTERWARDS if _just_after(at) else ""
    if at.go:
        return _at_work(view, at.go)
    return _IN_PHASE.get(at.phase) or _placing(view)


def _just_after(at: Board) -> bool:
    return at.turn == 2 and at.phase is Phase.ADVERTISE


def _at_work(view: View, go: Go) -> str:
    if not go.points:
        return _SPENT
    if not view.board.pending:
        verbs = {move.verb for move, objection in view.offers.items() if objection is None}
        if go.location == THEATER and "set up" not in verbs:
            return _ALL_SET
        if go.location == DOWNTOWN and go.points + ("enhance" in verbs) < Hire.points:
            return _TOO_FEW
    return _AT_WORK[go.location]


def _placing(view: View) -> str:
    at, seat = view.board, view.me.seat
    waiting = at.unplaced(seat)
    location = next((each for each in _PLACING if each in waiting.values()), "")
    if location == DOWNTOWN and at.on_spot(at.spots[f"{DOWNTOWN} +2"], seat):
        return _TAKEN
    if location == THEATER and at.day_of(seat):
        return _ON_STAGE if MAGICIAN in waiting else _BACKSTAGE
    return _PLACING.get(location, "")


def strayed(game: Trickerion) -> str:
    """Why the first week has no show for the learner, once that is settled."""
    at = game.board
    if at.turn == 1:
        view = game.view(YOU)
        return _obstacle(view) if view.me.planned and at.phase is not Phase.PERFORM else ""
    if _just_after(at) and not any(
        each.last_mover == YOU and (each.last_move or "").startswith("perform")
        for each in game.history
    ):
        return "The week has ended without a show of yours."
    return ""


def _obstacle(view: View) -> str:
    """A show needs the Magician on stage, and a marker that someone else has set up."""
    at, me = view.board, view.me
    waiting, spot = at.unplaced(me.seat), at.spot_of(me.seat, MAGICIAN)
    if spot and spot.day and not spot.is_stage:
        return "Your Magician is Backstage, and only one on a Stage slot can perform."
    if not (spot and spot.is_stage) and waiting.get(MAGICIAN) != THEATER:
        return "Your Magician is not going to the Theater, and nobody else can perform."
    if playable(at, me.seat):
        return ""
    if not any(held.markers for held in me.tricks):
        return "You have no prepared trick left to set up."
    day, go = at.day_of(me.seat), at.go if at.mover == me.seat else None
    helpers = [who for who, where in waiting.items() if where == THEATER and who != MAGICIAN]
    at_work = go and go.location == THEATER and (go.points or at.pending)
    if at_work or any(not day or points_on(at.spots[day], who) for who in helpers):
        return ""
    return "Your trick is not set up, and nobody is left with the action points to do it Backstage."
