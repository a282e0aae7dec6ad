"""What things are worth to the steady bot, in Fame, and what it wants next."""

from collections.abc import Iterable
from typing import NamedTuple

from ..board import Board
from ..cards import Trick, prices
from ..downtown import BANK, INN, dice_to_use, in_reserve, shortfall
from ..market import on_sale
from ..player import Held, Player
from ..scoring import CAP, end_bonus
from ..terms import APPRENTICE, BLANK, MANAGER, Stock


class Weights(NamedTuple):
    coin: float
    shard: float
    rich: int  # with fewer Coins than this beyond its wages, the Bank's count double
    shopping: float  # the share of a trick's prospect that its errands get
    later: float  # the share of its worth that a marker has, if it is not for this week's show
    thrift: float  # the share of its wages that it does not spend on components
    upstaged: float  # against a card that a rival could perform on an earlier day
    lateness: float  # of Sunday, by when a rival may have performed the card
    link: float  # for a card on which a Link can be made
    opening: float  # for a circle in which a later marker can make one


_WEIGHTS = Weights(0.5, 1.0, 5, 0.5, 0.75, 0.5, 0, 0, 0, 0)
_WITH_THE_ALLEY = Weights(0.62, 1.7, 3, 0.4, 0.85, 1, 3, 2.5, 1.2, 0.2)
_SHOWS_A_WEEK = 0.8  # in which a working trick takes part
_HANDS = 0.33  # a week's work, for each character that the team is short of seven
_ALLEY_HANDS = 0.7  # the same, short of six: there are only six ordinary cards
_RESERVE = 3  # Coins kept for components when learning
_ERRAND = 0.3  # an action point on Market Row


def weights(at: Board) -> Weights:
    return _WITH_THE_ALLEY if at.rules.dark_alley else _WEIGHTS


def worth(at: Board, stock: Stock) -> float:
    return stock.fame + weights(at).coin * stock.coins + weights(at).shard * stock.shards


def marker_worth(at: Board, trick: Trick) -> float:
    return worth(at, trick.pays) + trick.level / 2  # now and then it makes a Link


def best_first(at: Board, tricks: Iterable[Trick]) -> list[Trick]:
    return sorted(tricks, key=lambda trick: -marker_worth(at, trick))


def markers_worth(at: Board, tricks: Iterable[Trick]) -> float:
    return sum(marker_worth(at, trick) for trick in tricks)


def cards_wanted(me: Player) -> int:
    """Beyond these, a Special card would score nothing."""
    return max(0, CAP // 2 - len(me.hand))


def errands(at: Board, me: Player, trick: Trick) -> int:
    """A Buy for each missing type, and an Order for each that is not to be had."""
    return sum(1 + (each not in (*on_sale(at), *at.orders)) for each in me.missing(trick))


def prospect(at: Board, me: Player, trick: Trick) -> float:
    """What the trick would earn in the rest of the game, less its missing components."""
    missing = me.missing(trick)
    delay = 0.0 if me.held(trick.id) else 1.0
    delay += 0.5 * bool(missing) + any(each not in (*on_sale(at), *at.orders) for each in missing)
    delay += max(0, errands(at, me, trick) - 3) / 3
    shows = max(0, at.weeks_left + 1 - delay) * _SHOWS_A_WEEK * (0.8 if trick.markers == 1 else 1)
    bill = sum(prices()[each] * count for each, count in missing.items())
    bonus = min(CAP, end_bonus(me, trick)) if delay <= at.weeks_left + 0.5 else 0
    cost = weights(at).coin * bill + _ERRAND * errands(at, me, trick)
    return bonus + shows * marker_worth(at, trick) - cost


def weakest(at: Board, me: Player) -> Held:
    return min(me.tricks, key=lambda held: _stake(at, me, held))


def _stake(at: Board, me: Player, held: Held) -> float:
    made = held.markers + at.in_theater(me.seat, held.id)
    return max(0, prospect(at, me, held.trick)) + made * marker_worth(at, held.trick) / 2


def unfinished(at: Board, me: Player) -> list[Trick]:
    """The tricks that are worth shopping for, the best first."""
    lacking = [held.trick for held in me.tricks if me.missing(held.trick)]
    return sorted(
        (t for t in lacking if prospect(at, me, t) > 0), key=lambda t: -prospect(at, me, t)
    )


def needed(held: Iterable[Trick]) -> set[str]:
    return {component for trick in held for component in trick.needs}


def downtown_wishes(at: Board, me: Player) -> list[tuple[float, str]]:
    """Moves that the dice allow, the best first, each with its worth."""
    faces, spare = at.faces, me.coins - sum(map(me.wage, me.team))
    coin = weights(at).coin * (1 if spare > weights(at).rich or not at.weeks_left else 2)
    sums = (faces[die] for die in BANK if faces[die] != BLANK)
    wishes = [(int(coins) * coin, f"take coins {coins}") for coins in sums]
    for role in (faces[die] for die in INN):
        if role != BLANK and in_reserve(me, role):
            wishes.append((_recruit_worth(at, me, role), f"hire {role}"))
    if best := _best_trick(at, me, spare):
        wishes.append(best)
    return sorted(wishes, reverse=True)


def _recruit_worth(at: Board, me: Player, role: str) -> float:
    size = len(me.team + me.hired)
    if at.rules.dark_alley:  # where characters score nothing at the end
        return max(0, 6 - size) * at.weeks_left * _ALLEY_HANDS
    work = max(0, 7 - size) * at.weeks_left * _HANDS
    return 2 + work / 2 if role == APPRENTICE else 3 + work


def _best_trick(at: Board, me: Player, spare: int) -> tuple[float, str] | None:
    giving_up = None if me.room_for_a_trick else weakest(at, me)
    loss = _stake(at, me, giving_up) if giving_up else 0
    kept = needed(held.trick for held in me.tricks if held is not giving_up)
    room, backlog = sum(me.component_slots.values()), 1 + len(unfinished(at, me))
    coin = weights(at).coin
    options = [
        (
            (prospect(at, me, trick) - loss - coin * shortfall(me, trick)) / backlog**2,
            f"learn {trick.id}",
        )
        for trick in at.tricks_to_learn
        if (trick.category == me.favourite or dice_to_use(at, me, trick.category))
        and shortfall(me, trick) <= max(0, spare - _RESERVE)
        and len(kept | set(trick.needs)) <= room
    ]
    return max(options, default=None)


def to_buy(me: Player, component: str, missing: int) -> int:
    """A new pile on the Manager's extension counts one more."""
    helped = me.pile(component) is None and MANAGER in me.room_for_a_pile
    return max(1, missing - helped)
