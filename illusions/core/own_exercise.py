"""The exercise that a scenario file asks, by a goal, by right moves, or as a guided lesson."""

from dataclasses import replace
from typing import Any

from .choice import RightMoves, choice, spelt
from .errors import IllusionsError, InvalidSetup
from .exercise import Course, Exercise
from .fields import seat_of
from .game import AnyGame
from .guided import guided
from .study import Study
from .words import listed, quoted

WAYS = ("goal", "right", "learner")  # the keys of which an exercise has one


def exercise_in(study: Study[Any], course: Course[Any]) -> Exercise[Any]:
    """It is refused unless it can be solved."""
    keys = study.exercise
    _check_keys(keys)
    game, question = study.start.end.game, keys["question"]
    open_hands, replies = keys.get("open_hands", False), {}
    made: Exercise[Any]
    if keys.get("learner"):
        learner = game.players[seat_of(keys["learner"], game.players)]
        made = guided(study, learner, question, open_hands)
    elif game.over:
        raise IllusionsError("The game is over, so there is no move to ask for.")
    else:
        make = _with_goal if keys.get("goal") else _with_moves
        made = make(game, course, keys)
        replies = {_spelt(game, "replies", m): text for m, text in keys.get("replies", {}).items()}
    nudge = keys.get("hint") or made.nudge
    return replace(made, question=question, nudge=nudge, replies={**made.replies, **replies})


def _check_keys(keys: dict[str, Any]) -> None:
    defects = [] if keys.get("question", "").strip() else ["question: is missing."]
    if not (given := [way for way in WAYS if keys.get(way)]):
        defects.append(
            "goal: is missing. Give a goal, or the `right` moves, or a `learner` to guide."
        )
    elif given[1:]:
        defects.append(f"{listed(given)}: an exercise has only one of these.")
    if defects:
        raise InvalidSetup(defects)


def _with_goal(game: AnyGame, course: Course[Any], keys: dict[str, Any]) -> Exercise[Any]:
    if course.challenge is None:
        raise IllusionsError(f"goal: {game.name} has no goals. List the `right` moves instead.")
    return course.challenge(game, keys["question"], keys["goal"])


def _with_moves(game: AnyGame, course: Course[Any], keys: dict[str, Any]) -> Exercise[Any]:
    right = [_spelt(game, "right", move) for move in keys["right"]]
    ask = course.ask_opinion or choice
    asked = ask(game, keys.get("open_hands", False), RightMoves(game, right))
    return replace(asked, rule="", replies=dict.fromkeys(right, ""))


def _spelt(game: AnyGame, key: str, move: str) -> str:
    """It must be legal. The rules have their own reply to a move that is not."""
    try:
        return spelt(game, move, strictly=True)
    except IllusionsError as error:
        raise IllusionsError(f"{key}: {quoted(move)}: {error}") from error
