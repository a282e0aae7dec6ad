"""The final exam: one try at each of a mixed set, and then what to revisit."""

from typing import Any

from illusions.core.art import icon
from illusions.core.markup import Child, tag
from illusions.prestige.course.syllabus import EXAM, LESSONS, TAUGHT_IN
from illusions.prestige.game import Prestige
from illusions.store.exam import current_seed, pass_mark, sit_again, sittings
from illusions.store.progress import Attempt

from ..base import button, on_press, page_link
from ..base.rules import rule_link
from ..course.quiz import RecordedQuiz, next_button


class Exam(RecordedQuiz):
    """It goes on where it was left, and shows its result until it is taken again."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(game_id="prestige", **traits)
        self._seed = current_seed(self._progress, EXAM)
        self._on_next()
        self._redraw()

    def _answers(self) -> list[Attempt]:
        return sittings(self._progress, EXAM).get(self._seed, [])

    def _draw(self) -> Child:
        count = len(EXAM.drills)
        if self._form is None:
            return self._frame(tag("b.label", "Your result"), self._summary())
        head = (
            tag("b.label", f"Question {self._step + 1} of {count}"),
            tag("progress", value=len(self._answers()), max=count, aria_label="Questions answered"),
        )
        label = "Next question" if self._step + 1 < count else "See the result"
        return self._frame(head, self._form.draw(next_button(label)))

    def _summary(self) -> Child:
        answers = self._answers()
        missed = dict.fromkeys(rule for each in answers for rule in _missed_in(each))
        shown = {TAUGHT_IN[rule].id for each in answers if each.correct for rule in each.rules}
        revisit, mastered = [], []
        for lesson in LESSONS:
            link = page_link(f"{lesson.number}. {lesson.title}", f"{lesson.id}.ipynb")
            if rules := [_rule_item(rule) for rule in missed if TAUGHT_IN[rule] is lesson]:
                revisit.append(tag("li", link, tag("ul", rules)))
            elif lesson.id in shown:
                mastered.append(tag("li", link))
        report = (
            _column("Mastered", mastered, "Nothing yet."),
            _column("To revisit", revisit, "Nothing. Bravo!"),
        )
        return (
            tag("p.question", self._spoken()),
            tag("p.caption", self._standing()),
            tag("div.report", report),
            tag(
                "div.row.actions",
                page_link("Play a game", "play.ipynb", "button.main", data_focus=True),
                page_link("Practise", "practice.ipynb", "button"),
                button("Take the exam again", "again", data_once=True),
            ),
        )

    def _right(self) -> int:
        return sum(attempt.correct for attempt in self._answers())

    def _standing(self) -> Child:
        if self._right() >= pass_mark(EXAM):
            return icon("star"), " You have passed, and earned the star."
        return f"It takes {pass_mark(EXAM)} to pass."

    def _spoken(self) -> str:
        return super()._spoken() or f"You got {self._right()} of {len(EXAM.drills)} right."

    @on_press("next")
    def _on_next(self) -> None:
        self._step = len(self._answers())
        if self._step < len(EXAM.drills):
            self._ask(
                EXAM.id, self._step, EXAM.drills[self._step], self._seed + self._step, exam=True
            )
        else:
            self._pose(None)

    @on_press("again")
    def _on_again(self) -> None:
        self._seed = sit_again(self._progress, EXAM, self._seed)
        self._notice = self._progress.trouble
        self._on_next()


def _column(heading: str, items: Child, if_none: str) -> Child:
    listing = tag("ul", items) if items else tag("p", if_none)
    return tag("div.paper", tag("b.label", heading), listing)


def _rule_item(rule: str) -> Child:
    return tag("li", "Rule: ", rule_link(Prestige.kind, rule, Prestige.rulebook.by_id[rule].title))


def _missed_in(attempt: Attempt) -> tuple[str, ...]:
    """Earlier releases filed a miss without the question's own rule, so that is looked up."""
    if attempt.correct:
        return ()
    if attempt.own_box:
        return attempt.rules
    return *attempt.rules, EXAM.drills[attempt.step].generate(attempt.seed).rule
