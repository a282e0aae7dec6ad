"""The guided first week: the real table, with a word on each step as it comes."""

from illusions.core.markup import Child, tag
from illusions.progress import Attempt, Progress
from illusions.trickerion.course.guide import first_week, guidance
from illusions.trickerion.course.syllabus import FIRST_WEEK
from illusions.trickerion.game import Trickerion

from ..panel import button
from ..table.saved import SavedTable
from .table import Table

_BOTS = {"Ben": "steady"}


class GuidedWeek(SavedTable[Trickerion], Table):
    """It is saved, and can be played on after the first week."""

    def __init__(self) -> None:
        super().__init__(FIRST_WEEK.id, first_week(), _BOTS)

    def _guidance(self) -> str:
        return guidance(self._view()) if self._mover else ""

    def _aside(self) -> Child:
        if self._hint() or not (text := self._guidance()):
            return super()._aside()
        guide = tag("div.guide.paper", tag("b.label", "Your guide"), tag("p", text), role="note")
        return tag("div.guided", guide, super()._aside())

    def _spoken(self) -> str:
        return f"{super()._spoken()} {self._guidance()}"

    def _more_tools(self) -> Child:
        return button("Start again", "again", kind="quiet")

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
