"""A poll: as a learner answers it, and as the console and the projector show it."""

import json
from collections import Counter
from typing import Any

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.exercise import Answer, Exercise, Verdict
from illusions.core.markup import Child, tag
from illusions.core.words import plural
from illusions.rooms.polls import Answers, Poll, Polls, commonest_mistake
from illusions.rooms.questions import exercise_of, title_of
from illusions.store import Store
from illusions.store.progress import OWN, Attempt, Progress

from ..base import ANY_MOMENT
from ..course.quiz import Quiz
from ..forms import form_for, posed_picture

_MOST_ROWS = 6


def tally_picture(exercise: Exercise[Any], answers: Answers, revealed: bool) -> Markup:
    """Which answers are right is shown only once they are `revealed`."""
    counts = Counter((_in_words(exercise, answer), right) for answer, right in answers.values())
    shown = counts.most_common(_MOST_ROWS)
    rows = [
        tag(
            "li.right" if revealed and right else "li",
            tag("span", icon("star", "right") if revealed and right else None, " ", words),
            tag("b", count),
            style=f"--part:{count / len(answers):.3f}",
        )
        for (words, right), count in shown
    ]
    rest = len(answers) - sum(count for _, count in shown)
    others = tag("li", tag("span", "Other answers"), tag("b", rest)) if rest else None
    return tag("div.tally-of", tag("ol", rows, others), _solution(exercise) if revealed else None)


def mistake_picture(exercise: Exercise[Any], answers: Answers) -> Child:
    if (found := commonest_mistake(exercise, answers)) is None:
        return None
    heading = f"Commonest mistake · {plural(found[0], 'learner')}"
    return tag("p.commonest", tag("b.label", heading), found[1])


def clock(poll: Poll) -> Child:
    left = poll.seconds_left()
    if left is None:
        return None
    return tag("b.clock", f"{left} s", role="timer", aria_label="Seconds left")


def _in_words(exercise: Exercise[Any], answer: Answer) -> str:
    return exercise.in_words(answer).removesuffix(".") if answer else "Nothing"


def _solution(exercise: Exercise[Any]) -> Markup:
    answer = exercise.solution()
    return tag("p.solution", tag("b", exercise.in_words(answer)), " ", _why(exercise, answer))


def _why(exercise: Exercise[Any], answer: Answer) -> str:
    verdict = exercise.judge(answer)
    return verdict.text if verdict else ""


class PollPage(Quiz):
    """No verdict reaches the page until the facilitator reveals it."""

    def __init__(self, polls: Polls, poll: Poll, store: Store) -> None:
        super().__init__(store=store)
        self._polls, self._poll, self._learner = polls, poll, store.owner
        self._exercise = exercise_of(poll.question)
        self._answers: Answers = {}
        self.follow()

    def follow(self) -> None:
        current = self._polls.current()
        self._poll = current if current and current.id == self._poll.id else self._poll
        self._answers = self._polls.answers(self._poll)
        if self._poll.revealed or self._learner in self._answers:
            self._pose(None)
        elif self._form is None:
            self._pose(form := form_for(self._exercise, self._hand_in, exam=True))
            form.let_a_second_tap_answer()  # or a learner would think that they had answered
        self._redraw()

    def _hand_in(self, answer: Answer, verdict: Verdict) -> None:
        self._pose(None)
        try:
            self._polls.answer(self._poll, self._learner, answer, verdict.right)
        finally:
            self.follow()
        keys = json.loads(self._poll.question)
        exercise, kind = self._exercise, keys["kind"]
        question = exercise.question if kind == OWN else ""
        if kind == "position":
            question = title_of(self._poll.question)
        what = "poll", self._poll.id, kind, keys.get("level", 1), keys.get("seed", 0)
        asked = Attempt(*what, exercise.rules_missed(verdict), False, question=question)
        Progress(self._store).record(asked.answered(exercise, answer, verdict))

    def _spoken(self) -> str:
        return super()._spoken() or " ".join(self._standing())

    def _standing(self) -> tuple[str, str]:
        if self._learner not in self._answers:
            return "You did not answer in time.", ""
        answer, right = self._answers[self._learner]
        if not self._poll.revealed:
            return (
                "Your answer is in.",
                f"{_in_words(self._exercise, answer)}. Watch the big screen.",
            )
        return ("Right.", "") if right else ("Not quite.", _why(self._exercise, answer))

    def _draw(self) -> Child:
        head: Child = tag("b.label", "A question for the room")
        if self._form:
            left = self._poll.seconds_left()
            tick = tag(
                "i", data_do="poll", data_after=1000, data_value=left, data_moment=ANY_MOMENT
            )
            head = head, tag("span", clock(self._poll), tick if left else None)
            return tag("div.stage.poll", self._frame(head, self._form.draw()))
        heading, more = self._standing()
        mine = self._answers.get(self._learner)
        if mine and more and self._poll.revealed:
            below = _why(self._exercise, self._exercise.solution())
            more = more.removesuffix(below) or f"You said: {_in_words(self._exercise, mine[0])}."
        kind = "" if not (mine and self._poll.revealed) else ".right" if mine[1] else ".wrong"
        body = (
            tag(f"p.verdict.paper{kind}", tag("b", heading), " ", more),
            self._poll.revealed
            and tag("div.paper", tally_picture(self._exercise, self._answers, True)),
            posed_picture(self._exercise),
        )
        return tag("div.stage.poll", self._frame(head, body))
