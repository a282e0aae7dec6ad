"""What cards and abilities add to setting up and rescheduling (D20 to D28, D67, D71)."""

from collections.abc import Iterable
from itertools import combinations

from ..action import Args
from ..board import Board, Marker
from ..cards import CORNERS, tricks
from ..play import Deed, Play
from ..player import Player
from ..powers import Power
from ..terms import GUEST_SLOTS, Stock
from ..theater import Choosing, Reschedule, SetUp, pay_link_bonus
from ..yields import marker_pays
from .extra import Extra, subject


class Guest(Extra, SetUp):
    verb, rule, title, counts_as = "guest", "D20", "Set up as a guest", "set up"

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.check_markers(me, args[0])
        self.check_twins(show := self.show(at, args[1]), args[0])
        if all(map(show.at, GUEST_SLOTS)):
            self.refuse(f"There is no more room beside {show.id}.")

    def do(self, play: Play, args: Args) -> None:
        trick, show = args[0], self.show(play.board, args[1])
        slot = next(each for each in GUEST_SLOTS if show.at(each) is None)
        play.update(play.me.with_markers(trick, -1))
        play.board = play.board.with_show(show.adding(Marker(slot, play.seat, trick, CORNERS[0])))
        play.did(self.rule, "set", f"up {tricks()[trick].name} beside the slots of {show.id}")
        play.report(SetUp.verb, *args, slot)


def pay_for_mismatches(play: Play, power: Power, deed: Deed) -> None:
    """D21."""
    trick, card, slot = deed.about
    show = Choosing().show(play.board, card)
    for circle in show.card.circles_at(slot).values():
        if all(map(show.at, circle)) and circle not in show.links:
            play.apply(power)
            pay_link_bonus(play, trick)


class SwapCards(Extra, Choosing):
    verb, rule, title, points = "swap cards", "D24", "Swap two cards", 0

    def question(self, at: Board) -> str:
        return f"Will you make two cards change places, for {self.power.figures['coins']} Coins?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return combinations((show.id for show in at.theater), 2)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if self.show(at, args[0]) == self.show(at, args[1]):
            self.refuse("Name two different cards.")

    def do(self, play: Play, args: Args) -> None:
        play.answered()
        one, other = (self.show(play.board, card) for card in args)
        swapped = ({one: other, other: one}.get(each, each) for each in play.board.theater)
        play.change(theater=tuple(swapped))
        coins = Stock(coins=self.power.figures["coins"])
        play.pay(play.seat, coins, self.rule, f"making {one.id} and {other.id} change places")


class Busk(Extra, Choosing):
    verb, rule, title, counts_as = "busk", "D28", "Perform in the street", "reschedule"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(h.id, s.id) for s in at.theater for h in me.tricks if s.markers_of(h.id)]

    def check(self, at: Board, me: Player, args: Args) -> None:
        if self.show(at, args[1]).marker_of(me.seat, args[0]) is None:
            self.refuse(f"You have no marker of {tricks()[args[0]].name} on {args[1]}.")

    def do(self, play: Play, args: Args) -> None:
        show = self.show(play.board, args[1])
        marker = show.markers_of(args[0])[0]
        paid = marker_pays(play.force, marker, play.board.day_of(play.seat))
        play.board = play.board.with_show(show.taking(marker))
        play.pay(play.seat, paid, self.rule, f"{tricks()[args[0]].name}, taken from {show.id}")


class Stack(Extra, Choosing):
    verb, rule, title, points = "stack", "D71", "Stack a second marker", 0

    def question(self, at: Board) -> str:
        trick = tricks()[subject(at)]
        more = Stock(trick.level, trick.level)
        return f"Will you stack a second marker of {trick.name} on it, to be paid {more} more?"

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.check_markers(me, subject(at))

    def do(self, play: Play, args: Args) -> None:
        trick, card, slot = play.answered().about
        show = self.show(play.board, card)
        marker = show.at(slot)
        assert marker
        play.update(play.me.with_markers(trick, -1))
        play.board = play.board.with_show(show.taking(marker).adding(marker._replace(stacked=True)))
        play.did(self.rule, "stack", f"a second marker of {tricks()[trick].name} on the first")


class BreakFree(Reschedule):
    rule, points, links_pay = "D67", 0, 1

    def question(self, at: Board) -> str:
        return "Before the shows, you may reschedule one of your markers for free."

    def do(self, play: Play, args: Args) -> None:
        play.force.allows("breaking free")
        play.did(self.rule, "pick", f"up a marker of {tricks()[args[0]].name}")
        super().do(play, args)
