"""Runs one page after another in the same interpreter, and tells the browser what to draw."""

import json
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.games import game_of_page
from illusions.pages import folder_of, is_teachers, notebook

from ..base import Panel, on_press
from ..base.assets import Assets
from ..base.page import NOTEBOOK_PAGE, OpenPage
from ..base.plain_python import run_cell
from .model import AnyWidget, Model, State
from .showing import catching, display


class BrokenCell(Exception):
    """Its argument is the cell's number, and its cause what the cell raised."""


class _RuleOverThePage(Panel):
    """A second tab would have to start Python again."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: Child = None

    def show(self, page: str, rule: str) -> None:
        from ..course.rules_page import rules_dialog

        self._shown = rules_dialog(game_of_page(page), rule, self._store)
        self._redraw()

    def _draw(self) -> Child:
        return self._shown

    @on_press("close")
    def _on_close(self) -> None:
        self._shown = None


class Runner:
    """Its methods return JSON: the state of each widget that has changed, and any new art."""

    def __init__(self) -> None:
        self.cells: dict[int, list[Model]] = {}  # by number, what each shows
        self._rule: Any = None
        self._sent: dict[str, State] = {}
        self._art_sent: set[str] = set()

    def open(self, page: str) -> str:
        try:
            title = self.run(page)
        except BrokenCell:
            traceback.print_exc(file=sys.__stderr__)
            return json.dumps(
                {"trouble": "This page could not start, but nothing of yours is lost."}
            )
        except IllusionsError as error:
            return json.dumps({"trouble": str(error)})
        cells = {n: [each.model_id for each in shown] for n, shown in self.cells.items()}
        return self._news(title=title, cells=cells, over=self._rule.model_id)

    def run(self, page: str) -> str:
        """Returns its title."""
        self.cells, self._sent, self._rule = {}, {}, _RuleOverThePage()
        if (found := notebook(page)) is None:
            raise IllusionsError("This page has vanished.")
        os.chdir(folder_of(page))
        NOTEBOOK_PAGE.set(OpenPage(page))
        names, teachers = {"__name__": "__main__"}, is_teachers(page)
        for number, cell in enumerate(found["cells"], 1):
            hidden = "lab-only" in cell["metadata"].get("tags", ())
            if cell["cell_type"] != "code" or (hidden and not teachers):  # theirs may be needed
                continue
            shown: list[Model] = []
            try:
                with catching(shown):
                    if (value := run_cell(cell["source"], names)) is not None:
                        display(value)
            except (Exception, SystemExit) as error:
                if not hidden:
                    raise BrokenCell(number) from error
            if not hidden:
                self.cells[number] = shown
        return str(found["metadata"].get("title", ""))

    def press(self, widget: str, message: str) -> str:
        for each in self._on_show():
            if each.model_id == widget and isinstance(each, AnyWidget):
                each.receive(each, json.loads(message), None)
        return self._news()

    def show_rule(self, page: str, rule: str) -> str:
        self._rule.show(page, rule)
        return self._news()

    def _on_show(self) -> list[Model]:
        tops = (each for shown in self.cells.values() for each in shown)
        return list(_with_all_inside([*tops, self._rule]))

    def states(self) -> dict[str, State]:
        return {m.model_id: m.state() | {"style": str(m.layout)} for m in self._on_show()}

    def _news(self, **more: object) -> str:
        before, self._sent = self._sent, self.states()
        changed = {key: state for key, state in self._sent.items() if state != before.get(key)}
        art = {k: v for k, v in Assets.current().art.items() if k not in self._art_sent}
        self._art_sent |= art.keys()
        return json.dumps({"states": changed, "art": art, **more})


def _with_all_inside(models: Iterable[Model]) -> Iterator[Model]:
    for each in models:
        yield each
        yield from _with_all_inside(each.inside())
