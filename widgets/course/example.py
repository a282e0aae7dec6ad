"""Worked examples, a step at a time."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.exercise import Frame
from illusions.core.markup import Child, flag, tag
from illusions.prestige.course.scene import Scene, Taught
from illusions.prestige.course.walkthrough import Step, walk_deal, walk_moves, walk_score
from illusions.prestige.game import Prestige

from ..panel import Panel, Part, Screen, button
from ..prestige.what_if import what_if, what_if_button
from .scene import sheet_of, table_of


class Stepper(Part):
    def __init__(self, frames: Sequence[Frame[Scene]]) -> None:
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
            table_of(scene, reveal=True),
            sheet_of(scene),
            tag("div.row.afterthought", what_if_button()),
        )

    def sandbox(self) -> Screen:
        return what_if(self.frames[self.at].scene.game, self.frames[-1].scene.game)

    def _on_step(self, by: str) -> None:
        self.at = max(0, self.at + int(by)) % len(self.frames)


class Example(Panel):
    """Steps through moves with all hands open. A step is a move, or a move and a remark on it.

    `taught` is the last topic that may be shown, as for `illusions.course.position`.
    """

    def __init__(
        self, game: Prestige, steps: Iterable[Step] = (), intro: str = "", taught: str = "jokers"
    ) -> None:
        if not isinstance(game, Prestige):
            raise IllusionsError(f"Example takes a game, and not a {type(game).__name__}.")
        super().__init__()
        self._show(walk_moves(game, steps, intro, Taught.named(taught)))

    @classmethod
    def of_deal(cls, game: Prestige) -> "Example":
        """From the deck to the first player's hand."""
        return cls(game)._show(walk_deal(game))

    @classmethod
    def of_score(cls, game: Prestige, player: str | None = None) -> "Example":
        """One player's score, a source at a time."""
        return cls(game)._show(walk_score(game, player))

    def _show(self, frames: Sequence[Frame[Scene]]) -> "Example":
        self._stepper = Stepper(frames)
        self._redraw()
        return self

    def _parts(self) -> Iterable[Part]:
        return (self._stepper,)

    def _draw(self) -> Child:
        return tag("div.stage.piece.example", self._stepper.draw())

    def _spoken(self) -> str:
        return self._stepper.text

    def _on_what_if(self, _: str) -> None:
        self._cover = self._stepper.sandbox()
