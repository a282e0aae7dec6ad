"""The score, item by item."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from ...core.art import icon
from ...core.markup import Child, tag
from ...core.words import capital, plural
from ..editions.edition import Illusion
from ..scoring import Race, Score, totals


def score_picture(scores: Sequence[Score], hand: int | None = None) -> Markup:
    """One hand of `scores` in full, by default the last, and the totals of all. The first is 1."""
    hand = hand or len(scores)
    score, rules = scores[hand - 1], scores[hand - 1].rules
    everyone = list(score.values())
    rows = [
        _row(
            "Tricks",
            f"{plural(rules.trick_points, 'point')} each",
            (_cell(p.tricks, f"{p.tricks_won} won") for p in everyone),
        ),
        _row(
            "Illusions",
            "1 a prop, if complete",
            (_cell(p.illusions, _completed(p.completed)) for p in everyone),
        ),
        *(
            _row(
                (icon(race.suit), " ", capital(race.suit.plural)),
                f"most lost: {rules.majority_points} a card",
                (_majority(race, seat) for seat in range(len(score))),
            )
            for race in score.races
        ),
    ]
    sums = [(f"Hand {n}", totals([each])) for n, each in enumerate(scores, 1) if scores[1:]]
    rows += [_row(name, "", map(_cell, points.values()), "sum") for name, points in sums]
    rows.append(_row("Total", "", map(_cell, totals(scores).values()), "total"))
    corner = tag("td", tag("small", f"Hand {hand} in full") if sums else None)
    head = tag("tr", corner, (tag("th", name, scope="col") for name in score))
    return tag("table.score", tag("thead", head), tag("tbody", rows), aria_label="Score")


def _row(name: Child, how: str, cells: Iterable[Markup], kind: str = "item") -> Markup:
    return tag(
        f"tr.{kind}", tag("th", name, tag("small", how) if how else None, scope="row"), cells
    )


def _cell(points: int, why: Child = "") -> Markup:
    return tag("td" if points else "td.none", tag("b", points), tag("small", why) if why else None)


def _majority(race: Race, seat: int) -> Markup:
    standing = "" if seat not in race.leaders else ", tied" if race.leaders[1:] else ", most"
    return _cell(race.points[seat], f"{race.counts[seat]} lost{standing}")


def _completed(illusions: Sequence[Illusion]) -> Child:
    """Where there is no room for the names, the sum is left."""
    terms = [
        (" + " if place > 0 else "", tag("span.called", each.name, " "), each.points)
        for place, each in enumerate(illusions)
    ]
    return terms or "none"
