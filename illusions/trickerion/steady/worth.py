"""What things are worth to the steady bot, in Fame, and what it wants next."""

from collections.abc import Iterable

from ..board import Board
from ..cards import Trick, prices, tricks
from ..downtown import BANK, INN, dice_to_use, in_reserve, shortfall
from ..market import on_sale
from ..player import Held, Player
from ..terms import APPRENTICE, BLANK, MANAGER, Stock

COIN, SHARD = 0.5, 1.0
_SHOWS_A_WEEK = 0.8  # in which a working trick takes part
_HANDS = 0.33  # a week's work, for each character that the team is short of seven
_RESERVE = 3  # Coins kept for components when learning
_RICH = 5  # with fewer Coins than this beyond its wages, they count double
_ERRAND = 0.3  # an action point on Market Row


def worth(stock: Stock) -> float:
    return stock.fame + COIN * stock.coins + SHARD * stock.shards


def marker_worth(trick: Trick) -> float:
    return worth(trick.pays) + trick.level / 2  # now and then it makes a Link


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
    return shows * marker_worth(trick) - COIN * bill - _ERRAND * errands(at, me, trick)


def weakest(at: Board, me: Player) -> Held:
    return min(me.tricks, key=lambda held: _stake(at, me, held))


def _stake(at: Board, me: Player, held: Held) -> float:
    made = held.markers + at.in_theater(me.seat, held.id)
    return max(0, prospect(at, me, held.trick)) + made * marker_worth(held.trick) / 2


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
    coin = COIN if spare > _RICH or not at.weeks_left else 2 * COIN
    sums = (faces[die] for die in BANK if faces[die] != BLANK)
    wishes = [(int(coins) * coin, f"take coins {coins}") for coins in sums]
    for role in (faces[die] for die in INN):
        if role != BLANK and in_reserve(me, role):
            work = max(0, 7 - len(me.team + me.hired)) * at.weeks_left * _HANDS
            wishes.append((2 + work / 2 if role == APPRENTICE else 3 + work, f"hire {role}"))
    if best := _best_trick(at, me, spare):
        wishes.append(best)
    return sorted(wishes, reverse=True)


def _best_trick(at: Board, me: Player, spare: int) -> tuple[float, str] | None:
    giving_up = None if me.room_for_a_trick else weakest(at, me)
    loss = _stake(at, me, giving_up) if giving_up else 0
    kept = needed(held.trick for held in me.tricks if held is not giving_up)
    room, backlog = sum(me.component_slots.values()), 1 + len(unfinished(at, me))
    taken = {held.id for each in at.players for held in each.tricks}
    options = [
        (
            (prospect(at, me, trick) - loss - COIN * shortfall(me, trick)) / backlog**2,
            f"learn {trick.id}",
        )
        for trick in tricks().values()
        if trick.id not in taken
        and (trick.category == me.favourite or dice_to_use(at, me, trick.category))
        and shortfall(me, trick) <= max(0, spare - _RESERVE)
        and len(kept | set(trick.needs)) <= room
    ]
    return max(options, default=None)


def to_buy(me: Player, component: str, missing: int) -> int:
    """A new pile on the Manager's extension counts one more."""
    helped = me.pile(component) is None and MANAGER in me.room_for_a_pile
    return max(1, missing - helped)
