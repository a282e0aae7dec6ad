"""A player's piles and apprentices, and the race for each suit."""

from collections.abc import Sequence

from markupsafe import Markup

from ...core.art import icon
from ...core.card_pictures import chip, suit_icon
from ...core.cards import Suit
from ...core.markup import explained, tag
from ...core.motion import STEP, appearing
from ...core.words import counted, plural
from ..house_rules import HouseRules
from ..position import Seat
from ..scoring import Race, Score


def apprentices_picture(count: int, limit: int) -> Markup:
    here = (
        tag(
            "span.figure.here",
            icon("apprentice"),
            **appearing(f"apprentice {n}", "arrive", wait=STEP),
        )
        for n in range(min(count, limit))
    )
    room = [tag("span.figure", icon("apprentice"))] * (limit - count)
    label = counted(count, "apprentice")
    naming = {"role": "img", "aria_label": label, "title": label}
    return tag("span.apprentices", here, room, data_scope=limit, **naming)


def lost_pile(seat: Seat, rules: HouseRules, spot: str | None = None) -> Markup:
    cards = rules.in_order(seat.lost)
    suits = (cards.of_suit(suit) for suit in (*Suit, None))
    rows = [tag("span.chips", map(chip, row)) for row in suits if row]
    return _pile("Lost", len(cards), rows, "Cards that lose a trick go here.", spot)


def won_pile(seat: Seat, spot: str | None = None) -> Markup:
    rows = [tag("span.chips", map(chip, seat.won))] if seat.won else []
    return _pile("Won", len(seat.won), rows, "Cards that win a trick go here.", spot)


def _pile(name: str, count: int, rows: Sequence[Markup], empty: str, spot: str | None) -> Markup:
    heading = tag("b.label", f"{name} pile", tag("span.count", count))
    content = rows or tag("span.hint", empty)
    return tag(f"div.pile.{name.lower()}", heading, content, data_spot=spot)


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
    why = (
        "Whoever has lost the most cards of a suit scores "
        f"{plural(score.rules.majority_points, 'point')} for each of them. Gold shows who is ahead."
    )
    return tag(
        "table.race",
        tag("caption.label", explained("Cards lost in each suit", why)),
        tag("thead", tag("tr", tag("td"), head, tag("th.points", "points", scope="col"))),
        tag("tbody", rows),
    )


def _count(race: Race, seat: int) -> Markup:
    count = race.counts[seat]
    if seat in race.leaders:
        return tag("td", tag("b.most", count, tag("span.unseen", ", the most")))
    return tag("td" if count else "td.none", count)
