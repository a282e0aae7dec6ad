"""What an example or an exercise puts on show."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...core import walk as walking
from ...core.errors import IllusionsError
from ...core.exercise import Frame
from ...core.fields import as_words
from ...core.words import quoted, suggestion
from ..cards import Trick
from ..game import Trickerion
from ..notation import read_move
from ..pictures.table import PARTS
from ..powers import Power
from ..spoken import in_words


def _in_words(written: str) -> str:
    return in_words(read_move(written.rpartition(":")[2]))


@dataclass(frozen=True)
class Scene:
    """The team and the Workshop are the first player's."""

    game: Trickerion
    parts: tuple[str, ...]
    guides: bool = False  # whether Links and missing components are pointed out
    tricks: tuple[Trick | Power, ...] = ()  # further cards to look at

    def walk(self, steps: Iterable[walking.Step], intro: str) -> list[Frame["Scene"]]:
        shown = replace(self, guides=True)
        return walking.walk(
            self.game, steps, intro, lambda game: replace(shown, game=game), None, _in_words
        )


def walk(
    game: Trickerion, steps: Iterable[walking.Step] = (), intro: str = "", show: str = ""
) -> list[Frame[Scene]]:
    """The frames of an example, for `widgets.Example`. `show` names parts of the board."""
    Trickerion.checked(game, "This walk")
    parts = as_words(show).replace(",", " ").split()
    for part in parts:
        if part not in PARTS:
            raise IllusionsError(
                f"{quoted(part)} is no part of the board. {suggestion(part, PARTS)}"
            )
    return Scene(game, tuple(parts) or PARTS).walk(steps, intro)
