"""The Play page of any game: a saved table that is set up from a form."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from illusions.core.markup import Child, tag
from illusions.library import Note, reading
from illusions.store import SavedGame, StoreError

from ..panel import Part, button
from .game_panel import G
from .new_game import NewGame
from .saved import SavedTable
from .unfinished import PLAY, Unfinished

_KEPT = "Your current game will be kept under Unfinished games."


class PlayTable(SavedTable[G]):
    """Resumes the last game, or else asks who is playing."""

    def __init__(self, form: type[NewGame[G]], behind: G) -> None:
        """`behind` stands on the table until the form has been filled in."""
        self._form, self._kind = form(self._start, behind), behind.kind
        self._form_is_begun = False  # it holds choices that have not been dealt yet
        super().__init__(PLAY, behind, {})

    def _resumed(self, found: bool) -> None:
        self._has_game, self._setting_up = found, not found
        self._unfinished = Unfinished(self._store, self._kind, self._go_on_with)
        self._kept_form = Note(f"form for a new game ({self._kind})", self._store)
        with self._reporting(), reading("The form for a new game"):
            if kept := self._kept_form.read():
                self._form.enter(kept)
                self._form_is_begun, self._setting_up = True, kept["open"] or not found
        if self._setting_up:
            self._unfinished.look(self._saved)

    def _parts(self) -> Iterable[Part]:
        return (self._form, self._unfinished) if self._setting_up else super()._parts()

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        before = self._form.entered() if self._setting_up else None
        was_begun = self._form_is_begun
        answered = super()._answer(action, value, form)
        if self._setting_up and before:
            self._form_is_begun |= self._form.entered() != before
        # A tab in which nothing was typed must not erase what another tab has kept.
        if (before or self._setting_up) and (was_begun or self._form_is_begun):
            entered = self._form.entered() | {"open": self._setting_up}
            with suppress(StoreError):
                self._kept_form.write(entered if self._form_is_begun else None)
        return answered

    def _draw(self) -> Child:
        if self._setting_up:
            kept = tag("p.hint.kept", _KEPT) if self._saved and not self.game.over else None
            form = self._form.draw(self._has_game, kept)
            return tag("div.stage.table", tag("div.lobby", form, self._unfinished.draw()))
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
        self._form_is_begun &= not self._setting_up
        self._has_game, self._setting_up = True, False
        super()._start(game, bots)

    def _go_on_with(self, saved: SavedGame) -> None:
        self._has_game, self._setting_up = True, False
        self._take_up(saved)

    def _on_new(self, _: str) -> None:
        if not self._form_is_begun:
            self._form.fill(self.game, self._sitting.bots)
        self._unfinished.look(self._saved)
        self._setting_up = True

    def _on_back(self, _: str) -> None:
        self._setting_up = not self._has_game

    def _on_same_deal(self, _: str) -> None:
        self._start(self._for_a_new_deal(self.game.history[0]), self._sitting.bots)
