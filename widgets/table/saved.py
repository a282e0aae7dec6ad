"""A table that is saved at every move, and resumes where it was."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, cast

from illusions.library import Note
from illusions.store import Overtaken, SavedGame, Store, StoreError

from .game_panel import G
from .table import PAUSES, GameTable


class SavedTable(GameTable[G]):
    def __init__(self, shelf: str, game: G, bots: Mapping[str, str]) -> None:
        """Resumes the game last played on this shelf of the store, or else shows `game`."""
        self._shelf = shelf
        self._store = Store()
        self._saved: SavedGame | None = None
        self._place = Note(f"place at the table ({game.kind}, {shelf})", self._store)
        self._kept_pace = Note("pace of the bots", self._store)
        self._troubles: list[str] = []
        place: dict[str, Any] = {}
        with self._reporting():
            place = self._place.read() or {}
        with self._reporting():
            if place.get("game") in self._store.games_on(game.kind, shelf):
                self._saved = self._store.game(place["game"])
            else:
                self._saved = self._store.latest_game(game.kind, shelf)
        if self._saved:
            game, bots = cast(G, self._saved.game), self._saved.bots
        self._resumed(self._saved is not None)
        super().__init__(game, bots)
        if self._saved and place.get("paused at") == [self._saved.id, self._saved.revision]:
            self._see_up_to(place["seen"])
        with self._reporting():
            if (pace := self._kept_pace.read()) in PAUSES:
                self._pace = pace
        self._notice = "\n".join(dict.fromkeys(self._troubles)) or self._store.damage()
        self._redraw()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """What cannot be read as the page opens is named, and the rest opens."""
        try:
            yield
        except StoreError as error:
            self._troubles.append(f"{error} It has been left as it is.")

    def _resumed(self, found: bool) -> None:
        """Called before the first drawing."""

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        answered = super()._answer(action, value, form)
        with suppress(StoreError):  # `_save` is the one to say that nothing is being saved
            self._keep_place()
        return answered

    def _keep_place(self) -> None:
        """Which game is on the table, and any score or report that is waiting to be seen."""
        if saved := self._saved:
            pause = {"paused at": [saved.id, saved.revision], "seen": self._seen_so_far()}
            self._place.write({"game": saved.id} | (pause if self._paused else {}))

    def _on_pace(self, value: str) -> None:
        super()._on_pace(value)
        with suppress(StoreError):
            self._kept_pace.write(self._pace)

    def _start(self, game: G, bots: Mapping[str, str]) -> None:
        super()._start(game, bots)
        self._saved = None
        self._save(game)

    def _go_to(self, game: G) -> None:
        if self._save(game):
            super()._go_to(game)

    def _take_up(self, saved: SavedGame) -> None:
        self._saved = saved
        self._seat(cast(G, saved.game), saved.bots)

    def _save(self, game: G) -> bool:
        """False if another tab got there first, in which case this one catches up."""
        try:
            if self._saved is None:
                self._saved = self._store.add_game(game, self._sitting.bots, self._shelf)
            else:
                self._saved = self._store.update_game(self._saved, game, self._shelf)
        except Overtaken as error:
            self._saved = self._saved and self._store.game(self._saved.id)
            if self._saved:
                self._take_up(self._saved)
            self._notice = f"{error} This is where it stands now."
            return False
        except StoreError as error:
            self._notice = f"You can play on, but this game is not being saved. {error}"
        return True
