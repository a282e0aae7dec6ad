"""A learner's one page. The store says where they are, so any device finds them there."""

import os
from collections.abc import Callable
from typing import Any

import ipywidgets

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.pages import HEADLINE, page_of
from illusions.games import game_of_page, game_of_rule
from illusions.rooms.polls import Polls
from illusions.rooms.room import Learner
from illusions.rooms.tables import Tables
from illusions.store import Store

from ..games import appendix_of, shared_table_of
from ..panel import ANY_MOMENT, Panel, dialog, page_link
from ..reference import listing_of
from .onlooker import Onlooker
from .pages import PAGES, page_widgets
from .poll import PollPage
from .watch import every, hosted, not_hosted

_LOOK = 0.08  # seconds
_TABS = {
    "home": "Learn",
    "practice": "Practice",
    "play": "Play",
    "sandbox": "Sandbox",
    "rules": "Rules",
}
_CALLS = {"poll": "Question", "table": "My table"}


def _rules_at(rule: str) -> Child:
    game = game_of_rule(rule)
    return tag(
        "div.listing", listing_of(game, None, rule), appendix_of(game, "")[1], data_game=game
    )


class _Bar(Panel):
    """The navigation. It also catches every link to a notebook, wherever on the page that is."""

    def __init__(self, visit: Callable[[str], None] | None) -> None:
        super().__init__()
        self._visit = visit
        self._learner: Learner | None = None
        self._calls: list[str] = []
        self._rule, self._game = "", HEADLINE
        self._redraw()

    def show(self, learner: Learner | None, calls: list[str], game: str = HEADLINE) -> None:
        self._learner, self._calls, self._game, self._notice = learner, calls, game, ""
        self._redraw()

    def _draw(self) -> Child:
        if self._visit is None:
            return not_hosted()
        if self._learner is None:
            return tag("p.question.waiting", "Raising the curtain…")
        place = self._learner.place
        game = self._game
        in_lesson = place.removeprefix(f"{game}-")[:1].isdigit()
        tab = page_of(game, "home") if in_lesson else place

        def link(page: str, name: str, kind: str) -> Child:
            return page_link(
                name, f"{page}.ipynb", kind, aria_current="page" if page == tab else None
            )

        links = (
            page_link("Illusions", "home.ipynb", "brand"),
            [
                link(page_of(game, page), name, "optional" * (page in ("play", "sandbox")))
                for page, name in _TABS.items()
            ],
            [link(page, _CALLS[page], "call") for page in self._calls],
            tag("span.who", self._learner.name),
        )
        rules = self._rule and _rules_at(self._rule)
        catching = {"data_links": "visit", "data_place": place, "data_moment": ANY_MOMENT}
        return (
            tag("nav", links, id="navigation", aria_label="Illusions", **catching),
            dialog("The rules", rules) if rules else None,
        )

    def _submit_visit(self, form: dict[str, str]) -> None:
        page, _, rule = form["text"].partition(".ipynb")
        if (
            page == page_of(game_of_page(page), "rules") and rule
        ):  # over the exercise that cites it, which stays as it is
            self._rule = rule[1:]
        elif page not in (*PAGES, *self._calls):
            raise IllusionsError("That page is not part of this workshop.")
        elif self._visit:
            self._rule = ""
            self._visit(page)

    def _on_close(self, _: str) -> None:
        self._rule = ""


class RoomPage(ipywidgets.VBox):  # type: ignore[misc]
    """It is made before anyone arrives, and shows nothing until the server says whose it is."""

    def __init__(self) -> None:
        found = hosted()
        self._bar, self._page = _Bar(self._visit if found else None), ipywidgets.VBox()
        super().__init__([self._bar, self._page], _dom_classes=["room"])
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
        Store.owner = learner.id
        poll, table = self._polls.current(), self._tables.of(learner.id)
        seated = table is not None
        if learner.place == "table" and not seated:  # they came late, or were left out
            table = next(iter(self._tables.current()), None)
        calls = {"poll": poll, "table": table}
        place = learner.place if learner.place in PAGES or calls.get(learner.place) else "home"
        about = calls.get(place)
        if self._showing != (showing := (place, about and about.id)):
            if place == "poll" and poll:
                self._fill("stage", [PollPage(self._polls, poll, learner.id)])
            elif place == "table" and table and not seated:
                self._fill("stage", [Onlooker(table.game.kind)])
            elif place == "table" and table:
                self._fill("stage", [shared_table_of(table.game.kind)(table, learner.id)])
            else:
                self._fill(*page_widgets(place))
            self._showing = showing
        elif about and (seated or place == "poll"):
            self._page.children[0].follow()
        self._learner = learner
        game = table.game.kind if place == "table" and table else game_of_page(place)
        offered = [name for name, there in (("poll", poll), ("table", seated)) if there]
        self._bar.show(learner, offered, game)

    def _fill(self, layout: str, widgets: list[Any]) -> None:
        old = self._page.children
        with self._page.hold_sync():
            self._page.children, self._page._dom_classes = widgets, [f"at-{layout}"]
        for widget in old:
            for part in (widget.layout, getattr(widget, "style", None), widget):
                if part:
                    part.close()
