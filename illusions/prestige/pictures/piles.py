"""A player's piles and apprentices, and the race for each suit."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.art import icon
from ...core.card_pictures import chip, suit_icon
from ...core.cards import Suit
from ...core.markup import tag
from ...core.words import counted
from ..house_rules import HouseRules
from ..position import Seat
from ..scoring import Race, Score


def apprentices_picture(count: int, limit: int) -> Markup:
    kinds = ("span.figure.here" if n < count else "span.figure" for n in range(limit))
    figures = (tag(kind, icon("apprentice")) for kind in kinds)
    label = counted(count, "apprentice")
    return tag("span.apprentices", figures, role="img", aria_label=label, title=label)


def lost_pile(seat: Seat, rules: HouseRules) -> Markup:
    cards = rules.in_order(seat.lost)
    suits = (cards.of_suit(suit) for suit in (*Suit, None))
    rows = [tag("span.chips", map(chip, row)) for row in suits if row]
    return _pile("Lost", len(cards), rows, "Cards that lose a trick go here.")


def won_pile(seat: Seat) -> Markup:
    rows = [tag("span.chips", map(chip, seat.won))] if seat.won else []
    return _pile("Won", len(seat.won), rows, "Cards that win a trick go here.")


def _pile(name: str, count: int, rows: Sequence[Markup], empty: str) -> Markup:
    heading = tag("b.label", name, tag("span.count", count))
    return tag(f"div.pile.{name.lower()}", heading, rows or tag("span.hint", empty))


def race_picture(score: Score) -> Markup:
    """Lost cards by player and suit. It shows who leads, and the points as they stand."""
    head = [tag("th", suit_icon(race.suit), scope="col") for race in score.races]
    rows = (
        tag(
            "tr",
            tag("th", name, scope="row"),
            (_count(race, seat) for race in score.races),
            tag("td.points", score[name].majorities),
        )
        for seat, name in enumerate(score)
    )
    return tag(
        "table.race",
        tag("caption.label", "Lost cards, by suit"),
        tag("thead", tag("tr", tag("td"), head, tag("th.points", "pts", scope="col"))),
        tag("tbody", rows),
    )


def _count(race: Race, seat: int) -> Markup:
    count = race.counts[seat]
    if seat in race.leaders:
        return tag("td", tag("b.most", count, tag("span.unseen", ", the most")))
    return tag("td" if count else "td.none", count)
