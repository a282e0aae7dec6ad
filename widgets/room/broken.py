"""What a learner sees in place of a page that will not run. The cause goes to the console."""

from collections.abc import Callable

from illusions.core.markup import Child, tag
from illusions.store import Store

from ..base import Panel, button, on_press, page_link


class BrokenPage(Panel):
    def __init__(self, again: Callable[[], None], store: Store) -> None:
        super().__init__(store=store)
        self._again = again
        self._redraw()

    def _draw(self) -> Child:
        sheet = tag(
            "div.paper.sheet-of",
            tag("p.gist", "This lesson is not working. Your teacher has been told."),
            tag(
                "div.row",
                button("Try again", "again", look="main"),
                page_link("All lessons", "home.ipynb", "button"),
            ),
        )
        return tag("div.stage.onlooker", sheet)

    @on_press("again")
    def _on_again(self) -> None:
        self._again()
