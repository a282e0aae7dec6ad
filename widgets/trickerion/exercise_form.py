"""An exercise of Trickerion, answered on the board with the table's own controls."""

from illusions.core.markup import Child
from illusions.core.questions import Task
from illusions.trickerion.course.scene import Scene
from illusions.trickerion.pictures.powers import held_power
from illusions.trickerion.pictures.signs import STILL, Touch
from illusions.trickerion.pictures.table import parts_picture
from illusions.trickerion.powers import Power
from illusions.trickerion.view import View

from ..base import Parts
from ..base.rules import status_line
from ..exercise.form import ExerciseForm
from .controls import Controls
from .reference import held_trick


class TrickerionForm(ExerciseForm[Scene]):
    @staticmethod
    def picture(scene: Scene, touch: Touch = STILL, planner: Child = None) -> Child:
        cards = [held_power(c) if isinstance(c, Power) else held_trick(c) for c in scene.tricks]
        return parts_picture(scene.game.board, 0, scene.parts, touch, planner, scene.guides, cards)

    def _make_controls(self) -> Parts:
        self._board = Controls(self._view, self._play, guides=False)
        return (self._board,) if self._is_live else ()

    @property
    def _view(self) -> View:
        return self._scene.game.view(self._scene.game.players[0])

    @property
    def _is_live(self) -> bool:
        return isinstance(self.exercise, Task) and self.verdict is None

    def _play(self, move: str) -> View:
        if self._is_live:
            self._move(move)
        return self._view

    def _table(self) -> Child:
        if not self._is_live:
            return super()._table()
        self._board.show(self._view)
        return self.picture(self._scene, self._board, self._board.planner())

    def _at_the_table(self) -> Child:
        return self._board.dialog() if self._is_live else None

    def _move_buttons(self) -> Child:
        board, asks = self._board, self._view.board.pending
        status = status_line("trickerion", self._view.prompt, board.refusal)
        return status if asks or board.refusal else None, board.bar()
