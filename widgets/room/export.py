"""The console's part for taking the results away."""

from collections.abc import Callable

from illusions.core.markup import Child, tag
from illusions.rooms.spreadsheet import local_decimal

from ..base import Part, on_press
from ..base.forms import download_link, tabs

_HALVES = {".": "0.5", ",": "0,5"}
_ABOUT = {
    "marks.csv": "Each learner's mark for each piece of homework",
    "learners.csv": "One row for each learner, with how well they know each rule",
    "attempts.csv": "Every answer, with what was missed",
    "quizzes.csv": "Each learner's score in each quiz",
    "tables.csv": "Every seat at every table, with its points",
}


class Export(Part):
    def __init__(self, files: Callable[[str], dict[str, str]]) -> None:
        """`files` gives each one's text by its name, for a decimal sign."""
        self._files, self._decimal = files, local_decimal()

    def draw(self) -> Child:
        files = self._files(self._decimal)
        rows = (
            (download_link(name, name, text), tag("span", _ABOUT[name]))
            for name, text in files.items()
        )
        question = "Your spreadsheet writes a half as"
        advice = "If a file opens as one column, switch between these and download it again."
        return tag(
            "div.paper.sheet-of.export",
            tag("p.gist", "Results for a spreadsheet"),
            tag("div.downloads", rows),
            tag("div.row", question, tabs(question, "decimal", _HALVES, self._decimal)),
            tag("p.hint", advice),
        )

    @on_press("decimal")
    def _on_decimal(self, sign: str) -> None:
        self._decimal = sign if sign in _HALVES else self._decimal
