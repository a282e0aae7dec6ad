"""A question put to the whole room. Each learner's first answer is the one that counts."""

import json
import math
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..core.errors import IllusionsError
from ..core.exercise import Answer, Exercise
from ..core.fields import as_texts
from . import questions
from .room import Room, end_polls

Answers = Mapping[int, tuple[Answer, bool]]  # by learner: the answer, and whether it is right

_UNREADABLE = (ValueError, LookupError, TypeError)


@dataclass(frozen=True)
class Poll:
    id: int
    question: str  # JSON, from which `questions.exercise_of` makes the exercise
    revealed: bool
    closes_at: float | None = None  # if it has a timer

    def seconds_left(self) -> int | None:
        if self.closes_at is None or self.revealed:
            return None
        return max(0, math.ceil(self.closes_at - time.time()))


class Polls:
    def __init__(self, room: Room) -> None:
        self.room, self._store = room, room.store

    def current(self) -> Poll | None:
        query = "SELECT id, question, state = 'revealed', CAST(closes_at AS REAL) FROM polls"
        query += " WHERE room = ? AND state IN ('open', 'revealed')"
        for number, question, revealed, closes_at in self._store.rows(query, self.room.id):
            try:
                questions.exercise_of(question)
                return Poll(number, question, bool(revealed), closes_at)
            except _UNREADABLE:
                self.room.damage.add("A question to the room is damaged, and is left out.")
        return None

    def title(self, number: int) -> str:
        try:
            ((question,),) = self._store.rows("SELECT question FROM polls WHERE id = ?", number)
            return questions.title_of(question)
        except _UNREADABLE:
            return "A question that can no longer be read"

    def pose(self, question: dict[str, Any], run: int | None = None, seconds: int = 0) -> None:
        closes_at = time.time() + seconds if seconds else None
        with self._store.transaction() as db:
            end_polls(db, self.room.id)
            db.execute(
                "INSERT INTO polls (room, question, run, closes_at) VALUES (?, ?, ?, ?)",
                (self.room.id, json.dumps(question), run, closes_at),
            )
            db.execute(
                "UPDATE learners SET before_poll = place, place = 'poll', placed_at = ?"
                " WHERE room = ?",
                (time.time(), self.room.id),
            )

    def reveal(self) -> None:
        self._store.write(
            "UPDATE polls SET state = 'revealed' WHERE room = ? AND state = 'open'",
            (self.room.id,),
        )
        self.room.change("1")

    def reveal_if_due(self, now: float) -> None:
        """The server calls this, so that a timer does not depend on anyone's tab."""
        query = "SELECT 1 FROM polls WHERE room = ? AND state = 'open' AND closes_at <= ?"
        if self._store.rows(query, self.room.id, now):
            self.reveal()

    def close(self) -> None:
        """Everyone goes back to where they were."""
        with self._store.transaction() as db:
            end_polls(db, self.room.id)

    def answer(self, poll: Poll, learner: int, answer: Answer, correct: bool) -> None:
        taken = self._store.write(
            "INSERT OR IGNORE INTO answers SELECT id, ?, ?, ? FROM polls"
            " WHERE id = ? AND state = 'open'",
            (learner, json.dumps(answer), correct, poll.id),
        ).rowcount
        self.room.change("id = ?", learner)
        if not taken:
            raise IllusionsError("That did not count: you had answered, or the answer was out.")

    def answers(self, poll: Poll) -> Answers:
        query = "SELECT learner, answer, correct FROM answers WHERE poll = ? ORDER BY rowid"
        exercise, found = questions.exercise_of(poll.question), {}
        for who, text, right in self._store.rows(query, poll.id):
            try:
                if answer := tuple(as_texts(json.loads(text))):
                    exercise.in_words(answer)
                found[who] = answer, bool(right)
            except _UNREADABLE:
                self.room.damage.add("An answer to the question is damaged, and is not counted.")
        return found


def commonest_mistake(exercise: Exercise[Any], answers: Answers) -> tuple[int, str] | None:
    """How many made it, and what puts it right. Answers with one misconception count as one."""
    counts: Counter[str] = Counter()
    words: dict[str, str] = {}
    solved = exercise.judge(exercise.solution())  # whose reason stands beside this already
    for answer, count in Counter(answer for answer, right in answers.values() if not right).items():
        if verdict := exercise.judge(answer):
            known = (m.misconception for m in exercise.mistakes)
            truth = next((m.truth for m in known if m.id == verdict.misconception), "")
            given = f"Their answer: {exercise.in_words(answer)}" if answer else ""
            key = verdict.misconception or repr(answer)
            why = "" if solved and verdict.text == solved.text else verdict.reply or verdict.text
            words[key] = truth or f"{given} {why}".strip() or "Picking nothing."
            counts[key] += count
    return next(((count, words[key]) for key, count in counts.most_common(1)), None)
