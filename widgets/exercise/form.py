"""One exercise being answered: its scene, the means to answer, hints, and the verdict."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Generic

from illusions.core.errors import IllegalMove
from illusions.core.exercise import Answer, Exercise, S, Verdict
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.motion import Effect, appearing
from illusions.core.questions import NOBODY, Question

from ..base import Part, Parts, button, on_press, on_submit
from ..base.controls import what_if_button
from ..base.rules import rule_link
from .stepper import Stepper

_HINTS = ("Hint", "Show the rule", "Show the answer")


class ExerciseForm(Part, Generic[S]):
    offers_what_if = True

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
        """The pieces with which moves are made, such as a hand of cards."""
        return None

    def _move_buttons(self) -> Child:
        """The buttons with which moves are made. They stay in sight, like all that answers."""
        return None

    def _option(self, name: str) -> Child:
        return name

    def let_a_second_tap_answer(self) -> None:
        """As in a lesson, although there is only one try."""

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
            back = button("Back to the question", "leave_example", look="quiet.way-back")
            done = button("To the question", "leave_example", look="main", data_focus=True)
            return question, tag("div.row.leave", back), self._stepper.draw(done)
        what_if = what_if_button() if self._may_explore else None
        actions = tag("div.row.actions", self._help(), extras, what_if, self._way_ahead(onward))
        shown = tag("div.on-show", self._table(), self._answer_area())
        feedback, buttons = self._feedback(), self._answer_buttons()
        foot = (buttons, feedback) if self.verdict else (feedback, buttons)
        return question, shown, tag("div.foot", foot, actions)

    @property
    def _may_explore(self) -> bool:
        return self.offers_what_if and (self.verdict is not None or not self._exam)

    def to_explore(self) -> tuple[AnyGame, AnyGame] | None:
        if self._stepper:
            return self._stepper.to_explore()
        self.explored |= self.verdict is None and not self._exam
        return (self._scene.game, self._scene.game) if self._may_explore else None

    def _answer_area(self) -> Child:
        return None if isinstance(self.exercise, Question) else self._at_the_table()

    def _answer_buttons(self) -> Child:
        question = self.exercise
        if not isinstance(question, Question):
            return None if self.verdict else self._move_buttons()
        if self.verdict and question.form != "cards":
            given = [tag("b", self._option(each)) for each in self.answer] or tag("b", "none")
            return tag("p.row.given", "Your answer:", given)
        if question.form == "number":
            field = tag(
                "input",
                name="number",
                inputmode="numeric",
                autocomplete="off",
                aria_label="Your answer",
                placeholder="Number",
                data_focus=True,
            )
            check = tag("button.button.main", "Check", type="submit")
            return tag("form.row.number", field, check, data_do="number")
        return self._names(question) if question.form == "names" else None

    def _names(self, question: Question[S]) -> Child:
        names = (
            button(
                self._option(name), "pick", name, aria_pressed=name in self.answer, data_focus=True
            )
            for name in question.offered
        )
        return tag("div.row.names", names, data_arrows=True)

    @property
    def _needs_check(self) -> bool:
        """Whether several things are picked, and then handed in together."""
        return isinstance(self.exercise, Question) and self.exercise.several

    def _pick_first(self) -> str:
        return "Pick an answer first."

    def _feedback(self) -> Child:
        if verdict := self.verdict:
            link = rule_link(self._scene.game.kind, verdict.rule) if verdict.rule else None
            said = tag("b", _heading(verdict)), " ", verdict.text, " ", link
            look: Effect = "right" if verdict.right else "wrong"
            return tag(f"p.verdict.paper.{look}", said, **appearing("verdict", look))
        if self._lacking:
            return tag("p.refusal", self._pick_first(), role="alert")
        hints = zip(("Hint", "The rule", "The answer"), self._hint_texts(), strict=False)
        lines = [tag("p", tag("b", f"{name}: "), text) for name, text in hints if text]
        return tag("div.verdict.paper", lines) if lines else None

    def _hint_texts(self) -> list[str]:
        if not self.hints:
            return []
        texts = list(self.exercise.hints())
        texts[-1] = self.exercise.in_words(self._way_on())
        return texts[: self.hints]

    def _help(self) -> Child:
        if self.verdict:
            return button("Play it out", "play_out", look="quiet")
        offered = not self._exam and self.hints < len(_HINTS)
        return button(_HINTS[self._next_hint], "hint", look="quiet") if offered else None

    @property
    def _next_hint(self) -> int:
        """A teacher's exercise may have no nudge, and no rule."""
        there = (self.exercise.nudge, self.exercise.rule, "the answer")
        return next((n for n, each in enumerate(there) if each and n >= self.hints), len(there) - 1)

    def _way_ahead(self, onward: Child) -> Child:
        """These follow each other in one place, so each drops the rest of a double click."""
        if self.verdict is None:
            check = button("Check", "check", look="main", data_once=True)
            return check if self._needs_check else None
        if self.verdict.right or self._exam:
            return onward
        return button("Try again", "retry", look="main", data_focus=True, data_once=True)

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
            self.hints = self._next_hint + 1

    @on_press("retry")
    def _on_retry(self) -> None:
        if not self._exam:
            self._start_over()

    @on_press("play_out")
    def _on_play_out(self) -> None:
        if self.verdict:
            frames = self.exercise.play_out(self.answer)
            self._stepper = Stepper(frames, self.picture, self.offers_what_if)

    @on_press("leave_example")
    def _on_leave_example(self) -> None:
        self._stepper = None


def _heading(verdict: Verdict) -> str:
    return "Right." if verdict.right else "Not quite."
