"""Phase 5: Place Characters (T28 to T32, T51, T52), and what can be done at any location."""

from collections.abc import Iterable

from ..core.words import counted, whom
from .action import Action, Args, each_of
from .assignment import NOT_IN_THIS_GAME
from .board import Board, Go, Placed, Spot
from .cards import tricks
from .in_force import InForce, with_note
from .play import Play
from .player import Player
from .powers import powers
from .terms import (
    ALLEY,
    APPRENTICES,
    LOCATIONS,
    MAGICIAN,
    STREETS,
    THEATER,
    WORKSHOP,
    Stock,
    action_points,
    at_location,
    base_points,
    called,
    the,
)


def next_to_place(at: Board) -> int | None:
    first = 0 if at.mover is None else at.initiative.index(at.mover) + 1
    return next((s for s in at.initiative[first:] + at.initiative[:first] if at.unplaced(s)), None)


def points_on(spot: Spot, character: str) -> int:
    """T29, T52, with no power in play."""
    return 0 if spot.is_stage else base_points(character) + spot.modifier


def own_points(force: InForce, me: Player, character: str) -> int:
    """T5."""
    eager = ("advertiser's apprentice",) if me.advertised and character in APPRENTICES else ()
    return force.figure("own points", base_points(character), *eager)


def slot_fee(force: InForce, spot: Spot) -> int:
    return force.figure("slot fee", 0, f"+{spot.modifier}")


def may_roam(me: Player, character: str) -> bool:
    """D39."""
    card = me.special(character)
    return bool(card) and powers()[card].allows == "any location"


def spot_name(spot: Spot) -> str:
    if spot.day:
        return f"{'on stage' if spot.is_stage else 'backstage'} on {called(spot.day)}"
    slot = f", on a +{spot.modifier} slot" if spot.location != WORKSHOP else ""
    return at_location(spot.location) + slot


class _Sending(Action):
    def location_of(self, at: Board, me: Player, character: str) -> str:
        if at.spot_of(me.seat, character):
            self.refuse(f"Your {called(character)} has been placed already.", "T28")
        location = at.unplaced(me.seat).get(character)
        return location or self.refuse(f"You have no {called(character)} with a card.", "T27")


class Place(_Sending):
    verb, rule, title = "place", "T28", "Place"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        waiting = at.unplaced(me.seat).items()
        return [
            (who, spot.id)
            for who, where in waiting
            for spot in at.spots.values()
            if spot.location == where or may_roam(me, who)
        ]

    def check(self, at: Board, me: Player, args: Args) -> None:
        character, location = args[0], self.location_of(at, me, args[0])
        if args[1].startswith(ALLEY) and not at.rules.dark_alley:
            self.refuse(NOT_IN_THIS_GAME, "D2")
        spot = at.spots.get(args[1]) or self.refuse("Two players have no +1 slots.", "T32")
        if spot.location != location and not may_roam(me, character):
            self.refuse(f"The card under your {called(character)} says {LOCATIONS[location]}.")
        if spot.is_stage and character != MAGICIAN:
            self.refuse("Only a Magician can go on stage. The others work backstage.", "T52")
        if spot.day and (mine := at.day_of(me.seat)) not in ("", spot.day):
            self.refuse(f"All your characters share one day, and yours is {called(mine)}.", "T51")
        for rival in at.players:
            if spot.day and rival is not me and at.day_of(rival.seat) == spot.day:
                self.refuse(f"{called(spot.day)} has been taken by {whom(rival.name)}.", "T51")
        if len(at.on_spot(spot, me.seat)) >= spot.slots:
            self.refuse(
                "That slot is taken, and each holds one character.", "T50" if spot.day else "T32"
            )
        if spot.location in STREETS and at.prophecy:
            self._check_prophecy(InForce(at), me, spot)

    def _check_prophecy(self, force: InForce, me: Player, spot: Spot) -> None:
        at, fee = force.at, slot_fee(force, spot)
        self.afford(me, fee, with_note("That slot", force.applied), "D63")
        street = (each for each in at.spots.values() if each.location == spot.location)
        lowest = min(s.modifier for s in street if len(at.on_spot(s, me.seat)) < s.slots)
        if spot.modifier > lowest and (prophecy := force.allows("only the lowest slot")):
            self.refuse(f"This week you must take the +{lowest} slot ({prophecy.label}).", "D63")

    def do(self, play: Play, args: Args) -> None:
        character, spot = args[0], play.board.spots[args[1]]
        placed = f"{the(character)} {spot_name(spot)}"
        if card := play.me.special(character):
            placed += f", with {powers()[card].name}"
        play.change(placed=(*play.board.placed, Placed(play.seat, character, spot)))
        if spot.is_stage:
            play.did("T52", "place", placed)
            play.go_is_over = True
        else:
            points = own_points(play.force, play.me, character) + spot.modifier
            play.did("T29", "place", f"{placed}: {action_points(points)}")
            play.change(go=Go(character, spot.location, points))
        if fee := slot_fee(play.force, spot):
            play.pay(play.seat, Stock(coins=-fee), "D63", "the slot")
        play.report(self.verb, *args)


