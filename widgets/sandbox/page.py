"""The sandbox as a widget."""

from collections.abc import Mapping
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.game import AnyGame, Game
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.core.study import Study
from illusions.games import spec_of
from illusions.records import AnyStudy, loads_study

from ..base import ANY_MOMENT, Parts, on_submit
from ..base.game_panel import GamePanel
from .view import SandboxView, first_study


class Sandbox(GamePanel[AnyGame]):
    """A game or a study to branch, edit and compare. With neither, the study last worked on of
    the game with the id `game`. The trait `game` is the moment on show."""

    def __init__(
        self, start: AnyGame | AnyStudy | None = None, *, game: str = DEFAULT_GAME, **traits: Any
    ) -> None:
        if not isinstance(start, Game | Study | None):
            raise IllusionsError(f"Sandbox takes a game or a study, not a {type(start).__name__}.")
        self._is_the_page, game = start is None, spec_of(game).id
        start = start or first_study(game)
        study = Study(start) if isinstance(start, Game) else start
        super().__init__(study.game, **traits)
        self._view = SandboxView(self._store, study)
        if self._is_the_page:
            self._view.resume()
        self.game = self.study.game
        self._redraw()

    @property
    def study(self) -> AnyStudy:
        return self._view.session.study

    def _follow_game(self, change: Any) -> None:
        """A game that is set from outside joins this study if it can, and else opens its own."""
        study, session = self.study, self._view.session
        if self.game is not study.game:
            with self._view.guarded():
                if self.game.history[0] is study.start.game:
                    study.go(study.start)
                    study.follow(self.game)
                    session.changed()
                else:
                    session.open(Study(self.game))
        super()._follow_game(change)

    def _after_press(self) -> None:
        self.game = self.study.game

    def _parts(self) -> Parts:
        return (self._view,)

    def _draw(self) -> Child:
        door = tag("i", data_arrive="arrive", data_value="#s", data_moment=ANY_MOMENT)
        return self._view.draw(), door if self._is_the_page else None

    def _moment(self) -> str:
        return self._view.moment()

    def _spoken(self) -> str:
        return self._view.spoken()

    @on_submit("arrive")
    def _on_arrive(self, form: Mapping[str, str]) -> None:
        with self._view.guarded():
            self._view.session.open(loads_study(form["text"]))
