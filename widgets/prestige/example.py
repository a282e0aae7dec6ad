"""Worked examples of Illusions of Prestige."""

from collections.abc import Iterable, Sequence
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.exercise import Frame
from illusions.prestige.course.scene import Taught
from illusions.prestige.course.walkthrough import Step, walk_deal, walk_moves, walk_score
from illusions.prestige.game import Prestige

from ..course.example import Steps


class Example(Steps):
    """Steps through moves with all hands open. A step is a move, or a move and a remark on it.

    `taught` is the last topic that may be shown, as for `illusions.course.position`. In place of
    `game` you may pass the frames that any game's `walk` makes. `then` is the label of a last
    button, which leads to the next part of the notebook.
    """

    def __init__(
        self,
        game: Prestige | Sequence[Frame[Any]],
        steps: Iterable[Step] = (),
        intro: str = "",
        taught: str = "jokers",
        then: str = "",
        **traits: Any,
    ) -> None:
        frames = list(game) if isinstance(game, list | tuple) else []
        if not frames or not all(isinstance(each, Frame) for each in frames):
            start = Prestige.checked(game, "Example, unless it is given a walk,")
            frames = list(walk_moves(start, steps, intro, Taught.named(taught)))
        elif steps or intro:
            raise IllusionsError("A walk has its steps and its intro already. Give them to walk.")
        super().__init__(frames, then, **traits)

    @classmethod
    def of_deal(cls, game: Prestige, **traits: Any) -> "Example":
        """From the deck to the first player's hand."""
        return cls(walk_deal(Prestige.checked(game, "Example")), **traits)

    @classmethod
    def of_score(cls, game: Prestige, player: str | None = None, **traits: Any) -> "Example":
        """One player's score, a source at a time."""
        return cls(walk_score(Prestige.checked(game, "Example"), player), **traits)
