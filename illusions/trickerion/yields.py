"""What one marker pays (T61), and what comes with a gain of Shards."""

from .board import Marker
from .cards import Trick
from .in_force import InForce
from .player import Held
from .powers import power_behind
from .terms import DAYS, Stock


def trick_pays(trick: Trick, day: str) -> Stock:
    """With no power in play."""
    return _adjusted(trick.pays, DAYS[day].pay, DAYS[day].pay)


def _adjusted(printed: Stock, fame: int, coins: int) -> Stock:
    return Stock(max(0, printed.fame + fame), max(0, printed.coins + coins), printed.shards)


def day_rate(force: InForce, day: str) -> int:
    """T50: what is added to each trick's Fame, and to its Coins."""
    return force.figure("day", DAYS[day].pay, day)


def marker_pays(force: InForce, marker: Marker, day: str) -> Stock:
    """Outside a show."""
    rate = day_rate(force, day)
    return _adjusted(_printed(force, marker, marker.trick), rate, rate)


def pays_in_a_show(force: InForce, performer: int, marker: Marker, day: str) -> Stock:
    """`force` is the performer's. The order is that of D27 and D64."""
    staging, own = force.at.staging, marker.seat == performer
    thief, victim = staging.stolen or ("", "")
    printed = _printed(force, marker, victim if marker.trick == thief else marker.trick)
    if marker.trick in staging.stolen:
        _credit(force, "steal")
    if staging.doubled[:1] == (marker.trick,):
        kind = staging.doubled[1]
        printed = printed._replace(**{kind: 2 * getattr(printed, kind)})
        _credit(force, "double")
    rate = day_rate(force, day)
    extra = force.figure("fame", 0, "own" if own else "rival's") - (marker.trick == victim)
    paid = _adjusted(printed, rate + extra, rate)
    if paid.coins and force.allows("coins as fame"):
        return Stock(paid.fame + paid.coins, 0, paid.shards)
    return paid


def _printed(force: InForce, marker: Marker, trick: str) -> Stock:
    """The yield of `trick`, with what a stack adds to this marker (D71)."""
    held, own = _held(force, trick), _held(force, marker.trick)
    if held.improved:
        _credit(force, "improve")
    if not marker.stacked:
        return held.pays
    _credit(force, "stack")
    return held.pays.plus(Stock(own.trick.level, own.trick.level))


def _held(force: InForce, trick: str) -> Held:
    return next(held for each in force.at.players if (held := each.held(trick)))


def _credit(force: InForce, verb: str) -> None:
    """For a power whose move was made earlier, and shows only now."""
    if power := power_behind(verb):
        force.applied[power] = ""


def with_windfall(force: InForce, change: Stock) -> Stock:
    if change.shards <= 0:
        return change
    fame = change.fame + force.figure("fame for shards", 0)
    return Stock(fame, change.coins, force.figure("shards", change.shards))
