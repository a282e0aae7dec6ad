"""A hint at the table, in steps: what to think about, where to look, and the figures."""

from functools import partial
from typing import Any

from illusions.core.coach import AnyAnalysis, Coach, Progress
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag

from ..base import Part, button, on_press
from ..base.layout import guide
from ..base.thinking import Thinking
from ..board import Board


class Hint(Part):
    NEAR = "near_hint"

    def __init__(self, board: Board[Any], coach: Coach) -> None:
        self._board, self._coach = board, coach
        self._thinking: Thinking[AnyAnalysis] | None = None
        self._about: object = None
        self._step = 0
        self._loading: Thinking[None] | None = None

    def get_ready(self) -> None:
        """Load the coach while a hand is on its way to the button. Loading it with the table would
        cost every kernel a third more memory, even where nobody asks."""
        self._loading = self._loading or Thinking(partial(_get_ready, self._coach))

    def _choice(self) -> object:
        """What there is to give a hint on. Nothing behind the curtain, which hides the hand."""
        board = self._board
        if board.mover is None or board.curtained:
            return None
        return board.mover, board.game.asked_at(board.mover)

    def _words(self) -> list[str]:
        """Those of the steps so far, until the values take their place."""
        found = self._thinking and self._thinking.result
        hints = list(found.hints()) if found else []
        return hints[: self._step + 1] if self._step < len(hints) else []

    def look(self) -> None:
        """Call this as a drawing begins."""
        if self._thinking and self._about != self._choice():
            self._thinking.cancel()
            self._thinking = None
        found = self._thinking.look() if self._thinking else None
        self._board.analysis = None if self._words() else found

    def button(self) -> Child:
        idle = self._choice() is None
        return button("Hint", "hint", look="quiet", disabled=idle, data_near=self.NEAR)

    @property
    def spoken(self) -> str:
        if found := self._board.analysis:
            return f"{found.best.move}. {found.reason()}"
        return "".join(self._words()[-1:]) or (self._thinking.trouble if self._thinking else "")

    def draw(self) -> Child:
        if self._thinking is None:
            return None
        content: Child = self._thinking.waiting("Thinking…")
        if found := self._board.analysis:
            content = self._board.advice(found), tag("p.hint", self._coach.meaning)
        elif words := self._words():
            onward = button(
                "Show the values" if self._step else "Where to look", "hint", look="toggle"
            )
            content = [tag("p", each) for each in (*words, onward)]
        close = button("✕", "no_hint", look="quiet.dismiss", aria_label="Close the hint")
        return guide("Hint", content, close, tabindex=0)

    @on_press("hint")
    def _on_hint(self, _: str) -> None:
        if self._thinking and self._thinking.result:
            self._step += 1
        elif self._thinking is None and (choice := self._choice()):
            game, mover = self._board.game, self._board.mover
            self._about, self._step = choice, 0
            self._thinking = Thinking(partial(_analyse, self._coach, game, mover))

    @on_press("no_hint")
    def _on_no_hint(self) -> None:
        self._about = None
        self.look()


def _get_ready(coach: Coach, _: Progress) -> None:
    coach.get_ready()


def _analyse(coach: Coach, game: AnyGame, by: str | None, progress: Progress) -> AnyAnalysis:
    return coach.analyse(game, by=by, progress=progress)
