"""The base of the widgets that ask exercises, and the one that asks a single exercise."""

from dataclasses import replace
from functools import partial
from typing import Any

import traitlets
from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.exercise import Answer, Drill, Exercise, Verdict
from illusions.core.markup import Child, tag
from illusions.store.progress import Attempt, Progress

from ..base import Panel, Parts, button, on_press
from ..exercise.form import ExerciseForm
from ..forms import form_for
from ..games import widgets_of
from ..sandbox.view import what_if


def next_button(label: str) -> Markup:
    return button(label, "next", look="main", data_focus=True, data_once=True)


class Quiz(Panel):
    _in_a_lesson = False
    _opens_the_page = False  # so the page starts with all of the first question in sight

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._form: ExerciseForm[Any] | None = None
        self._asked = 0

    def _pose(self, form: ExerciseForm[Any] | None) -> None:
        self._form = form
        self._game_id = form.exercise.scene.game.kind if form else self._game_id
        self._asked += 1

    def _parts(self) -> Parts:
        return (self._form,)

    def _moment(self) -> str:
        return str(self._asked)

    def _spoken(self) -> str:
        return self._form.spoken if self._form else ""

    @on_press("what_if")
    def _on_what_if(self) -> None:
        if self._form and (games := self._form.to_explore()):
            self._cover = what_if(self._store, *games, simple=True)

    def _frame(self, head: Child, body: Child) -> Markup:
        """Keyed by the exercise, so that a new one starts with clean fields and in sight."""
        top = tag("div.quiz-head", head, data_reveal="nearest")
        look = ".of-lesson" if self._in_a_lesson else ""
        look += ".fresh" if self._asked > 1 else ""
        form = self._form
        return tag(
            f"div.stage.piece.quiz{look}",
            top,
            body,
            data_key=self._asked,
            data_reveal="nearest",
            data_opens=self._opens_the_page and self._asked == 1 and form is not None,
            data_whole=f"{form.hints} {form.verdict is None}" if form else None,
        )


class RecordedQuiz(Quiz):
    """Its attempts go to the store."""

    _opens_the_page = True

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._progress = Progress(self._store)
        self._notice = self._progress.trouble

    def _ask(self, page: str, step: int, drill: Drill[Any], seed: int, exam: bool = False) -> None:
        asked = Attempt(page, step, drill.kind.id, drill.level, seed, drill.rules, False)
        with widgets_of(asked.game).own_box(self._store, page) as box:
            exercise = drill.generate(seed)
        if box and exercise.scene.game.dumps() != drill.generate(seed).scene.game.dumps():
            asked = replace(asked, own_box=True)
        self._pose(form_for(exercise, partial(self._record, asked), exam))

    def _ask_own(self, page: str, step: int, exercise: Exercise[Any]) -> None:
        asked = Attempt.at_own(page, step, exercise)
        self._pose(form_for(exercise, partial(self._record, asked)))

    def _record(self, asked: Attempt, answer: Answer, verdict: Verdict) -> None:
        assert self._form
        attempt = asked.answered(self._form.exercise, answer, verdict, self._form.help_taken)
        self._progress.record(attempt)
        self._notice = self._progress.trouble


class ExerciseView(Quiz):
    """One exercise, generated or your own. Its attempts are not stored."""

    verdict = traitlets.Instance(Verdict, allow_none=True)  # None until it is answered

    def __init__(self, exercise: Exercise[Any], **traits: Any) -> None:
        if not isinstance(exercise, Exercise):
            raise IllusionsError(
                "ExerciseView takes an exercise, as from illusions.course.exercise(...), "
                f"and not a {type(exercise).__name__}."
            )
        super().__init__(**traits)
        self._exercise = exercise
        self._on_next()
        self._redraw()

    def _after_press(self) -> None:
        self.verdict = self._form.verdict if self._form else None

    def _draw(self) -> Child:
        return self._frame(None, self._form.draw(next_button("Once more")) if self._form else None)

    @on_press("next")
    def _on_next(self) -> None:
        self._pose(form_for(self._exercise))
