"""A panel that shows a game, and redraws when `game` is set."""

from typing import Any, Generic

import traitlets

from illusions.core.fields import seat_of
from illusions.core.game import AnyGame, Game
from illusions.core.study import G

from .panel import Panel


class GamePanel(Panel, Generic[G]):
    takes: type[AnyGame] = Game  # type: ignore[type-abstract]
    game: G = traitlets.Instance(Game)  # type: ignore[assignment, type-abstract]

    def __init__(self, game: G, **traits: Any) -> None:
        self._check_game({"value": game})
        super().__init__(game.kind, game=game, **traits)
        self._changes = 0
        self.observe(self._follow_game, "game")

    @traitlets.validate("game")
    def _check_game(self, proposal: Any) -> object:
        return self.takes.checked(proposal["value"], type(self).__name__)

    def _follow_game(self, change: Any) -> None:
        self._game_id = self.game.kind
        self._changes += 1
        self._redraw()

    def _moment(self) -> str:
        return str(self._changes)


class PlayerPanel(GamePanel[G]):
    """One player's side of a game."""

    player = traitlets.Unicode(None, allow_none=True)

    def __init__(self, game: G, player: str | None = None, **traits: Any) -> None:
        super().__init__(game, **traits)
        self.player = player
        self.observe(self._follow_game, "player")

    @traitlets.validate("player")
    def _check_player(self, proposal: Any) -> str | None:
        name, players = proposal["value"], self.game.players
        return None if name is None else players[seat_of(name, players)]

    def _follow_game(self, change: Any) -> None:
        if self.player not in self.game.players:  # the new game has other players
            self.player = None
        super()._follow_game(change)
