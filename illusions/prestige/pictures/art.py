"""The icons and the style sheet that every picture needs."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from ...core.markup import tag
from ..cards import Suit


@cache
def symbols() -> Markup:
    """An invisible SVG that defines every icon. It must be somewhere on the page."""
    return Markup(Path(__file__).with_name("art.svg").read_text(encoding="utf-8"))


@cache
def style() -> str:
    theme = Path(__file__).parents[2] / "core" / "theme.css"
    own = Path(__file__).with_name("pictures.css")
    return theme.read_text(encoding="utf-8") + own.read_text(encoding="utf-8")


@cache
def icon(name: str, label: str | None = None) -> Markup:
    """An icon the size of the text around it. Without a label it is only decoration."""
    naming = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag(f"svg.icon.is-{name}", tag("use", href=f"#il-{name}"), **naming)


def suit_icon(suit: Suit) -> Markup:
    return icon(suit, suit.plural)
