"""Market Row: buying and ordering components (T40 to T44)."""

from collections.abc import Iterable

from ..core.sequences import put
from ..core.words import listed, plural
from .action import Action, Args, each_of
from .board import Board
from .cards import prices
from .notation import vocabulary
from .play import Play
from .player import Player
from .terms import LARGEST_PILE, MANAGER, WORKSHOP, Stock, called

_MOST_TOKENS = {WORKSHOP: LARGEST_PILE, MANAGER: LARGEST_PILE - 1}  # T18, T21


def on_sale(at: Board) -> dict[str, int]:
    """With the price of one. T43, T44."""
    quick = {at.quick: prices()[at.quick] + 1} if at.quick and at.quick not in at.goods else {}
    return {each: prices()[each] for each in at.goods} | quick


def _stores(me: Player, count: int) -> list[str]:
    """For a new pile."""
    return [store for store in me.room_for_a_pile if count <= _MOST_TOKENS[store]]


class Buy(Action):
    verb, rule, title, points = "buy", "T40", "Buy", 1

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(count, component) for component in on_sale(at) for count in vocabulary("count")]

    def check(self, at: Board, me: Player, args: Args) -> None:
        assert at.go
        count, component, name = int(args[0]), args[1], called(args[1])
        if component not in on_sale(at):
            self.refuse(f"{name} is not on sale. Order it, or use a Quick Order.")
        pile = me.pile(component)
        fuller = "On the Manager's extension, 2 tokens count as the limit of 3."
        if pile and pile.tokens + count > _MOST_TOKENS[pile.store]:
            if pile.store == MANAGER:
                self.refuse(fuller, "T21")
            self.refuse(f"You hold {pile.tokens} {name}, and the limit is {LARGEST_PILE}.", "T18")
        if not (pile or me.room_for_a_pile):
            self.refuse("Your component slots are full. Discard a pile to make room.", "T18")
        if not (pile or _stores(me, count)):
            self.refuse(fuller, "T21")
        price = count * on_sale(at)[component]
        least = max(at.rules.least_price, price - (at.go.points - self.points))
        self.afford(me, least, "Even with bargaining, that" if least < price else "That")

    def do(self, play: Play, args: Args) -> None:
        play.did(self.rule, "ask", f"for {args[0]} {called(args[1])}")
        play.ask(Pay.verb, *args, number=int(args[0]) * on_sale(play.board)[args[1]])


class Bargain(Action):
    verb, rule, title, points = "bargain", "T41", "Bargain", 1

    def check(self, at: Board, me: Player, args: Args) -> None:
        if at.pending[0].number <= (least := at.rules.least_price):
            self.refuse(f"The price cannot go below {plural(least, 'Coin')}.")

    def do(self, play: Play, args: Args) -> None:
        step, about, price = play.answered()
        play.ask(step, *about, number=price - 1)
        play.did(self.rule, "bargain", f"the price down to {plural(price - 1, 'Coin')}")


class Pay(Action):
    verb, rule, title = "pay", "T40", "Pay"

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.afford(me, at.pending[0].number, "Without more bargaining, that", "T4")

    def do(self, play: Play, args: Args) -> None:
        _, (count, component), price = play.answered()
        stores = [] if play.me.pile(component) else _stores(play.me, int(count))
        play.update(play.me.gaining(component, int(count), next(iter(stores), WORKSHOP)))
        play.pay(play.seat, Stock(coins=-price), self.rule, f"{count} {called(component)}", "price")
        if stores[1:]:
            play.ask("store", component, *stores)


class Order(Action):
    verb, rule, title, points = "order", "T42", "Order", 1

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(each for each in prices() if each not in at.goods)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args[0] in at.goods + at.orders:
            state = "on sale" if args[0] in at.goods else "on order"
            self.refuse(f"{called(args[0])} is {state} already.")
        if all(at.orders):
            self.refuse("All four Order slots are full.")

    def do(self, play: Play, args: Args) -> None:
        play.did(self.rule, "order", called(args[0]))
        play.ask(Replace.verb, args[0])


class Replace(Action):
    verb, rule, title = "replace", "T42", "Replace"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(at.goods)

    def check(self, at: Board, me: Player, args: Args) -> None:
        free = [good for good, order in zip(at.goods, at.orders, strict=True) if not order]
        if args[0] not in free:
            self.refuse(f"Your order can take the place of {listed(map(called, free), 'or')}.")

    def do(self, play: Play, args: Args) -> None:
        (component,), at = play.answered().about, play.board
        play.change(orders=put(at.orders, at.goods.index(args[0]), component))
        text = f"Next week, {called(component)} will be on sale in place of {called(args[0])}."
        play.tell("detail", self.rule, text)


class QuickOrder(Action):
    verb, rule, title, points = "quick order", "T43", "Quick Order", 2

    def do(self, play: Play, args: Args) -> None:
        play.change(quick=args[0])
        play.did(self.rule, "put", f"{called(args[0])} on sale for this week, by Quick Order")


ACTIONS = (Buy(), Order(), QuickOrder())
