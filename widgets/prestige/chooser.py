"""What the card picker and the sheet share: a view, a way to offer a move, and its refusal."""

from collections.abc import Callable

from illusions.core.errors import IllegalMove
from illusions.prestige.coach.reasons import Analysis
from illusions.prestige.moves import Move
from illusions.prestige.view import View

from ..base import Part


class Chooser(Part):
    def __init__(self, view: View, choose: Callable[[str], None], guides: bool = True) -> None:
        """Without `guides`, as in an exercise, nothing shows what is legal or what would win."""
        self.guides = guides
        self.view = view
        self.choose = choose
        self.refusal: IllegalMove | None = None
        self.advice: Analysis | None = None
        self.reset()

    def show(self, view: View, advice: Analysis | None = None) -> None:
        self.advice = advice
        if view is not self.view:
            self.view = view
            self.reset()

    def reset(self) -> None:
        self.refusal = None

    def objection(self, move: Move | str) -> IllegalMove | None:
        try:
            self.view.check(move)
        except IllegalMove as refusal:
            return refusal
        return None

    def offer(self, move: Move | str) -> None:
        self.refusal = self.objection(move) if self.guides else None
        if self.refusal is None:
            self.choose(str(move))
