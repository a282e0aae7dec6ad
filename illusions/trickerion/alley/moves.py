"""Which of the Alley's moves are open when."""

from ..action import Action
from ..board import Board, Phase
from ..in_force import InForce
from ..market import Bargain
from ..player import Player
from . import basket, downtown, location, market, placing, shows, theater, week
from .extra import Decline
from .reactions import QUESTIONS

OFFERS = {
    each.verb: each()
    for each in (
        theater.Guest,
        theater.Busk,
        downtown.Overhaul,
        basket.BuySeveral,
        basket.Barter,
        market.Smuggle,
        market.Shoplift,
        market.Rush,
        market.Deliver,
        placing.Boost,
        placing.Copy,
        location.Weave,
    )
}
IN_PHASE: dict[Phase, tuple[Action, ...]] = {
    Phase.MAGICIANS: (placing.Choose(),),
    Phase.BEFORE_SHOWS: (theater.BreakFree(), Decline()),
    Phase.PERFORM: (week.Perform(),),
    Phase.AFTER_SHOWS: (shows.Recover(), Decline()),
}
STEPS: dict[str, tuple[Action, ...]] = {
    **{verb: (question, Decline()) for verb, question in QUESTIONS.items()},
    "use effect": (placing.UseEffect(), placing.TakePoint()),
    "keep": (location.Keep(),),
    "restock": (market.Restock(),),
    "possess": (shows.Possess(), shows.LetThemChoose()),
    market.Smuggle.step: (market.Smuggle.payment, Bargain()),
    basket.STEP: (basket.PayForBasket(), basket.Add()),
}


def added(at: Board, me: Player) -> tuple[Action, ...]:
    """Beside the usual ones of this location, phase or step."""
    if at.pending:
        haggling = at.pending[0].step == basket.STEP and basket.Basket.of(at).can_be_bargained(at)
        return (Bargain(),) if haggling else ()
    offered = (OFFERS[each.offers] for each in InForce(at, me.seat).powers if each.offers)
    waiting = (placing.Wait(),) if at.second_go and not at.go else ()
    return (*(action for action in offered if action.is_open(at, me)), *waiting)
