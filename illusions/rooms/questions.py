"""What a poll asks, as plain data, and the exercise that every kernel makes from that."""

import json
from functools import lru_cache
from typing import Any

from ..any_game import analyse, exercise, kind_named, own_exercise
from ..core.choice import THEN, choice, what_follows
from ..core.errors import IllusionsError
from ..core.exercise import Exercise
from ..core.fields import Fields
from ..core.files import parse
from ..core.game import AnyGame
from ..core.guided import Guided
from ..games import course_or_empty, spec_of
from ..records import AnyStudy, loads
from ..store.progress import OWN

Question = dict[str, Any]
NOT_GENERATED = (OWN, "position")  # kinds of question


def generated(kind: str, level: int, seed: int) -> Question:
    return {"kind": kind, "level": level, "seed": seed}


def written(scenario: str) -> Question:
    """An exercise file. A bad one is refused here, and not on thirty screens."""
    if isinstance(own_exercise(scenario), Guided):
        raise IllusionsError("is a guided lesson. Put it in a lesson, and send everyone there.")
    return {"kind": OWN, "scenario": scenario}


def position(
    game: AnyGame, open_hands: bool, title: str = "", right: str = "", why: str = ""
) -> Question:
    """The coach is asked here, once, and not by thirty kernels. With none, `right` is needed."""
    if len(game.legal_moves) < 2:
        raise IllusionsError("There is no choice to make in that position. Step to another one.")
    if spec_of(game.kind).coach:
        found = analyse(game, open_hands=open_hands)
        verdicts = {e.move: [found.as_good(e.move), found.reason(e.move)] for e in found}
    elif right:
        verdicts = {right: [True, why or what_follows(game, right)]}
    else:
        advice = "In the sandbox, make the right move and then step back."
        raise IllusionsError(f"{game.name} has no coach to judge the answers. {advice}")
    keys = {"scenario": game.dumps(), "open": open_hands, "verdicts": verdicts, "title": title}
    return {"kind": "position", **keys}


def of_study(study: AnyStudy, open_hands: bool, title: str = "") -> Question:
    """Where it stands. Its next move is the right one, unless there is a coach to ask."""
    game, why = study.game, ""
    right: list[str] = []
    for moment in study.line.path[game.move_count + 1 :]:
        if moment.game.last_mover != game.to_move or (right and not moment.game.undo().is_midway):
            break
        right.append(moment.game.last_move)
        why = moment.comment or why
    return position(game, open_hands, title, THEN.join(right), why)


def title_of(question: str) -> str:
    keys = json.loads(question)
    if "scenario" not in keys:
        return kind_named(keys["kind"]).title
    file = Fields(parse(keys["scenario"]))
    return keys.get("title") or file.text("title") or file.text("question") or "A position"


@lru_cache(maxsize=4)
def exercise_of(question: str) -> Exercise[Any]:
    keys = json.loads(question)
    if keys["kind"] == OWN:
        return own_exercise(keys["scenario"])
    if keys["kind"] == "position":
        game = loads(keys["scenario"])
        ask = course_or_empty(game.kind).ask_opinion or choice
        return ask(game, keys["open"], keys["verdicts"])
    return exercise(keys["kind"], keys["level"], keys["seed"])
