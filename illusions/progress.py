"""A learner's attempts, and what follows from them: lessons done, and rules to practise."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from typing import Any

from .core.chance import Chance
from .core.exercise import Course, Drill, Lesson, S
from .games import game_of_page, game_of_rule
from .store import Store, StoreError

_REMEMBERED = 4  # attempts on a rule; an older miss is forgiven
_WEIGHT_OF_A_MISS = 4


@dataclass(frozen=True)
class Attempt:
    lesson: str  # a lesson's id, a game's practice page, or "poll"
    step: int
    kind: str
    level: int
    seed: int
    rules: tuple[str, ...]  # the one that was missed, or all that were shown to be known
    correct: bool
    answer: tuple[str, ...] = ()
    hints: int = 0
    misconception: str | None = None

    @property
    def game(self) -> str:
        return game_of_rule(self.rules[0]) if self.rules else game_of_page(self.lesson)

    @property
    def known(self) -> bool:
        """Right, and not by copying the last hint."""
        return self.correct and self.hints < 3


_COLUMNS = ", ".join(field.name for field in fields(Attempt))


class Progress:
    """If the store fails, `trouble` says why, and attempts are kept in memory."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or Store()
        self.trouble = ""
        self.attempts: list[Attempt] = []
        try:
            self.attempts = [each for _, each, _ in attempts_of(self.store, [self.store.owner])]
        except StoreError as error:
            self.trouble = f"Your progress cannot be read. {error}"

    def record(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        row = [json.dumps(v) if isinstance(v, tuple) else v for v in astuple(attempt)]
        row.append(self.store.owner)
        try:
            with self.store.transaction() as db:
                marks = ", ".join("?" * len(row))
                db.execute(
                    f"INSERT INTO attempts ({_COLUMNS}, owner) VALUES ({marks})",
                    row,
                )
            self.trouble = ""
        except StoreError as error:
            self.trouble = f"You can go on, but your progress is not being saved. {error}"

    def reset(self, course: Course[S]) -> None:
        """Forget its attempts and its lessons' games. Games from the Play page stay."""
        owner = self.store.owner
        stored = (each for _, each, _ in attempts_of(self.store, [owner]))  # other tabs' too
        gone = [each for each in stored if each.game == course.game]
        with self.store.transaction() as db:
            kinds = {(owner, each.lesson, each.kind) for each in gone}
            db.executemany(
                "DELETE FROM attempts WHERE owner = ? AND lesson = ? AND kind = ?", kinds
            )
            shelves = [(owner, each.id) for each in course.lessons]
            db.executemany("DELETE FROM games WHERE owner = ? AND shelf = ?", shelves)
        self.attempts = [each for each in self.attempts if each.game != course.game]

    def in_course(self, course: Course[S]) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.game == course.game]

    def of(self, lesson: Lesson[S]) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.lesson == lesson.id]

    def steps_done(self, lesson: Lesson[S], *, exam: bool = False) -> set[int]:
        """In an exam a wrong answer finishes its step too."""
        return {attempt.step for attempt in self.of(lesson) if attempt.correct or exam}

    def misses(self) -> dict[str, int]:
        """By rule, how many of the latest attempts on it went wrong."""
        counts = {
            r: sum(not a.known for a in each) for r, each in latest_by_rule(self.attempts).items()
        }
        return {rule: count for rule, count in counts.items() if count}

    def draw(self, drills: Sequence[Drill[S]], chance: Chance) -> Drill[S]:
        """A drill to practise: the more its rules were missed, the likelier."""
        misses = self.misses()
        worst = [max(misses.get(rule, 0) for rule in drill.rules) for drill in drills]
        weighted = zip(drills, worst, strict=True)
        return chance.choice([d for d, n in weighted for _ in range(1 + _WEIGHT_OF_A_MISS * n)])


def latest_by_rule(attempts: Sequence[Attempt]) -> dict[str, list[Attempt]]:
    by_rule: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        for rule in attempt.rules:
            by_rule[rule].append(attempt)
    return {rule: each[-_REMEMBERED:] for rule, each in by_rule.items()}


def attempts_of(store: Store, owners: Sequence[int]) -> list[tuple[int, Attempt, str]]:
    """The oldest first, each with its owner and its time in UTC."""
    rows = store.rows(
        f"SELECT owner, made_at, {_COLUMNS} FROM attempts"
        " WHERE owner IN (SELECT value FROM json_each(?)) ORDER BY id",
        json.dumps(list(owners)),
    )
    return [(owner, _attempt(row), made_at) for owner, made_at, *row in rows]


def _attempt(row: Sequence[Any]) -> Attempt:
    lesson, step, kind, level, seed, rules, correct, answer, hints, misconception = row
    rules, answer = tuple(json.loads(rules)), tuple(json.loads(answer))
    return Attempt(
        lesson, step, kind, level, seed, rules, bool(correct), answer, hints, misconception
    )
