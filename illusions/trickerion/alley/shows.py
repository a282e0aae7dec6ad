"""What cards and abilities ask around a show (D25, D27, D69, D70)."""

from collections.abc import Iterable
from itertools import product

from ...core.words import whom
from ..action import Args, each_of
from ..board import Board, Staging
from ..cards import Trick, tricks
from ..performance import playable
from ..play import Play
from ..player import Player
from ..terms import Stock
from .extra import Decline, Extra


def _billed(at: Board, me: Player, own: bool) -> list[Trick]:
    """On the card that is about to be performed."""
    show = at.show(at.staging.card)
    assert show
    return list({tricks()[m.trick]: None for m in show.markers if (m.seat == me.seat) == own})


class Double(Extra):
    verb, rule, title = "double", "D27", "Double"

    def question(self, at: Board) -> str:
        return "A trick of yours is on stage for the first time. What does it pay double?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        paid = ((t, kind) for t in _billed(at, me, True) for kind in Stock._fields)
        return [(t.id, kind) for t, kind in paid if getattr(self.own(me, t.id).pays, kind)]

    def check(self, at: Board, me: Player, args: Args) -> None:
        if (trick := tricks()[args[0]]) not in _billed(at, me, True):
            self.refuse(f"You have no marker of {trick.name} in this show.")
        if trick.id in at.performed:
            self.refuse(f"{trick.name} has been performed before.")

    def do(self, play: Play, args: Args) -> None:
        play.answered()
        play.change(staging=play.board.staging._replace(doubled=args))
        play.did(self.rule, "double", f"the {args[1].title()} of {tricks()[args[0]].name}")


class Steal(Extra):
    verb, rule, title = "steal", "D69", "Trick Steal"

    def question(self, at: Board) -> str:
        return "Will you have one of your tricks pay as a rival's does?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        pairs = product(_billed(at, me, True), _billed(at, me, False))
        return [(own.id, other.id) for own, other in pairs]

    def check(self, at: Board, me: Player, args: Args) -> None:
        own, other = (tricks()[each] for each in args)
        if args not in self.candidates(at, me):
            self.refuse("Name a trick of yours and then a rival's, both in this show.")
        if other.level > own.level:
            self.refuse(f"{other.name} is of a higher level than {own.name}.")

    def do(self, play: Play, args: Args) -> None:
        play.answered()
        play.change(staging=play.board.staging._replace(stolen=args))
        own, other = (tricks()[each].name for each in args)
        play.did(self.rule, "have", f"{own} pay as {other} does")


class Possess(Extra):
    """Its step's number is the performer's seat."""

    verb, rule, title = "possess", "D70", "Soul Possession"

    def question(self, at: Board) -> str:
        performer = whom(at.players[at.pending[0].number].name)
        return f"Will you spend a Shard, to choose the card for {performer} to perform?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(show.id for show in playable(at, at.pending[0].number))

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args not in self.candidates(at, me):
            self.refuse("The card must hold a marker of the performer's.")

    def do(self, play: Play, args: Args) -> None:
        performer = play.board.players[play.answered().number]
        chosen = f"choosing {args[0]} for {whom(performer.name)}"
        play.pay(play.seat, Stock(shards=-1), self.rule, chosen)
        play.change(mover=performer.seat, staging=Staging(args[0]))


class LetThemChoose(Decline):
    def do(self, play: Play, args: Args) -> None:
        play.change(mover=play.answered().number)


class Recover(Extra):
    verb, rule, title = "recover", "D25", "Take a marker back"

    def question(self, at: Board) -> str:
        return "One of your performed markers may go back on its trick. Which?"

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        return each_of(me.shown)

    def check(self, at: Board, me: Player, args: Args) -> None:
        if args[0] not in me.shown:
            self.refuse(f"No {tricks()[args[0]].name} of yours was performed this week.")
        self.own(me, args[0])
        if not at.spare_markers(me.seat, args[0]):
            self.refuse(f"All four markers of {tricks()[args[0]].name} are in use.", "T46")

    def do(self, play: Play, args: Args) -> None:
        play.update(play.me.with_markers(args[0], 1))
        play.did(self.rule, "put", f"a marker back on {tricks()[args[0]].name}", kind="upkeep")
