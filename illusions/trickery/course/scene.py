"""What an example or an exercise puts on show."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...core import walk as walking
from ...core.exercise import Frame
from ..game import Trickery

YOU = "You"


@dataclass(frozen=True)
class Scene:
    game: Trickery
    eyes: str | None = None  # a player, or None to show every card
    favor: bool = False  # whether collections are shown with what they score
    tells: bool = True  # whether a card that the eyes can work out is shown
    only: str | None = None  # a player whose collection is shown in place of the table

    def walk(self, steps: Iterable[walking.Step], intro: str) -> list[Frame["Scene"]]:
        """With every card face up."""
        opened = replace(self, eyes=None, favor=True, tells=True)
        return walking.walk(self.game, steps, intro, lambda game: replace(opened, game=game))


def walk(
    game: Trickery, steps: Iterable[walking.Step] = (), intro: str = "", eyes: str | None = None
) -> list[Frame[Scene]]:
    """The frames of an example, for `widgets.Example`. Without `eyes`, every card is face up."""
    Trickery.checked(game, "This walk")
    return walking.walk(game, steps, intro, lambda each: Scene(each, eyes, favor=True), eyes)
