"""The moves of the Downtown cards (D40 to D48)."""

from collections.abc import Iterable
from dataclasses import replace

from ..action import Args, each_of
from ..assignment import Assign
from ..board import Board, Marker, Show
from ..cards import Trick, tricks
from ..downtown import BANK, Learn, in_reserve, roll_again
from ..opening import face_name
from ..play import Deed, Play
from ..player import Player
from ..powers import Power
from ..terms import APPRENTICE, BLANK, CHARACTERS, Stock, the
from .extra import Extra, subject


class Recruit(Extra):
    verb, rule, title = "recruit", "D40", "Hire a second Apprentice"

    def question(self, at: Board) -> str:
        return f"Will you pay {self.power.figures['coins']} Coins for a second Apprentice?"

    def check(self, at: Board, me: Player, args: Args) -> None:
        if in_reserve(me, APPRENTICE) is None:
            self.refuse("You have no Apprentice left in your reserve.", "T36")
        self.afford(me, self.power.figures["coins"], "A second Apprentice")

    def do(self, play: Play, args: Args) -> None:
        play.answered()
        play.update(play.me, hired=(*play.me.hired, in_reserve(play.me, APPRENTICE)))
        price = Stock(coins=-self.power.figures["coins"])
        play.pay(play.seat, price, self.rule, "a second Apprentice")


def join_at_once(play: Play, power: Power, deed: Deed) -> None:
    """D41."""
    *others, recruit = play.me.hired
    team = tuple(each for each in CHARACTERS if each in (*play.me.team, recruit))
    play.update(play.me, team=team, hired=tuple(others))
    play.apply(power)
    play.did(power.rule, "have", f"{the(recruit)} join at once instead")


class Send(Extra):
    verb, rule, title = "send", "D41", "Give a card"

    def question(self, at: Board) -> str:
        return f"Will you give {the(subject(at))} a card, to go to work this week?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of((*at.assignment_cards, *me.hand))

    def check(self, at: Board, me: Player, args: Args) -> None:
        Assign().check(at, me, (subject(at), *args))

    def do(self, play: Play, args: Args) -> None:
        Assign().do(play, (play.answered().about[0], *args))


class Overhaul(Extra, Learn):
    verb, rule, title, counts_as = "overhaul", "D43", "Trick Overhaul", "learn"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        equipped = (trick for trick in at.tricks_to_learn if not me.missing(trick))
        return [(trick.id, held.id) for trick in equipped for held in me.tricks]

    def check(self, at: Board, me: Player, args: Args) -> None:
        new, old = tricks()[args[0]], self.own(me, args[1])
        Learn().check(at, replace(me, tricks=tuple(h for h in me.tricks if h != old)), args)
        if me.missing(new):
            self.refuse_for_components(me, new)

    def do(self, play: Play, args: Args) -> None:
        new, old = tricks()[args[0]], self.own(play.me, args[1])
        held = (old._replace(id=new.id, improved=0) if h == old else h for h in play.me.tricks)
        play.update(play.me, tricks=tuple(held))
        theater = (
            Show(show.id, tuple(_as(new, m) if m.trick == old.id else m for m in show.markers))
            for show in play.board.theater
        )
        play.change(theater=tuple(theater))
        play.did(self.rule, "learn", f"{new.name} in place of {old.trick.name}, with its markers")
        self.pay_for(play, new)


def _as(trick: Trick, marker: Marker) -> Marker:
    """It is not turned, so its Links stay as they are."""
    corner = next(each for each, shown in marker.corners.items() if shown == trick.category)
    return marker._replace(trick=trick.id, corner=corner)


def add_a_marker(play: Play, power: Power, deed: Deed) -> None:
    """D45."""
    trick = tricks()[deed.about[0]]
    if trick.level <= power.figures["level"]:
        play.update(play.me.with_markers(trick.id, 1))
        play.apply(power)
        play.did(power.rule, "put", f"a marker on {trick.name}")


def roll_once_more(play: Play, power: Power, deed: Deed) -> None:
    """D48. The two Bank dice are alike."""
    face = roll_again(play, BANK[0])
    play.apply(power)
    coins = Stock(coins=0 if face == BLANK else int(face))
    play.pay(play.seat, coins, power.rule, f"a second roll, which shows {face_name(face)}")
