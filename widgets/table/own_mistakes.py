"""Has the coach go through finished games, and offers the mistakes that it finds for practice."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from markupsafe import Markup

from illusions.core.coach import Coach
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.mistakes import costliest
from illusions.core.words import capital, counted, whose
from illusions.store import Store, StoreError
from illusions.store.mistakes import Finished, Mistakes

from ..base import ANY_MOMENT, Part, Screen, button, on_press
from ..base.thinking import Thinking
from .second_try import SecondTry


class OwnMistakes(Part):
    def __init__(
        self, store: Store, kind: str, coach: Coach, cover: Callable[[Screen], None]
    ) -> None:
        """Of all games of this kind, until `hand_in` names one. `cover` shows the exercises."""
        self._mistakes, self._kind = Mistakes(store, kind), kind
        self._coach, self._cover = coach, cover
        self._review: int | None = None
        self._player = "you"
        self._work: tuple[Finished, Thinking[list[AnyGame]]] | None = None
        self._found: dict[int, bool] | None = None  # none while it is yet to be read
        self._trouble = ""

    def hand_in(self, game: AnyGame, player: str) -> None:
        """It is saved at once, so that Practice can take over if this page is left."""
        self.stop()
        self._player = player
        try:
            self._review = self._mistakes.hand_in(game, player)
        except StoreError as error:
            self._found, self._trouble = {}, f"This game cannot be kept for practice. {error}"

    def stop(self) -> None:
        if self._work:
            self._work[1].cancel()
        self._work, self._found, self._trouble = None, None, ""

    def _look(self) -> None:
        try:
            if self._work:
                finished, thinking = self._work
                if (mistakes := thinking.look()) is not None:
                    self._work = self._found = None
                    self._mistakes.keep(finished, mistakes)
                elif thinking.finished:
                    self._work, self._trouble = None, thinking.trouble
            if self._found is None:
                self._found = self._mistakes.found(self._review)
                if not self._work and (awaiting := self._mistakes.awaiting(self._review)):
                    self._work = awaiting, self._think_about(awaiting)
        except StoreError as error:
            self._found, self._trouble = self._found or {}, str(error)

    def _think_about(self, finished: Finished) -> Thinking[list[AnyGame]]:
        """From the first poll on, so that the page is on the screen before the coach loads."""
        game, player = finished.game, finished.player
        thinking = Thinking(partial(costliest, self._coach, game, player), at_once=False)
        thinking.look()
        return thinking

    @property
    def _unsolved(self) -> list[int]:
        return [number for number, solved in (self._found or {}).items() if not solved]

    def after_the_game(self) -> Markup:
        self._look()
        count, owners = len(self._unsolved), whose(self._player)
        if count:
            which = "decision is" if count == 1 else f"{counted(count, 'costliest decision')} are"
            which = f"costliest {which}" if count == 1 else which
            return self._offer(f"{capital(owners)} {which} kept for practice.")
        if self._found:
            return self._offer("You have put this game's costliest decisions right.")
        return self._offer(f"The coach found no clear mistake in {owners} play.")

    def in_practice(self) -> Child:
        """Nothing until a game has been finished."""
        self._look()
        heading = tag("b.label", "From your games")
        if count := len(self._unsolved):
            return self._offer(
                f"{capital(counted(count, 'costly decision'))} to try again.", heading
            )
        if self._found or self._work or self._trouble:
            return self._offer("All solved. Finish another game for more.", heading)
        return None

    def _offer(self, words: str, heading: Child = None) -> Markup:
        count = len(self._unsolved)
        practise = button("Practise them" if count > 1 else "Practise it", "practise")
        waiting = self._work and self._work[1].waiting("The coach is going through your game…")
        said = tag("p", words) if count or not (waiting or self._trouble) else None
        trouble = tag("p.hint", self._trouble) if self._trouble else None
        return tag(
            "div.own-mistakes",
            tag("div", heading, tag("div", said, trouble, role="status"), waiting),
            practise if count else None,
            data_moment=ANY_MOMENT,
        )

    @on_press("practise")
    def _on_practise(self) -> None:
        with suppress(StoreError):
            self._found = self._mistakes.found(self._review)  # another tab may have solved some
        if unsolved := self._unsolved:
            self._cover(SecondTry(self._mistakes, self._kind, self._coach, unsolved, self._reread))

    def _reread(self) -> None:
        self._found = None
