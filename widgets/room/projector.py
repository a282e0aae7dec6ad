"""The screen that everyone can see: the way in, the poll, or the tables. It holds no secrets."""

from typing import Any

from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME
from illusions.core.words import plural
from illusions.rooms.polls import Polls
from illusions.rooms.questions import exercise_of
from illusions.rooms.tables import Tables

from ..base import Panel
from ..games import widgets_of
from .pictures import qr_code, tables_picture
from .poll import posed_picture, tally_picture
from .watch import every, hosted, not_hosted


class Projector(Panel):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._hosted = hosted()
        if self._hosted:
            self._polls, self._tables = Polls(self._hosted.room), Tables(self._hosted.room)
            every(0.4, self._redraw)
        self._redraw()

    def _draw(self) -> Child:
        if self._hosted is None:
            return not_hosted()
        room, address = self._hosted.room, self._hosted.address
        link, learners = self._hosted.link(), room.learners()
        typed = tag("p.address", address.removeprefix("http://"), "/", tag("b", room.code))
        here = sum(each.here for each in learners)
        shown = self._poll(here) or self._round(room.place)
        if shown:
            corner = tag("div.way-in", typed, qr_code(link))
            return tag("div.stage.projector", shown, corner)
        words = (
            tag("p.title", widgets_of(DEFAULT_GAME).poster.title),
            tag("p", "Scan the code, or type this into a browser:"),
            typed,
            tag("p.count", f"{plural(here, 'learner')} here"),
        )
        return tag("div.stage.projector.welcome", tag("div", words), qr_code(link))

    def _poll(self, here: int) -> Child:
        if (poll := self._polls.current()) is None:
            return None
        exercise, answers = exercise_of(poll.question), self._polls.answers(poll)
        # Until the reveal only the count shows, so that nobody follows the crowd.
        count = tag("b", len(answers)), f" of {max(here, len(answers))} have answered"
        result = tally_picture(exercise, answers, True) if poll.revealed else tag("p.count", count)
        return tag("div.asked", posed_picture(exercise), tag("div.paper", result))

    def _round(self, place: str) -> Child:
        if place != "table" or not (tables := self._tables.current()):
            return None
        return tag("div.paper.standings", tables_picture(tables), style=f"--rows:{len(tables)}")
