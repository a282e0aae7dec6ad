"""A panel that shows a game, and redraws when `game` is set."""

from typing import Any, ClassVar, Generic, TypeVar

import traitlets

from illusions.core.game import Game
from illusions.core.markup import Child
from illusions.games import AnyGame

from ..panel import Panel, dialog
from ..reference import listing_of

G = TypeVar("G", bound=AnyGame)


class GamePanel(Panel, Generic[G]):
    kind: ClassVar[type[AnyGame]]
    game: G = traitlets.Instance(Game)  # type: ignore[assignment, type-abstract]

    def __init__(self, game: G) -> None:
        self._check_game({"value": game})
        super().__init__()
        self.game = game
        self._changes = 0
        self._opened: tuple[str, str] | None = None  # the dialog, and what it is about
        self.observe(self._follow_game, "game")

    @traitlets.validate("game")
    def _check_game(self, proposal: Any) -> object:
        return self.kind.checked(proposal["value"], type(self).__name__)

    def _follow_game(self, change: Any) -> None:
        self._changes += self._makes_stale(change["old"])
        self._redraw()

    def _makes_stale(self, before: G) -> bool:
        """Whether a press that was meant for `before` is to be dropped now."""
        return True

    def _moment(self) -> str:
        return str(self._changes)

    def _play(self, move: str) -> None:
        self.game = self.game.play(move)

    def _rules(self, at: str) -> Child:
        return listing_of(self.game.kind, self.game.rules, at)

    def _dialog(self) -> Child:
        return self._opened and dialog("The rules", self._rules(self._opened[1]))

    def _on_rules(self, rule: str) -> None:
        self._opened = ("rules", rule)

    def _on_close(self, _: str) -> None:
        self._opened = None
