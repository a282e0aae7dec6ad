"""A session that is saved at every move, and resumes where it was."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, cast

from illusions.core.study import G
from illusions.store import Note, Overtaken, SavedGame, Store, StoreError

from ..base import on_press
from ..base.saving import save_after_painting
from .session import PAUSES, MemorySession


class SavedSession(MemorySession[G]):
    def __init__(self, store: Store, shelf: str, game: G, bots: Mapping[str, str]) -> None:
        """Resumes the game last played on this shelf of the store. If there is none, `game`."""
        super().__init__(game, bots)
        self._store, self._shelf = store, shelf
        self.saved: SavedGame | None = None
        self._pause: list[int] | None = None  # what has been seen, while the table stands still
        self._place = Note(f"place at the table ({game.kind}, {shelf})", store)
        self._kept_pace = Note("pace of the bots", store)
        place: dict[str, Any] = {}
        with self.reporting():
            place = self._place.read() or {}
        with self.reporting():
            if place.get("game") in store.games_on(game.kind, shelf):
                self.resume(store.game(place["game"]))
            else:
                self.resume(store.latest_game(game.kind, shelf))
        if self.saved and place.get("paused at") == [self.saved.id, self.saved.revision]:
            self.seen = place["seen"]
        with self.reporting():
            if (pace := self._kept_pace.read()) in PAUSES:
                self.pace = pace
        self.notice = self.notice or store.damage()

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """What cannot be read as the page opens is named, and the rest opens."""
        try:
            yield
        except StoreError as error:
            if (trouble := f"{error} It has been left as it is.") not in self.notice:
                self.notice = f"{self.notice}\n{trouble}".strip()

    def resume(self, saved: SavedGame | None) -> None:
        self.saved = saved
        if saved:
            self.seat(cast(G, saved.game), saved.bots)

    def start(self, game: G, bots: Mapping[str, str]) -> None:
        self.seat(game, bots)
        self.saved = None
        self.go_to(game)

    def go_to(self, game: G) -> None:
        self.game = game
        if self.saved is None or game.over:
            self._save()  # what is drawn next reads the store
        else:
            save_after_painting(self._save)

    def _save(self) -> bool:
        """If another tab got there first, this one catches up instead."""
        try:
            if self.saved is None:
                self.saved = self._store.add_game(self.game, self.bots, self._shelf)
            elif self.saved.game is not self.game:
                self.saved = self._store.update_game(self.saved, self.game, self._shelf)
        except Overtaken as error:
            self.notice = f"{error} This is where it stands now."
            with self.reporting():
                self.resume(self.saved and self._store.game(self.saved.id))
        except StoreError as error:
            self.notice = f"You can play on, but this game is not being saved. {error}"
        else:
            return False
        return True

    def remember(self, seen: list[int] | None) -> None:
        self._pause = seen
        save_after_painting(self._save_place)

    def _save_place(self) -> bool:
        if saved := self.saved:
            pause = {"paused at": [saved.id, saved.revision], "seen": self._pause}
            with suppress(StoreError):  # `_save` is the one to say that nothing is being saved
                self._place.write({"game": saved.id, **(pause if self._pause else {})})
        return False

    @on_press("pace")
    def _on_pace(self, value: str) -> None:
        super()._on_pace(value)
        with suppress(StoreError):
            self._kept_pace.write(self.pace)
