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
    def __init__(self, frames: Sequence[Frame[Any]], picture: Callable[[Any], Child]) -> None:
        self.frames, self._picture = frames, picture
        self.at = 0

    @property
    def text(self) -> str:
        return self.frames[self.at].text

    @property
    def game(self) -> Any:
        return self.frames[self.at].scene.game

    def draw(self) -> Markup:
        """The buttons come first, so that they stay put while the picture changes."""
        scene, last = self.frames[self.at].scene, self.at == len(self.frames) - 1
        steps = tag(
            "div.row.steps",
            button("Back", "step", -1, aria_disabled=self.at == 0, data_key="back"),
            tag("span.hint", f"{self.at + 1} of {len(self.frames)}"),
            button(
                "Again" if last else "Next step", "step", 1, "" if last else "main", data_focus=True
            ),
        )
        return tag(
            "div.stepper-view",
            tag("div.telling", tag("p", self.text), steps if self.frames[1:] else None),
            self._picture(scene),
            tag("div.row.afterthought", what_if_button()),
        )

    def to_explore(self) -> tuple[AnyGame, AnyGame]:
        """For the sandbox: this step's game, and the last's."""
        return self.game, self.frames[-1].scene.game

    @on_press("step")
    def _on_step(self, by: int) -> None:
        self.at = max(0, self.at + by) % len(self.frames)
