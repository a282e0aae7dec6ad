"""The steps of a worked example, one at a time."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from illusions.core.exercise import Frame
from illusions.core.markup import flag, tag

from ..games import asking_of
from ..panel import Part, Screen, button
from ..sandbox.what_if import what_if, what_if_button


class Stepper(Part):
    def __init__(self, frames: Sequence[Frame[Any]]) -> None:
        self.frames = frames
        self.at = 0

    @property
    def text(self) -> str:
        return self.frames[self.at].text

    def draw(self) -> Markup:
        """The buttons come first, so that they stay put while the picture changes."""
        scene, last = self.frames[self.at].scene, self.at == len(self.frames) - 1
        steps = tag(
            "div.row.steps",
            button("Back", "step", -1, aria_disabled=flag(self.at == 0), data_key="back"),
            tag("span.hint", f"{self.at + 1} of {len(self.frames)}"),
            button(
                "Again" if last else "Next step", "step", 1, "" if last else "main", data_focus=""
            ),
        )
        return tag(
            "div.stepper-view",
            tag("div.telling", tag("p", self.text), steps if self.frames[1:] else None),
            asking_of(scene.game.kind).picture(scene),
            tag("div.row.afterthought", what_if_button()),
            data_game=scene.game.kind,
        )

    def sandbox(self) -> Screen:
        return what_if(self.frames[self.at].scene.game, self.frames[-1].scene.game)

    def _on_step(self, by: str) -> None:
        self.at = max(0, self.at + int(by)) % len(self.frames)
