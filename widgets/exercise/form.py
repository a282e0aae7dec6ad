"""One exercise being answered: its scene, the means to answer, hints, and the verdict."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Generic

from illusions.core.errors import IllegalMove
from illusions.core.exercise import Answer, Exercise, S, Verdict
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.questions import NOBODY, Question

from ..base import Part, Parts, button, on_press, on_submit
from ..base.controls import what_if_button
from ..base.rules import rule_link
from .stepper import Stepper

_HINTS = ("Hint", "Show the rule", "Show the answer")


class ExerciseForm(Part, Generic[S]):
    def __init__(
        self,
        exercise: Exercise[S],
        judged: Callable[[Answer, Verdict], None],
        exam: bool,
    ) -> None:
        """In an `exam` there are no hints and no second tries."""
        self.exercise = exercise
        self.hints = 0
        self.explored = False  # before answering: the sandbox can show the answer
        self._judged = judged
        self._exam = exam
        self._start_over()

    def _start_over(self) -> None:
        self.answer: Answer = ()  # so far
        self.verdict: Verdict | None = None
        self._scene = self.exercise.scene
        self._stepper: Stepper | None = None
        self._news = ""
        self._untouched = True
        self._lacking = False  # Check was pressed with nothing picked
        self._controls = self._make_controls()

    # What each game supplies

    @staticmethod
    def picture(scene: S) -> Child:
        """A step of an example."""
        return None

    @classmethod
    def posed(cls, exercise: Exercise[S]) -> Child:
        """All that a learner sees with the question, but nothing to press."""
        return cls.picture(exercise.scene)

    def _make_controls(self) -> Parts:
        """The parts with which moves are made."""
        return ()

    def _table(self) -> Child:
        return self.picture(self._scene)

    def _at_the_table(self) -> Child:
        """The means to answer by making moves."""
        return None

    def _option(self, name: str) -> Child:
        return name

    def _way_on(self) -> Answer:
        return self.exercise.solution()

    def _parts(self) -> Parts:
        if self._stepper:
            return (self._stepper,)
        return self._controls if self.verdict is None else ()

    @property
    def help_taken(self) -> int:
        return len(_HINTS) if self.explored else self.hints

    @property
    def spoken(self) -> str:
        if self._stepper:
            return self._stepper.text
        if self.verdict:
            return f"{_heading(self.verdict)} {self.verdict.text}"
        return self._hint_texts()[-1] if self.hints else self._news or self.exercise.question

    # Drawing

    def draw(self, onward: Child = None, extras: Child = None) -> Child:
        """`onward` shows once it is answered; `extras` all the time."""
        # The focus starts on the question, where a second Enter on "Next" answers nothing.
        typed = isinstance(self.exercise, Question) and self.exercise.form == "number"
        starts_here = self._untouched and not typed
        question = tag("p.question", self.exercise.question, tabindex=-1, data_focus=starts_here)
        if self._stepper:
            back = tag("div.row.actions", button("Back to the question", "leave_example"))
            return question, self._stepper.draw(), back
        what_if = what_if_button() if self._may_explore else None
        actions = tag("div.row.actions", self._actions(onward), extras, what_if)
        return question, self._table(), self._answer_area(), self._feedback(), actions

    @property
    def _may_explore(self) -> bool:
        return self.verdict is not None or not self._exam

    def to_explore(self) -> tuple[AnyGame, AnyGame] | None:
        if self._stepper:
            return self._stepper.to_explore()
        self.explored |= self.verdict is None and not self._exam
        return (self._scene.game, self._scene.game) if self._may_explore else None

    def _answer_area(self) -> Child:
        if isinstance(self.exercise, Question):
            return self._choices(self.exercise)
        return self._at_the_table()

    def _choices(self, question: Question[S]) -> Child:

        if question.form == "number":
            field = tag(
                "input",
                name="number",
                inputmode="numeric",
                autocomplete="off",
                aria_label="Your answer",
                placeholder="Number",
                disabled=bool(self.verdict),
                data_focus=not self.verdict,
            )
            check = None if self.verdict else tag("button.button.main", "Check", type="submit")
            return tag("form.row.number", field, check, data_do="number")
        return self._options(question), self._check() if question.several else None

    def _options(self, question: Question[S]) -> Child:
        names = (
            button(
                self._option(name),
                "pick",
                name,
                aria_pressed=name in self.answer,
                disabled=bool(self.verdict),
                data_focus=not self.verdict,
            )
            for name in question.offered
        )
        return tag("div.row.names", names, data_arrows=True)

    def _check(self) -> Child:
        if self.verdict:
            return None
        lacking = self._lacking and tag("p.refusal", self._pick_first(), role="alert")
        return tag("div.row.names", button("Check", "check", look="main"), lacking)

    def _pick_first(self) -> str:
        return "Pick an answer first."

    def _feedback(self) -> Child:
        if verdict := self.verdict:
            link = rule_link(self._scene.game.kind, verdict.rule)
            said = tag("b", _heading(verdict)), " ", verdict.text, " ", link
            return tag("p.verdict.paper." + ("right" if verdict.right else "wrong"), said)
        hints = zip(("Hint", "The rule", "The answer"), self._hint_texts(), strict=False)
        lines = [tag("p", tag("b", f"{name}: "), text) for name, text in hints]
        return tag("div.verdict.paper", lines) if lines else None

    def _hint_texts(self) -> list[str]:
        if not self.hints:
            return []
        texts = list(self.exercise.hints())
        if self.answer:
            texts[-1] = self.exercise.in_words(self._way_on())
        return texts[: self.hints]

    def _actions(self, onward: Child) -> Child:
        if self.verdict is None:
            offered = not self._exam and self.hints < len(_HINTS)
            return button(_HINTS[self.hints], "hint") if offered else None
        retry = button("Try again", "retry", look="main", data_focus=True, data_reveal="nearest")
        way_on = onward if self.verdict.right or self._exam else retry
        return way_on, button("Play it out", "play_out")

    # Presses

    def _before_press(self) -> None:
        self._untouched = self._lacking = False

    def _hand_in(self, answer: Answer) -> None:
        self.verdict = self.exercise.judge(answer)
        self.answer = answer
        if self.verdict:
            self._judged(answer, self.verdict)

    def _move(self, move: str) -> None:
        self._hand_in((*self.answer, move))
        with suppress(IllegalMove):  # the verdict has given the refusal
            self._scene = replace(self._scene, game=self._scene.game.play(move))  # type: ignore[type-var]

    @on_press("pick")
    def _on_pick(self, option: str) -> None:
        if self.verdict:
            return
        if isinstance(self.exercise, Question) and not self.exercise.several:
            self._hand_in((option,))
        elif option in self.answer:
            self.answer = tuple(each for each in self.answer if each != option)
        else:
            others = (each for each in self.answer if NOBODY not in (each, option))
            self.answer = (*others, option)

    @on_press("check")
    def _on_check(self) -> None:
        # In a lesson "none of these" is an answer to learn from. Here it would use the only try.
        self._lacking = self._exam and not self.answer
        if not self.verdict and not self._lacking:
            self._hand_in(self.answer)

    @on_submit("number")
    def _on_number(self, form: Mapping[str, str]) -> None:
        if not self.verdict:
            self._hand_in((form.get("number", ""),))

    @on_press("hint")
    def _on_hint(self) -> None:
        if not self._exam:
            self.hints = min(self.hints + 1, len(_HINTS))

    @on_press("retry")
    def _on_retry(self) -> None:
        if not self._exam:
            self._start_over()

    @on_press("play_out")
    def _on_play_out(self) -> None:
        if self.verdict:
            self._stepper = Stepper(self.exercise.play_out(self.answer), self.picture)

    @on_press("leave_example")
    def _on_leave_example(self) -> None:
        self._stepper = None


def _heading(verdict: Verdict) -> str:
    return "Right." if verdict.right else "Not quite."
