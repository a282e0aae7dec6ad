"""A table that is saved at every move, and resumes where it was."""

from collections.abc import Mapping
from typing import cast

from illusions.store import Overtaken, SavedGame, Store, StoreError

from .game_panel import G
from .table import GameTable


class SavedTable(GameTable[G]):
    def __init__(self, shelf: str, game: G, bots: Mapping[str, str]) -> None:
        """Resumes the latest game on this shelf of the store, or else shows `game`."""
        self._shelf = shelf
        self._store = Store()
        self._saved: SavedGame | None = None
        trouble = ""
        try:
            self._saved = self._store.latest_game(game.kind, shelf)
        except StoreError as error:
            trouble = f"{error} It has been left as it is."
        if self._saved:
            game, bots = cast(G, self._saved.game), self._saved.bots
        self._resumed(self._saved is not None)
        super().__init__(game, bots)
        if trouble:
            self._notice = trouble
            self._redraw()

    def _resumed(self, found: bool) -> None:
        """Called before the first drawing."""

    def _start(self, game: G, bots: Mapping[str, str]) -> None:
        super()._start(game, bots)
        self._saved = None
        self._save(game)

    def _go_to(self, game: G) -> None:
        if self._save(game):
            super()._go_to(game)

    def _save(self, game: G) -> bool:
        """False if another tab got there first, in which case this one catches up."""
        try:
            if self._saved is None:
                self._saved = self._store.add_game(game, self._sitting.bots, self._shelf)
            else:
                self._saved = self._store.update_game(self._saved, game)
        except Overtaken as error:
            self._saved = self._saved and self._store.game(self._saved.id)
            if self._saved:
                self._seat(cast(G, self._saved.game), self._saved.bots)
            self._notice = f"{error} This is where it stands now."
            return False
        except StoreError as error:
            self._notice = f"You can play on, but this game is not being saved. {error}"
        return True
