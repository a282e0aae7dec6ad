"""Market Row: buying and ordering components (T40 to T44)."""

from collections.abc import Iterable

from ..core.errors import IllegalMove
from ..core.sequences import put
from ..core.words import listed, plural
from .action import Action, Args, each_of
from .board import Board
from .cards import prices
from .in_force import InForce
from .notation import vocabulary
from .play import Play
from .player import Player
from .terms import LARGEST_PILE, MANAGER, WORKSHOP, Stock, called

_MOST_TOKENS = {WORKSHOP: LARGEST_PILE, MANAGER: LARGEST_PILE - 1}  # T18, T21


def usual_price(force: InForce, component: str) -> int:
    """T17."""
    return force.figure("price", prices()[component])


def price_of(force: InForce, component: str) -> int | None:
    """Of one, if it is on sale. T43, T44."""
    at = force.at
    on_a_stall = component in at.goods or component in at.rushed
    if on_a_stall or (component in at.orders and force.allows("orders on sale")):
        return usual_price(force, component)
    return usual_price(force, component) + 1 if component == at.quick else None


def on_sale(at: Board) -> dict[str, int]:
    """With the price of one."""
    force, shown = InForce(at), (*at.goods, *at.rushed, *at.orders, at.quick)
    return {each: price for each in shown if each and (price := price_of(force, each))}


def _stores(me: Player, count: int) -> list[str]:
    """For a new pile."""
    return [store for store in me.room_for_a_pile if count <= _MOST_TOKENS[store]]


def check_room(me: Player, component: str, count: int) -> None:
    pile = me.pile(component)
    fuller = IllegalMove("T21", "On the Manager's extension, 2 tokens count as the limit of 3.")
    if pile and pile.tokens + count > _MOST_TOKENS[pile.store]:
        full = f"You hold {pile.tokens} {called(component)}, and the limit is {LARGEST_PILE}."
        raise fuller if pile.store == MANAGER else IllegalMove("T18", full)
    if not (pile or me.room_for_a_pile):
        raise IllegalMove("T18", "Your component slots are full. Discard a pile to make room.")
    if not (pile or _stores(me, count)):
        raise fuller


def with_more(me: Player, component: str, count: int) -> Player:
    """A new type goes to the first place that has room."""
    return me.gaining(component, count, next(iter(_stores(me, count)), WORKSHOP))


def take_home(play: Play, component: str, count: int) -> None:
    stores = [] if play.me.pile(component) else _stores(play.me, count)
    play.update(with_more(play.me, component, count))
    if stores[1:]:
        play.ask("store", component, *stores)


def least_price(at: Board, price: int, points: int) -> int:
    """T41: what this many action points can bargain it down to."""
    return min(price, max(at.rules.least_price, price - points))


class Pay(Action):
    verb, rule, title = "pay", "T40", "Pay"

    def question(self, at: Board) -> str:
        count, component = at.pending[0].about
        owed = self.owed(at) if any(self.owed(at)) else "0 Coins"
        return f"The price of {count} {called(component)} is {owed}."

    def due(self, price: int) -> Stock:
        return Stock(coins=price)

    def owed(self, at: Board) -> Stock:
        return self.due(at.pending[0].number)

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.cover(me, self.owed(at), "Without more bargaining, that", "T4")

    def do(self, play: Play, args: Args) -> None:
        owed, (count, component) = self.owed(play.board), play.answered().about
        take_home(play, component, int(count))
        play.pay(play.seat, -owed, self.rule, f"{count} {called(component)}", "price")
        play.report(Buy.verb, number=owed.coins)


class Buy(Action):
    verb, rule, title, points = "buy", "T40", "Buy", 1
    payment, step = Pay(), "pay"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(count, component) for component in on_sale(at) for count in vocabulary("count")]

    def check(self, at: Board, me: Player, args: Args) -> None:
        assert at.go
        count, component = int(args[0]), args[1]
        price = self.price(InForce(at), count, component)
        check_room(me, component, count)
        least = least_price(at, price, at.go.points - self.points)
        what = "Even with bargaining, that" if least < price else "That"
        self.cover(me, self.payment.due(least), what)

    def price(self, force: InForce, count: int, component: str) -> int:
        absent = f"{called(component)} is not on sale. Order it, or use a Quick Order."
        return count * (price_of(force, component) or self.refuse(absent, "T40"))

    def do(self, play: Play, args: Args) -> None:
        price = self.price(play.force, int(args[0]), args[1])
        play.did(self.rule, "ask", f"for {args[0]} {called(args[1])}")
        play.ask(self.step, *args, number=price)


class Bargain(Action):
    verb, rule, title, points = "bargain", "T41", "Bargain", 1

    def check(self, at: Board, me: Player, args: Args) -> None:
        if at.pending[0].number <= (least := at.rules.least_price):
            self.refuse(f"The price cannot go below {plural(least, 'Coin')}.")

    def do(self, play: Play, args: Args) -> None:
        step, about, price = play.answered()
        play.ask(step, *about, number=price - 1)
        play.did(self.rule, "bargain", f"the price down to {plural(price - 1, 'Coin')}")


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
        play.report(Order.verb, component)


class QuickOrder(Action):
    verb, rule, title, points = "quick order", "T43", "Quick Order", 2

    def do(self, play: Play, args: Args) -> None:
        play.change(quick=args[0])
        play.did(self.rule, "put", f"{called(args[0])} on sale for this week, by Quick Order")
        play.report(self.verb)


ACTIONS = (Buy(), Order(), QuickOrder())
