"""Two games side by side: the score, the tricks and the sheets."""

from collections.abc import Iterable

from markupsafe import Markup

from ...core.card_pictures import chip
from ...core.markup import Child, tag
from ...core.words import capital, does
from ..game import Prestige
from ..scoring import SOURCES
from ..sheet import Line
from ..trick import Played, Trick
from ..what_if.comparison import Comparison, TrickPair
from .sheet import plain_box


def comparison_picture(comparison: Comparison) -> Markup:
    names = comparison.names
    scores = (
        _row(name, (_points(comparison, game, name) for game in comparison.games))
        for name in comparison.gains
    )
    first = comparison.first_difference
    tricks = [_trick_row(pair, pair is first) for pair in comparison.tricks if pair.differs]
    alike = len(comparison.tricks) - len(tricks)
    sheets = [
        _row((pair.player, tag("small", pair.lines[0].illusion.name)), map(_boxes, pair.lines))
        for pair in comparison.sheets
    ]
    over = all(game.over for game in comparison.games)
    return tag(
        "div.comparison",
        tag("p.gist", comparison.summary),
        _table("Final score" if over else "Score so far", names, scores),
        _table("Tricks that differ", names, tricks) if tricks else None,
        tag("p.hint", f"The other tricks ({alike}) are alike.") if tricks and alike else None,
        _table("Sheets that differ", names, sheets) if sheets else None,
        tag("p.hint", "The sheets are alike.") if not sheets else None,
    )


def _table(title: str, names: Iterable[str], rows: Child) -> Markup:
    head = tag("th.label", title, scope="col"), (tag("th", name, scope="col") for name in names)
    return tag("table.sides", tag("thead", tag("tr", head)), tag("tbody", rows))


def _row(name: Child, cells: Iterable[Child], kind: str = "") -> Markup:
    return tag(f"tr{kind}", tag("th", name, scope="row"), (tag("td", cell) for cell in cells))


def _points(comparison: Comparison, game: Prestige, name: str) -> Child:
    parts = (f"{source} {sum(score[name][source] for score in game.scores)}" for source in SOURCES)
    gain = comparison.gains[name] if game is comparison.games[1] else 0
    change = tag("span.gain" if gain > 0 else "span.loss", f" ({gain:+})") if gain else None
    return tag("b", game.totals[name]), change, tag("small", ", ".join(parts))


def _trick_row(pair: TrickPair, first: bool) -> Markup:
    name = capital(pair.name), tag("small", "the first to differ") if first else None
    return _row(name, map(_trick, pair.tricks, pair.finished), ".first" if first else "")


def _trick(trick: Trick | None, finished: bool) -> Child:
    if trick is None:
        return tag("small", "not played")
    cards = (_played(play, finished and play is trick.winning) for play in trick.plays)
    outcome = does(trick.ranking[0].player, "win") if finished else "still being played"
    return tag("span.chips", cards), tag("small", outcome)


def _played(play: Played, wins: bool) -> Markup:
    illusion = play.illusion.name if play.illusion else ""
    helpers = (f"+{play.apprentices} " if play.apprentices else "") + illusion
    return tag("span.played.wins" if wins else "span.played", chip(play.card), helpers)


def _boxes(line: Line) -> Child:
    boxes = (plain_box(line, *box) for box in zip(line.illusion.props, line.boxes, strict=True))
    return tag("span.boxes", boxes), tag("small", line.state) if line.complete else None
