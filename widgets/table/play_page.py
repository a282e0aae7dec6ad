"""The Play page of any game: a saved table that is set up from a form."""

from collections.abc import Iterable, Mapping

from illusions.core.markup import Child, tag

from ..panel import Part, button
from .game_panel import G
from .new_game import NewGame
from .saved import SavedTable


class PlayTable(SavedTable[G]):
    """Resumes the last game, or else asks who is playing."""

    def __init__(self, form: type[NewGame[G]], behind: G) -> None:
        """`behind` stands on the table until the form has been filled in."""
        self._form = form(self._start, behind)
        super().__init__("play", behind, {})

    def _resumed(self, found: bool) -> None:
        self._has_game, self._setting_up = found, not found

    def _parts(self) -> Iterable[Part]:
        return (self._form,) if self._setting_up else super()._parts()

    def _draw(self) -> Child:
        if self._setting_up:
            return tag("div.stage.table", self._form.draw(can_go_back=self._has_game))
        return super()._draw()

    def _spoken(self) -> str:
        return "" if self._setting_up else super()._spoken()

    def _more_tools(self) -> Child:
        return super()._more_tools(), button("New game", "new", kind="quiet")

    def _after_the_game(self) -> Child:
        return (
            super()._after_the_game(),
            button("Same deal again", "same_deal"),
            tag("span.hint", f"Seed {self.game.seed}"),
        )

    def _start(self, game: G, bots: Mapping[str, str]) -> None:
        self._resumed(True)
        super()._start(game, bots)

    def _on_new(self, _: str) -> None:
        self._form.fill(self.game, self._sitting.bots)
        self._setting_up = True

    def _on_back(self, _: str) -> None:
        self._setting_up = not self._has_game

    def _on_same_deal(self, _: str) -> None:
        self._start(self.game.history[0], self._sitting.bots)
