"""The review's chart and the rule lab's. Places are in percent, so text keeps its size."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from markupsafe import Markup

from ...core.markup import Child, tag
from ...core.words import plural, signed
from ..coach.lab import Experiment
from ..coach.review import Review
from ..coach.values import Figure

_PLAINLY = {"Majorities": "Most lost in a suit"}


def margin_chart(review: Review) -> Markup:
    """The expected margin after each decision, and then the real one."""
    decisions, costliest = review.decisions, review.costliest
    values = [each.chosen.value for each in decisions] + [review.margin]
    everything = [0.0, *values, *(each.analysis.best.value for each in costliest)]
    step = next(
        s for s in (2, 5, 10, 20, 50, 100, 500, 5000) if max(everything) - min(everything) <= 5 * s
    )
    low = int((min(everything) - 1) // step) * step
    high = int(-((-max(everything) - 1) // step)) * step

    def x(number: int) -> str:
        return f"{9 + 87 * number / max(1, len(decisions)):.2f}%"

    def y(value: float) -> str:
        return f"{6 + 80 * (high - value) / (high - low):.2f}%"

    def line(kind: str, left: str, one: float, right: str, other: float) -> Markup:
        return tag(f"line.{kind}", x1=left, x2=right, y1=y(one), y2=y(other))

    grid: list[Markup] = []
    for level in range(low, high + 1, step):
        label = tag("text.level", signed(level, 0) if level else "0", x="7%", y=y(level), dy=4)
        grid += line("grid" if level else "zero", "8%", level, "99%", level), label
    starts = {each.trick: number for number, each in reversed(list(enumerate(decisions)))}
    # A phone hides the minor ticks: every other one, and any that would run into "End".
    ticks = [
        tag("text" if t % 2 and n <= 0.9 * len(decisions) else "text.minor", t, x=x(n), y="97%")
        for t, n in starts.items()
    ]
    errors = [
        line("error", x(n), e.chosen.value - e.chosen.error, x(n), e.chosen.value + e.chosen.error)
        for n, e in enumerate(decisions)
    ]
    path = [line("path", x(n), a, x(n + 1), b) for n, (a, b) in enumerate(pairwise(values))]
    slips: list[Markup] = []
    for rank, each in enumerate(costliest, 1):
        at, best = x(decisions.index(each)), each.analysis.best.value
        slips += (
            line("slip", at, each.chosen.value, at, best),
            tag("circle.slip", cx=at, cy=y(best), r=9),
            tag("text.slip", rank, x=at, y=y(best), dy=4),
        )
    end = tag("circle.end", cx=x(len(decisions)), cy=y(review.margin), r=5)
    axis = tag("text.level", "Trick", x="7%", y="97%"), tag("text", "End", x="96%", y="97%")
    said = f"The likely lead runs from {signed(values[0])} to a final {signed(review.margin)}."
    return tag(
        "svg.margin-chart", grid, ticks, axis, errors, path, slips, end, role="img", aria_label=said
    )


def experiment_picture(experiment: Experiment) -> Markup:
    usual, changed = experiment.usual, experiment.changed
    charts = (
        _bars("A player's average points", usual.points, changed.points, _hundredths),
        _bars("Games won, by place in the order of play", usual.wins, changed.wins, _percent),
        _bars("How often each illusion is completed", usual.completed, changed.completed, _percent),
        _bars("How often each illusion is used", usual.used, changed.used, _percent),
        _bars("Points a round, for completing it", usual.scored, changed.scored, _hundredths),
        _bars("Points a round, gained by using it", usual.worth, changed.worth, _hundredths),
    )
    key = tag("span.key.usual", experiment.against), tag("span.key.changed", experiment.change)
    method = (
        "Bots played the same deals on both sides. The gain from using an illusion is how much "
        "further ahead a player ends than when barred from it. "
        "The ± and the thin lines show how far off a number may be, "
        "19 times in 20. A number in bold differs by more than luck usually gives."
    )
    size = f"{plural(experiment.players, 'player')}, {experiment.games:,} games each"
    head = tag("p.keys", tag("b", size), key)
    return tag("div.experiment", head, tag("div.charts", charts), tag("p.hint", method))


def _hundredths(points: float) -> str:
    return f"{points:.2f}".replace("-", "−")


def _percent(share: float) -> str:
    return f"{share:.1%}"


def _bars(
    title: str,
    usual: Mapping[str, Figure],
    changed: Mapping[str, Figure],
    shown: Callable[[float], str],
) -> Markup:
    most = max((each.mean + each.error for each in (*usual.values(), *changed.values())), default=0)

    def bar(side: str, figure: Figure | None, stands_out: bool) -> Child:
        if figure is None:
            return None
        mean, spread = (each / (most or 1) for each in (max(0, figure.mean), figure.error))
        size = f"--mean:{mean:.4f};--error:{spread:.4f}"
        number = tag("b" if stands_out else "span", shown(figure.mean))
        error = tag("small", f" ±{shown(figure.error).rstrip('%')}")
        label = tag("span.number", tag("span.unseen", f"{side}: "), number, error)
        return tag(f"div.measure.{side}", tag("span.track", tag("i"), style=size), label)

    def row(name: str) -> Markup:
        one, other = usual.get(name), changed.get(name)
        differs = bool(one and other and other.differs_from(one))
        bars = bar("usual", one, False), bar("changed", other, differs)
        return tag("div.pair", tag("span.what", _PLAINLY.get(name, name)), tag("div", bars))

    rows = map(row, dict.fromkeys([*usual, *changed]))
    return tag("div.bars-chart", tag("b.label", title), rows, role="group", aria_label=title)
