"""Purchases of mixed types, which are picked one at a time and then paid for (D46, D50, D52)."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, Self

from ...core.words import listed, plural
from ..action import Action, Args, each_of
from ..board import Board, Pending
from ..in_force import InForce
from ..market import Buy, Pay, check_room, least_price, on_sale, take_home, with_more
from ..play import Play
from ..player import Player
from ..powers import Power, powers
from ..terms import MARKET, Stock, called
from .extra import Extra

STEP = "basket"


class Basket(NamedTuple):
    card: Power
    budget: int = 0  # in Coins, if there is one
    goods: tuple[str, ...] = ()
    price: int = 0

    @classmethod
    def of(cls, at: Board) -> Self:
        _, (card, budget, *goods), price = at.pending[0]
        return cls(powers()[card], int(budget), tuple(goods), price)

    @property
    def step(self) -> Pending:
        return Pending(STEP, (self.card.id, str(self.budget), *self.goods), self.price)

    @property
    def due(self) -> Stock:
        return Stock(shards=1) if self.card.paid_in == "shards" else Stock(coins=self.price)

    def can_be_bargained(self, at: Board) -> bool:
        return bool(at.go and at.go.location == MARKET and self.card.paid_in == "coins")

    def adding(self, force: InForce, component: str) -> Self:
        price = self.price + Buy().price(force, 1, component)
        return self._replace(goods=(*self.goods, component), price=price)

    def __str__(self) -> str:
        return listed(f"{count} {called(each)}" for each, count in Counter(self.goods).items())


class Add(Action):
    verb, rule, title = "add", "D50", "Add"

    def basket(self, at: Board) -> Basket:
        return Basket.of(at)

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(on_sale(at))

    def check(self, at: Board, me: Player, args: Args) -> None:
        assert at.go
        basket = self.basket(at).adding(InForce(at), args[0])
        card = basket.card
        if "most" in card.figures and len(basket.goods) > card.figures["most"]:
            self.refuse(f"{card.name} covers {card.figures['most']} components.", card.rule)
        if 0 < basket.budget < basket.price:
            worth = f"That would come to {plural(basket.price, 'Coin')}"
            self.refuse(f"{worth}, and {card.name} covers {basket.budget}.", card.rule)
        holding = me
        for component, count in Counter(basket.goods).items():
            check_room(holding, component, count)
            holding = with_more(holding, component, count)
        spare = at.go.points - self.points if basket.can_be_bargained(at) else 0
        least = basket._replace(price=least_price(at, basket.price, spare))
        self.cover(me, least.due, "That", card.rule)

    def do(self, play: Play, args: Args) -> None:
        basket = self.basket(play.board).adding(play.force, args[0])
        play.change(pending=(basket.step, *play.board.pending[1:]))
        play.did(basket.card.rule, "ask", f"for 1 {called(args[0])}")


class _Opening(Extra, Add):
    """It names the first component, so that no basket is empty."""

    def basket(self, at: Board) -> Basket:
        return Basket(self.power, self.power.figures.get("budget", 0))


class BuySeveral(_Opening):
    verb, rule, title, points, counts_as = "buy several", "D50", "Buy a mix", 1, "buy"


class Barter(_Opening):
    verb, rule, title, points, counts_as = "barter", "D52", "Buy with a Shard", 1, "buy"


class Invest(_Opening):
    verb, rule, title = "invest", "D46", "Buy components"

    def question(self, at: Board) -> str:
        return f"Will you spend any of those {at.pending[0].number} Coins on components?"

    def basket(self, at: Board) -> Basket:
        return Basket(self.power, at.pending[0].number)


class PayForBasket(Pay):
    def question(self, at: Board) -> str:
        basket = Basket.of(at)
        return f"The price of {basket} is {basket.due}. Add more, or pay."

    def owed(self, at: Board) -> Stock:
        return Basket.of(at).due

    def do(self, play: Play, args: Args) -> None:
        basket = Basket.of(play.board)
        play.answered()
        for component, count in Counter(basket.goods).items():
            take_home(play, component, count)
        play.apply(basket.card)
        play.pay(play.seat, -basket.due, basket.card.rule, str(basket), "price")
        play.report(Buy.verb, number=basket.due.coins)
