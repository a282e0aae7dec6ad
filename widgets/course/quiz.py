"""The base of the widgets that ask exercises, and the one that asks a single exercise."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.exercise import Answer, Drill, Exercise, Verdict
from illusions.core.markup import Child, tag
from illusions.progress import Attempt, Progress

from ..games import asking_of
from ..panel import Panel, Part, button
from .asking import Asking


def asking(
    exercise: Exercise[Any],
    judged: Callable[[Answer, Verdict], None] = lambda answer, verdict: None,
    exam: bool = False,
) -> Asking[Any]:
    return asking_of(exercise.scene.game.kind)(exercise, judged, exam)


def onward(label: str, action: str = "next") -> Markup:
    return button(label, action, kind="main", data_focus="", data_reveal="nearest", data_once="")


class Quiz(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._asking: Asking[Any] | None = None
        self._asked = 0

    def _pose(self, asking: Asking[Any] | None) -> None:
        self._asking = asking
        self._asked += 1

    def _parts(self) -> Iterable[Part]:
        return (self._asking,) if self._asking else ()

    def _moment(self) -> str:
        return str(self._asked)

    def _spoken(self) -> str:
        return self._asking.spoken if self._asking else ""

    def _on_what_if(self, _: str) -> None:
        self._cover = self._asking.sandbox() if self._asking else None

    def _frame(self, head: Child, body: Child) -> Markup:
        """Keyed by the exercise, so that a new one starts with clean fields and in sight."""
        top = tag("div.quiz-head", head, data_reveal="nearest")
        game = self._asking.exercise.scene.game.kind if self._asking else None
        fresh = ".fresh" if self._asked > 1 else ""
        return tag(f"div.stage.piece.quiz{fresh}", top, body, data_key=self._asked, data_game=game)


class RecordedQuiz(Quiz):
    """Its attempts go to the store."""

    def __init__(self) -> None:
        super().__init__()
        self._progress = Progress()
        self._notice = self._progress.trouble

    def _ask(self, page: str, step: int, drill: Drill[Any], seed: int, exam: bool = False) -> None:
        record = partial(self._record, page, step, drill, seed)
        self._pose(asking(drill.generate(seed), record, exam))

    def _record(
        self, page: str, step: int, drill: Drill[Any], seed: int, answer: Answer, verdict: Verdict
    ) -> None:
        assert self._asking
        hints, exercise = self._asking.help_taken, self._asking.exercise
        rules = drill.rules if verdict.right else exercise.rules_missed(verdict)
        rules *= exercise.tests_a_rule
        what = (page, step, drill.kind.id, drill.level, seed, rules)
        self._progress.record(Attempt(*what, verdict.right, answer, hints, verdict.misconception))
        self._notice = self._progress.trouble


class ExerciseView(Quiz):
    """One exercise, generated or your own. Its attempts are not stored."""

    def __init__(self, exercise: Exercise[Any]) -> None:
        if not isinstance(exercise, Exercise):
            raise IllusionsError(
                "ExerciseView takes an exercise, as from illusions.course.exercise(...), "
                f"and not a {type(exercise).__name__}."
            )
        super().__init__()
        self._exercise = exercise
        self._on_next("")
        self._redraw()

    def _draw(self) -> Child:
        return self._frame(None, self._asking.draw(onward("Once more")) if self._asking else None)

    def _on_next(self, _: str) -> None:
        self._pose(asking(self._exercise))
