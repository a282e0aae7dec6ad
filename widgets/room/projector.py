"""The screen that everyone can see: the way in, the poll, or the tables. It holds no secrets."""

from typing import Any

from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.core.words import plural
from illusions.rooms.polls import Poll
from illusions.rooms.questions import exercise_of
from illusions.rooms.runs import Run, Runs
from illusions.rooms.tables import Tables

from ..base import Panel, Parts
from ..forms import posed_picture
from ..games import widgets_of
from .pictures import qr_code, tables_picture
from .poll import clock, mistake_picture, tally_picture
from .running import RunControls, podium, standings_picture
from .watch import every, hosted, not_hosted


class Projector(Panel):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._hosted = hosted()
        if self._hosted:
            self._runs, self._tables = Runs(self._hosted.room), Tables(self._hosted.room)
            self._controls = RunControls(self._runs)
            every(0.4, self._redraw)
        self._redraw()

    def _parts(self) -> Parts:
        return (self._controls,) if self._hosted else ()

    def _draw(self) -> Child:
        if self._hosted is None:
            return not_hosted()
        room, address = self._hosted.room, self._hosted.address
        link, learners = self._hosted.link(), room.learners()
        typed = tag("p.address", address.removeprefix("http://"), "/", tag("b", room.code))
        here = sum(each.here for each in learners)
        run, poll = self._runs.current(), self._runs.polls.current()
        controls = self._controls.draw(run, poll) if run else None
        if poll:
            shown = self._poll(poll, here, run)
        else:
            shown = (self._end(run) if run and run.is_over else None) or self._round(room.place)
        if not shown and run and run.step:
            shown = tag("p.title.now", run.step.title)
        if shown:
            corner = tag("div.way-in", controls, typed, qr_code(link))
            return tag("div.stage.projector", shown, corner)
        words = (
            tag("p.title", widgets_of(DEFAULT_GAME).poster.title),
            tag("p", "Scan the code, or type this into a browser:"),
            typed,
            tag("p.count", f"{plural(here, 'learner')} here"),
            controls,
        )
        return tag("div.stage.projector.welcome", tag("div", words), qr_code(link))

    def _poll(self, poll: Poll, here: int, run: Run | None) -> Child:
        exercise, answers = exercise_of(poll.question), self._runs.polls.answers(poll)
        # Until the reveal only the count shows, so that nobody follows the crowd.
        count = tag("b", len(answers)), f" of {max(here, len(answers))} have answered"
        result: Child = tag("p.count", count), clock(poll)
        if poll.revealed:
            result = tally_picture(exercise, answers, True), mistake_picture(exercise, answers)
        leaders = podium(self._runs, run) if run and poll.revealed else None
        side = tag("div.paper", result), leaders
        return tag("div.asked", posed_picture(exercise), tag("div.outcomes", side))

    def _end(self, run: Run) -> Child:
        if leaders := standings_picture(self._runs, run, 8):
            return tag("div.paper.last-standings", tag("p.title", run.quiz.name), leaders)
        return tag("p.title.now", "That is all. Thank you!")

    def _round(self, place: str) -> Child:
        if place != "table" or not (tables := self._tables.current()):
            return None
        return tag("div.paper.standings", tables_picture(tables), style=f"--rows:{len(tables)}")
