"""The steps of a worked example, one at a time."""

from collections.abc import Callable, Sequence
from typing import Any

from markupsafe import Markup

from illusions.core.exercise import Frame
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag

from ..base import Part, button, on_press
from ..base.controls import what_if_button


class Stepper(Part):
    def __init__(
        self,
        frames: Sequence[Frame[Any]],
        picture: Callable[[Any], Child],
        offers_what_if: bool = True,
    ) -> None:
        self.frames, self._picture = frames, picture
        self._what_if = what_if_button() if offers_what_if else None
        self.at = 0

    @property
    def text(self) -> str:
        return self.frames[self.at].text

    @property
    def game(self) -> Any:
        return self.frames[self.at].scene.game

    def draw(self, onward: Child = None) -> Markup:
        """After the last step, `onward` takes the place of the step button."""
        scene, last = self.frames[self.at].scene, self.at == len(self.frames) - 1
        middle = tag("span.hint", f"{self.at + 1} of {len(self.frames)}")
        way_on: Child = button("Next step", "step", 1, "main", data_focus=True)
        if last and onward:
            middle, way_on = button("Again", "step", 1, "quiet", data_key="again"), onward
        elif last:
            way_on = button("Again", "step", 1, data_focus=True)
        back = button("Back", "step", -1, aria_disabled=self.at == 0, data_key="back")
        steps = tag("div.row.steps", back, middle, self._what_if, way_on)
        alone = tag("div.row.actions", self._what_if, onward)
        return tag(
            "div.stepper-view",
            tag("div.on-show", self._picture(scene)),
            tag("div.telling.foot", tag("p", self.text), steps if self.frames[1:] else alone),
            data_steady=True,
            data_whole=self.at,
        )

    def to_explore(self) -> tuple[AnyGame, AnyGame]:
        """For the sandbox: this step's game, and the last's."""
        return self.game, self.frames[-1].scene.game

    @on_press("step")
    def _on_step(self, by: int) -> None:
        self.at = max(0, self.at + by) % len(self.frames)
