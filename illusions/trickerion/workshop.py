"""The Workshop: preparing tricks, and the Specialists' extensions (T45 to T49)."""

from collections.abc import Iterable

from ..core.words import counted, listed
from .action import Action, Args, each_of
from .board import Board
from .cards import tricks
from .in_force import InForce
from .play import Play
from .player import Held, Player
from .terms import APPRENTICES, ASSISTANT, ENGINEER, MANAGER, WORKSHOP, called

NOTHING = "nothing"


def markers_made(at: Board, seat: int, held: Held) -> int:
    """T46."""
    return min(held.trick.markers + (held.store == ENGINEER), at.spare_markers(seat, held.id))


def prepare(play: Play, seat: int, trick: str, rule: str) -> None:
    at, player = play.board, play.board.players[seat]
    held = player.held(trick)
    assert held
    short = ("short",) if player.missing(held.trick) and play.force.allows("one type short") else ()
    spare = range(at.spare_markers(seat, trick) + 1)
    made = play.force.figure("markers", markers_made(at, seat, held), *short, within=spare)
    play.update(player.with_held(held._replace(markers=made)))
    play.did(rule, "prepare", f"{held.trick.name}, which gets {counted(made, 'marker')}", seat)


class Prepare(Action):
    verb, rule, title = "prepare", "T45", "Prepare"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(held.id for held in me.tricks)

    def cost(self, at: Board, args: Args) -> int:
        return tricks()[args[0]].points

    def check(self, at: Board, me: Player, args: Args) -> None:
        held = self.own(me, args[0])
        missing = me.missing(held.trick)
        if missing and not (len(missing) == 1 and InForce(at, me.seat).allows("one type short")):
            self.refuse_for_components(me, held.trick)
        if held.markers:
            self.refuse(f"{held.trick.name} still has a marker on it. Set that up first.")
        if not at.spare_markers(me.seat, held.id):
            self.refuse(f"All four markers of {held.trick.name} are in the Theater.", "T46")

    def do(self, play: Play, args: Args) -> None:
        prepare(play, play.seat, args[0], "T46")
        play.report(self.verb, *args)


class _Moving(Action):
    points = 1

    def need(self, me: Player, specialist: str) -> None:
        if specialist not in me.team:
            self.refuse(f"That needs the {called(specialist)} on your team.")


class MoveTrick(_Moving):
    verb, rule, title = "move trick", "T47", "Move Trick"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(held.id for held in me.tricks if ENGINEER in me.team)

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.need(me, ENGINEER)
        if self.own(me, args[0]).store == ENGINEER:
            self.refuse("That trick is in the Engineer's slot already.")

    def do(self, play: Play, args: Args) -> None:
        moved = (
            h._replace(store=ENGINEER if h.id == args[0] else WORKSHOP) for h in play.me.tricks
        )
        play.update(play.me, tricks=tuple(moved))
        play.did(self.rule, "move", f"{tricks()[args[0]].name} to the Engineer's slot")


class MoveComponents(_Moving):
    verb, rule, title = "move components", "T48", "Move Components"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(me.components if MANAGER in me.team else ())

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.need(me, MANAGER)
        pile = me.pile(args[0]) or self.refuse(f"You have no {called(args[0])}.")
        if pile.store == MANAGER:
            self.refuse("That pile is on the Manager's extension already.")

    def do(self, play: Play, args: Args) -> None:
        there = [pile.component for pile in play.me.piles if pile.store == MANAGER]
        if there:
            room = [NOTHING] if MANAGER in play.me.room_for_a_pile else []
            play.ask(Swap.verb, args[0], *there, *room)
        else:
            _shelve(play, args[0], MANAGER, self.rule)


class Swap(Action):
    verb, rule, title = "swap", "T48", "Swap with"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(at.pending[0].about[1:])

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args[0] not in (choices := at.pending[0].about[1:]):
            self.refuse(f"You can swap with {listed(choices, 'or')}.")

    def do(self, play: Play, args: Args) -> None:
        _shelve(play, play.answered().about[0], MANAGER, self.rule)
        if args[0] != NOTHING:
            _shelve(play, args[0], WORKSHOP, self.rule)


class MoveApprentice(_Moving):
    verb, rule, title = "move apprentice", "T49", "Move Apprentice"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(who for who in me.team if who in APPRENTICES and ASSISTANT in me.team)

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.need(me, ASSISTANT)
        if me.lodger:
            self.refuse("The Assistant's extension holds an Apprentice already, for good.")
        if args[0] not in me.team:
            self.refuse(f"You have no {called(args[0])} on your team.")

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, lodger=args[0])
        play.did(self.rule, "move", f"{called(args[0])} to the Assistant's extension")


class Store(Action):
    """Where a trick that was just learned, or a type that was just bought, is to lie."""

    verb, rule, title = "store", "T40", "Store"

    def rule_now(self, at: Board) -> str:
        return "T33" if at.pending[0].about[0] in tricks() else self.rule

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(at.pending[0].about[1:])

    def check(self, at: Board, me: Player, args: Args) -> None:
        thing, *stores = at.pending[0].about
        if pile := me.pile(thing):  # another of the same purchase may have taken the room
            stores = [each for each in stores if each in (pile.store, *me.room_for_a_pile)]
        if args[0] not in stores:
            rule = self.rule_now(at)
            self.refuse(f"It goes to the {listed(map(called, stores), 'or the')}.", rule)

    def do(self, play: Play, args: Args) -> None:
        thing = play.answered().about[0]
        if held := play.me.held(thing):
            play.update(play.me.with_held(held._replace(store=args[0])))
            play.did("T33", "put", f"{held.trick.name} {_lying(args[0])}")
        else:
            _shelve(play, thing, args[0], self.rule)


def _lying(store: str) -> str:
    return "in the Workshop" if store == WORKSHOP else f"on the {called(store)}'s extension"


def _shelve(play: Play, component: str, store: str, rule: str) -> None:
    pile = play.me.pile(component)
    assert pile
    play.update(play.me.with_pile(pile._replace(store=store)))
    play.did(rule, "put", f"the {called(component)} {_lying(store)}")


ACTIONS = (Prepare(), MoveTrick(), MoveComponents(), MoveApprentice())
