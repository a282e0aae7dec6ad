"""The guided first week: its game, and a word of advice at each step."""

from ..board import Phase
from ..game import Trickerion
from ..terms import DOWNTOWN, MARKET, THEATER, WORKSHOP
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
_SPENT = "No action points are left, so press Done. One more, for a Shard, would buy little."
_AFTERWARDS = "That was a whole week! Play on if you like: Hint shows what a bot would do."


def first_week() -> Trickerion:
    """After setup, with the learner first in initiative."""
    game = Trickerion.deal([YOU, "Ben"], seed=91)
    return game.play("favourite mechanical", "favourite escape", "ready-made", "ready-made")


def guidance(view: View) -> str:
    at = view.board
    if at.turn > 1:
        return _AFTERWARDS * (at.turn == 2 and at.phase is Phase.ADVERTISE)
    if at.go:
        return _AT_WORK[at.go.location] if at.go.points else _SPENT
    waiting = at.unplaced(view.me.seat).values()
    placing = (text for location, text in _PLACING.items() if location in waiting)
    return _IN_PHASE.get(at.phase) or next(placing, "")
