"""The calls that work for any game, by asking its spec."""

from typing import Any

from .core.chance import new_seed
from .core.coach import AnyAnalysis, Progress
from .core.comparison import Comparison
from .core.errors import IllusionsError
from .core.exercise import Exercise
from .core.fields import Fields
from .core.files import parse
from .core.game import AnyGame, Game
from .core.pages import DEFAULT_GAME
from .core.words import quoted, suggestion
from .games import GAMES, course_of, courses, spec_of


def analyse(
    game: AnyGame,
    *,
    by: str | None = None,
    open_hands: bool = False,
    seed: int = 0,
    progress: Progress | None = None,
) -> AnyAnalysis:
    """Every move of `by` or else `to_move`, from what that seat knows, or with all hands open."""
    spec = spec_of(Game.checked(game, "The coach").kind)
    if spec.coach is None:
        raise IllusionsError(f"{spec.name} has no coach.")
    return spec.coach.analyse(game, by=by, open_hands=open_hands, seed=seed, progress=progress)


def compare(one: AnyGame, other: AnyGame, names: tuple[str, str] = ("A", "B")) -> Comparison[Any]:
    """Two games side by side."""
    spec = spec_of(Game.checked(one, "compare").kind)
    return spec.comparison(one, spec.game.checked(other, "compare"), names)


def exercise(kind: str, level: int = 1, seed: int | None = None) -> Exercise[Any]:
    """A generated exercise. The same seed gives the same one."""
    known: list[str] = []
    for course in courses():
        if kind in course.kinds:
            return course.kinds[kind].generate(level, new_seed() if seed is None else seed)
        known += course.kinds
    raise IllusionsError(f"{quoted(kind)} is not a kind of exercise. {suggestion(kind, known)}")


def own_exercise(text: str) -> Exercise[Any]:
    """From the text of a scenario file that has a question and a goal."""
    fields = Fields(parse(text))
    game = fields.data.get("game")
    course = course_of(game if isinstance(game, str) and game in GAMES else DEFAULT_GAME)
    if course.read_exercise is None:
        raise IllusionsError(f"{spec_of(course.game).name} has no exercises from files.")
    return course.read_exercise(fields)
