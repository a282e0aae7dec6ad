"""The guided first week: the real table, with a word on each step as it comes."""

from typing import Any

from illusions.core.markup import Child, tag
from illusions.store.progress import Attempt, Progress
from illusions.trickerion.course.guide import first_week, guidance, strayed
from illusions.trickerion.course.syllabus import FIRST_WEEK
from illusions.trickerion.game import Trickerion

from ..base import ANY_MOMENT, button, on_press
from ..base.layout import guide
from ..base.panel import store_for
from ..table.saved import SavedSession
from ..table.table import TableView

_BOTS = {"Ben": "steady"}
_CHOICE = "Undo to put on a show this week, or play on without one."


class GuidedWeek(TableView[Trickerion]):
    """It is saved, and can be played on after the first week."""

    takes = Trickerion
    _session: SavedSession[Trickerion]

    def __init__(self, **traits: Any) -> None:
        session = SavedSession(store_for(traits), FIRST_WEEK.id, first_week(), _BOTS)
        super().__init__(session, **traits)

    def _guidance(self) -> str:
        if stray := strayed(self.game):
            return f"{stray} {_CHOICE}"
        return guidance(self.game.view(mover)) if (mover := self._board.mover) else ""

    def _aside(self) -> Child:
        if not (text := self._guidance()):
            return None
        # Ben plays on meanwhile, and his move must not swallow the press.
        undo = button("Undo that", "retrace", look="main", data_moment=ANY_MOMENT)
        return guide("Your guide", tag("p", text), undo if strayed(self.game) else None)

    def _spoken(self) -> str:
        return f"{super()._spoken()} {self._guidance()}"

    def _more_tools(self) -> Child:
        return button("Start again", "again", look="quiet")

    def _played_on(self, before: Trickerion) -> None:
        if before.board.turn == 1 < self.game.board.turn:
            what = FIRST_WEEK.id, len(FIRST_WEEK.drills), "week", 1, self.game.seed, ()
            Progress(self._store).record(Attempt(*what, correct=True))

    @on_press("retrace")
    def _on_retrace(self) -> None:
        """Back to the last choice at which a show was still possible."""
        while strayed(before := self._session.game):
            self._session.undo()
            if self._session.game is before:
                break

    @on_press("again")
    def _on_again(self) -> None:
        self._session.start(first_week(), _BOTS)