class Idle(_Sending):
    verb, rule, title = "idle", "T31", "Leave Idle"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(at.unplaced(me.seat))

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.location_of(at, me, args[0])

    def do(self, play: Play, args: Args) -> None:
        assigned = tuple(each for each in play.me.assigned if each[0] != args[0])
        specials = tuple(each for each in play.me.specials if each[0] != args[0])  # D19
        play.update(play.me, assigned=assigned, specials=specials)
        play.did(self.rule, "leave", f"{the(args[0])} Idle")
        play.go_is_over = True


def enhancing_gives(force: InForce) -> int:
    return force.figure("enhancing", 1)


class Enhance(Action):
    verb, rule, title = "enhance", "T30", "Enhance"

    def check(self, at: Board, me: Player, args: Args) -> None:
        assert at.go
        if at.go.location == THEATER and not InForce(at).allows("enhancing backstage"):
            self.refuse("Shards buy no action points in the Theater.")
        if at.go.enhanced:
            self.refuse("A character can be enhanced only once.")
        if not me.shards:
            self.refuse("Enhancing costs a Shard, and you have none.")

    def do(self, play: Play, args: Args) -> None:
        go, more = play.board.go, enhancing_gives(play.force)
        assert go
        if go.location == THEATER:
            play.force.allows("enhancing backstage")
        play.change_go(enhanced=True, points=go.points + more)
        play.pay(play.seat, Stock(shards=-1), self.rule, counted(more, "more action point"))


class DiscardTrick(Action):
    verb, rule, title = "discard trick", "T23", "Discard a trick"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(held.id for held in me.tricks)

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.own(me, args[0])

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, tricks=tuple(held for held in play.me.tricks if held.id != args[0]))
        play.change(theater=tuple(show.without(play.seat, args[0]) for show in play.board.theater))
        play.did(self.rule, "discard", f"{tricks()[args[0]].name}, with all its markers")


class DiscardComponents(Action):
    verb, rule, title = "discard components", "T23", "Discard components"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(me.components)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if me.pile(args[0]) is None:
            self.refuse(f"You have no {called(args[0])}.")

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me, piles=tuple(p for p in play.me.piles if p.component != args[0]))
        play.did(self.rule, "discard", f"the pile of {called(args[0])}")


class FinishGo(Action):
    verb, rule, title = "done", "T29", "Done"

    def do(self, play: Play, args: Args) -> None:
        assert play.board.go
        if left := play.board.go.points:
            play.did(self.rule, "leave", f"{action_points(left)} unused")
        play.change(go=None)
        play.go_is_over = True


ANYWHERE = (Enhance(), DiscardTrick(), DiscardComponents(), FinishGo())
