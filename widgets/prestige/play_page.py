"""The app's Play page: a table that is set up from a form and saved at every move."""

from collections.abc import Iterable, Mapping

from illusions.core.markup import Child, tag
from illusions.prestige.game import Prestige
from illusions.store import Overtaken, SavedGame, Store, StoreError

from ..panel import Part, button
from .new_game import NewGame
from .table import Table


class PlayPage(Table):
    """Resumes the last game, or else asks who is playing."""

    def __init__(self) -> None:
        self._store = Store()
        self._form = NewGame(self._begin)
        self._saved: SavedGame | None = None
        trouble = ""
        try:
            self._saved = self._store.latest_game(Prestige.kind)
        except StoreError as error:
            trouble = f"{error} It has been left as it is."
        self._setting_up = self._saved is None
        self._has_game = self._saved is not None
        if self._saved and isinstance(self._saved.game, Prestige):
            super().__init__(self._saved.game, self._saved.bots)
        else:
            super().__init__(Prestige.set_up({"You": ""}))  # an empty table, behind the form
        if trouble:
            self._notice = trouble
            self._redraw()

    def close(self) -> None:
        self._store.close()
        super().close()  # type: ignore[no-untyped-call,unused-ignore]

    def _parts(self) -> Iterable[Part]:
        return (self._form,) if self._setting_up else super()._parts()

    def _draw(self) -> Child:
        if self._setting_up:
            return tag("div.stage.table", self._form.draw(can_go_back=self._has_game))
        return super()._draw()

    def _spoken(self) -> str:
        return "" if self._setting_up else super()._spoken()

    def _more_tools(self) -> Child:
        return button("New game", "new", kind="quiet")

    def _after_the_game(self) -> Child:
        return (
            super()._after_the_game(),
            button("Same deal again", "same_deal"),
            tag("span.hint", f"Seed {self.game.seed}"),
        )

    def _start(self, game: Prestige) -> None:
        self._begin(game, self._sitting.bots)

    def _begin(self, game: Prestige, bots: Mapping[str, str]) -> None:
        self._seat(game, bots)
        self._setting_up, self._has_game, self._saved = False, True, None
        self._save(game)

    def _go_to(self, game: Prestige) -> None:
        if self._save(game):
            super()._go_to(game)

    def _save(self, game: Prestige) -> bool:
        """False if another tab got there first, in which case this one catches up."""
        try:
            if self._saved is None:
                self._saved = self._store.add_game(game, self._sitting.bots)
            else:
                self._saved = self._store.update_game(self._saved, game)
        except Overtaken as error:
            self._saved = self._saved and self._store.game(self._saved.id)
            if self._saved and isinstance(self._saved.game, Prestige):
                self._seat(self._saved.game, self._saved.bots)
            self._notice = f"{error} This is where it stands now."
            return False
        except StoreError as error:
            self._notice = f"You can play on, but this game is not being saved. {error}"
        return True

    def _on_new(self, _: str) -> None:
        self._form.fill(self.game, self._sitting.bots)
        self._setting_up = True

    def _on_back(self, _: str) -> None:
        self._setting_up = not self._has_game

    def _on_same_deal(self, _: str) -> None:
        self._start(self.game.history[0])
