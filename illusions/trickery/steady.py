"""The steady bot. It values a card by the Favor it may lead to, and mixes its stacks."""

from functools import lru_cache, partial

from ..core.chance import Chance
from .cards import Card, Cards, family_favor, of_family, rest_of_deck
from .notation import Stack
from .orders import Orders, worth_of_waiting
from .position import DISMISS, KEEP, Phase
from .view import View

_TENTHS = 10
_MISSES_A_FAMILY = 0.75  # the chance that a round brings no card of a family that one wants
_SPOILS_A_LONE_CARD = 0.06  # and that it forces a second card on a lone one
_SHARES = 1000


def _prospect(family: Cards, rounds_left: int) -> float:
    values = sum(card.value for card in family)
    if len(family) == 2:  # the third card's own value could have been had from any family
        return (1 - _MISSES_A_FAMILY**rounds_left) * values
    return family_favor(family) * (1 - _SPOILS_A_LONE_CARD * rounds_left * (len(family) == 1))


@lru_cache(maxsize=4096)  # the coach's playouts ask the same again and again
def _worth(rounds_left: int, collection: Cards, card: Card) -> int:
    family = of_family(collection, card.family)
    return round(
        _TENTHS * (_prospect((*family, card), rounds_left) - _prospect(family, rounds_left))
    )


def steady_bot(view: View, chance: Chance) -> str:
    now, seat = view.round, view.seat or 0
    worth = partial(_worth, view.rules.rounds - now.number)
    if now.phase is Phase.STACK:
        mix = Orders(now.hand, view.collections[now.receiver(seat)], worth).mix
        draw = chance.choice([order for order, p in mix.items() for _ in range(int(p * _SHARES))])
        return str(Stack(draw))
    mine = view.collections[seat]
    unseen = rest_of_deck(sum(view.collections, now.hand + now.seen))
    bars = worth_of_waiting([worth(mine, card) for card in unseen])
    return KEEP if worth(mine, now.seen[-1]) >= bars[now.looking_at] else DISMISS
