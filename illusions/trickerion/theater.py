"""Backstage: setting up tricks, and the Links that they make (T55 to T59)."""

from collections.abc import Iterable

from ..core.words import listed
from .action import Action, Args, each_of
from .board import Board, Marker, Show
from .cards import CORNERS, Circle, tricks
from .play import Play
from .player import Player
from .terms import Stock, called


def new_links(show: Show, marker: Marker) -> list[Circle]:
    return [circle for circle in show.adding(marker).links if marker.slot in circle]


def link_bonuses(at: Board, trick: str) -> dict[str, Stock]:
    """T57: the choice for each new Link."""
    level = tricks()[trick].level
    coins = {"coins": Stock(coins=level)} if level > 1 or at.rules.link_bonus == "choice" else {}
    return {"fame": Stock(fame=level), **coins}


class _Choosing(Action):
    """The first half of a set-up: which trick, and which card. `Put` says where on it."""

    points = 1

    def show(self, at: Board, card: str) -> Show:
        return at.show(card) or self.refuse(f"{card} is not in the Theater.")

    def check_room(self, show: Show, me: Player, trick: str, moving_within: bool = False) -> None:
        if show.marker_of(me.seat, trick) and not moving_within:
            self.refuse(
                f"{show.id} has your {tricks()[trick].name} already, and takes it only once.", "T55"
            )
        if not show.empty_slots:
            self.refuse(f"{show.id} has no empty slot.")


class SetUp(_Choosing):
    verb, rule, title = "set up", "T55", "Set Up Trick"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(held.id, show.id) for held in me.tricks for show in at.theater]

    def check(self, at: Board, me: Player, args: Args) -> None:
        held = self.own(me, args[0])
        if not held.markers:
            self.refuse(f"{held.trick.name} has no marker on it. Prepare it in the Workshop.")
        self.check_room(self.show(at, args[1]), me, held.id)

    def do(self, play: Play, args: Args) -> None:
        play.ask(Put.verb, *args)


class Reschedule(_Choosing):
    verb, rule, title = "reschedule", "T59", "Reschedule"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        mine = [
            (m.trick, show.id) for show in at.theater for m in show.markers if m.seat == me.seat
        ]
        return [(*each, to.id) for each in mine for to in at.theater]

    def check(self, at: Board, me: Player, args: Args) -> None:
        trick, source, target = args
        if self.show(at, source).marker_of(me.seat, trick) is None:
            self.refuse(f"You have no marker of {tricks()[trick].name} on {source}.")
        self.check_room(self.show(at, target), me, trick, source == target)

    def do(self, play: Play, args: Args) -> None:
        trick, source, target = args
        play.ask(Put.verb, trick, target, source)


class Put(_Choosing):
    verb, rule, title, points = "put", "T55", "Put the marker", 0

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        show = self.show(at, at.pending[0].about[1])
        return [(slot, corner) for slot in show.empty_slots for corner in CORNERS]

    def check(self, at: Board, me: Player, args: Args) -> None:
        (slot, corner), (trick, card, *source) = args, at.pending[0].about
        show = self.show(at, card)
        if slot not in show.card.slots:
            self.refuse(f"{card} has the slots {listed(show.card.slots)}.", "T53")
        if there := show.at(slot):
            if source == [card] and there == show.marker_of(me.seat, trick):
                self.refuse("A marker cannot just be turned: it must go to another slot.", "T59")
            self.refuse("That slot is taken.")
        if corner not in show.card.circles_at(slot):
            own = f"{tricks()[trick].name} is {called(tricks()[trick].category)}"
            self.refuse(f"{own}, so that corner of its marker must lie in a link circle.")

    def do(self, play: Play, args: Args) -> None:
        trick, card, *source = play.answered().about
        marker, name = Marker(args[0], play.seat, trick, args[1]), tricks()[trick].name
        if source:
            play.board = play.board.with_show(
                self.show(play.board, source[0]).without(play.seat, trick)
            )
        show = self.show(play.board, card)
        play.board = play.board.with_show(show.adding(marker))
        if source:
            play.did("T59", "reschedule", f"{name} to {card}, slot {marker.slot}")
            return
        held = self.own(play.me, trick)
        play.update(play.me.with_held(held._replace(markers=held.markers - 1)))
        play.did(self.rule, "set", f"up {name} on {card}, slot {marker.slot}")
        for circle in new_links(show, marker):
            _reward(play, show.adding(marker), circle, trick)


def _reward(play: Play, show: Show, circle: Circle, trick: str) -> None:
    bonuses = link_bonuses(play.board, trick)
    if len(bonuses) > 1:
        play.ask(Bonus.verb, trick)
    else:
        play.pay(play.seat, bonuses["fame"], "T57", "a Link")
    if circle == show.card.shard:
        for seat in sorted({each.seat for each in show.markers if each.slot in circle}):
            play.pay(seat, Stock(shards=1), "T58", "a Link in the Shard circle")


class Bonus(Action):
    verb, rule, title = "bonus", "T57", "Link bonus"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(link_bonuses(at, at.pending[0].about[0]))

    def do(self, play: Play, args: Args) -> None:
        (trick,) = play.answered().about
        play.pay(play.seat, link_bonuses(play.board, trick)[args[0]], self.rule, "a Link")


ACTIONS = (SetUp(), Reschedule())
