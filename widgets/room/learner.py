"""A learner's one page. The store says where they are, so any device finds them there."""

import os
import sys
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

import ipywidgets

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, page_of
from illusions.games import game_of_page
from illusions.pages import tabs
from illusions.rooms.polls import Polls
from illusions.rooms.room import Learner
from illusions.rooms.tables import Tables
from illusions.store import Store
from illusions.teaching.contents import contents

from ..base import ANY_MOMENT, Panel, on_press, on_submit, page_link
from ..course.rules_page import rules_dialog
from ..table.table import TableView
from .broken import BrokenPage
from .onlooker import Onlooker
from .pages import run_page
from .poll import PollPage
from .seat import SeatSession
from .titles import room_pages
from .watch import every, hosted, not_hosted

_LOOK = 0.08  # seconds
_CALLS = {"poll": "Question", "table": "My table"}


class _Navigation(Panel):
    """The navigation. It also catches every link to a notebook, wherever on the page that is."""

    def __init__(self, visit: Callable[[str], None] | None) -> None:
        super().__init__()
        self._visit = visit
        self._learner: Learner | None = None
        self._calls: list[str] = []
        self._game = DEFAULT_GAME
        self._rule: tuple[str, str] | None = None  # the one on show, after its game
        self._redraw()

    def show(self, learner: Learner | None, calls: list[str], game: str = DEFAULT_GAME) -> None:
        self._learner, self._calls, self._game, self._notice = learner, calls, game, ""
        self._redraw()

    def _draw(self) -> Child:
        if self._visit is None:
            return not_hosted()
        if self._learner is None:
            return tag("p.question.waiting", "Raising the curtain…")
        place = self._learner.place
        game = self._game
        in_lesson = place.removeprefix(f"{game}-")[:1].isdigit() or place in contents().pages
        tab = page_of(game, "home") if in_lesson else place

        def link(page: str, name: str, look: str = "") -> Child:
            look = "optional" if page.endswith(("play", "sandbox")) else look
            return page_link(name, f"{page}.ipynb", look, aria_current=page == tab and "page")

        links = (
            page_link("Illusions", "home.ipynb", "brand"),
            [link(page, name) for page, name in tabs(game).items()],
            [link(page, _CALLS[page], "call") for page in self._calls],
            tag("span.who", self._learner.name),
            # Thirty phones in one room would make a din.
            tag("button.mute", type="button", data_mute="on", aria_label="Sound", title="Sound"),
        )
        catching = {"data_links": "visit", "data_place": place, "data_moment": ANY_MOMENT}
        return (
            tag("nav", links, id="navigation", aria_label="Illusions", **catching),
            rules_dialog(*self._rule, self._store) if self._rule else None,
        )

    @on_submit("visit")
    def _on_visit(self, form: dict[str, str]) -> None:
        page, _, rule = unquote(form["text"]).removeprefix("./").partition(".ipynb")
        game = game_of_page(page)
        if page == page_of(game, "rules") and rule:
            self._rule = game, rule[1:]  # over the exercise that cites it, which stays as it is
        elif page not in room_pages() and page not in self._calls:
            raise IllusionsError("That page is not part of this workshop.")
        elif self._visit:
            self._rule = None
            self._visit(page)

    @on_press("close")
    def _on_close(self) -> None:
        self._rule = None


class RoomPage(ipywidgets.VBox):  # type: ignore[misc]
    """It is made before anyone arrives, and shows nothing until the server says whose it is."""

    def __init__(self, **traits: Any) -> None:
        found = hosted()
        room_pages()  # which loads every game, before anyone is waiting
        self._bar = _Navigation(self._visit if found else None)
        self._page = ipywidgets.VBox()
        super().__init__([self._bar, self._page], _dom_classes=["room"], **traits)
        self._learner: Learner | None = None
        self._showing: object = None
        if found:
            self._room, self._kernel = found.room, os.environ.get("VOILA_KERNEL_ID", "")
            self._polls, self._tables = Polls(self._room), Tables(self._room)
            every(_LOOK, self.look)

    def __repr__(self) -> str:
        return "RoomPage()"

    def _visit(self, page: str) -> None:
        if self._learner:
            self._room.go(self._learner.id, page)
            self.look()

    def look(self) -> None:
        learner = self._room.served_by(self._kernel)
        if learner == self._learner:
            return
        if learner is None:  # removed, or moved to another device
            self._learner = self._showing = None
            self._fill("stage", [])
            self._bar.show(None, [])
            return
        poll, table = self._polls.current(), self._tables.of(learner.id)
        seated = table is not None
        if learner.place == "table" and not seated:  # they came late, or were left out
            table = next(iter(self._tables.current()), None)
        calls = {"poll": poll, "table": table}
        place = (
            learner.place if calls.get(learner.place) or learner.place in room_pages() else "home"
        )
        about = calls.get(place)
        if self._showing != (showing := (place, about and about.id)):
            store = Store(owner=learner.id)
            if place == "poll" and poll:
                self._fill("stage", [PollPage(self._polls, poll, store)])
            elif place == "table" and table and not seated:
                self._fill("stage", [Onlooker(table.game.kind)])
            elif place == "table" and table:
                self._fill("stage", [TableView(SeatSession(table, learner.id), store=store)])
            else:
                self._run(place, store)
            self._showing = showing
        elif about and (seated or place == "poll"):
            self._page.children[0].follow()
        self._learner = learner
        game = table.game.kind if place == "table" and table else game_of_page(place)
        offered = [name for name, there in (("poll", poll), ("table", seated)) if there]
        self._bar.show(learner, offered, game)

    def _run(self, page: str, store: Store) -> None:
        try:
            self._fill(*run_page(page, store))
            self._room.note_broken(page, "")
        except IllusionsError as error:
            print(error, file=sys.__stderr__)
            self._fill("stage", [BrokenPage(lambda: self._run(page, store), store)])
            self._room.note_broken(page, str(error))

    def _fill(self, layout: str, widgets: list[Any]) -> None:
        old = self._page.children
        with self._page.hold_sync():
            self._page.children, self._page._dom_classes = widgets, [f"at-{layout}"]
        for widget in old:
            _close(widget)


def _close(widget: Any) -> None:
    for child in getattr(widget, "children", ()):
        _close(child)
    for part in filter(None, (widget.layout, getattr(widget, "style", None), widget)):
        part.close()
