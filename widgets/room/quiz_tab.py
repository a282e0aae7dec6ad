"""The console's part for quizzes: line one up, or follow the one that is being run."""

from illusions.core.markup import Child, tag
from illusions.rooms.room import Room
from illusions.rooms.runs import Run, Runs

from ..base import Part, Parts, button
from ..teach.quizzes import QuizEditor, step_words
from .poll_form import live_poll
from .running import RunControls, standings_picture

_HOW = "Press the button here or on the projector. A clicker works there too."


class QuizTab(Part):
    def __init__(self, room: Room) -> None:
        self.runs = Runs(room)
        self.controls = RunControls(self.runs)
        self._editor = QuizEditor(room.store, self.runs.start)

    def _parts(self) -> Parts:
        return (self._editor,)

    def dialog(self) -> Child:
        return self._editor.dialog()

    def bar(self) -> Child:
        """On every section, so that the teacher can watch the learners and still go on."""
        if (run := self.runs.current()) is None:
            return None
        say = run.step.say if run.step else _HOW if run.at < 0 else ""
        stop = None if run.is_over else button("Stop", "run_stop", look="quiet")
        controls = self.controls.draw(run, self.runs.polls.current())
        return tag("div.row.run-bar.paper", controls, say and tag("p", say), stop)

    def draw(self) -> Child:
        if (run := self.runs.current()) is None:
            return tag("div.teach", self._editor.draw())
        if poll := self.runs.polls.current():
            return live_poll(self.runs.polls, poll, None)
        return tag("div.two-parts", self._steps(run), self._side(run))

    def _steps(self, run: Run) -> Child:
        rows = (
            tag("li", step_words(step), aria_current="step" if n == run.at else None)
            for n, step in enumerate(run.quiz.steps)
        )
        return tag(
            "div.teach",
            tag("section.paper.sheet-of", tag("p.gist", run.quiz.name), tag("ol", rows)),
        )

    def _side(self, run: Run) -> Child:
        after = run.is_over and button("See what to teach again", "tab", "gaps", "main")
        standings = standings_picture(self.runs, run, 30)
        return (after or standings) and tag("div.paper.sheet-of", tag("div.row", after), standings)
