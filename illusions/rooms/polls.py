"""A question put to the whole room. Each learner's first answer is the one that counts."""

import json
from dataclasses import dataclass
from typing import Any

from ..core.errors import IllusionsError
from ..core.exercise import Answer
from .room import Room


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
        query += " WHERE room = ? AND state != 'closed'"
        return next((Poll(*row) for row in self._store.rows(query, self.room.id)), None)

    def pose(self, question: dict[str, Any]) -> None:
        room = (self.room.id,)
        with self._store.transaction() as db:
            db.execute("UPDATE polls SET state = 'closed' WHERE room = ?", room)
            db.execute(
                "INSERT INTO polls (room, question) VALUES (?, ?)", (*room, json.dumps(question))
            )
            db.execute(
                "UPDATE learners SET before_poll = place WHERE room = ? AND place != 'poll'", room
            )
            db.execute("UPDATE learners SET place = 'poll', news = news + 1 WHERE room = ?", room)

    def reveal(self) -> None:
        with self._store.transaction() as db:
            db.execute(
                "UPDATE polls SET state = 'revealed' WHERE room = ? AND state = 'open'",
                (self.room.id,),
            )
        self.room.change("1")

    def close(self) -> None:
        """Everyone goes back to where they were."""
        room = (self.room.id,)
        with self._store.transaction() as db:
            db.execute("UPDATE polls SET state = 'closed' WHERE room = ?", room)
            db.execute(
                "UPDATE learners SET place = before_poll WHERE room = ? AND place = 'poll'", room
            )
        self.room.change("1")

    def answer(self, poll: Poll, learner: int, answer: Answer, correct: bool) -> None:
        with self._store.transaction() as db:
            taken = db.execute(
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
        rows = self._store.rows(query, poll.id)
        return {who: (tuple(json.loads(answer)), bool(right)) for who, answer, right in rows}
