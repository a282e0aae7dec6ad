"""What a learner sees who has no seat while the class is at the tables."""

from illusions.core.markup import Child, tag
from illusions.core.pages import page_of
from illusions.games import spec_of

from ..base import Panel, page_link


class Onlooker(Panel):
    def __init__(self, game: str) -> None:
        super().__init__(game)
        self._redraw()

    def _draw(self) -> Child:
        links = (
            page_link("Learn the game", f"{page_of(self._game_id, 'home')}.ipynb", "button.main"),
            page_link("Play against bots", f"{page_of(self._game_id, 'play')}.ipynb", "button"),
        )
        sheet = tag(
            "div.paper.sheet-of",
            tag("p.gist", f"The class is playing {spec_of(self._game_id).name}"),
            tag("p", "These games began without you. The facilitator can seat you for the next."),
            tag("div.row", links),
        )
        return tag("div.stage.onlooker", sheet)
