"""The guided first hand: the real table, with each rule recalled as it first matters."""

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.rulebook import rulebook
from illusions.prestige.course.recall import new_recalls
from illusions.prestige.course.scene import YOU
from illusions.prestige.course.syllabus import FIRST_HAND
from illusions.prestige.game import Prestige
from illusions.prestige.view import View
from illusions.progress import Attempt, Progress

from ..table.saved import SavedTable
from .table import Table


class GuidedHand(SavedTable[Prestige], Table):
    def __init__(self, seed: int = 26) -> None:
        """The default deal holds a joker, and brings up nearly every rule."""
        game = Prestige.deal([YOU, "Ben", "Cleo"], seed=seed)
        super().__init__(FIRST_HAND.id, game, {"Ben": "steady", "Cleo": "steady"})

    def _recalls(self) -> Markup | None:
        notes = [
            tag("p", tag("b", rulebook("prestige")[rule].title, ". "), text)
            for rule, text in new_recalls(self.game, YOU)
        ]
        label = tag("b.label", "Remember")
        return tag("div.guide.paper", label, notes, tabindex=0, role="note") if notes else None

    def _aside(self) -> Markup:
        return self._recalls() or super()._aside()

    def _result(self, view: View) -> Markup:
        return super()._result(view) + (self._recalls() or "")

    def _next_step(self) -> Child:
        return super()._next_step() if self._held else None  # here the learner makes every mark

    def _spoken(self) -> str:
        recalls = new_recalls(self.game, YOU) if self._mover or self.game.over else []
        return " ".join([super()._spoken(), *(text for _, text in recalls)])

    def _go_to(self, game: Prestige) -> None:
        super()._go_to(game)
        if self.game.over:
            step, seed = len(FIRST_HAND.drills), self.game.seed or 0
            Progress(self._store).record(Attempt(FIRST_HAND.id, step, "hand", 1, seed, (), True))
