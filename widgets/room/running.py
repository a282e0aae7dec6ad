"""The buttons that run a quiz, on the console and on the projector, and its standings."""

from illusions.core.markup import Child, tag
from illusions.rooms.polls import Poll
from illusions.rooms.quizzes import QuizStep
from illusions.rooms.runs import Run, Runs

from ..base import Part, button, on_press, toggle
from ..base.layout import data_table

_CLICKER = "PageDown ArrowRight"


class RunControls(Part):
    def __init__(self, runs: Runs) -> None:
        self._runs = runs

    def draw(self, run: Run, poll: Poll | None) -> Child:
        """One button leads through it all."""
        keys = {"data_keys": _CLICKER, "data_once": "", "data_focus": "", "data_key": "on"}
        if run.is_over:
            onward = button("Finish", "run_stop", look="main", **keys)
        elif poll and not poll.revealed:
            onward = button("Reveal", "run_reveal", poll.id, "main", **keys)
        else:
            following = _leading_to(run.following)
            onward = button("Start" if run.at < 0 else following, "run_on", run.at, "main", **keys)
        asks = any(step.asks for step in run.quiz.steps)
        standings = toggle(
            "Standings", "run_standings", int(not run.shows_standings), on=run.shows_standings
        )
        where = f"{run.at + 1} of {len(run.quiz.steps)}" if run.step else run.quiz.name
        return tag("div.row.run-controls", onward, tag("span.where", where), asks and standings)

    @on_press("run_on")
    def _on_run_on(self, at: int) -> None:
        self._runs.go_on(at)

    @on_press("run_reveal")
    def _on_run_reveal(self, number: int) -> None:
        if (poll := self._runs.polls.current()) and poll.id == number:
            self._runs.polls.reveal()

    @on_press("run_standings")
    def _on_run_standings(self, shown: int) -> None:
        self._runs.show_standings(bool(shown))

    @on_press("run_stop")
    def _on_run_stop(self) -> None:
        self._runs.stop()


def _leading_to(step: QuizStep | None) -> str:
    if step is None:
        return "To the end"
    return "Next question" if step.asks else f"Next: {step.title}"


def podium(runs: Runs, run: Run) -> Child:
    """The first three, in a line."""
    best = _best(runs, run)[:3]
    places = (
        tag("span", f"{place}. ", tag("b", name), f" ({right})") for place, name, right in best
    )
    return tag("p.paper.podium", places) if best else None


def _best(runs: Runs, run: Run) -> list[tuple[int, str, int]]:
    """Nobody with none right is listed: the last should not be shown up."""
    return [each for each in runs.standings(run) if each[2]] if run.shows_standings else []


def standings_picture(runs: Runs, run: Run, most: int) -> Child:
    best = _best(runs, run)
    rows = [
        tag("tr", tag("td", place), tag("th", name, scope="row"), tag("td", right))
        for place, name, right in best[:most]
    ]
    more = f"And {len(best) - most} more." if best[most:] else ""
    return rows and data_table("grid.leaders", ("Place", "Name", "Right"), rows, more)
