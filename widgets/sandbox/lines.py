"""The presses that move about a study, and change its lines."""

from typing import Any

from illusions.core.study import Moment

from ..base import Part, on_edit, on_press
from ..study.session import StudySession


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
    def _on_go(self, number: int) -> None:
        self._study.go(self._study.moment(number))
        self._session.moved()

    @on_press("branch")
    def _on_branch(self, move_count: int) -> None:
        self._study.go(self._study.line.at(move_count))
        self._session.dialog = None
        self._session.moved()

    @on_press("line")
    def _on_line(self, number: int) -> None:
        """To the move at which it parts from the line that was on show."""
        study = self._study
        line, shown = study.moment(number).end, set(study.line.path)
        study.line = line
        study.go(next((each for each in line.path if each not in shown), study.here))
        self._session.moved()

    @on_edit("title")
    def _on_title(self, text: str) -> None:
        self._study.title = text
        self._session.keep()

    @on_edit("comment")
    def _on_comment(self, number: int, text: str) -> None:
        self._study.moment(number).comment = text
        self._session.keep()

    @on_edit("line_name")
    def _on_line_name(self, fork: int, text: str) -> None:
        if fork == self._study.line.fork.number:
            self._study.name(text)
            self._session.keep()

    @on_press("bot")
    def _on_bot(self) -> None:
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
    def _on_finish(self) -> None:
        self._study.play_out()
        self._session.changed()

    @on_press("promote")
    def _on_promote(self) -> None:
        self._study.promote()
        self._session.changed()

    @on_press("delete")
    def _on_delete(self) -> None:
        fork, was_main = self._study.line.fork, self._study.line is self._study.start.end
        self._study.delete()
        self.deleted.append((fork, was_main))
        self._session.replying = False
        self._session.changed()

    @on_press("undelete")
    def _on_undelete(self) -> None:
        if self.deleted:
            fork, was_main = self.deleted.pop()
            self._study.restore(fork)
            if was_main:
                self._study.promote()
            self._session.changed()
