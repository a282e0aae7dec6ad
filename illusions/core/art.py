"""A game's icons and style sheet, which lie in its `pictures` folder."""

from functools import cache
from pathlib import Path

from markupsafe import Markup

from .markup import Child, joined, tag

_PACKAGE = Path(__file__).parents[1]


@cache
def theme() -> str:
    return (_PACKAGE / "core" / "theme.css").read_text(encoding="utf-8")


@cache
def style(game: str) -> str:
    return (_PACKAGE / game / "pictures" / "pictures.css").read_text(encoding="utf-8")


@cache
def symbols(game: str) -> Markup:
    """An invisible SVG that defines the game's icons. It must be somewhere on the page."""
    return Markup((_PACKAGE / game / "pictures" / "art.svg").read_text(encoding="utf-8"))


@cache
def icon(name: str, label: str | None = None) -> Markup:
    """An icon the size of the text around it. Without a label it is only decoration."""
    naming = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag(f"svg.icon.is-{name}", tag("use", href=f"#il-{name}"), **naming)


def standing_alone(game: str, picture: Child) -> str:
    """A picture with all that it needs, as the output of a notebook cell."""
    staged = tag("div.il", tag("div.stage.still", picture))
    return str(joined(tag("style", Markup(theme() + style(game))), symbols(game), staged))
