"""A lesson's exercises, from the list that its notebook gives or from a course made by clicks."""

import os
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ..any_game import kind_named, own_exercise
from ..core.errors import IllusionsError
from ..core.exercise import Drill, Exercise, Lesson
from ..core.files import naming, read_text
from ..core.pages import DEFAULT_GAME
from ..core.words import quoted
from .made import MadeLesson

Listed = str | tuple[str, int] | os.PathLike[str] | Exercise[Any]

_FORMS = 'a kind such as "who_wins", a pair such as ("who_wins", 2), a file, or a challenge'


@dataclass(frozen=True)
class Step:
    """It has either a `drill` or an exercise of the teacher's `own`."""

    id: int  # progress is kept by this
    drill: Drill[Any] | None = None
    own: Callable[[], Exercise[Any]] | None = None
    words: str = ""  # to read first


def steps_of(lesson: Lesson[Any]) -> list[Step]:
    return [Step(number, drill) for number, drill in enumerate(lesson.drills)]


def listed_steps(items: Iterable[Listed], game: str) -> list[Step]:
    """Each is known by what it asks and not by its place, so a list can be rearranged."""
    steps, names = [], []
    for number, item in enumerate(items, 1):
        with naming(f"Exercise {number}"):
            asked = _read(item, game)
        if isinstance(asked, Drill):
            names.append(f"{asked.kind.id} {asked.level}")
        else:
            names.append(f"{asked.question} {asked.scene.game.dumps()}")
        key = zlib.crc32(f"{names[-1]} {names.count(names[-1])}".encode(errors="replace"))
        steps.append(Step(key, asked) if isinstance(asked, Drill) else Step(key, own=_just(asked)))
    if not steps:
        raise IllusionsError(f"The list of exercises is empty. Each can be {_FORMS}.")
    return steps


def made_steps(lesson: MadeLesson) -> tuple[list[Step], str]:
    """With the words that follow the last of them."""
    steps: list[Step] = []
    words: list[str] = []
    for number, each in enumerate(lesson.steps, 1):
        if not each.is_asked:
            words += filter(None, [each.text.strip()])
            continue
        place = f"{quoted(lesson.name)}, step {number}"
        with naming(place):
            drill = drill_of(each.kind, each.level) if each.kind else None
        own = None if drill else partial(_solved, each.exercise, place)
        steps.append(Step(each.id, drill, own, "\n\n".join(words)))
        words = []
    return steps, "\n\n".join(words)


def drill_of(name: str, level: object, likeliest: str = DEFAULT_GAME) -> Drill[Any]:
    kind = kind_named(name, likeliest)
    if type(level) is not int or level not in kind.levels:
        raise IllusionsError(f"{name} has levels 1 to {len(kind.levels)}, not {quoted(level)}.")
    return Drill(kind, level)


def exercise_file(path: Path) -> Exercise[Any]:
    with naming(path.name):
        return own_exercise(read_text(path))


def _solved(text: str, place: str) -> Exercise[Any]:
    with naming(place):
        return own_exercise(text)


def _just(exercise: Exercise[Any]) -> Callable[[], Exercise[Any]]:
    return lambda: exercise


def _read(item: object, game: str) -> Drill[Any] | Exercise[Any]:
    match item:
        case Exercise():
            return item
        case str() if not Path(item).suffix:
            return drill_of(item, 1, game)
        case str() | os.PathLike():
            return exercise_file(Path(item))
        case (str() as name, level):
            return drill_of(name, level, game)
    raise IllusionsError(f"must be {_FORMS}, and not {quoted(item)}.")
