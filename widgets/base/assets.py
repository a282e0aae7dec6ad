"""The script, styles and art of all panels. One unseen widget carries them to the page, once."""

from collections.abc import Iterable
from pathlib import Path

import anywidget
import traitlets

from illusions.core.art import SYMBOLS, THEME, scoped
from illusions.games import SPECS

_STATIC = Path(__file__).with_name("static")
# A later one outranks an earlier.
_STYLES = "controls pieces table course home sandbox room teach default_board"
_SCRIPTS = "sound motion drag explain scroll panel"  # joined into one module
_BOARD_STYLES: dict[str, Path] = {}


def static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def add_styles(game: str, style_sheet: Path) -> None:
    """For a game's own widgets. Start each selector with `.il.panel `."""
    _BOARD_STYLES[game] = style_sheet


class Assets(anywidget.AnyWidget):
    _esm = "export default {};"
    _css = THEME + "".join(static(f"{name}.css") for name in _STYLES.split())
    _script = "".join(static(f"{name}.js") for name in _SCRIPTS.split())
    script = traitlets.Unicode(_script).tag(sync=True)
    art = traitlets.Dict({"shared": str(SYMBOLS)}).tag(sync=True)  # HTML to put on the page

    _current: "Assets | None" = None

    @classmethod
    def current(cls) -> "Assets":
        if cls._current is None or cls._current.comm is None:  # as after `Widget.close_all()`
            cls._current = cls()
        return cls._current

    def include(self, games: Iterable[str]) -> None:
        art = dict(self.art)
        for spec in filter(None, map(SPECS.get, games)):
            if spec.art and spec.id not in art:
                art[spec.id] = str(spec.art.html())
            if spec.id in _BOARD_STYLES and f"{spec.id}-board" not in art:
                art[f"{spec.id}-board"] = str(scoped(spec.id, _BOARD_STYLES[spec.id]))
        self.art = art
