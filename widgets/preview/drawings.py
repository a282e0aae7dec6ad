"""Runs a notebook's cells, and writes down the HTML that the browser would make of its widgets."""

import io
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, TypedDict

import ipywidgets
from markupsafe import Markup

from illusions.core.markup import joined, tag
from illusions.store import Store, data_folder
from illusions.teaching.contents import contents

from ..base import Panel
from ..base.assets import Assets
from ..base.page import NOTEBOOK_PAGE, OpenPage
from ..base.plain_python import run_cell

_BOXES = {ipywidgets.HBox: "widget-hbox", ipywidgets.VBox: "widget-vbox"}
_ONE_LINE = (ipywidgets.Button, ipywidgets.IntSlider, ipywidgets.Dropdown, ipywidgets.Checkbox)


class Drawings(TypedDict):
    cells: list[str]  # HTML for each cell from the top, as far as is known; "" for no output
    art: str  # the styles and icons that they need


class _Unknown(Exception):
    """Only a browser could draw this."""


def first_drawings(notebook: dict[str, Any]) -> Drawings:
    """What the person at this computer would see now. Their data is left as it is.

    The drawings end before the first cell that fails, that shows anything but our widgets, or that
    comes out differently in a second run, as a deal without a seed does.
    """
    page = notebook.get("metadata", {}).get("illusions", {}).get("page", "")
    one, other = _run(notebook["cells"], page), _run(notebook["cells"], page)
    cells = []
    for html, again in zip(one["cells"], other["cells"], strict=False):
        if html != again:
            break
        cells.append(html)
    return {"cells": cells, "art": one["art"] if any(cells) else ""}


def _run(cells: Sequence[dict[str, Any]], page: str) -> Drawings:
    names: dict[str, Any] = {"__name__": "__main__"}
    values, drawn = [], []
    with _copy_of_the_data():
        before = NOTEBOOK_PAGE.set(OpenPage(page))
        try:
            for cell in cells:
                values.append(_shown_by(cell, names))
        except Exception:
            pass  # the page's own kernel reports it
        NOTEBOOK_PAGE.reset(before)
        try:
            for value in values:  # only now, since a later cell may change an earlier widget
                drawn.append("" if value is None else str(_html(value)))
        except _Unknown:
            pass
        assets = Assets.current()
        art = joined(tag("style", Markup(assets._css)), map(Markup, assets.art.values()))
        ipywidgets.Widget.close_all()
    return {"cells": drawn, "art": str(art)}


def _shown_by(cell: dict[str, Any], names: dict[str, Any]) -> object:
    """What the cell prints, or else the value of its last line."""
    if cell["cell_type"] != "code":
        return None
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        value = run_cell("".join(cell["source"]), names)
    return None if "lab-only" in cell["metadata"].get("tags", ()) else printed.getvalue() or value


def _html(widget: Any) -> Markup:
    if not isinstance(widget, ipywidgets.DOMWidget):
        raise _Unknown
    layout = widget.layout.get_state().items()
    style = "; ".join(f"{k.replace('_', '-')}: {v}" for k, v in layout if v and k[0] != "_")
    if isinstance(widget, Panel):
        return tag("div.il-widget", tag("div.il.panel", Markup(widget.html)), style=style or None)
    if box := _BOXES.get(type(widget)):
        return tag(f"div.widget-box.{box}", map(_html, widget.children), style=style or None)
    if isinstance(widget, _ONE_LINE) and not style:
        return tag("div.control-to-come")
    raise _Unknown


@contextmanager
def _copy_of_the_data() -> Iterator[None]:
    """A widget may save something as it opens, such as a new game."""
    home, store, own = data_folder(), Store().path, contents()
    files = *own.exercises, *own.made, *(page.path for page in own.pages.values() if page.path)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        if store.exists():
            with (
                closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True, timeout=1)) as real,
                closing(sqlite3.connect(Path(folder, store.name))) as copy,
            ):
                # Takes the lock, or raises. `backup` would wait for it for ever.
                real.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
                copy.execute("PRAGMA synchronous = OFF")
                real.backup(copy)
        for path in (each for each in files if each.parent.parent == home):
            Path(folder, path.parent.name).mkdir(exist_ok=True)
            shutil.copy(path, Path(folder, path.parent.name))
        os.environ["ILLUSIONS_HOME"] = folder
        try:
            yield
        finally:
            os.environ["ILLUSIONS_HOME"] = str(home)
