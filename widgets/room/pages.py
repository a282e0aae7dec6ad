"""The app's notebooks as widgets, so that a learner moves among them without a new kernel."""

import ast
import json
from typing import Any

import ipywidgets

from illusions.app.shelf import shipped
from illusions.core.errors import IllusionsError
from illusions.core.pages import HEADLINE, page_of
from illusions.games import LISTINGS, course_of

from ..games import bill_of


def _pages_of(game: str) -> dict[str, str]:
    others = {"practice": "Practice", "play": "Play", "rules": "Rules"}
    others |= {tool.page: tool.title for tool in bill_of(game).tools}
    pages = {
        page_of(game, "home"): "Home page",
        **{each.id: f"{each.number}. {each.title}" for each in course_of(game).lessons},
        **{page_of(game, page): title for page, title in others.items()},
    }
    prefix = f"{LISTINGS[game].name}: " * (game != HEADLINE)
    return {page: prefix + title for page, title in pages.items()}


# All that a learner may open, by notebook.
PAGES = {page: title for game in LISTINGS for page, title in _pages_of(game).items()}


def page_widgets(name: str) -> tuple[str, list[Any]]:
    """The page's layout, and a widget for each cell that shows something."""
    if name not in PAGES:
        raise IllusionsError("That page is not part of this workshop.")
    notebook = json.loads((shipped() / f"{name}.ipynb").read_text(encoding="utf-8"))
    names: dict[str, object] = {}
    shown = (
        _run("".join(cell["source"]), names)
        if cell["cell_type"] == "code"
        else _prose("".join(cell["source"]))
        for cell in notebook["cells"]
        if "lab-only" not in cell["metadata"].get("tags", ())
    )
    return notebook["metadata"]["illusions"]["layout"], [each for each in shown if each is not None]


def _prose(text: str) -> Any:
    import mistune

    return ipywidgets.HTML(f'<div class="jp-RenderedMarkdown">{mistune.html(text)}</div>')


def _run(source: str, names: dict[str, object]) -> object:
    """A cell of our own notebooks, never of a user's. Its value is that of its last line."""
    cell = ast.parse(source)
    last = cell.body.pop() if isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, "<cell>", "exec"), names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)
    return None
