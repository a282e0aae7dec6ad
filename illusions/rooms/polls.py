"""A question put to the whole room. Each learner's first answer is the one that counts."""

import json
import time
from dataclasses import dataclass
from typing import Any

from ..core.errors import IllusionsError
from ..core.exercise import Answer
from ..core.fields import as_texts
from . import questions
from .room import Room, end_polls

_UNREADABLE = (ValueError, LookupError, TypeError)


@dataclass(frozen=True)
class Poll:
    id: int
    question: str  # JSON, from which `questions.exercise_of` makes the exercise
    revealed: bool


class Polls:
    def __init__(self, room: Room) -> None:
        self.room, self._store = room, room.store

    def current(self) -> Poll | None:
        query = "SELECT id, question, state = 'revealed' FROM polls"
        query += " WHERE room = ? AND state IN ('open', 'revealed')"
        for row in self._store.rows(query, self.room.id):
            try:
                questions.exercise_of(row[1])
                return Poll(*row)
            except _UNREADABLE:
                self.room.damage.add("A question to the room is damaged, and is left out.")
        return None

    def title(self, number: int) -> str:
        try:
            ((question,),) = self._store.rows("SELECT question FROM polls WHERE id = ?", number)
            return questions.title_of(question)
        except _UNREADABLE:
            return "A question that can no longer be read"

    def pose(self, question: dict[str, Any]) -> None:
        with self._store.transaction() as db:
            end_polls(db, self.room.id)
            db.execute(
                "INSERT INTO polls (room, question) VALUES (?, ?)",
                (self.room.id, json.dumps(question)),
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

    def answers(self, poll: Poll) -> dict[int, tuple[Answer, bool]]:
        """By learner: the answer, and whether it is right."""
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
