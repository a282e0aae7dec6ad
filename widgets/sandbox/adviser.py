"""The coach in the sandbox: an estimate at once, and then the exact answer if there is one."""

from functools import partial
from typing import Any

from illusions.core.coach import AnyAnalysis, Coach
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag

from ..base import Part, on_press, toggle
from ..base.thinking import Thinking
from ..board import Board

_REMEMBERED = 200  # positions

About = tuple[AnyGame, str, bool]  # the game, the mover, and whether the hands are open


class Adviser(Part):
    def __init__(self, coach: Coach) -> None:
        self._coach, self._on = coach, False
        self._analysis: AnyAnalysis | None = None
        self._about: About | None = None
        self._thinking: Thinking[AnyAnalysis | None] | None = None
        self._found: dict[About, AnyAnalysis] = {}

    def look(self, game: AnyGame, mover: str | None, open_hands: bool) -> AnyAnalysis | None:
        coach = self._coach
        if not (self._on and mover):
            self.rest()
            return None
        if self._about != (about := (game, mover, open_hands)):
            self.rest()
            self._about, self._analysis = about, self._found.get(about)
            if self._analysis is None:
                self._thinking = Thinking(partial(coach.estimate, *about, 0), at_once=False)
        if self._thinking is None:
            return self._analysis
        had, self._analysis = self._analysis, self._thinking.look() or self._analysis
        if self._thinking.finished and self._analysis:
            self._thinking = None
            if had is None and open_hands and coach.can_solve(game):
                self._thinking = Thinking(partial(coach.solve, game))
            else:
                self._found = dict([*self._found.items(), (about, self._analysis)][-_REMEMBERED:])
        return self._analysis

    def rest(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._about = self._thinking = self._analysis = None

    def button(self) -> Child:
        return toggle("Coach", "coach", on=self._on, data_keys="c")

    def draw(self, board: Board[Any]) -> Child:
        if not self._on:
            return None
        if self._about is None:
            idle = "The game is over." if board.game.over else "It is not this seat's turn."
            return tag("div.coach", tag("p.hint", idle))
        label = "Looking for the exact answer…" if self._analysis else "Thinking…"
        shown = board.advice(self._analysis) if self._analysis else None
        waiting = self._thinking.waiting(label) if self._thinking else None
        meaning = tag("p.hint", self._coach.meaning)
        return tag("div.coach", shown, waiting or meaning, role="group", aria_label="Coach")

    @on_press("coach")
    def _on_coach(self) -> None:
        self._on = not self._on
