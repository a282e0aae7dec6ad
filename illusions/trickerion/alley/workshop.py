"""What the Workshop cards offer once a trick has been prepared (D31 to D38)."""

from collections.abc import Iterable

from ..action import Args, each_of
from ..board import Board
from ..cards import tricks
from ..downtown import in_reserve
from ..play import Play
from ..player import Player
from ..terms import APPRENTICES, Stock, called, the
from ..theater import Choosing, Put
from .extra import Extra, subject


def _name(at: Board) -> str:
    return tricks()[subject(at)].name


class TryOut(Extra):
    verb, rule, title = "test run", "D31", "Make a test run"

    def question(self, at: Board) -> str:
        pays = self.own(at.players[at.mover or 0], subject(at)).pays
        return f"Will you give up a marker of {_name(at)}, for {pays}?"

    def do(self, play: Play, args: Args) -> None:
        held = self.own(play.me, play.answered().about[0])
        play.update(play.me.with_markers(held.id, -1))
        play.pay(play.seat, held.pays, self.rule, f"a marker of {held.trick.name}")


class Refit(Extra):
    verb, rule, title = "refit", "D32", "Move a marker"

    def question(self, at: Board) -> str:
        return f"Will you trade a marker of {_name(at)} for one on another trick?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(held.id for held in me.tricks if held.id != subject(at))

    def check(self, at: Board, me: Player, args: Args) -> None:
        prepared, other = tricks()[subject(at)], self.own(me, args[0]).trick
        if other is prepared or other.level > prepared.level:
            self.refuse(f"It must be another trick, of level {prepared.level} at most.")
        if not at.spare_markers(me.seat, other.id):
            self.refuse(f"All four markers of {other.name} are in use.", "T46")

    def do(self, play: Play, args: Args) -> None:
        given, taken = tricks()[play.answered().about[0]], tricks()[args[0]]
        play.update(play.me.with_markers(given.id, -1).with_markers(taken.id, 1))
        play.did(self.rule, "trade", f"a marker of {given.name} for one of {taken.name}")


class Scrap(Extra):
    """Its step is about the trick, and then about what has gone so far."""

    verb, rule, title = "scrap", "D35", "Scrap"

    def question(self, at: Board) -> str:
        which = "another" if at.pending[0].about[1:] else "a"
        return f"Will you scrap {which} component of {_name(at)}, for 1 Fame and 1 Coin?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(tricks()[subject(at)].needs)

    def check(self, at: Board, me: Player, args: Args) -> None:
        (component,), (trick, *gone) = args, at.pending[0].about
        if gone.count(component) >= tricks()[trick].needs.get(component, 0):
            more = "more " if component in gone else ""
            self.refuse(f"{_name(at)} needs no {more}{called(component)}.")
        if me.pile(component) is None:
            self.refuse(f"You have no {called(component)}.")

    def do(self, play: Play, args: Args) -> None:
        (component,), (trick, *gone) = args, play.answered().about
        piles = (p._replace(tokens=p.tokens - (p.component == component)) for p in play.me.piles)
        play.update(play.me, piles=tuple(pile for pile in piles if pile.tokens))
        play.pay(play.seat, Stock(1, 1), self.rule, f"scrapping 1 {called(component)}")
        if not gone and play.board.spare_markers(play.seat, trick):
            play.update(play.me.with_markers(trick, 1))
            play.did(self.rule, "put", f"one more marker on {tricks()[trick].name}")
        if len(gone) + 1 < self.power.figures["most"]:
            play.ask(self.verb, trick, *gone, component)


class Improve(Extra):
    verb, rule, title = "improve", "D36", "Put a Shard on it"

    def question(self, at: Board) -> str:
        return f"Will you spend a Shard, so that {_name(at)} pays 1 more Fame and 1 more Coin?"

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.cover(me, Stock(shards=1), "That")

    def do(self, play: Play, args: Args) -> None:
        held = self.own(play.me, play.answered().about[0])
        play.update(play.me.with_held(held._replace(improved=held.improved + 1)))
        play.pay(play.seat, Stock(shards=-1), self.rule, f"a better {held.trick.name}")


class Stage(Extra, Choosing):
    verb, rule, title, points = "stage", "D37", "Take a marker to the Theater", 0

    def question(self, at: Board) -> str:
        return f"Will you put a marker of {_name(at)} straight into the Theater?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(show.id for show in at.theater)

    def check(self, at: Board, me: Player, args: Args) -> None:
        self.check_room(self.show(at, args[0]), subject(at))

    def do(self, play: Play, args: Args) -> None:
        (trick,) = play.answered().about
        play.did(self.rule, "take", f"a marker of {tricks()[trick].name} to the Theater")
        play.ask(Put.verb, trick, *args)


class Promote(Extra):
    verb, rule, title = "promote", "D38", "Trade for a Specialist"

    def question(self, at: Board) -> str:
        return "Will you trade this Apprentice for a Specialist, when the week ends?"

    def check(self, at: Board, me: Player, args: Args) -> None:
        if not (at.go and at.go.character in APPRENTICES):
            self.refuse("Only an Apprentice can be traded.")
        if in_reserve(me, args[0]) is None:
            self.refuse(f"You have no {called(args[0])} left in your reserve.", "T36")

    def do(self, play: Play, args: Args) -> None:
        go, me = play.board.go, play.me
        assert go
        play.answered()
        play.update(play.me, hired=(*me.hired, *args), promoted=(*me.promoted, go.character))
        play.did(self.rule, "trade", f"{the(go.character)} for {the(args[0])}, from next week")
