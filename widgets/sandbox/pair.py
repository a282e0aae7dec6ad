"""Two lines of a study, chosen to be put side by side."""

from collections.abc import Callable
from typing import Any

from illusions.core.markup import Child, tag
from illusions.records import AnyStudy

from ..base import Part, button, on_edit, on_press
from ..base.forms import labelled, menu
from .move_list import AnyMoment, around, line_name, seen_move

_ON_OFFER = 100  # lines, on each side of the chosen one


class Pair(Part):
    def __init__(self, study: AnyStudy, changed: Callable[[], None]) -> None:
        """The main line, beside the one on show or else the next."""
        self._study, self._changed = study, changed
        main, *others = study.lines
        self._lines = [main, others[0] if others and study.line is main else study.line]

    def draw(
        self, eyes: str | None, picture: Callable[[Any, Any, tuple[str, str]], Child]
    ) -> Child:
        lines, (one, other) = self._study.lines, self._lines
        menus = []
        for side, line in enumerate(self._lines):
            choices = {str(e.number): line_name(e, eyes) for e in around(lines, line, _ON_OFFER)}
            field = menu("compared", side, choices, line.number)
            menus.append(labelled(("This line", "Beside this one")[side], field))
        finish = button("Let bots finish both", "finish_both", look="toggle")
        return (
            tag("div.options", menus),
            tag("p", _parting(one, other, eyes)),
            None if one.game.over and other.game.over else tag("div.row", finish),
            picture(one.game, other.game, (line_name(one, eyes), line_name(other, eyes))),
        )

    @on_edit("compared")
    def _on_compared(self, side: str, number: str) -> None:
        self._lines[int(side)] = self._study.moment(int(number)).end

    @on_press("finish_both")
    def _on_finish_both(self, _: str) -> None:
        study = self._study
        here, line = study.here, study.line
        for side, end in enumerate(self._lines):
            study.go(end.end)
            study.play_out()
            self._lines[side] = study.here
        study.here, study.line = here, line.end
        self._changed()


def _parting(one: AnyMoment, other: AnyMoment, eyes: str | None) -> str:
    """Two lines can differ in a move long before they differ in a trick or a score."""
    for pair in zip(one.path, other.path, strict=False):
        if pair[0] is not pair[1]:
            here, there = (f"{m.game.last_mover}: {seen_move(m, eyes) or 'a secret'}" for m in pair)
            return f"They part at move {pair[0].game.move_count}, with “{here}” against “{there}”."
    return "These are the same line. Choose another."
