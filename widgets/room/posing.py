"""The console's part for polls: choose a question, watch the tally, reveal."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from illusions.core.chance import new_seed
from illusions.core.errors import IllusionsError
from illusions.core.files import naming, read_text
from illusions.core.markup import Child, tag
from illusions.core.words import listed
from illusions.games import LISTINGS, course_of
from illusions.library import Entry
from illusions.prepared import Prepared, prepared
from illusions.prestige.game import Prestige
from illusions.rooms import questions
from illusions.rooms.polls import Poll, Polls
from illusions.rooms.room import Room
from illusions.store import own_exercises

from ..forms import labelled, menu
from ..panel import Part, button
from ..sandbox.keeper import Keeper
from .poll import posed_picture, tally_picture

Question = dict[str, Any]
Sources = dict[str, tuple[str, Callable[[], Question]]]  # by key: a name, and what makes it


class Posing(Part):
    def __init__(self, room: Room) -> None:
        self._room, self._polls, self._keeper = room, Polls(room), Keeper(room.store)
        self._chosen, self._question = "who_wins 1", questions.generated("who_wins", 1, new_seed())

    def _sources(self) -> Sources:
        found: Sources = {}
        for entry in self._keeper.shelf.studies(Prestige.kind, 20):
            found[f"study {entry.id}"] = f"Sandbox: {entry.title}", partial(self._saved, entry)
        for path in own_exercises():
            found[f"file {path.name}"] = f"Your exercise: {path.stem}", partial(_written, path)
        found |= _drills(Prestige.kind, "Lesson")
        for each in prepared(Prestige.kind):
            found[f"prepared {each.path.stem}"] = (
                f"Position: {each.title}",
                partial(_prepared, each),
            )
        for game, listing in LISTINGS.items():
            if game != Prestige.kind:
                found |= _drills(game, f"{listing.name}, lesson")
        return found

    def _saved(self, entry: Entry) -> Question:
        study, eyes = self._keeper.open(entry)
        return questions.position(study.game, open_hands=eyes is None, title=entry.title)

    def draw(self) -> Child:
        if poll := self._polls.current():
            return self._live(poll)
        choices = {key: name for key, (name, _) in self._sources().items()}
        another = button("Another one" if "seed" in self._question else "Read it again", "another")
        controls = (
            labelled("Question", menu("source", "", choices, self._chosen)),
            tag("div.row", button("Ask the room", "pose", kind="main"), another),
            tag(
                "p.hint",
                "A sandbox position is asked at the move, and in the view, where you left it.",
            ),
        )
        preview = posed_picture(questions.exercise_of(json.dumps(self._question)))
        return tag("div.two-parts", preview, tag("div.paper.sheet-of", controls))

    def _live(self, poll: Poll) -> Child:
        exercise, answers = questions.exercise_of(poll.question), self._polls.answers(poll)
        waiting = [
            each.name for each in self._room.learners() if each.here and each.id not in answers
        ]
        reveal = None if poll.revealed else button("Reveal", "reveal", kind="main", data_once="")
        side = (
            tag("p.gist", f"{len(answers)} of {len(answers) + len(waiting)} have answered"),
            tag("div.row", reveal, button("Close the question", "end_poll")),
            tally_picture(exercise, answers, poll.revealed),
            tag("p.hint", f"Not yet: {listed(waiting)}.") if waiting else None,
        )
        return tag("div.two-parts", posed_picture(exercise), tag("div.paper.sheet-of", side))

    def _set_source(self, _: str, key: str) -> None:
        if key not in (sources := self._sources()):
            raise IllusionsError("That is no longer there.")
        self._question, self._chosen = sources[key][1](), key

    def _on_another(self, _: str) -> None:
        self._set_source("", self._chosen)

    def _on_pose(self, _: str) -> None:
        if self._polls.current() is None:
            self._polls.pose(self._question)

    def _on_reveal(self, _: str) -> None:
        self._polls.reveal()

    def _on_end_poll(self, _: str) -> None:
        self._polls.close()
        if "seed" in self._question:
            self._on_another("")


def _drills(game: str, prefix: str) -> Sources:
    found: Sources = {}
    for lesson in course_of(game).lessons:
        for drill in lesson.drills:
            kind, level = drill.kind, drill.level
            name = f"{prefix} {lesson.number}: {kind.title}" + f" ({level})" * (
                len(kind.levels) > 1
            )
            found.setdefault(f"{kind.id} {level}", (name, partial(_generated, kind.id, level)))
    return found


def _generated(kind: str, level: int) -> Question:
    return questions.generated(kind, level, new_seed())


def _prepared(position: Prepared) -> Question:
    return questions.position(position.study().game, open_hands=True)


def _written(path: Path) -> Question:
    with naming(path.name):
        question = questions.written(read_text(path))
        questions.exercise_of(json.dumps(question))  # refuse it here, and not on thirty screens
    return question
