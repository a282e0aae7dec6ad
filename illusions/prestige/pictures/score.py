"""The score, item by item, counted out on the cards that earn it."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from ...core.art import icon
from ...core.card_pictures import chip
from ...core.cards import Cards
from ...core.markup import Child, tag
from ...core.motion import appearing
from ...core.words import capital, plural
from ..editions.edition import Illusion
from ..scoring import Points, Race, Score, Tally, totals

_ROW, _CARD = 300, 50  # milliseconds between one row of the count, or one card, and the next


def score_picture(scores: Sequence[Score], hand: int | None = None) -> Markup:
    """One hand of `scores` in full, by default the last, and the totals of all. The first is 1."""
    hand = hand or len(scores)
    score, rules = scores[hand - 1], scores[hand - 1].rules
    everyone = list(score.values())
    won = [
        (p.tricks, f"{p.tricks_won} won", _cards(tally.won_cards, rules.trick_points, 0))
        for p, tally in zip(everyone, score.tallies, strict=True)
    ]
    by_box = not any(
        p.extra or any(e.own_points is not None for e in p.completed) for p in everyone
    )
    rows = [
        _row("Tricks won", f"{plural(rules.trick_points, 'point')} each", (_cell(*w) for w in won)),
        _row(
            "Complete illusions",
            "1 point for each box" if by_box else "and what their effects bring",
            (
                _cell(p.illusions, _besides(p, tally), _completed(p.completed))
                for p, tally in zip(everyone, score.tallies, strict=True)
            ),
        ),
        _row(
            "Most cards lost in a suit",
            f"{plural(rules.majority_points, 'point')} each",
            (_cell(p.majorities) for p in everyone),
        ),
        *(_suit_row(score, race, (2 + n) * _ROW) for n, race in enumerate(score.races)),
    ]
    sums = [(f"Round {n}", totals([each])) for n, each in enumerate(scores, 1) if scores[1:]]
    rows += [_row(name, "", map(_cell, points.values()), "sum") for name, points in sums]
    ends = (_total(seat, points) for seat, points in enumerate(totals(scores).values()))
    rows.append(_row("Total", "", ends, "total"))
    corner = tag("td", tag("small", f"Round {hand} in full") if sums else None)
    head = tag("tr", corner, (tag("th", name, scope="col") for name in score))
    return tag("table.score", tag("thead", head), tag("tbody", rows), aria_label="Score")


def _besides(points: Points, tally: Tally) -> str:
    if points.extra:
        return (
            "head start"
            if tally.is_opponent and not tally.points
            else f"{points.extra:+} from effects"
        )
    return "" if points.completed else "none"


def _row(name: Child, how: str, cells: Iterable[Markup], kind: str = "item") -> Markup:
    return tag(
        f"tr.{kind}", tag("th", name, tag("small", how) if how else None, scope="row"), cells
    )


def _cell(points: int, why: Child = "", cards: Child = None) -> Markup:
    said = tag("small", why) if why else None
    return tag(
        "td" if points else "td.none",
        tag("b", points),
        said,
        tag("span.earners", cards) if cards else None,
    )


def _total(seat: int, points: int) -> Markup:
    figure = tag("b", points, **appearing(f"total {seat}", "arrive", wait=6 * _ROW))
    return tag("td" if points else "td.none", figure)


def _cards(cards: Cards, worth: int, wait: int) -> Child:
    """The cell has said all this in words already."""
    return [
        tag(
            "span.earner",
            chip(card),
            f"+{worth}",
            aria_hidden="true",
            **appearing(f"earns {card}", "arrive", wait=wait + nth * _CARD),
        )
        for nth, card in enumerate(cards)
    ]


def _suit_row(score: Score, race: Race, wait: int) -> Markup:
    cells = []
    for seat, tally in enumerate(score.tallies):
        points, rules = race.points[seat], score.rules
        standing = "" if seat not in race.leaders else ", tied" if race.leaders[1:] else ", most"
        lost = rules.in_order(tally.lost_cards.of_suit(race.suit))
        said = f"{race.counts[seat]} lost{standing}"
        if points and lost:
            cards = _cards(lost, rules.majority_points, wait), tag("b.in-all", "= ", points)
            cells.append(tag("td", tag("small", said), tag("span.earners", cards)))
        else:
            cells.append(_cell(points, said))
    return _row((icon(race.suit), " ", capital(race.suit.plural)), "", cells, "item.suit")


def _completed(illusions: Sequence[Illusion]) -> Child:
    """Where there is no room for its name, an illusion is a star."""
    return [
        tag(
            "span.earner.scorer",
            tag("span.chip", icon("star"), tag("span.called", each.name, " ")),
            f"{each.points:+} ",
            **appearing(f"earns {each.id}", "arrive", wait=_ROW + nth * _CARD),
        )
        for nth, each in enumerate(illusions)
    ]
