"""Two lines of a study, chosen to be put side by side."""

from typing import Any

from illusions.any_game import compare
from illusions.core.markup import Child, tag

from ..base import Part, button, on_edit, on_press
from ..base.forms import labelled, menu
from ..board import Board
from ..study.session import StudySession
from .move_list import AnyMoment, around, line_name, seen_move

_ON_OFFER = 100  # lines, on each side of the chosen one


class LinePair(Part):
    def __init__(self, session: StudySession[Any], board: Board[Any]) -> None:
        """The main line, beside the one on show or else the next."""
        self._session, self._board, study = session, board, session.study
        main, *others = study.lines
        self._lines = [main, others[0] if others and study.line is main else study.line]

    def draw(self) -> Child:
        lines, eyes, (one, other) = self._session.study.lines, self._session.eyes, self._lines
        menus = []
        for side, line in enumerate(self._lines):
            choices = {e.number: line_name(e, eyes) for e in around(lines, line, _ON_OFFER)}
            field = menu("compared", side, choices, line.number)
            menus.append(labelled(("This line", "Beside this one")[side], field))
        names = line_name(one, eyes), line_name(other, eyes)
        finish = button("Let bots finish both", "finish_both", look="toggle")
        return (
            tag("div.options", menus),
            tag("p", _parting(one, other, eyes)),
            None if one.game.over and other.game.over else tag("div.row", finish),
            self._board.comparison(compare(one.game, other.game, names)),
        )

    @on_edit("compared")
    def _on_compared(self, side: int, number: int) -> None:
        self._lines[side] = self._session.study.moment(number).end

    @on_press("finish_both")
    def _on_finish_both(self) -> None:
        study = self._session.study
        here, line = study.here, study.line
        for side, end in enumerate(self._lines):
            study.go(end.end)
            study.play_out()
            self._lines[side] = study.here
        study.here, study.line = here, line.end
        self._session.changed()


def _parting(one: AnyMoment, other: AnyMoment, eyes: str | None) -> str:
    """Two lines can differ in a move long before they differ in a trick or a score."""
    for pair in zip(one.path, other.path, strict=False):
        if pair[0] is not pair[1]:
            here, there = (f"{m.game.last_mover}: {seen_move(m, eyes) or 'a secret'}" for m in pair)
            return f"They part at move {pair[0].game.move_count}, with “{here}” against “{there}”."
    return "These are the same line. Choose another."
