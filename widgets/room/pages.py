"""The app's notebooks as widgets, so that a learner moves among them without a new kernel."""

import ast
import json
from typing import Any

import ipywidgets

from illusions.app.shelf import shipped
from illusions.core.errors import IllusionsError
from illusions.prestige.course.syllabus import LESSONS

# All that a learner may open, by notebook.
PAGES = {
    "home": "Home page",
    **{lesson.id: f"{lesson.number}. {lesson.title}" for lesson in LESSONS},
    "practice": "Practice",
    "play": "Play",
    "sandbox": "Sandbox",
    "rules": "Rules",
    "score": "Score my table",
    "editions": "Editions",
    "lab": "Rule lab",
    "print": "On paper",
}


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
