"""Worked examples, a step at a time."""

from collections.abc import Iterable, Sequence
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.exercise import Frame
from illusions.core.markup import Child, tag
from illusions.prestige.course.scene import Taught
from illusions.prestige.course.walkthrough import Step, walk_deal, walk_moves, walk_score
from illusions.prestige.game import Prestige

from ..panel import Panel, Part
from .stepper import Stepper


def _refusal(given: object) -> IllusionsError:
    return IllusionsError(
        f"Example takes a game of Illusions of Prestige or a walk, not a {type(given).__name__}."
    )


def _checked(game: Prestige) -> Prestige:
    if not isinstance(game, Prestige):
        raise _refusal(game)
    return game


class Example(Panel):
    """Steps through moves with all hands open. A step is a move, or a move and a remark on it.

    `taught` is the last topic that may be shown, as for `illusions.course.position`. For another
    game, pass the frames that its `walk` makes in place of `game`.
    """

    def __init__(
        self,
        game: Prestige | Sequence[Frame[Any]],
        steps: Iterable[Step] = (),
        intro: str = "",
        taught: str = "jokers",
    ) -> None:
        frames = list(game) if isinstance(game, list | tuple) else []
        if isinstance(game, Prestige):
            frames = list(walk_moves(game, steps, intro, Taught.named(taught)))
        if not frames or not all(isinstance(each, Frame) for each in frames):
            raise _refusal(game)
        super().__init__()
        self._stepper = Stepper(frames)
        self._redraw()

    @classmethod
    def of_deal(cls, game: Prestige) -> "Example":
        """From the deck to the first player's hand."""
        return cls(walk_deal(_checked(game)))

    @classmethod
    def of_score(cls, game: Prestige, player: str | None = None) -> "Example":
        """One player's score, a source at a time."""
        return cls(walk_score(_checked(game), player))

    def _parts(self) -> Iterable[Part]:
        return (self._stepper,)

    def _draw(self) -> Child:
        return tag("div.stage.piece.example", self._stepper.draw())

    def _spoken(self) -> str:
        return self._stepper.text

    def _on_what_if(self, _: str) -> None:
        self._cover = self._stepper.sandbox()
