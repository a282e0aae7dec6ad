"""Playing cards. Index and props run down the left edge, which stays in sight in a fan."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from .art import icon
from .cards import Card, Suit
from .markup import Child, joined, tag
from .words import listed

# Where the pips go, in steps from the card's centre.
_CORNERS = ((-1, -3), (1, -3), (-1, 3), (1, 3))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, (-1, -1), (1, -1), (-1, 1), (1, 1))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": ((0, -3), (0, 3)),
    "3": ((0, -3), (0, 0), (0, 3)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -1.5)),
    "8": (*_SIX, (0, -1.5), (0, 1.5)),
    "9": (*_EIGHT, (0, 0)),
    "10": (*_EIGHT, (0, -2), (0, 2)),
}


def suit_icon(suit: Suit) -> Markup:
    return icon(suit, suit.plural)


def card_back() -> Markup:
    return tag(
        "svg.card.back", tag("use", href="#il-back"), viewBox="0 0 100 140", aria_hidden="true"
    )


def fan(slots: Iterable[Child], **attributes: str | int | None) -> Markup:
    """Cards side by side, overlapping as far as the room demands."""
    return tag("div.fan", slots, **attributes)


@lru_cache(maxsize=64)
def chip(card: Card) -> Markup:
    """A card the size of a word."""
    shown = icon(card) if card.is_joker else icon(card.suit)
    return tag(
        f"span.chip.is-{card.suit or card}", card.rank, shown, role="img", aria_label=card.name
    )


@lru_cache(maxsize=256)
def face(card: Card, props: tuple[str, ...] = (), icons: tuple[str, ...] = ()) -> Markup:
    """`props` go under the index. Their `icons` have the same names, unless they are given."""
    label = f"{card.name}, showing {listed(props)}" if props else card.name
    emblem = str(card.suit or card)
    narrow = {"textLength": 27, "lengthAdjust": "spacingAndGlyphs"} if card.rank[1:] else {}
    index = joined(tag("text", card.rank, x=17, y=27, **narrow), _place(emblem, 17, 40, 18))  # type: ignore[arg-type]
    step = min(27, 82 / max(1, len(props)))
    return tag(
        f"svg.card.is-{emblem}",
        tag("title", label),
        tag("rect.stock", x=0.5, y=0.5, width=99, height=139, rx=8),
        tag("rect.ribbon", x=3, y=53, width=28, height=step * len(props) + 2, rx=6)
        if props
        else None,
        index,
        tag("g", index, transform="translate(100 140) scale(-.62)"),
        _centre(card, emblem, 57 if props else 53),
        (
            tag(f"g.is-{prop}", _place(prop, 17, 54 + step * (row + 0.5), step - 4))
            for row, prop in enumerate(icons or props)
        ),
        tag("rect.veil", width=100, height=140, rx=8),
        viewBox="0 0 100 140",
        role="img",
        aria_label=label,
    )


def _centre(card: Card, emblem: str, x: float) -> Child:
    if card.is_joker:
        words = enumerate(card.name.upper().split())
        return _place(emblem, x + 4, 52, 50), [
            tag("text.small", word, x=x + 4, y=94 + 13 * row) for row, word in words
        ]
    if card.rank == "A":
        return _place(emblem, x + 3, 68, 46)
    if card.rank in _PIPS:
        # Markers along one unseen line cost a browser far less than an element for each pip.
        points = " ".join(f"{x + 13 * dx:g},{68 + 14 * dy:g}" for dx, dy in _PIPS[card.rank])
        pips = {f"marker_{at}": f"url(#il-pip-{emblem})" for at in ("start", "mid", "end")}
        return tag("polyline", points=points, fill="none", **pips)
    portrait = tag("use", href=f"#il-{card.rank}", x=35, y=13, width=53, height=93)
    return portrait, tag("g.on-robe", _place(emblem, 61.5, 96, 13))


def _place(name: str, x: float, y: float, size: float) -> Markup:
    left, top = round(x - size / 2, 1), round(y - size / 2, 1)
    return tag("use", href=f"#il-{name}", x=left, y=top, width=size, height=size)
