"""The shape of every kind of move: what could be tried, what stands against it, what it does."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import product
from typing import ClassVar, NoReturn

from ..core.errors import IllegalMove
from ..core.words import listed
from .board import Board
from .cards import Trick, tricks
from .in_force import InForce
from .notation import GRAMMAR, vocabulary
from .play import Play
from .player import Held, Player
from .terms import Stock, called

Args = tuple[str, ...]


class Action:
    verb: ClassVar[str]
    rule: ClassVar[str]
    title: ClassVar[str]
    points: ClassVar[int] = 0
    counts_as: ClassVar[str] = ""  # the verb of the usual action that it stands in for

    def is_open(self, at: Board, me: Player) -> bool:
        """For a move that a power offers: whether this is the moment for it."""
        return at.go is not None

    def question(self, at: Board) -> str:
        """The prompt, where this is the first of the moves that are open."""
        return ""

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        """All that is worth offering. The legal moves are those that pass `check`."""
        return product(*map(vocabulary, GRAMMAR[self.verb]))

    def rule_now(self, at: Board) -> str:
        """The rule that asks for this step."""
        return self.rule

    def cost(self, at: Board, args: Args) -> int:
        """In action points, before any power changes it."""
        return self.points

    def cost_under(self, force: InForce, args: Args) -> int:
        """D64: no power brings it below 1."""
        cost = self.cost(force.at, args)
        if cost and force.powers:
            verb, unit = self.counts_as or self.verb, "action point"
            return force.figure("points", cost, verb, within=range(1, cost + 1), unit=unit)
        return cost

    def check(self, at: Board, me: Player, args: Args) -> None:
        """Raises `IllegalMove`. Whose go it is and the action points are the view's business."""

    def is_possible(self, at: Board, me: Player) -> bool:
        for args in self.candidates(at, me):
            with suppress(IllegalMove):
                self.check(at, me, args)
                return True
        return False

    def do(self, play: Play, args: Args) -> None:
        raise NotImplementedError

    def refuse(self, reason: str, rule: str = "") -> NoReturn:
        raise IllegalMove(rule or self.rule, reason)

    def own(self, me: Player, trick: str) -> Held:
        return me.held(trick) or self.refuse(f"You have not learned {tricks()[trick].name}.")

    def refuse_for_components(self, me: Player, trick: Trick) -> NoReturn:
        lacking = listed(f"{count} {called(each)}" for each, count in me.missing(trick).items())
        self.refuse(f"For {trick.name} you still need {lacking}.")

    def afford(self, me: Player, coins: int, what: str, rule: str = "") -> None:
        self.cover(me, Stock(coins=coins), what, rule)

    def cover(self, me: Player, price: Stock, what: str, rule: str = "") -> None:
        for owed, held in zip(price, me.stock, strict=True):
            if held < owed:
                self.refuse(f"{what} costs {price}, and you have {held}.", rule)


def each_of(words: Iterable[str]) -> list[Args]:
    return [(word,) for word in words]
