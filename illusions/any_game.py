"""The calls that work for any game, by asking its spec."""

from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Any

from .core.chance import new_seed
from .core.coach import AnyAnalysis, Progress
from .core.comparison import Comparison
from .core.errors import IllusionsError
from .core.exercise import Exercise, Kind
from .core.fields import Fields
from .core.files import parse
from .core.game import AnyGame, Game
from .core.own_exercise import exercise_in
from .core.pages import DEFAULT_GAME
from .core.record import read_study
from .core.words import is_you, quoted, suggestion
from .games import GAMES, course_or_empty, courses, spec_of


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


def kind_named(name: str, likeliest: str = DEFAULT_GAME) -> Kind[Any]:
    """A kind of generated exercise. Other games' courses are loaded only if need be."""
    known: list[str] = []
    for course in chain([course_or_empty(likeliest)], courses()):
        if name in course.kinds:
            return course.kinds[name]
        known += course.kinds
    raise IllusionsError(f"{quoted(name)} is not a kind of exercise. {suggestion(name, known)}")


def exercise(kind: str, level: int = 1, seed: int | None = None) -> Exercise[Any]:
    """A generated exercise. The same seed gives the same one."""
    return kind_named(kind).generate(level, new_seed() if seed is None else seed)


@lru_cache(maxsize=32)  # a goal takes a search
def own_exercise(text: str) -> Exercise[Any]:
    """From the text of a scenario file that asks a question. It tells the learner who they are."""
    study = read_study(Fields(parse(text)), GAMES)
    found = exercise_in(study, course_or_empty(study.game.kind))
    player = found.scene.player
    if is_you(player) or player in found.question:
        return found
    return replace(found, question=f"You are {player}. {found.question}")
