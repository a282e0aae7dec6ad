"""Icons and style sheets: those that all games share, and each game's own."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markupsafe import Markup

from .markup import Child, joined, tag

THEME = Path(__file__).with_name("theme.css").read_text(encoding="utf-8")
# An invisible SVG that defines the shared icons. It must be somewhere on the page.
SYMBOLS = Markup(Path(__file__).with_name("art.svg").read_text(encoding="utf-8"))


def scoped(game: str, style_sheet: Path) -> Markup:
    """A `<style>` whose selectors, which all start at `.il`, match only within this game."""
    css = style_sheet.read_text(encoding="utf-8")
    within = rf'\g<0>:where([data-game="{game}"]) '
    return tag("style", Markup(re.sub(r"\.il(?:\.panel)? ", within, css)))


@dataclass(frozen=True)
class Art:
    """A game's own `art.svg` and `pictures.css`."""

    game: str
    folder: Path

    def html(self) -> Markup:
        symbols = (self.folder / "art.svg").read_text(encoding="utf-8")
        return scoped(self.game, self.folder / "pictures.css") + Markup(symbols)

    def with_theme(self) -> Markup:
        return joined(tag("style", Markup(THEME)), SYMBOLS, self.html())

    def standing_alone(self, *picture: Child) -> str:
        """A picture with all that it needs, as the output of a notebook cell."""
        stage = tag("div", tag("div.stage.still", picture), data_game=self.game)
        return str(self.with_theme() + tag("div.il", stage))


@cache
def icon(name: str, label: str | None = None) -> Markup:
    """An icon the size of the text around it. Without a label it is only decoration."""
    naming = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    return tag(f"svg.icon.is-{name}", tag("use", href=f"#il-{name}"), **naming)
