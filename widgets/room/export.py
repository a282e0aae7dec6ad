"""The console's part for taking the results away."""

from illusions.core.markup import Child, tag
from illusions.rooms.results import Results, tables_csv
from illusions.rooms.runs import Runs
from illusions.rooms.spreadsheet import local_decimal
from illusions.rooms.tables import Tables

from ..base import Part, on_press
from ..base.forms import download_link, tabs

_HALVES = {".": "0.5", ",": "0,5"}
_ABOUT = {
    "learners.csv": "One row for each learner, with how well they know each rule",
    "attempts.csv": "Every answer, polls included, with what was missed",
    "quizzes.csv": "Each learner's score in each quiz",
    "tables.csv": "Every seat at every table, with its points",
}


class Export(Part):
    def __init__(self, results: Results, runs: Runs, tables: Tables) -> None:
        self._results, self._runs, self._tables = results, runs, tables
        self._decimal = local_decimal()

    def draw(self) -> Child:
        results, decimal = self._results, self._decimal
        files = {
            "learners.csv": results.learners_csv(decimal),
            "attempts.csv": results.attempts_csv(decimal),
            "quizzes.csv": self._runs.scores_csv(results, decimal),
            "tables.csv": tables_csv(self._tables.all(), decimal),
        }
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
            tag("div.row", question, tabs(question, "decimal", _HALVES, decimal)),
            tag("p.hint", advice),
        )

    @on_press("decimal")
    def _on_decimal(self, sign: str) -> None:
        self._decimal = sign if sign in _HALVES else self._decimal
