"""Choosing a question for the room: one of ours, one of the teacher's, or a position."""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from illusions.core.chance import new_seed
from illusions.core.errors import IllusionsError
from illusions.core.files import naming, read_text
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.games import courses, installed, spec_of
from illusions.prepared import Prepared, prepared
from illusions.rooms import questions
from illusions.rooms.questions import Question
from illusions.store import Entry, Store
from illusions.teaching.contents import contents

from ..base import Part, alert, button, on_edit, on_press
from ..base.forms import labelled, menu
from ..forms import posed_picture
from ..games import widgets_of
from ..study.autosave import Autosave

Sources = dict[str, tuple[str, Callable[[], Question]]]  # by key: a name, and what makes it

_AS_LEFT = "You can also ask about a position from the sandbox, just as you left it there."


@cache
def drill_names() -> dict[str, str]:
    """Every kind of generated exercise, by "KIND LEVEL"."""
    found: dict[str, str] = {}
    for course in courses():
        prefix = "Lesson" if course.game == DEFAULT_GAME else f"{spec_of(course.game).name}, lesson"
        for lesson in course.lessons:
            for drill in lesson.drills:
                level = f" (level {drill.level})" if len(drill.kind.levels) > 1 else ""
                name = f"{prefix} {lesson.number}: {drill.kind.title}{level}"
                found.setdefault(f"{drill.kind.id} {drill.level}", name)
    return found


class QuestionChooser(Part):
    def __init__(self, store: Store) -> None:
        self._autosave = Autosave(store)
        self._chosen = widgets_of(DEFAULT_GAME).first_poll or next(iter(drill_names()))
        self.question = _generated(self._chosen)
        self._trouble = ""  # why the one that is chosen cannot be asked

    def _sources(self) -> Sources:
        found = contents()
        own: Sources = {}
        for lesson in (each for course in found.made.values() for each in course.lessons):
            for step in lesson.steps:
                if step.exercise and step.is_asked and not step.keys.get("learner"):
                    name = f"{lesson.name}: {step.question}"
                    own[f"made {step.id}"] = name, partial(questions.written, step.exercise)
        for path in found.exercises:
            own[f"file {path.name}"] = f"Your exercise: {path.stem}", partial(_written, path)
        ours: Sources = {k: (name, partial(_generated, k)) for k, name in drill_names().items()}
        for spec in installed():
            game = "" if spec.id == DEFAULT_GAME else f"{spec.name}, "
            for entry in self._autosave.shelf.studies(spec.id, 20):
                name = f"{game}sandbox: {entry.title}" if game else f"Sandbox: {entry.title}"
                own[f"study {entry.id}"] = name, partial(self._saved, entry)
            for each in prepared(spec.id) if spec.coach else ():
                name = f"{game}position: {each.title}" if game else f"Position: {each.title}"
                ours[f"prepared {each.path.stem}"] = name, partial(_prepared, each)
        return own | ours

    def _saved(self, entry: Entry) -> Question:
        study, eyes = self._autosave.open(entry)
        return questions.of_study(study, open_hands=eyes is None, title=entry.title)

    def preview(self) -> Child:
        return (
            None
            if self._trouble
            else posed_picture(questions.exercise_of(json.dumps(self.question)))
        )

    def controls(self, use: Child) -> Child:
        """`use` is the button that takes the question."""
        choices = {key: name for key, (name, _) in self._sources().items()}
        another = button("Another one" if "seed" in self.question else "Load it again", "another")
        return (
            labelled("Question", menu("source", "", choices, self._chosen)),
            alert(self._trouble),
            tag("div.row", None if self._trouble else use, another),
            tag("p.hint", _AS_LEFT),
        )

    def used(self) -> None:
        """A generated question is never offered twice."""
        if "seed" in self.question:
            self._on_another()

    @on_edit("source")
    def _on_source(self, key: str) -> None:
        self._chosen, self._trouble = key, ""
        try:
            if key not in (sources := self._sources()):
                raise IllusionsError("That is no longer there.")
            self.question = sources[key][1]()
        except IllusionsError as error:
            self._trouble = str(error)

    @on_press("another")
    def _on_another(self) -> None:
        self._on_source(self._chosen)


def _generated(key: str) -> Question:
    kind, level = key.split()
    return questions.generated(kind, int(level), new_seed())


def _prepared(position: Prepared) -> Question:
    return questions.of_study(position.study(), open_hands=True)


def _written(path: Path) -> Question:
    with naming(path.name):
        return questions.written(read_text(path))
