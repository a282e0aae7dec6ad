"""What a poll asks, as plain data, and the exercise that every kernel makes from that."""

import json
from functools import lru_cache
from typing import Any

from ..any_game import analyse, exercise, own_exercise
from ..core.errors import IllusionsError
from ..core.exercise import Exercise
from ..core.fields import Fields
from ..core.files import parse
from ..core.game import AnyGame
from ..games import course_of, courses
from ..records import loads


def generated(kind: str, level: int, seed: int) -> dict[str, Any]:
    return {"kind": kind, "level": level, "seed": seed}


def written(scenario: str) -> dict[str, Any]:
    """A scenario file with a question and a goal."""
    return {"kind": "own", "scenario": scenario}


def position(game: AnyGame, open_hands: bool, title: str = "") -> dict[str, Any]:
    """The coach is asked here, once, and not by thirty kernels."""
    if len(game.legal_moves) < 2:
        raise IllusionsError("There is no choice to make in that position. Step to another one.")
    found = analyse(game, open_hands=open_hands)
    verdicts = {each.move: [found.as_good(each.move), found.reason(each.move)] for each in found}
    keys = {"scenario": game.dumps(), "open": open_hands, "verdicts": verdicts, "title": title}
    return {"kind": "position", **keys}


def title_of(question: str) -> str:
    keys = json.loads(question)
    if "scenario" not in keys:
        kinds = {name: kind for course in courses() for name, kind in course.kinds.items()}
        return kinds[keys["kind"]].title
    file = Fields(parse(keys["scenario"]))
    return keys.get("title") or file.text("title") or file.text("question") or "A position"


@lru_cache(maxsize=4)
def exercise_of(question: str) -> Exercise[Any]:
    keys = json.loads(question)
    if keys["kind"] == "own":
        return own_exercise(keys["scenario"])
    if keys["kind"] == "position":
        game = loads(keys["scenario"])
        if (ask := course_of(game.kind).ask_opinion) is None:
            raise IllusionsError(f"A position of {game.name} cannot be put to the room.")
        return ask(game, keys["open"], keys["verdicts"])
    return exercise(keys["kind"], keys["level"], keys["seed"])
