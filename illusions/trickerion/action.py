"""The shape of every kind of move: what could be tried, what stands against it, what it does."""

from collections.abc import Iterable
from itertools import product
from typing import ClassVar, NoReturn

from ..core.errors import IllegalMove
from ..core.words import plural
from .board import Board
from .cards import tricks
from .notation import GRAMMAR, vocabulary
from .play import Play
from .player import Held, Player

Args = tuple[str, ...]


class Action:
    verb: ClassVar[str]
    rule: ClassVar[str]
    title: ClassVar[str]
    points: ClassVar[int] = 0

    def candidates(self, at: Board, me: Player) -> Iterable[Args]:
        """All that is worth offering. The legal moves are those that pass `check`."""
        return product(*map(vocabulary, GRAMMAR[self.verb]))

    def rule_now(self, at: Board) -> str:
        """The rule that asks for this step."""
        return self.rule

    def cost(self, args: Args) -> int:
        return self.points

    def check(self, at: Board, me: Player, args: Args) -> None:
        """Raises `IllegalMove`. Whose go it is and the action points are the view's business."""

    def do(self, play: Play, args: Args) -> None:
        raise NotImplementedError

    def refuse(self, reason: str, rule: str = "") -> NoReturn:
        raise IllegalMove(rule or self.rule, reason)

    def own(self, me: Player, trick: str) -> Held:
        return me.held(trick) or self.refuse(f"You have not learned {tricks()[trick].name}.")

    def afford(self, me: Player, coins: int, what: str, rule: str = "") -> None:
        if me.coins < coins:
            self.refuse(f"{what} costs {plural(coins, 'Coin')}, and you have {me.coins}.", rule)


def each_of(words: Iterable[str]) -> list[Args]:
    return [(word,) for word in words]
