"""A lesson's exercises, one at a time."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.chance import new_seed
from illusions.core.errors import IllusionsError
from illusions.core.exercise import Lesson
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, link_to_page, page_of
from illusions.games import course_of, game_of_page, game_of_rule
from illusions.store.steps import note_steps
from illusions.teaching.contents import contents, our_lesson, page_for
from illusions.teaching.homework import link_if_last_set
from illusions.teaching.steps import Listed, Step, listed_steps, steps_of

from ..base import button, on_press, page_link
from ..base.page import open_page
from .example import onward_button
from .quiz import RecordedQuiz, next_button

_NAMELESS = "notebook"  # where answers are kept if nothing says which notebook this is


class StepByStep(RecordedQuiz):
    """A page's exercises, from the first that is not yet solved."""

    _in_a_lesson, _opens_the_page = True, False

    def __init__(self, page: str, steps: Sequence[Step], first_seed: int, **traits: Any) -> None:
        super().__init__(**traits)
        self._page, self._steps, self._first_seed = page, steps, first_seed
        self._step, self._homework = -1, link_if_last_set(self._store, page)
        self._on_next()
        self._redraw()

    def _go(self, place: int, seed: int | None = None) -> None:
        """Without a seed: the position last tried here, or else the one that all learners get."""
        step, attempts = self._steps[place], self._progress.attempts
        if step.drill:
            tried = [a.seed for a in attempts if (a.lesson, a.step) == (self._page, step.id)]
            repeats = sum(each.drill == step.drill for each in self._steps[:place])
            usual = tried[-1] if tried else self._first_seed + repeats
            self._ask(self._page, step.id, step.drill, usual if seed is None else seed)
        elif step.own:
            self._ask_own(self._page, step.id, step.own())
        self._step = place

    def _unsolved(self) -> list[int]:
        done = self._progress.done_on(self._page, as_homework=bool(self._homework))
        places = (place for place, step in enumerate(self._steps) if step.id not in done)
        return sorted(places, key=lambda place: place <= self._step)

    def _head(self) -> Child:
        count, unsolved = len(self._steps), self._unsolved()
        dots = tag("div.dots", (self._dot(step, step not in unsolved) for step in range(count)))
        label = f"Exercise {self._step + 1} of {count}" if self._form else "Exercises"
        return tag("b.label", label), self._hand_in_early() if unsolved else None, dots

    def _hand_in_early(self) -> Child:
        return self._homework and page_link("Hand in", self._homework, "button.link")

    def _draw(self) -> Child:
        if self._form is None:
            return self._frame(self._head(), self._well_done())
        generated = self._steps[self._step].drill is not None
        another = generated and button("Another one", "another", look="quiet")
        onward = next_button("Next") if self._unsolved() else self._last_buttons()
        return self._frame(self._head(), self._form.draw(onward, another))

    def _last_buttons(self) -> Child:
        return next_button("Finish")

    def _way_on(self) -> Markup:
        """To hand it in if it is homework, or to the next lesson: the teacher's, or else ours."""
        if self._homework:
            return page_link("Hand in", self._homework, "button.main", data_focus=True)
        game = game_of_page(self._page)
        following = contents().after(self._page)
        if following is None and (ours := our_lesson(self._page)):
            following = list(map(page_for, course_of(game).lessons[ours.number :]))
        label, page = "Play a game", page_of(self._game_id or game, "play")
        if following:
            label, page = f"Next: {following[0].title}", following[0].name
        return page_link(label, link_to_page(page), "button.main", data_focus=True)

    def _dot(self, step: int, solved: bool) -> Markup:
        return button(
            icon("star") if solved else step + 1,
            "go",
            step,
            "dot.solved" if solved else "dot",
            aria_label=f"Exercise {step + 1}, solved" if solved else f"Exercise {step + 1}",
            aria_current="step" if self._form and step == self._step else None,
        )

    def _last_words(self) -> Child:
        return tag("p.hint", "Press a star above to try one again.")

    def _well_done(self) -> Child:
        return tag(
            "div.bravo",
            tag("p.question", icon("star"), " Bravo! You have solved them all."),
            self._last_words(),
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
        step %= len(self._steps)
        self._go(step, None if step in self._unsolved() else new_seed())

    @on_press("another")
    def _on_another(self) -> None:
        self._go(self._step, new_seed())


class Exercises(StepByStep):
    """A list of exercises: `Exercises(["pick_suit", ("who_wins", 2), "mine.toml", challenge])`.

    With a number instead, those of our lesson of that number."""

    def __init__(
        self, lesson: int | Sequence[Listed], game: str = DEFAULT_GAME, **traits: Any
    ) -> None:
        self._open = page = open_page()
        self._ours: Lesson[Any] | None
        if isinstance(lesson, list | tuple):
            steps = listed_steps(lesson, game_of_page(page.name) if page.name else game)
            self._ours = _lesson_with(steps, page.name)
        elif isinstance(lesson, int):
            self._ours = course_of(game).lesson(lesson)
        else:
            raise IllusionsError(
                'Exercises takes a list, as in Exercises(["who_wins", "mine.toml"]), '
                f"or a lesson's number, and not a {type(lesson).__name__}."
            )
        if ours := self._ours:
            super().__init__(ours.id, steps_of(ours), ours.number, **traits)
        else:
            page.steps += [step.id for step in steps if step.id not in page.steps]
            super().__init__(page.name or _NAMELESS, steps, 1, **traits)
        page.asked += self._steps
        if page.name:
            note_steps(self._store, page.name, page.steps)

    def _last_buttons(self) -> Child:
        if self._ours is None:
            return super()._last_buttons()
        return tag("div.row.last", button("Recap", "next", data_once=True), self._way_on())

    def _last_words(self) -> Child:
        if self._ours is None:
            return super()._last_words()
        return tag("p.hint", "Read the recap below, or press a star above to try another like it.")

    def _way_on(self) -> Markup:
        more_below = self._ours is None and self._open.steps[-1] != self._steps[-1].id
        return onward_button("Go on") if more_below else super()._way_on()


def _lesson_with(steps: Sequence[Step], page: str) -> Lesson[Any] | None:
    """Our lesson, if this is its notebook and its list. Progress there is kept by place."""
    drills = tuple(step.drill for step in steps)
    if page:
        known = [our_lesson(page)]
    else:
        known = list(course_of(game_of_rule(drills[0].rules[0])).lessons) if drills[0] else []
    return next((each for each in known if each and each.drills == drills), None)
