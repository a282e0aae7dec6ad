"""The guided first hand: the real table, with each rule recalled as it first matters."""

from typing import Any

from illusions.core.markup import Child, tag
from illusions.prestige.course.recall import new_recalls
from illusions.prestige.course.scene import YOU
from illusions.prestige.course.syllabus import FIRST_HAND
from illusions.prestige.game import Prestige
from illusions.store.progress import Attempt, Progress

from ..base.layout import guide
from ..base.panel import store_for
from ..table.saved import SavedSession
from ..table.table import TableView
from .board import PrestigeBoard
from .own_box import box_of

_BOTS = {"Ben": "steady", "Cleo": "steady"}


class GuidedHand(TableView[Prestige]):
    takes = Prestige

    def __init__(self, seed: int = 26, **traits: Any) -> None:
        """The default deal holds a joker, and brings up nearly every rule."""
        store = store_for(traits)
        game = Prestige.deal([YOU, *_BOTS], seed=seed, edition=box_of(store, FIRST_HAND.id))
        super().__init__(SavedSession(store, FIRST_HAND.id, game, _BOTS), **traits)

    def _new_board(self) -> PrestigeBoard:
        board = PrestigeBoard(self._session)
        board.marks_for_you = False
        return board

    def _aside(self) -> Child:
        notes = [
            tag("p", tag("b", Prestige.rulebook.by_id[rule].title, ". "), text)
            for rule, text in new_recalls(self.game, YOU)
        ]
        return super()._aside() or (guide("Remember", notes, tabindex=0) if notes else None)

    def _spoken(self) -> str:
        recalls = new_recalls(self.game, YOU) if self._board.mover or self.game.over else []
        return " ".join([super()._spoken(), *(text for _, text in recalls)])

    def _played_on(self, before: Prestige) -> None:
        if self.game.over:
            step, seed = len(FIRST_HAND.drills), self.game.seed or 0
            Progress(self._store).record(Attempt(FIRST_HAND.id, step, "hand", 1, seed, (), True))
