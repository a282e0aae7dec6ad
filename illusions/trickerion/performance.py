"""Phase 6: the shows, and what they pay (T60 to T63)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from ..core.fields import seat_of
from ..core.words import counted
from .action import Action, Args, each_of
from .board import Board, Show
from .cards import tricks
from .in_force import InForce, with_note
from .play import Play
from .player import Player
from .terms import ASSISTANT, DAYS, ENGINEER, MANAGER, Stock, called
from .yields import day_rate, pays_in_a_show, with_windfall

SPECIALIST_BONUS = {ASSISTANT: Stock(fame=2), MANAGER: Stock(coins=3), ENGINEER: Stock(shards=1)}


class Item(NamedTuple):
    player: str
    amount: Stock
    reason: str
    rule: str


def summed(items: Iterable[Item]) -> Stock:
    return reduce(Stock.plus, (item.amount for item in items), Stock())


@dataclass(frozen=True)
class Payout:
    card: str
    performer: str
    day: str
    items: tuple[Item, ...]
    players: tuple[str, ...]

    def total(self, player: str) -> Stock:
        name = self.players[seat_of(player, self.players)]
        return summed(item for item in self.items if item.player == name)

    def __repr__(self) -> str:
        rows = (f"{item.player}: {item.amount} for {item.reason}" for item in self.items)
        return "\n".join(rows)


def payout(at: Board, seat: int, show: Show, day: str) -> Payout:
    """If this seat performed this card on this day."""
    name, items = at.players[seat].name, []

    def add(force: InForce, player: str, amount: Stock, reason: str, rule: str) -> None:
        amount = with_windfall(force, amount)
        items.append(Item(player, amount, with_note(reason, force.applied), rule))

    for marker in show.markers:
        force = InForce(at, seat)
        own_day = day if marker.seat == seat else at.day_of(marker.seat) or day  # T62
        if DAYS[own_day].pay != DAYS[day].pay and force.allows("the performer's day"):
            own_day = day
        rate = f" at {called(own_day)}'s rate" if day_rate(force, own_day) else ""
        paid, owner = pays_in_a_show(force, seat, marker, own_day), at.players[marker.seat]
        add(force, owner.name, paid, tricks()[marker.trick].name + rate, "T61")
    links = len(show.links)
    extras = [(Stock(fame=links), counted(links, "Link"))] if links else []
    extras.append((show.card.bonus, "the card's bonus"))
    for specialist, bonus in SPECIALIST_BONUS.items():
        if (spot := at.spot_of(seat, specialist)) and spot.day:
            extras.append((bonus, f"the {called(specialist)} backstage"))
    for bonus, reason in extras:
        force = InForce(at, seat)
        add(force, name, Stock(*(force.figure("bonuses", n) for n in bonus)), reason, "T63")
    return Payout(show.id, name, day, tuple(items), tuple(each.name for each in at.players))


def playable(at: Board, seat: int) -> list[Show]:
    return [show for show in at.theater if any(each.seat == seat for each in show.markers)]


def next_to_perform(play: Play) -> int | None:
    at = play.board
    order = [p.seat for day in DAYS for p in at.placed if p.spot.is_stage and p.spot.day == day]
    for seat in order[0 if at.mover is None else order.index(at.mover) + 1 :]:
        if playable(at, seat):
            return seat
        play.did("T60", "have", "no marker in the Theater, and so no show", seat, "no-show")
    return None


class Perform(Action):
    verb, rule, title = "perform", "T60", "Perform"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(show.id for show in at.theater)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if at.show(args[0]) not in playable(at, me.seat):
            self.refuse("Perform a card in the Theater that holds a marker of yours.")

    def do(self, play: Play, args: Args) -> None:
        at, show = play.board, play.board.show(args[0])
        assert show
        day, names = at.day_of(play.seat), [each.name for each in at.players]
        play.did(self.rule, "perform", f"{show.id} on {called(day)}", kind="show")
        for item in payout(at, play.seat, show, day).items:
            play.settle(names.index(item.player), item.amount, item.rule, item.reason, "takings")
        play.board = play.board.with_show(Show(show.id))
        play.go_is_over = True
