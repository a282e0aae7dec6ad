"""Which form an exercise is answered in, and the two that use any game's own board."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from markupsafe import Markup

from illusions.core.choice import AtTheBoard
from illusions.core.exercise import Answer, Exercise, Verdict
from illusions.core.guided import Guided
from illusions.core.markup import Child, tag

from .base import Parts, button, on_press
from .board.question import QuestionSession, board_picture, still
from .exercise.form import ExerciseForm
from .games import widgets_of

_BETWEEN_MOVES = 700  # milliseconds


class BoardForm(ExerciseForm[AtTheBoard]):
    @staticmethod
    def picture(scene: AtTheBoard) -> Child:
        session = QuestionSession(scene.game, scene.player, lambda move: None)
        return still(board_picture(widgets_of(scene.game.kind).board(session), scene))

    def _make_controls(self) -> Parts:
        scene = self._scene
        self._session = QuestionSession(scene.game, scene.player, self._move)
        self._board = widgets_of(scene.game.kind).board(self._session)
        return (self._board,)

    def _table(self) -> Child:
        if self.verdict:
            return self.picture(self._scene)
        return board_picture(self._board, self._scene)

    def _move(self, move: str) -> None:
        self._hand_in((move,))
        self._session.is_open = False


class GuidedForm(BoardForm):
    """It stops wherever the author has something to say, and wherever the learner is to move."""

    _at = 0  # the place on the lesson's line, which a second try keeps
    _helped = 0  # the most hints taken for an earlier move

    @property
    def _lesson(self) -> Guided:
        return cast(Guided, self.exercise)

    def _start_over(self) -> None:
        super()._start_over()
        self._session.move_by_move = True
        self._go(self._at)

    def _go(self, place: int) -> None:
        lesson, last = self._lesson, len(self._lesson.line) - 1

        def unremarkable(place: int) -> bool:
            moment = lesson.line[place]
            stops = moment.comment or place in (0, last, *lesson.turns)
            return not stops and lesson.line[place + 1].game.is_detail

        while unremarkable(place):
            place += 1
        self._at, game = place, lesson.line[place].game
        self._scene = replace(self._scene, game=game)
        self._session.game, self._session.is_open = game, place in lesson.turns
        self.answer = lesson.solution()[: sum(turn < place for turn in lesson.turns)]
        if place == last:
            self._hand_in(self.answer)

    def _move(self, move: str) -> None:
        answer = (*self.answer, move)
        if (verdict := self.exercise.judge(answer)) and not verdict.right:
            self._hand_in(answer)
            self._session.is_open = False
        else:
            self.hints, self._helped = 0, max(self._helped, self.hints)
            self._go(self._at + 1)

    @property
    def help_taken(self) -> int:
        return max(super().help_taken, self._helped)

    def _way_on(self) -> Answer:
        return self.exercise.solution()[len(self.answer) :][:1] or self.answer[-1:]

    @property
    def _words(self) -> str:
        moment, player = self._lesson.line[self._at], self._scene.player
        told = (event.as_told_to(player) for event in moment.game.events[:2] if self._at)
        usual = "Your move." if self._session.is_open else " ".join(map(str, told))
        return moment.comment or usual

    @property
    def spoken(self) -> str:
        return super().spoken if self.verdict or self.hints or self._stepper else self._words

    def _feedback(self) -> Child:
        if self.verdict or self.hints:
            return super()._feedback()
        commented = self._lesson.line[self._at].comment
        return tag("p.verdict.paper" if commented else "p.caption", self._words, data_key=self._at)

    def _help(self) -> Child:
        return super()._help() if self._session.is_open else None

    def _way_ahead(self, onward: Child) -> Child:
        if self.verdict or self._session.is_open:
            return super()._way_ahead(onward)
        if self._lesson.line[self._at].comment:
            return button("Go on", "read_on", self._at, "main", data_focus=True, data_once=True)
        return tag("i", data_do="read_on", data_value=self._at, data_after=_BETWEEN_MOVES)

    @on_press("read_on")
    def _on_read_on(self, place: int) -> None:
        if place == self._at and not (self.verdict or self._session.is_open):
            self._go(place + 1)


def form_of(exercise: Exercise[Any]) -> type[ExerciseForm[Any]]:
    if isinstance(exercise.scene, AtTheBoard):
        return GuidedForm if isinstance(exercise, Guided) else BoardForm
    return widgets_of(exercise.scene.game.kind).exercise_form()


def form_for(
    exercise: Exercise[Any],
    judged: Callable[[Answer, Verdict], None] = lambda answer, verdict: None,
    exam: bool = False,
) -> ExerciseForm[Any]:
    return form_of(exercise)(exercise, judged, exam)


def posed_picture(exercise: Exercise[Any]) -> Markup:
    """The question and all that a learner sees with it, but nothing to press."""
    question, game = tag("p.question", exercise.question), exercise.scene.game.kind
    return tag("div.posed", question, form_of(exercise).posed(exercise), data_game=game)
