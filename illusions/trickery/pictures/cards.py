"""Faerie cards, and collections of them."""

from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from ...core.art import icon
from ...core.markup import explained, tag
from ...core.motion import appearing
from ..cards import FAMILIES, Card, Cards, family_favor, of_family

_SCORING = (
    "Each family of kept cards scores by itself: one card its value, two cards nothing, "
    "three or more their sum."
)
FAVOR = f"Favor is points, and the most wins. {_SCORING}"

# Each family's bower has an outline of its own, so that colour is never the only difference.
_BOWERS = {
    "Thorn": "M50 30 62 42 88 46 80 72 88 98 62 102 50 114 38 102 12 98 20 72 12 46 38 42z",
    "Moss": "M14 110V70a36 36 0 0 1 72 0v40z",
    "Dew": "M50 35a38 38 0 1 0 .01 0z",
    "Ember": "M50 29 94 73 50 117 6 73z",
    "Moth": "M30 38h40l21 35-21 35H30L9 73z",
}


def _card(kind: str, label: str, *drawing: Markup) -> Markup:
    stock = tag("rect.stock", x=0.5, y=0.5, width=99, height=139, rx=8)
    view = {"viewBox": "0 0 100 140", "role": "img", "aria_label": label}
    return tag(f"svg.card.faerie.{kind}", stock, drawing, **view)


@cache
def card_face(card: Card) -> Markup:
    return _card(
        f"is-{card.family}",
        card.name,
        tag("path", d=_BOWERS[card.family]),
        tag("use.on-robe", href=f"#il-{card.family}", x=26, y=49, width=48, height=48),
        tag("text.value", card.value, x=17, y=34),
        tag("text.family", card.family, x=50, y=132),
    )


@cache
def card_back() -> Markup:
    return _card(
        "back",
        "A card, face down",
        tag("rect", x=7, y=7, width=86, height=126, rx=5),
        tag("circle", cx=50, cy=70, r=29),
        tag("use", href="#il-Moth", x=32, y=52, width=36, height=36),
    )


@cache
def chip(card: Card) -> Markup:
    return tag(f"span.chip.is-{card.family}", icon(card.family, card.family), card.value)


def collection_picture(cards: Cards, favor: bool = True, source: str | None = None) -> Markup:
    """A card that is new to it flies in from `source`."""
    families = [held for family in FAMILIES if (held := of_family(cards, family))]
    groups = [
        tag(
            "span.family.paired" if favor and not family_favor(held) else "span.family",
            _arriving(held, source) if source else map(chip, held),
            favor and explained(tag("b", f"={family_favor(held)}"), _SCORING),
        )
        for held in families
    ]
    return tag("div.collection", groups or tag("span.hint", "No cards kept yet"))


def _arriving(family: Cards, source: str) -> Iterator[Markup]:
    for nth, card in enumerate(family):
        name = f"{card.name} {family[:nth].count(card)}"  # there may be two alike
        yield tag("span.collected", chip(card), **appearing(name, source=source))
