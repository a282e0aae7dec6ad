"""Backstage: setting up tricks, and the Links that they make (T55 to T59)."""

from collections.abc import Iterable

from ..core.words import listed
from .action import Action, Args, each_of
from .board import Board, Marker, Pending, Show
from .cards import CORNERS, Circle, tricks
from .in_force import InForce
from .play import Play
from .player import Player
from .powers import powers
from .terms import Stock, called


def new_links(show: Show, marker: Marker) -> list[Circle]:
    return [circle for circle in show.adding(marker).links if marker.slot in circle]


def link_bonuses(at: Board, trick: str, times: int = 1) -> dict[str, Stock]:
    """T57, D73: the choice for each new Link."""
    level = tricks()[trick].level
    choice = level > 1 or at.rules.link_bonus == "choice"
    coins = {"coins": Stock(coins=level * times)} if choice else {}
    return {"fame": Stock(fame=level * times), **coins}


def being_moved(at: Board, step: Pending) -> Marker | None:
    """A "put" step is about a trick and a card. If a marker is rescheduled, then also about its
    old card and slot. Its number is 1 if new Links will pay."""
    source = at.show(step.about[2]) if step.about[2:] else None
    return source and source.at(step.about[3])


class Choosing(Action):
    """The first half of a set-up: which trick, and which card. `Put` says where on it."""

    points = 1

    def show(self, at: Board, card: str) -> Show:
        return at.show(card) or self.refuse(f"{card} is not in the Theater.")

    def check_markers(self, me: Player, trick: str) -> None:
        held = self.own(me, trick)
        if not held.markers:
            self.refuse(f"{held.trick.name} has no marker on it. Prepare it in the Workshop.")

    def check_twins(self, show: Show, trick: str, allowed: int = 0) -> None:
        if len(show.markers_of(trick)) > allowed:
            there = f"{show.id} has {tricks()[trick].name} already"
            self.refuse(f"{there}, and takes it only once.", "T55")

    def check_room(self, show: Show, trick: str, twins_allowed: int = 0) -> None:
        self.check_twins(show, trick, twins_allowed)
        if not show.empty_slots:
            self.refuse(f"{show.id} has no empty slot.")


class SetUp(Choosing):
    verb, rule, title = "set up", "T55", "Set Up Trick"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return [(held.id, show.id) for held in me.tricks for show in at.theater]

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.check_markers(me, args[0])
        twins = InForce(at, me.seat).allows("twins")
        self.check_room(self.show(at, args[1]), args[0], int(twins is not None))

    def do(self, play: Play, args: Args) -> None:
        play.ask(Put.verb, *args, number=1)


class Reschedule(Choosing):
    verb, rule, title = "reschedule", "T59", "Reschedule"
    links_pay = 0

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        anyones = InForce(at, me.seat).allows("a rival's marker")
        markers = ((marker, show) for show in at.theater for marker in show.markers)
        movable = {(m.trick, show.id): None for m, show in markers if anyones or m.seat == me.seat}
        return [(*each, to.id) for each in movable for to in at.theater]

    def check(self, at: Board, me: Player, args: Args) -> None:
        trick, source, target = args
        markers = self.show(at, source).markers_of(trick)
        if not (markers and (me.held(trick) or InForce(at, me.seat).allows("a rival's marker"))):
            self.refuse(f"You have no marker of {tricks()[trick].name} on {source}.")
        self.check_room(self.show(at, target), trick, int(source == target))

    def do(self, play: Play, args: Args) -> None:
        trick, source, target = args
        first, *twins = self.show(play.board, source).markers_of(trick)
        if twins:
            play.ask(Lift.verb, trick, target, source, number=self.links_pay)
        else:
            play.ask(Put.verb, trick, target, source, first.slot, number=self.links_pay)


class Lift(Choosing):
    """Which of a trick's two markers on a card is to be rescheduled (D23)."""

    verb, rule, title, points = "lift", "T59", "Move the marker on", 0

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        trick, _, source = at.pending[0].about
        return each_of(marker.slot for marker in self.show(at, source).markers_of(trick))

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args not in (slots := list(self.candidates(at, me))):
            self.refuse(f"That trick's markers are on {listed(slot for (slot,) in slots)}.")

    def do(self, play: Play, args: Args) -> None:
        step = play.answered()
        play.ask(Put.verb, *step.about, *args, number=step.number)


class Put(Choosing):
    verb, rule, title, points = "put", "T55", "Put the marker", 0

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        show = self.show(at, at.pending[0].about[1])
        return [(slot, corner) for slot in show.empty_slots for corner in CORNERS]

    def check(self, at: Board, me: Player, args: Args) -> None:
        (slot, corner), (trick, card, *source) = args, at.pending[0].about
        show = self.show(at, card)
        if slot not in show.card.slots:
            self.refuse(f"{card} has the slots {listed(show.card.slots)}.", "T53")
        if show.at(slot):
            if source == [card, slot]:
                self.refuse("A marker cannot just be turned: it must go to another slot.", "T59")
            self.refuse("That slot is taken.")
        if corner not in show.card.circles_at(slot):
            own = f"{tricks()[trick].name} is {called(tricks()[trick].category)}"
            self.refuse(f"{own}, so that corner of its marker must lie in a link circle.")

    def do(self, play: Play, args: Args) -> None:
        step, (slot, corner) = play.answered(), args
        trick, card, *source = step.about
        name = tricks()[trick].name
        if moved := being_moved(play.board, step):
            marker = moved._replace(slot=slot, corner=corner)
            play.board = play.board.with_show(self.show(play.board, source[0]).taking(moved))
            if moved.seat != play.seat:
                play.force.allows("a rival's marker")
            play.did("T59", "reschedule", f"{name} to {card}, slot {slot}")
        else:
            marker = Marker(slot, play.seat, trick, corner)
            play.update(play.me.with_markers(trick, -1))
            if self.show(play.board, card).markers_of(trick):
                play.force.allows("twins")
            play.did(self.rule, "set", f"up {name} on {card}, slot {slot}")
        show = self.show(play.board, card)
        play.board = play.board.with_show(show.adding(marker))
        for circle in new_links(show, marker) if step.number else ():
            _reward(play, show.adding(marker), circle, trick)
        if step.number and not moved:
            play.report(SetUp.verb, trick, card, slot)


def pay_link_bonus(play: Play, trick: str, times: int = 1) -> None:
    bonuses = link_bonuses(play.board, trick, times)
    if len(bonuses) > 1:
        play.ask(Bonus.verb, trick, *(each.id for each in play.put_off()), number=times)
    else:
        play.pay(play.seat, bonuses["fame"], "T57", "a Link")


def _reward(play: Play, show: Show, circle: Circle, trick: str) -> None:
    pay_link_bonus(play, trick, play.force.figure("link", 1))
    if circle == show.card.shard:
        for seat in sorted({each.seat for each in show.markers if each.slot in circle}):
            shards = play.force.figure("link", 1) if seat == play.seat else 1
            play.pay(seat, Stock(shards=shards), "T58", "a Link in the Shard circle")


class Bonus(Action):
    verb, rule, title = "bonus", "T57", "Link bonus"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(link_bonuses(at, at.pending[0].about[0]))

    def do(self, play: Play, args: Args) -> None:
        _, (trick, *owed_to), times = play.answered()
        for power in owed_to:
            play.apply(powers()[power])
        play.pay(play.seat, link_bonuses(play.board, trick, times)[args[0]], self.rule, "a Link")


ACTIONS = (SetUp(), Reschedule())
