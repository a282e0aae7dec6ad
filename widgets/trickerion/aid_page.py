"""The page that shows the player aid, and prints it."""

from typing import Any

from illusions.core.markup import Child, tag
from illusions.trickerion.pictures.aid import player_aid

from ..base import Panel, on_press
from ..base.forms import tabs

_WAYS = {"base": "Base game", "alley": "With the Dark Alley"}


class PlayerAid(Panel):
    def __init__(self, dark_alley: bool = False, **traits: Any) -> None:
        super().__init__("trickerion", **traits)
        self._way = "alley" if dark_alley else "base"
        self._redraw()

    def _draw(self) -> Child:
        sheet = player_aid(self._way == "alley")
        start = tag("button.button.main", "Print", type="button", data_print=True)
        choice = tag("div.row", tabs("Which game", "way", _WAYS, self._way), start)
        note = tag("p.hint", "It fits one A4 or Letter page. The print dialog can also save a PDF.")
        shown = tag("div.stage.aid-page", tag("div.paper", choice, note), sheet)
        return shown, tag("div.for-printer", sheet)

    @on_press("way")
    def _on_way(self, way: str) -> None:
        self._way = way if way in _WAYS else self._way
