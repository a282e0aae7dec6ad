"""A lesson's exercises, one at a time."""

from typing import Any

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.chance import new_seed
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, page_of
from illusions.games import course_of

from ..base import button, on_press, page_link
from .quiz import RecordedQuiz, next_button


class Exercises(RecordedQuiz):
    """The exercises of a lesson, from the first that is not yet solved."""

    _in_a_lesson, _opens_the_page = True, False

    def __init__(self, lesson: int, game: str = DEFAULT_GAME, **traits: Any) -> None:
        self._course = course_of(game)
        self._lesson = self._course.lesson(lesson)
        super().__init__(**traits)
        self._step = -1
        self._on_next()
        self._redraw()

    def _go(self, step: int, seed: int | None = None) -> None:
        """Without a seed: the position last tried here, or else the one that all learners get."""
        tried = [
            attempt.seed for attempt in self._progress.of(self._lesson) if attempt.step == step
        ]
        self._step = step
        if seed is None:
            seed = tried[-1] if tried else self._lesson.number
        self._ask(self._lesson.id, step, self._lesson.drills[step], seed)

    def _unsolved(self) -> list[int]:
        done = self._progress.steps_done(self._lesson)
        steps = (step for step in range(len(self._lesson.drills)) if step not in done)
        return sorted(steps, key=lambda step: step <= self._step)

    def _draw(self) -> Child:
        count, unsolved = len(self._lesson.drills), self._unsolved()
        dots = tag("div.dots", (self._dot(step, step not in unsolved) for step in range(count)))
        if self._form is None:
            return self._frame((tag("b.label", "Exercises"), dots), self._well_done())
        head = tag("b.label", f"Exercise {self._step + 1} of {count}"), dots
        another = button("Another one", "another", look="quiet")
        onward: Child = next_button("Next")
        if not unsolved:
            recap = button("Recap", "next", data_once=True)
            onward = tag("div.row.last", recap, self._way_on())
        return self._frame(head, self._form.draw(onward, another))

    def _way_on(self) -> Markup:
        following = self._course.lessons[self._lesson.number :]
        label, page = "Play a game", page_of(self._course.game, "play")
        if following:
            label, page = f"Next: {following[0].title}", following[0].id
        return page_link(label, f"{page}.ipynb", "button.main", data_focus=True)

    def _dot(self, step: int, solved: bool) -> Markup:
        return button(
            icon("star") if solved else step + 1,
            "go",
            step,
            "dot.solved" if solved else "dot",
            aria_label=f"Exercise {step + 1}, solved" if solved else f"Exercise {step + 1}",
            aria_current="step" if self._form and step == self._step else None,
        )

    def _well_done(self) -> Child:
        return tag(
            "div.bravo",
            tag("p.question", icon("star"), " Bravo! You have solved them all."),
            tag("p.hint", "Read the recap below, or press a star above to try another like it."),
            tag("div.row.actions", self._way_on()),
        )

    def _spoken(self) -> str:
        return super()._spoken() or "You have solved all the exercises of this lesson."

    @on_press("next")
    def _on_next(self) -> None:
        if unsolved := self._unsolved():
            self._go(unsolved[0])
        else:
            self._pose(None)

    @on_press("go")
    def _on_go(self, step: int) -> None:
        step %= len(self._lesson.drills)
        self._go(step, None if step in self._unsolved() else new_seed())

    @on_press("another")
    def _on_another(self) -> None:
        self._go(self._step, new_seed())
