"""The parts that can be printed, and the page that holds them."""

from collections.abc import Sequence
from pathlib import Path

from markupsafe import Markup

from ...core.art import icon
from ...core.cards import DECK, RANKS, Card, Suit
from ...core.errors import IllusionsError
from ...core.markup import Child, joined, tag
from ...core.words import capital, listed, quoted, suggestion
from ..editions.edition import SEATS, Edition, Illusion
from ..house_rules import HouseRules
from ..pictures import ART
from ..pictures.cards import card_face, prop_icon
from .summary import summary
from .worksheet import worksheet

PAPERS = {"a4": "A4", "letter": "Letter"}
PARTS = {
    "sheets": "Player sheets",
    "cards": "The 54 cards",
    "chart": "Prop chart",
    "rules": "Rules summary",
    "worksheet": "Worksheet and key",
}
_CARDS_A_PAGE = 9
_ROOMY = 6  # illusions, up to which two sheets fit on a page


def document(parts: Sequence[str], edition: Edition, paper: str, seed: int) -> str:
    """Everything is inside it, so it can be saved, sent or printed as it is."""
    return whole_page(printed(parts, edition, paper, seed))


def whole_page(pages: Markup) -> str:
    head = (
        Markup('<meta charset="utf-8">'),
        tag("title", "Illusions of Prestige"),
        tag("style", "body { margin: 0; }"),
    )
    page = tag("html", tag("head", head), tag("body", ART.with_theme(), pages), lang="en")
    return str(joined(Markup("<!DOCTYPE html>"), page))


def printed(parts: Sequence[str], edition: Edition, paper: str, seed: int) -> Markup:
    """The pages with their own styles, for a page that has the game's art already."""
    for name, known in (*((part, PARTS) for part in parts), (paper, PAPERS)):
        if name not in known:
            raise IllusionsError(f"{quoted(name)} is not known. {suggestion(name, known)}")
    makers = {
        "sheets": lambda: _sheets(edition),
        "cards": lambda: _cards(edition),
        "chart": lambda: [_chart(edition)],
        "rules": lambda: [summary(edition)],
        "worksheet": lambda: worksheet(edition, seed),
    }
    pages = (
        tag(f"section.page.of-{part}", page, data_game=ART.game)
        for part in PARTS
        if part in parts
        for page in makers[part]()  # type: ignore[no-untyped-call]
    )
    own = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    css = f"{own}@page {{ size: {PAPERS[paper]}; margin: 7mm; }}"
    return tag("div.il.on-paper", tag("style", Markup(css)), pages)


def _sheets(edition: Edition) -> list[Child]:
    """Its pages: one, or enough for each seat's own sheet."""
    differ = any(each.seats for each in edition.illusions)
    a_page = 2 if all(len(edition.sheet_of(seat - 1)) <= _ROOMY for seat in SEATS) else 1
    if not differ:
        return [[_sheet(edition, 0, "")] * a_page]
    sheets = [_sheet(edition, seat - 1, f" Seat {seat}.") for seat in SEATS]
    return [sheets[n : n + a_page] for n in range(0, len(sheets), a_page)]


def _sheet(edition: Edition, seat: int, whose: str) -> Markup:
    rules = HouseRules()
    sums = (
        f"Tricks × {rules.trick_points}",
        "Illusions",
        *(icon(suit, suit.plural) for suit in Suit),
        "Total",
    )
    return tag(
        "div.player-sheet",
        tag(
            "header",
            tag("span", "◀ Lost cards"),
            tag("span.blank", "Name"),
            tag("span", "Won cards ▶"),
        ),
        tag("div.sheet-lines", map(_line, edition.sheet_of(seat))),
        tag("div.sums", (tag("span", name) for name in sums)),
        tag(
            "footer",
            f"Most cards lost in a suit: {rules.majority_points} points each. ",
            f"{edition.name}; unofficial.{whose}",
        ),
    )


def _line(illusion: Illusion) -> Markup:
    boxes = (tag("span.prop-box", prop_icon(prop), tag("small", prop)) for prop in illusion.props)
    when = illusion.effect.when
    does = (tag("i", f"{capital(when)}: ") if when else None, illusion.describe())
    about = tag("div", tag("b", illusion.name), f" {illusion.points} points", tag("p", does))
    return tag(
        "div.line",
        about,
        tag("span.prop-boxes", boxes),
        tag(
            "span.prop-box.used",
            tag("small", "used" if illusion.uses == 1 else f"{illusion.uses} uses"),
        ),
    )


def _cards(edition: Edition) -> list[Child]:
    starts = range(0, len(DECK), _CARDS_A_PAGE)
    return [[card_face(card, edition) for card in DECK[n : n + _CARDS_A_PAGE]] for n in starts]


def _chart(edition: Edition) -> Child:
    def shown(card: Card) -> Child:
        props = edition.props_on(card)
        return [prop_icon(prop) for prop in props], tag("small", ", ".join(props) or "none")

    head = (tag("th", icon(suit), " ", capital(suit.plural)) for suit in Suit)
    rows = (
        tag("tr", tag("th", rank), (tag("td", shown(Card(rank + s))) for s in Suit))
        for rank in RANKS
    )
    jokers = (
        tag("td", tag("b", capital(card.name), " "), shown(card), colspan=2) for card in DECK[-2:]
    )
    return (
        tag("h1", "The props on each card"),
        tag(
            "p",
            "For an ordinary deck with two jokers. "
            f"The props are {listed(edition.prop_kinds)}. {edition.name}.",
        ),
        tag("table.chart", tag("tr", tag("td"), head), rows, tag("tr", tag("td"), jokers)),
    )
