"""Lining up the questions of a quiz."""

import json
from collections.abc import Callable

from illusions.core.markup import Child, tag
from illusions.core.words import plural
from illusions.rooms import questions
from illusions.rooms.quizzes import Quiz, QuizStep, Quizzes, plans
from illusions.store import Entry, Store

from ..base import Part, Parts, button, dialog, on_edit, on_press, toggle
from ..base.forms import entry_row, labelled, local_time, menu, text_field
from .lists import arrange, arranging
from .sources import QuestionChooser

_TIMERS = {0: "No timer"} | {n: f"{n} seconds" for n in (15, 20, 30, 45, 60, 90, 120)}
_TO_RUN = "To run one, start illusions host, and open Quiz in its console."


class QuizEditor(Part):
    def __init__(self, store: Store, run: Callable[[Quiz], None] | None = None) -> None:
        """`run` is given only in a workshop."""
        self._store, self._quizzes, self._run = store, Quizzes(store), run
        self._entry: Entry | None = None  # until the open quiz is first changed
        self._quiz: Quiz | None = None
        self._chooser: QuestionChooser | None = None
        self._removed: Quiz | None = None  # as it was before something was removed

    def _parts(self) -> Parts:
        return (self._chooser,)

    def _save(self) -> None:
        if self._quiz:
            self._entry = self._quizzes.keep(self._entry, self._quiz)

    def draw(self) -> Child:
        undo = self._removed is not None and tag(
            "p.row.removed.paper", "Removed.", button("Undo", "quiz_undo")
        )
        return self._editor(self._quiz) if self._quiz else self._shelf(), undo

    def dialog(self) -> Child:
        if (chooser := self._chooser) is None:
            return None
        controls = chooser.controls(button("Add this question", "add_question", look="main"))
        count = plural(len(self._quiz.steps) if self._quiz else 0, "step")
        preview = (picture := chooser.preview()) and tag("div.stage.preview", picture)
        return dialog(
            "Add questions",
            controls,
            tag("p.hint", f"The quiz has {count}."),
            preview,
            close="Done",
        )

    def _shelf(self) -> Child:
        own = [
            entry_row(each.title, local_time(each.saved_at), "open_quiz", each.id)
            for each in self._quizzes.shelf.entries()
        ]
        ready = (
            entry_row(plan.name, plural(len(plan.steps), "step"), "open_plan", number)
            for number, plan in enumerate(plans())
        )
        none = tag("p", "Line up questions now, and ask them from the projector one after another.")
        new = tag("div.row", button("New quiz", "new_quiz", look="main"))
        mine = tag("p.gist", "Your quizzes"), tag("ul.entries", own) if own else none, new
        ours = tag("p.gist", "Ready-made lesson plans"), tag("ul.entries", ready)
        return tag(
            "div.halves",
            tag("div.paper.sheet-of", mine, None if self._run else tag("p.hint", _TO_RUN)),
            tag("div.paper.sheet-of", ours),
        )

    def _editor(self, quiz: Quiz) -> Child:
        title = text_field(
            "quiz_title", "", quiz.title, aria_label="Title of the quiz", placeholder=quiz.name
        )
        back = button("All quizzes", "close_quiz", look="way-back")
        steps = [
            tag(
                "li",
                step_words(each),
                arranging("move_question", n, each.title, n, len(quiz.steps)),
            )
            for n, each in enumerate(quiz.steps)
        ]
        settings = tag(
            "div.row.timing",
            labelled("For each question", menu("seconds", "", _TIMERS, quiz.seconds)),
            toggle("Show standings", "standings", on=quiz.standings),
        )
        actions = (
            self._run and button("Run it", "run", look="main", disabled=not steps),
            button("Add questions", "choose_questions", look="" if steps and self._run else "main"),
            self._entry is not None and button("Remove this quiz", "remove_quiz", look="quiet"),
        )
        head = tag("div.row.lesson-head", back, title)
        listing = tag("ol", steps) if steps else tag("p.hint", "It has no questions yet.")
        return tag(
            "section.paper.sheet-of.line-up", head, listing, settings, tag("div.row", actions)
        )

    def _open(self, quiz: Quiz | None, entry: Entry | None = None) -> None:
        self._quiz, self._entry, self._removed = quiz, entry, None

    @on_press("new_quiz")
    def _on_new_quiz(self) -> None:
        self._open(Quiz())

    @on_press("open_quiz")
    def _on_open_quiz(self, number: int) -> None:
        if entry := self._quizzes.shelf.entry(number):
            self._open(Quiz.loads(entry.record), entry)

    @on_press("open_plan")
    def _on_open_plan(self, number: int) -> None:
        self._open(plans()[number])

    @on_press("close_quiz")
    def _on_close_quiz(self) -> None:
        self._open(None)

    @on_press("remove_quiz")
    def _on_remove_quiz(self) -> None:
        if self._entry:
            self._quizzes.shelf.remove(self._entry.id)
        self._removed, self._quiz, self._entry = self._quiz, None, None

    @on_press("quiz_undo")
    def _on_quiz_undo(self) -> None:
        if self._removed:
            self._open(self._removed, self._entry)
            self._save()

    @on_edit("quiz_title")
    def _on_quiz_title(self, title: str) -> None:
        if self._quiz:
            self._quiz.title, self._removed = title, None
            self._save()

    @on_edit("seconds")
    def _on_seconds(self, seconds: int) -> None:
        if self._quiz and seconds in _TIMERS:
            self._quiz.seconds = seconds
            self._save()

    @on_press("standings")
    def _on_standings(self) -> None:
        if self._quiz:
            self._quiz.standings = not self._quiz.standings
            self._save()

    @on_press("move_question")
    def _on_move_question(self, place: int, way: int) -> None:
        if self._quiz and place < len(self._quiz.steps):
            self._removed = None if way else Quiz.loads(self._quiz.dumps())
            arrange(self._quiz.steps, place, way)
            self._save()

    @on_press("choose_questions")
    def _on_choose_questions(self) -> None:
        self._chooser, self._removed = QuestionChooser(self._store), None

    @on_press("add_question")
    def _on_add_question(self) -> None:
        if self._quiz and self._chooser:
            question = self._chooser.question
            self._quiz.steps.append(
                QuizStep(questions.title_of(json.dumps(question)), ask=question)
            )
            self._save()
            self._chooser.used()

    @on_press("close")
    def _on_close(self) -> None:
        self._chooser = None

    @on_press("run")
    def _on_run(self) -> None:
        if self._quiz and self._run:
            self._run(self._quiz)


def step_words(step: QuizStep) -> Child:
    does = (
        "Sends everyone there" if step.send else "A question" if step.asks and step.minutes else ""
    )
    does = f"Deals to tables of {step.seats}" if step.seats else does
    minutes = f"Minutes {step.minutes}" if step.minutes else ""
    about = " · ".join(filter(None, (minutes, does, step.say)))
    return tag("div.what", tag("b", step.title), tag("span.hint", about) if about else None)
