"""The way from any moment into the sandbox, which opens over the page and leaves it as it was."""

from functools import lru_cache

from markupsafe import Markup

from illusions.core.study import Study
from illusions.games import AnyGame

from ..panel import Screen, button


def what_if_button() -> Markup:
    return button("What if?", "what_if", kind="quiet", title="Open this moment in the sandbox")


@lru_cache(maxsize=1)  # so that coming back to the same moment finds it as it was left
def what_if(game: AnyGame, line: AnyGame | None = None, eyes: str | None = None) -> Screen:
    """The sandbox at `game`. `line` is how play went on from there, if it did."""
    from .workroom import Workroom  # most visits to a page never need it

    goes_on = line is not None and game in line.history
    study = Study(line if line and goes_on else game)
    study.back(study.game.move_count - game.move_count)
    return Workroom(study, eyes)
