"""What the generators share: positions made to order, and the two forms of exercise."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...core.chance import MAX_SEED, Chance
from ...core.exercise import Answer, Exercise, Mistake, Typed, as_answer
from ...core.questions import Question, Task
from ...core.seating import NAMES
from ..cards import Trick, tricks
from ..game import Trickerion
from ..notation import read_move
from ..powers import Power
from ..spoken import in_words
from .misconceptions import Believes
from .scene import Scene

Made = Exercise[Scene] | None
Keys = Mapping[str, Any]

YOU, RIVALS = "You", NAMES[1:]


def some_tricks(chance: Chance, level: int = 1) -> list[Trick]:
    return chance.shuffled(each for each in tricks().values() if each.level == level)


def position(chance: Chance, mine: Keys, *rivals: Keys, **keys: Any) -> Trickerion:
    seats = {YOU: mine, **dict(zip(RIVALS, rivals or [{}], strict=False))}
    return Trickerion.set_up(seats, seed=chance.below(MAX_SEED), **keys)


def at_work(
    chance: Chance, mine: Keys, who: str, spot: str, *rivals: Keys, **keys: Any
) -> Trickerion:
    """The learner has just placed this character. Ben's go is next, so that the week goes on."""
    first, *others = rivals or [{}]
    mine = {
        "team": f"{who} apprentice1" if who != "apprentice1" else who,
        **mine,
        "assigned": {who: location_of(spot)},
    }
    waiting = {"assigned": {"apprentice1": "workshop"}, **first}
    return position(chance, mine, waiting, *others, phase="place", **keys).play(
        f"place {who} {spot}"
    )


def location_of(spot: str) -> str:
    word = spot.split()[0]
    return "theater" if word.endswith("day") else word


def scene(game: Trickerion, parts: str, *cards: Trick | Power, guides: bool = False) -> Scene:
    return Scene(game, tuple(parts.split()), guides, cards)


def ask(
    shown: Scene,
    right: Typed,
    wrong: Mapping[Believes, Typed],
    moves: Sequence[str] = (),
    **keys: Any,
) -> Made:
    """`moves` show how it comes out. Nobody would give a number below zero."""
    likely = {belief: a for belief, a in wrong.items() if not (isinstance(a, int) and a < 0)}
    return Question(
        scene=shown,
        right=as_answer(right),
        mistakes=[Mistake(*each) for each in likely.items()],
        walk=lambda _: shown.walk(moves, keys["question"] if moves else keys["why"]),
        **keys,
    )


def task(
    shown: Scene,
    goal: Callable[[Trickerion], tuple[bool, str] | None],
    one_way: Iterable[str],
    wrong: Mapping[Believes, Iterable[Sequence[str]]],
    **keys: Any,
) -> Made:
    """A misconception may lead to several sequences of moves."""

    def describe(moves: Answer) -> str:
        return " ".join(f"{in_words(read_move(move))}." for move in moves)

    return Task(
        scene=shown,
        goal=goal,
        one_way=tuple(one_way),
        mistakes=[Mistake(belief, moves) for belief, ways in wrong.items() for moves in ways],
        spell=lambda move: str(read_move(move)),
        describe=describe,
        walk=lambda moves: shown.walk(moves, keys["question"]),
        **keys,
    )


def out_of_points(game: Trickerion) -> bool:
    """The learner's go is over, or has nothing left to spend."""
    at = game.board
    return not at.pending and (at.go is None or not at.go.points)
