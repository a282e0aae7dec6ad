"""Exercises, and positions for lessons: `course.exercise("who_wins", seed=1)`."""

from typing import Any

from .core.chance import new_seed
from .core.errors import IllusionsError
from .core.exercise import Exercise
from .core.words import quoted, suggestion
from .games import GAMES, course_of
from .prestige.course.challenge import challenge, load_challenge
from .prestige.course.scene import position, ready

__all__ = ["challenge", "exercise", "load_challenge", "position", "ready"]


def exercise(kind: str, level: int = 1, seed: int | None = None) -> Exercise[Any]:
    """A generated exercise, of any game. The same seed gives the same one."""
    known: list[str] = []
    for game in GAMES:
        kinds = course_of(game).kinds
        if kind in kinds:
            return kinds[kind].generate(level, new_seed() if seed is None else seed)
        known += kinds
    raise IllusionsError(f"{quoted(kind)} is not a kind of exercise. {suggestion(kind, known)}")
