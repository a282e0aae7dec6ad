"""Worked examples, a step at a time, and the button that leads on from one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from illusions.core.exercise import Frame
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag

from ..base import Panel, Parts, on_press
from ..base.game_panel import GamePanel
from ..exercise.stepper import Stepper
from ..games import widgets_of
from ..sandbox.view import what_if


def onward_button(label: str) -> Markup:
    """Scrolls to the next part of the notebook. The kernel hears nothing of it."""
    return tag("button.button.main", label, type="button", data_onward=True, data_focus=True)


class Onward(Panel):
    """A button that leads to the next part of the notebook."""

    def __init__(self, label: str = "To the exercises", **traits: Any) -> None:
        super().__init__(**traits)
        self._label = label
        self._redraw()

    def _draw(self) -> Child:
        return tag("div.row.lead-on", onward_button(self._label))


class Steps(GamePanel[AnyGame]):
    """`game` is the step on show. If another game is set, that alone is shown."""

    def __init__(self, frames: Sequence[Frame[Any]], then: str = "", **traits: Any) -> None:
        """`then` is the label of a last button, which leads to the next part of the notebook."""
        self._then = then
        super().__init__(frames[0].scene.game, **traits)
        self._frames, self.takes = frames, type(self.game)
        self._stepper = Stepper(frames, widgets_of(self.game.kind).exercise_form().picture)
        self._redraw()

    def _follow_game(self, change: Any) -> None:
        stepper, game = self._stepper, self.game
        if game is not stepper.game:
            steps = [n for n, frame in enumerate(self._frames) if frame.scene.game is game]
            alone = Frame(game.verdict, replace(self._frames[0].scene, game=game))
            stepper.frames, stepper.at = (self._frames, steps[0]) if steps else ([alone], 0)
        self._redraw()

    def _after_press(self) -> None:
        self.game = self._stepper.game

    def _parts(self) -> Parts:
        return (self._stepper,)

    def _draw(self) -> Child:
        onward = onward_button(self._then) if self._then else None
        return tag("div.stage.piece.example", self._stepper.draw(onward))

    def _spoken(self) -> str:
        return self._stepper.text

    @on_press("what_if")
    def _on_what_if(self) -> None:
        self._cover = what_if(self._store, *self._stepper.to_explore(), simple=True)
