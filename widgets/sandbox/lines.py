"""The presses that move about a study, and change its lines."""

from typing import Any

from illusions.core.study import Moment

from ..base import Part, on_edit, on_press
from .session import StudySession


class Lines(Part):
    def __init__(self, session: StudySession[Any]) -> None:
        self._session, self._study = session, session.study
        self.deleted: list[tuple[Moment[Any], bool]] = []  # and whether it was the main line

    @on_press("step")
    def _on_step(self, way: str) -> None:
        far = self._study.line.game.move_count
        self._study.forward({"first": -far, "back": -1, "forward": 1, "last": far}[way])
        self._session.moved()

    @on_press("go")
    def _on_go(self, number: str) -> None:
        self._study.go(self._study.moment(int(number)))
        self._session.moved()

    @on_press("branch")
    def _on_branch(self, move_count: str) -> None:
        self._study.go(self._study.line.at(int(move_count)))
        self._session.opened = ""
        self._session.moved()

    @on_press("line")
    def _on_line(self, number: str) -> None:
        """To the move at which it parts from the line that was on show."""
        study = self._study
        line, shown = study.moment(int(number)).end, set(study.line.path)
        study.line = line
        study.go(next((each for each in line.path if each not in shown), study.here))
        self._session.moved()

    @on_edit("title")
    def _on_title(self, _: str, text: str) -> None:
        self._study.title = text
        self._session.keep()

    @on_edit("comment")
    def _on_comment(self, number: str, text: str) -> None:
        self._study.moment(int(number)).comment = text
        self._session.keep()

    @on_edit("line_name")
    def _on_line_name(self, fork: str, text: str) -> None:
        if int(fork) == self._study.line.fork.number:
            self._study.name(text)
            self._session.keep()

    @on_press("bot")
    def _on_bot(self, _: str) -> None:
        """The line's own next move if it has one, so that a reply opens no needless branch."""
        study = self._study
        if study.here is not study.line:
            study.forward()
            self._session.moved()
        elif not study.game.over:
            study.follow(study.game.bot_go("steady", study.game.waiting[0]))
            self._session.changed()
        self._session.replying = True

    @on_press("finish")
    def _on_finish(self, _: str) -> None:
        self._study.play_out()
        self._session.changed()

    @on_press("promote")
    def _on_promote(self, _: str) -> None:
        self._study.promote()
        self._session.changed()

    @on_press("delete")
    def _on_delete(self, _: str) -> None:
        fork, was_main = self._study.line.fork, self._study.line is self._study.start.end
        self._study.delete()
        self.deleted.append((fork, was_main))
        self._session.replying = False
        self._session.changed()

    @on_press("undelete")
    def _on_undelete(self, _: str) -> None:
        if self.deleted:
            fork, was_main = self.deleted.pop()
            self._study.restore(fork)
            if was_main:
                self._study.promote()
            self._session.changed()
