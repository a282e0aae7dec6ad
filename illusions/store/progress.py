"""A learner's attempts, and what follows from them: lessons done, and rules to practise."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace
from datetime import datetime
from typing import Any, NamedTuple

from ..core.chance import Chance
from ..core.exercise import Answer, Course, Drill, Exercise, Lesson, S, Verdict
from ..core.fields import as_text, as_texts
from ..core.words import plural
from ..games import SPECS, game_of_page, game_of_rule, rule_of
from .store import Store, StoreError

NOT_SAVED = "You can go on, but your progress is not being saved."
OWN = "own"  # the kind of a teacher's exercise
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
    question: str = ""  # of a teacher's exercise
    of_game: str = ""  # if it is not the page's
    reply: str = ""  # the teacher's, to this answer
    own_box: bool = False  # made with the learner's own edition, so nobody else can make it again

    @classmethod
    def at_own(cls, page: str, step: int, exercise: Exercise[Any]) -> "Attempt":
        """At a teacher's exercise, before it is `answered`."""
        rules = (exercise.rule,) if exercise.rule else ()
        return cls(page, step, OWN, 1, 0, rules, False, question=exercise.question)

    @property
    def game(self) -> str:
        if self.of_game in SPECS.entries:
            return self.of_game
        return game_of_rule(self.rules[0]) if self.rules else game_of_page(self.lesson)

    def answered(
        self, exercise: Exercise[Any], answer: Answer, verdict: Verdict, hints: int = 0
    ) -> "Attempt":
        """This says what was asked, and which rules a right answer shows to be known."""
        rules = self.rules if verdict.right else exercise.rules_missed(verdict)
        game = exercise.scene.game.kind
        return replace(
            self,
            rules=rules if exercise.tests_a_rule else (),
            correct=verdict.right,
            answer=answer,
            hints=hints,
            misconception=verdict.misconception,
            of_game="" if game == game_of_page(self.lesson) else game,
            reply=verdict.reply,
        )

    @property
    def known(self) -> bool:
        """Right, and not by copying the last hint."""
        return self.correct and self.hints < 3


_COLUMNS = ", ".join(field.name for field in fields(Attempt))
_FORGET = "UPDATE attempts SET forgotten = 1 WHERE id = ?"


class Progress:
    """If the store fails, `trouble` says why, and attempts are kept in memory. It also tells of
    damaged attempts, until the next one is made."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.trouble = ""
        self.attempts: list[Attempt] = []
        self._damaged: list[int] = []
        try:
            rows, self._damaged = self._read()
            self.attempts = [row.attempt for row in rows]
            self.trouble = damage_notice(len(self._damaged)) if self._damaged else ""
        except StoreError as error:
            self.trouble = f"Your progress cannot be read. {error}"

    def _read(self) -> tuple[list["Row"], list[int]]:
        return read_attempts(self.store, "owner = ? AND NOT forgotten", self.store.owner)

    def record(self, attempt: Attempt) -> None:
        self.attempts.append(attempt)
        try:
            owner = self.store.owner
            with self.store.transaction() as db:
                add_attempt(db, attempt, owner)
                db.executemany(_FORGET, zip(self._damaged))
            self.trouble, self._damaged = "", []
        except StoreError as error:
            self.trouble = f"{NOT_SAVED} {error}"

    def reset(self, course: Course[S]) -> None:
        """Forget its attempts and its lessons' games. Games from the Play page stay, and so does
        the facilitator's record of a learner in a workshop."""
        owner = self.store.owner
        rows, damaged = self._read()  # other tabs' too
        gone = [row.id for row in rows if row.attempt.game == course.game] + damaged
        with self.store.transaction() as db:
            db.executemany(_FORGET, zip(gone))
            if not self.store.is_learners:
                db.execute("DELETE FROM attempts WHERE owner = ? AND forgotten", (owner,))
            shelves = [(owner, each.id) for each in course.lessons]
            db.executemany("DELETE FROM games WHERE owner = ? AND shelf = ?", shelves)
        self.attempts = [each for each in self.attempts if each.game != course.game]
        self._damaged = []

    def in_course(self, course: Course[S]) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.game == course.game]

    def of(self, lesson: Lesson[S]) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.lesson == lesson.id]

    def steps_done(self, lesson: Lesson[S]) -> set[int]:
        return self.done_on(lesson.id)

    def done_on(self, page: str, as_homework: bool = False) -> set[int]:
        """Answers given with one's own box are no homework."""
        right = (each for each in self.attempts if each.lesson == page and each.correct)
        return {each.step for each in right if not (as_homework and each.own_box)}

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


def add_attempt(
    db: sqlite3.Connection, attempt: Attempt, owner: int, time: str | None = None
) -> None:
    """`time` is in UTC, and by default now."""
    row = [json.dumps(v) if isinstance(v, tuple) else v for v in astuple(attempt)]
    values = "?, " * len(row) + "?, coalesce(?, CURRENT_TIMESTAMP)"
    statement = f"INSERT INTO attempts ({_COLUMNS}, owner, made_at) VALUES ({values})"
    db.execute(statement, [*row, owner, time])


def latest_by_rule(attempts: Sequence[Attempt]) -> dict[str, list[Attempt]]:
    by_rule: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        for rule in attempt.rules:
            by_rule[rule].append(attempt)
    return {rule: each[-_REMEMBERED:] for rule, each in by_rule.items()}


class Row(NamedTuple):
    id: int
    owner: int
    attempt: Attempt
    made_at: str  # in UTC


def read_attempts(store: Store, condition: str, *values: object) -> tuple[list[Row], list[int]]:
    """Those that meet the condition, the oldest first; and the ids of any that are damaged."""
    query = f"SELECT id, owner, made_at, {_COLUMNS} FROM attempts WHERE {condition} ORDER BY id"
    rows, damaged = [], []
    for number, owner, made_at, *columns in store.rows(query, *values):
        try:
            datetime.fromisoformat(made_at)
            rows.append(Row(number, owner, _attempt(columns), made_at))
        except (ValueError, TypeError, KeyError):
            if not _is_of_absent_game(str(columns[0])):
                damaged.append(number)
    return rows, damaged


def _is_of_absent_game(lesson: str) -> bool:
    """Answers wait unharmed for a plug-in that is broken, or has been removed."""
    game, dash, _ = lesson.partition("-")
    return bool(dash) and game.isidentifier() and SPECS.get(game) is None


def damage_notice(count: int) -> str:
    """What to say of this many damaged attempts."""
    verb = "is" if count == 1 else "are"
    return f"{plural(count, 'saved answer')} {verb} damaged and left out. The rest are unharmed."


def _attempt(row: Sequence[Any]) -> Attempt:
    lesson, step, kind, level, seed, rules, correct, answer, hints, misconception, *own, box = row
    if not all(isinstance(each, int) for each in (step, level, seed, correct, hints)):
        raise TypeError(row)
    rules, answer = tuple(as_texts(json.loads(rules))), tuple(as_texts(json.loads(answer)))
    for rule in rules:
        rule_of(rule)
    lesson, kind, misconception = as_text(lesson), as_text(kind), as_text(misconception or "")
    question, game, reply = map(as_text, own)
    judged = bool(correct), answer, hints, misconception or None
    return Attempt(
        lesson, step, kind, level, seed, rules, *judged, question, game, reply, bool(box)
    )
