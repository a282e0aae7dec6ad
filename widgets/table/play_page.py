"""The Play page of any game: a saved table that is set up from a form."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from illusions.core.game import AnyGame
from illusions.core.markup import Child, explained, tag
from illusions.core.names import as_seen
from illusions.core.pages import DEFAULT_GAME
from illusions.games import spec_of
from illusions.store import Note, SavedGame, StoreError, reading
from illusions.store.people import person_of
from illusions.teaching.contents import first_deal

from ..base import Parts, Screen, alert, button, on_press
from ..base.panel import store_for
from ..games import widgets_of
from .new_game import NewGame
from .own_mistakes import OwnMistakes
from .saved import SavedSession
from .table import TableView
from .unfinished import PLAY, Unfinished

_KEPT = "Your current game will be kept under Unfinished games."


class PlayPage(TableView[AnyGame]):
    """Resumes the last game, or else asks who is playing."""

    _session: SavedSession[AnyGame]

    def __init__(self, game: str = DEFAULT_GAME, **traits: Any) -> None:
        store = store_for(traits)
        unplayed = widgets_of(game).first_deal(first_deal(game), store)
        session = SavedSession(store, PLAY, unplayed, {})
        self._form = NewGame(self._start, unplayed, store)
        self._unfinished = Unfinished(store, game, self._go_on_with)
        self._has_game = session.saved is not None
        self._setting_up = not self._has_game
        self._kept_form = Note(f"form for a new game ({game})", store)
        self._form_is_begun = False  # it holds choices that have not been dealt yet
        with session.reporting(), reading("The form for a new game"):
            if kept := self._kept_form.read():
                self._form.enter(kept)
                self._form_is_begun = True
                self._setting_up |= kept["open"]
        if self._setting_up:
            self._unfinished.look(session.saved)
        coach = spec_of(game).coach
        self._mistakes = OwnMistakes(store, game, coach, self._cover_with) if coach else None
        self._handed_in: AnyGame | None = None
        super().__init__(session, **traits)

    def _cover_with(self, screen: Screen) -> None:
        self._cover = screen

    def _parts(self) -> Parts:
        if self._setting_up:
            return self._form, self._unfinished
        return *super()._parts(), self._mistakes

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        before = self._form.entered() if self._setting_up else None
        was_begun = self._form_is_begun
        answered = super().handle(action, value, form)
        if self._setting_up and before:
            self._form_is_begun |= self._form.entered() != before
        # A tab in which nothing was typed must not erase what another tab has kept.
        if (before or self._setting_up) and (was_begun or self._form_is_begun):
            entered = self._form.entered() | {"open": self._setting_up}
            with suppress(StoreError):
                self._kept_form.write(entered if self._form_is_begun else None)
        return answered

    def _hand_in(self) -> None:
        """A game goes to the coach as soon as it is over, and is taken back if play goes on."""
        game = self.game if self.game.over and self._session.people else None
        if self._mistakes and game is not self._handed_in:
            self._handed_in = game
            if game:
                self._mistakes.hand_in(game, self._own_seat())
            else:
                self._mistakes.stop()

    def _own_seat(self) -> str:
        """Of several people at the table: the one with this person's name, or else the first."""
        people, name = self._session.people, ""
        with suppress(StoreError):
            name = as_seen(person_of(self._store).name)
        return next((each for each in people if as_seen(each) == name), people[0])

    def _draw(self) -> Child:
        self._hand_in()
        if not self._setting_up:
            return super()._draw()
        kept = tag("p.hint.kept", _KEPT) if self._session.saved and not self.game.over else None
        lobby = tag("div.lobby", self._form.draw(self._has_game, kept), self._unfinished.draw())
        return alert(self._session.notice), tag("div.stage.table", lobby)

    def _spoken(self) -> str:
        return "" if self._setting_up else super()._spoken()

    def _more_tools(self) -> Child:
        return button("New game", "new", look="quiet")

    def _after_the_game(self) -> Child:
        mistakes = self._mistakes.after_the_game() if self._mistakes and self._handed_in else None
        how = "To get these cards again, type this number into the form for a new game."
        number = tag("span.hint", explained(f"Deal number {self.game.seed}", how))
        return mistakes, super()._after_the_game(), button("Same deal again", "same_deal"), number

    def _start(self, game: AnyGame, bots: Mapping[str, str]) -> None:
        self._has_game, self._setting_up, self._form_is_begun = True, False, False
        self._session.start(game, bots)

    def _go_on_with(self, saved: SavedGame) -> None:
        self._has_game, self._setting_up = True, False
        self._session.resume(saved)

    @on_press("new")
    def _on_new(self, _: str) -> None:
        if not self._form_is_begun:
            self._form.fill(self.game, self._session.bots)
        self._unfinished.look(self._session.saved)
        self._setting_up = True

    @on_press("back")
    def _on_back(self, _: str) -> None:
        self._setting_up = not self._has_game

    @on_press("again")
    def _on_again(self, _: str) -> None:
        self._session.start(
            self._form.rules.up_to_date(self.game.dealt_again()), self._session.bots
        )

    @on_press("same_deal")
    def _on_same_deal(self, _: str) -> None:
        self._session.start(self._form.rules.up_to_date(self.game.history[0]), self._session.bots)
