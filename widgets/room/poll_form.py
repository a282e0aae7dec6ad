"""The console's part for polls: choose a question, watch the tally, reveal."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from illusions.core.chance import new_seed
from illusions.core.errors import IllusionsError
from illusions.core.exercise import Course
from illusions.core.files import naming, read_text
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.core.words import listed
from illusions.games import course_of, courses, spec_of
from illusions.prepared import Prepared, prepared
from illusions.rooms import questions
from illusions.rooms.polls import Poll, Polls
from illusions.rooms.room import Room
from illusions.store import Entry
from illusions.store.store import own_exercises

from ..base import Part, button, on_edit, on_press
from ..base.forms import labelled, menu
from ..games import widgets_of
from ..study.autosave import Autosave
from .poll import posed_picture, tally_picture

Question = dict[str, Any]
Sources = dict[str, tuple[str, Callable[[], Question]]]  # by key: a name, and what makes it

_AS_LEFT = "You can also ask about a position from the sandbox, just as you left it there."


class PollForm(Part):
    def __init__(self, room: Room) -> None:
        self._room, self._polls, self._autosave = room, Polls(room), Autosave(room.store)
        drills = _drills(course_of(DEFAULT_GAME))
        self._chosen = widgets_of(DEFAULT_GAME).first_poll or next(iter(drills))
        self._question = drills[self._chosen][1]()

    def _sources(self) -> Sources:
        own: Sources = {}
        ours: Sources = {}
        for course in courses():
            ours |= _drills(course)
            if not (course.ask_opinion and spec_of(course.game).coach):
                continue
            for entry in self._autosave.shelf.studies(course.game, 20):
                own[f"study {entry.id}"] = f"Sandbox: {entry.title}", partial(self._saved, entry)
            for each in prepared(course.game):
                name = f"Position: {each.title}"
                ours[f"prepared {each.path.stem}"] = name, partial(_prepared, each)
        for path in own_exercises():
            own[f"file {path.name}"] = f"Your exercise: {path.stem}", partial(_written, path)
        return own | ours

    def _saved(self, entry: Entry) -> Question:
        study, eyes = self._autosave.open(entry)
        return questions.position(study.game, open_hands=eyes is None, title=entry.title)

    def draw(self) -> Child:
        if poll := self._polls.current():
            return self._live(poll)
        choices = {key: name for key, (name, _) in self._sources().items()}
        another = button("Another one" if "seed" in self._question else "Load it again", "another")
        controls = (
            labelled("Question", menu("source", "", choices, self._chosen)),
            tag("div.row", button("Ask the room", "pose", look="main"), another),
            tag("p.hint", _AS_LEFT),
        )
        preview = posed_picture(questions.exercise_of(json.dumps(self._question)))
        return tag("div.two-parts", preview, tag("div.paper.sheet-of", controls))

    def _live(self, poll: Poll) -> Child:
        exercise, answers = questions.exercise_of(poll.question), self._polls.answers(poll)
        waiting = [
            each.name for each in self._room.learners() if each.here and each.id not in answers
        ]
        reveal = None if poll.revealed else button("Reveal", "reveal", look="main", data_once=True)
        side = (
            tag("p.gist", f"{len(answers)} of {len(answers) + len(waiting)} have answered"),
            tag("div.row", reveal, button("Close the question", "end_poll")),
            tally_picture(exercise, answers, poll.revealed),
            tag("p.hint", f"Not yet: {listed(waiting)}.") if waiting else None,
        )
        return tag("div.two-parts", posed_picture(exercise), tag("div.paper.sheet-of", side))

    @on_edit("source")
    def _on_source(self, key: str) -> None:
        if key not in (sources := self._sources()):
            raise IllusionsError("That is no longer there.")
        self._question, self._chosen = sources[key][1](), key

    @on_press("another")
    def _on_another(self) -> None:
        self._on_source(self._chosen)

    @on_press("pose")
    def _on_pose(self) -> None:
        if self._polls.current() is None:
            self._polls.pose(self._question)

    @on_press("reveal")
    def _on_reveal(self) -> None:
        self._polls.reveal()

    @on_press("end_poll")
    def _on_end_poll(self) -> None:
        self._polls.close()
        if "seed" in self._question:
            self._on_another()


def _drills(course: Course[Any]) -> Sources:
    prefix = "Lesson" if course.game == DEFAULT_GAME else f"{spec_of(course.game).name}, lesson"
    found: Sources = {}
    for lesson in course.lessons:
        for drill in lesson.drills:
            kind, level = drill.kind, drill.level
            name = f"{prefix} {lesson.number}: {kind.title}"
            if len(kind.levels) > 1:
                name += f" (level {level})"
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
