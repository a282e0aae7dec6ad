"""Measures examples and exercises at a phone's size, without a kernel."""

from illusions.games import course_of
from illusions.store import Store
from tests.learner import is_typed, presses
from tests.widgets.page import press, select
from widgets import Exam, Exercises
from widgets.base import Panel
from widgets.base.assets import Assets
from widgets.room.pages import run_page

PHONE = {"width": 390, "height": 700}
# How tall each drawing is when nothing stretches it, and whether it is too wide.
MEASURE = """(drawings) => drawings.map((html) => {
    const panel = document.querySelector(".panel");
    panel.innerHTML = html;
    const piece = panel.querySelector(".piece");
    piece.style.minHeight = 0;
    return document.documentElement.scrollWidth > innerWidth ? Infinity : piece.offsetHeight;
})"""


def heights(page, drawings):
    assets = Assets.current()
    page.set_viewport_size(PHONE)
    page.set_content(
        f"<!doctype html><style>{assets._css}</style><body style='margin: 0 4px'>"
        f"{''.join(assets.art.values())}<div class='il panel'></div>"
    )
    return page.evaluate(MEASURE, drawings)


def _answering(quiz, answer):
    exercise = quiz._form.exercise
    if is_typed(exercise):
        press(quiz, "form", {"number": answer[0]})
        yield quiz.html
        return
    for selector in presses(exercise, answer):
        press(quiz, selector)
        yield quiz.html


def quiz_of(game, lesson):
    return Exam() if lesson is course_of(game).exam else Exercises(lesson.number, game=game)


def drawings(quiz, lesson, step, seed):
    """Of one exercise: as asked, and after each press of a wrong answer and of a right one."""
    quiz._step = step
    quiz._ask(lesson.id, step, lesson.drills[step], seed, exam=isinstance(quiz, Exam))
    exercise = quiz._form.exercise
    for answer in (*(each.answer for each in exercise.mistakes[:1]), exercise.solution()):
        quiz._form._start_over()
        quiz._redraw()
        yield quiz.html
        yield from _answering(quiz, answer)


def example_steps(lesson):
    """Each drawing of each worked example in its notebook, which is run in its own folder."""
    for shown in run_page(lesson.id, Store())[1]:
        if isinstance(shown, Panel) and select(shown, ".example"):
            yield shown.html
            while not select(shown, "[data-onward]"):
                press(shown, ".main")
                yield shown.html
