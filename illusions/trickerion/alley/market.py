"""The moves of the Market Row cards that deal in one type of component (D51, D54 to D59)."""

from collections.abc import Iterable

from ...core.errors import IllegalMove
from ...core.sequences import put
from ...core.words import plural
from ..action import Action, Args, each_of
from ..board import Board
from ..cards import prices
from ..in_force import InForce
from ..market import Buy, Pay, check_room, on_sale, take_home, usual_price, with_more
from ..notation import vocabulary
from ..play import Deed, Play
from ..player import Player
from ..powers import Power
from ..terms import Stock, called
from .extra import Extra, subject


class PayInFame(Pay):
    rule = "D51"

    def due(self, price: int) -> Stock:
        return Stock(fame=max(0, price - 1))


class Smuggle(Extra, Buy):
    verb, rule, title, counts_as = "smuggle", "D51", "Buy with Fame", "buy"
    payment = PayInFame()
    step = "pay in fame"


class Deliver(Extra, Buy):
    verb, rule, title, counts_as = "deliver", "D59", "Buy by delivery", "buy"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(count, each) for each in me.components for count in vocabulary("count")]

    def check(self, at: Board, me: Player, args: Args) -> None:
        if me.pile(args[1]) is None:
            self.refuse(f"Only a type that you hold is delivered. You have no {called(args[1])}.")
        super().check(at, me, args)

    def price(self, force: InForce, count: int, component: str) -> int:
        return count * (usual_price(force, component) - 1)


class Shoplift(Extra, Buy):
    verb, rule, title, counts_as = "shoplift", "D54", "Buy, with one free", "buy"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(count, each) for each in at.goods for count in vocabulary("count")]

    def price(self, force: InForce, count: int, component: str) -> int:
        if component not in force.at.goods:
            self.refuse(f"{called(component)} is on none of the four stalls.")
        return (count - 1) * usual_price(force, component)

    def do(self, play: Play, args: Args) -> None:
        play.ask(Restock.verb, args[1])
        super().do(play, args)


class Restock(Action):
    verb, rule, title = "restock", "D54", "Restock"

    def question(self, at: Board) -> str:
        return f"Which Basic type takes the place of the market's {called(subject(at))}?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(each for each, price in prices().items() if price == 1)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args not in self.candidates(at, me):
            self.refuse(f"{called(args[0])} is not a Basic type.")
        if args[0] in at.goods and args[0] != subject(at):
            self.refuse(f"{called(args[0])} is on another stall.")

    def do(self, play: Play, args: Args) -> None:
        (taken,), at = play.answered().about, play.board
        orders = tuple("" if each == args[0] else each for each in at.orders)
        play.change(goods=put(at.goods, at.goods.index(taken), args[0]), orders=orders)
        play.did(self.rule, "put", f"{called(args[0])} on the stall where the {called(taken)} was")


class Rush(Extra):
    verb, rule, title, points, counts_as = "rush", "D55", "Order for this week", 1, "order"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(each for each in prices() if each not in at.goods)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args[0] in on_sale(at) and args[0] != at.quick:
            self.refuse(f"{called(args[0])} is on sale already.")

    def do(self, play: Play, args: Args) -> None:
        play.change(rushed=(*play.board.rushed, *args))
        play.did(self.rule, "put", f"{called(args[0])} on sale for this week")


class Fetch(Extra):
    verb, rule, title = "fetch", "D56", "Buy one now"

    def question(self, at: Board) -> str:
        price = plural(self._price(InForce(at)), "Coin")
        return f"Will you buy one {called(subject(at))} now, for {price}?"

    def _price(self, force: InForce) -> int:
        return usual_price(force, subject(force.at)) + 1

    def check(self, at: Board, me: Player, args: Args) -> None:
        check_room(me, subject(at), 1)
        self.afford(me, self._price(InForce(at)), "That")

    def do(self, play: Play, args: Args) -> None:
        price, (component,) = self._price(play.force), play.answered().about
        take_home(play, component, 1)
        play.pay(play.seat, Stock(coins=-price), self.rule, f"1 {called(component)}", "price")
        play.report(Buy.verb, number=price)


def keep_for_the_week(play: Play, power: Power, deed: Deed) -> None:
    """D57."""
    if power.id not in play.me.lasting:
        play.update(play.me, lasting=(*play.me.lasting, power.id))
        play.apply(power)
        play.did(power.rule, "lay", "claim to the Quick Order, for when the week ends")


def claim_quick_order(play: Play) -> None:
    """D57, before T66 empties the slot."""
    for seat in play.board.initiative:
        component, me = play.board.quick, play.board.players[seat]
        if component and (card := InForce(play.board, seat).allows("the Quick Order's token")):
            play.apply(card)
            try:
                check_room(me, component, 1)
            except IllegalMove:
                play.did(card.rule, "have", f"no room for the {called(component)}", seat, "upkeep")
            else:
                play.update(with_more(me, component, 1))
                play.change(quick="")
                play.did(card.rule, "take", f"1 {called(component)} home", seat, "upkeep")


def share_the_takings(play: Play, coins: int) -> None:
    """D58. If the card has been copied, the Coins go to whoever is first in initiative."""
    for seat in (each for each in play.board.initiative if each != play.seat and coins):
        if card := InForce(play.board, seat).allows("taking the market's Coins"):
            play.apply(card)
            play.pay(seat, Stock(coins=coins), card.rule, "a rival's shopping")
            return
