"""The coach in the sandbox: an estimate at once, and then the exact answer if there is one."""

from markupsafe import Markup

from illusions.core.markup import tag
from illusions.prestige.coach.analysis import can_solve, estimated, solved
from illusions.prestige.coach.values import Analysis
from illusions.prestige.game import Prestige
from illusions.prestige.moves import Move

from ...thinking import Thinking
from .hint import MEANING, advice

_REMEMBERED = 200  # positions


class Adviser:
    def __init__(self) -> None:
        self.analysis: Analysis | None = None
        self._about: tuple[Prestige, bool] | None = None
        self._thinking: Thinking[Analysis | None] | None = None
        self._found: dict[tuple[Prestige, bool], Analysis] = {}

    def look(self, game: Prestige, open_hands: bool) -> None:
        if self._about != (about := (game, open_hands)):
            self.rest()
            self._about, self.analysis = about, self._found.get(about)
            if self.analysis is None:
                self._thinking = Thinking(
                    lambda p: estimated(game, open_hands, 0, p), at_once=False
                )
        if self._thinking is None:
            return
        had, self.analysis = self.analysis, self._thinking.look() or self.analysis
        if self._thinking.finished and self.analysis:
            self._thinking = None
            if had is None and open_hands and can_solve(game):
                self._thinking = Thinking(lambda progress: solved(game, progress))
            else:
                self._found = dict([*self._found.items(), (about, self.analysis)][-_REMEMBERED:])

    def rest(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._about = self._thinking = self.analysis = None

    def draw(self, chosen: Move | None) -> Markup:
        label = "Looking for the exact answer…" if self.analysis else "Thinking…"
        shown = advice(self.analysis, chosen) if self.analysis else None
        waiting = self._thinking.waiting(label) if self._thinking else None
        meaning = tag("p.hint", MEANING)
        return tag("div.coach", shown, waiting or meaning, role="group", aria_label="Coach")
