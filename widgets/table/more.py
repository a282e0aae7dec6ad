"""The tools for which a phone's toolbar has no room. On a wider screen they stand in the row."""

from illusions.core.markup import Child, tag

from ..base import Part, button, on_press

# The menu's own button, what happens by itself, and a setting that is pressed several times.
_LEAVE_IT_OPEN = ("more", "bot", "go_on", "pace")


class More(Part):
    _open = False

    def draw(self, *tools: Child) -> Child:
        escape = "Escape" if self._open else None
        toggle = button(
            "More", "more", look="quiet.more-button", aria_expanded=self._open, data_keys=escape
        )
        return toggle, tag("div.more-tools", tools)

    def close_after(self, action: str) -> None:
        self._open &= action in _LEAVE_IT_OPEN

    @on_press("more")
    def _on_more(self) -> None:
        self._open = not self._open
