"""The fourth hook: what a card, Prophecy or ability does once an action is complete."""

from collections.abc import Callable
from dataclasses import replace

from ...core.words import plural
from ..board import Board, Pending, Phase
from ..cards import prices, tricks
from ..play import Deed, Play
from ..powers import Gain, Power
from ..terms import MAGICIAN, STREETS, Stock, called, role
from . import basket, downtown, market, placing, shows, theater, workshop

QUESTIONS = {
    each.verb: each()
    for each in (
        theater.SwapCards,
        theater.Stack,
        shows.Double,
        shows.Steal,
        workshop.TryOut,
        workshop.Refit,
        workshop.Scrap,
        workshop.Improve,
        workshop.Stage,
        workshop.Promote,
        downtown.Recruit,
        downtown.Send,
        basket.Invest,
        market.Fetch,
    )
}
_THEN: dict[str, Callable[[Play, Power, Deed], None]] = {
    "pay for mismatches": theater.pay_for_mismatches,
    "join at once": downtown.join_at_once,
    "add a marker": downtown.add_a_marker,
    "roll again": downtown.roll_once_more,
    "keep for the week": market.keep_for_the_week,
}


def follow_up(play: Play) -> None:
    """At the end of every move."""
    for deed in play.deeds:
        react(play, deed)
        if deed.verb == "place":
            placing.turn_card(play, deed.about[0], play.board.spots[deed.about[1]])
        if deed.verb == "buy":
            market.share_the_takings(play, deed.number)
    for power in play.applied:
        if power.once_a_week:
            play.update(play.me, ability_used=True)
        if play.board.go and play.board.go.card == power.id and power.lasts == "action":  # D17
            play.change_go(card="")
    if play.board.phase in (Phase.BEFORE_SHOWS, Phase.AFTER_SHOWS) and not play.board.pending:
        play.go_is_over = True


def react(play: Play, deed: Deed) -> None:
    for power in play.force.powers:
        if power.after != deed.verb or power.when not in ("", _circumstance(play.board, deed)):
            continue
        if power.gains:
            _gain(play, power, power.gains, deed)
        if power.then:
            _THEN[power.then](play, power, deed)
        if power.asks and _has_an_answer(play, Pending(power.asks, deed.about, deed.number)):
            play.ask(power.asks, *deed.about, number=deed.number)


def _circumstance(at: Board, deed: Deed) -> str:
    """What a power's `when` is compared with."""
    match deed.verb, deed.about:
        case "set up", (trick, *_):
            return tricks()[trick].category
        case "hire", (character,):
            return role(character)
        case "place", (who, spot) if who == MAGICIAN and at.spots[spot].location in STREETS:
            return "magician in the street"
    return ""


def _gain(play: Play, power: Power, gain: Gain, deed: Deed) -> None:
    match gain.per:
        case "fine component":
            needs = tricks()[deed.about[0]].needs
            fame = sum(count for each, count in needs.items() if prices()[each] > 1)
            reason = plural(fame, "Advanced or Superior component")
        case "pip":
            fame, reason = int(deed.about[0]), f"a Bank die that showed {deed.about[0]}"
        case "Coin paid":
            fame, reason = deed.number, f"paying {plural(deed.number, 'Coin')}"
        case "trick":
            fame, reason = len(play.me.tricks), f"having {plural(len(play.me.tricks), 'trick')}"
        case _:
            fame, reason = gain.fame, f"the new {called(power.when)} marker"
    if fame > gain.less:
        play.apply(power)
        play.pay(play.seat, Stock(fame=fame - gain.less), power.rule, reason)


def _has_an_answer(play: Play, step: Pending) -> bool:
    return QUESTIONS[step.step].is_possible(replace(play.board, pending=(step,)), play.me)
