"""The guided first week: the real table, with a word on each step as it comes."""

from illusions.core.markup import Child, tag
from illusions.progress import Attempt, Progress
from illusions.trickerion.course.guide import first_week, guidance, strayed
from illusions.trickerion.course.syllabus import FIRST_WEEK
from illusions.trickerion.game import Trickerion

from ..panel import ANY_MOMENT, button
from ..table.saved import SavedTable
from .table import Table

_BOTS = {"Ben": "steady"}
_CHOICE = "Undo to put on a show this week, or play on without one."


class GuidedWeek(SavedTable[Trickerion], Table):
    """It is saved, and can be played on after the first week."""

    def __init__(self) -> None:
        super().__init__(FIRST_WEEK.id, first_week(), _BOTS)

    def _guidance(self) -> str:
        if stray := strayed(self.game):
            return f"{stray} {_CHOICE}"
        return guidance(self._view()) if self._mover else ""

    def _aside(self) -> Child:
        if self._hint() or not (text := self._guidance()):
            return super()._aside()
        # Ben plays on meanwhile, and his move must not swallow the press.
        undo = button("Undo that", "retrace", kind="main", data_moment=ANY_MOMENT)
        words = tag("b.label", "Your guide"), tag("p", text)
        guide = tag("div.guide.paper", words, undo if strayed(self.game) else None, role="note")
        return tag("div.guided", guide, super()._aside())

    def _spoken(self) -> str:
        return f"{super()._spoken()} {self._guidance()}"

    def _more_tools(self) -> Child:
        return button("Start again", "again", kind="quiet")

    def _on_retrace(self, _: str) -> None:
        """Back to the last choice at which a show was still possible."""
        while strayed(before := self.game):
            self._on_undo("")
            if self.game is before:
                break

    def _on_again(self, _: str) -> None:
        self._start(first_week(), _BOTS)

    def _go_to(self, game: Trickerion) -> None:
        week = self.game.board.turn
        super()._go_to(game)
        if week == 1 < self.game.board.turn:
            step = len(FIRST_WEEK.drills)
            Progress(self._store).record(
                Attempt(FIRST_WEEK.id, step, "week", 1, game.seed, (), True)
            )
