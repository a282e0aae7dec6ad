"""Opens every page as the site is built, to find what fails and to draw what is seen first."""

import json
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from illusions.core.errors import cause_of
from illusions.core.markup import joined, tag
from illusions.games import SPECS, game_of_page, installed
from illusions.pages import frame, notebook, tabs
from illusions.shipped import shipped
from illusions.teaching.contents import contents

from ..base.assets import Assets
from ..games import WIDGETS
from . import stock
from .model import Model
from .runner import BrokenCell, Runner

_OURS = ("illusions.", "widgets.")
_WAY_OUT = "Take it out, or tag the cell `lab-only`, which hides it from learners."


def rehearse() -> str:
    """A report in JSON."""
    own = contents()
    files = (path for spec in installed() for path in (spec.notebooks or shipped()).glob("*.ipynb"))
    usual = (page for spec in installed() for page in tabs(spec.id))
    pages, problems, modules = {}, list(own.problems), _loaded()
    ours = {*(path.stem for path in files), *usual}
    # Ours come first: once a teacher's page has loaded NumPy, we cannot see who else needs it.
    for name in [*sorted(ours), *sorted(own.pages.keys() - ours)]:
        before, had_numpy = set(_loaded()), "numpy" in sys.modules
        try:
            pages[name] = _page(name)
        except BrokenCell as broken:
            made = name in own.pages and own.pages[name].made
            where = "" if made else f"{name}.ipynb, cell {broken.args[0]}: "
            problems.append(where + _cause(broken.__cause__))
        # These are loaded ahead of time, which NumPy is too large for.
        if had_numpy or "numpy" not in sys.modules:
            modules += [each for each in _loaded() if each not in before]
    problems += [*SPECS.problems.values(), *WIDGETS.problems.values()]
    report = {"pages": pages, "problems": problems, "modules": modules}
    return json.dumps(report | {"script": Assets._script, "styles": Assets._css})


def _loaded() -> list[str]:
    return [name for name in sys.modules if name.startswith(_OURS)]


def _page(name: str) -> dict[str, Any]:
    """The drawings end where a second run differs, as it does at a deal with no seed."""
    drawn = []
    for one, other in zip(_drawings(name), _drawings(name), strict=True):
        if one != other:
            break
        drawn.append(one)
    art = "".join(Assets.current().art.values())
    return {
        "notebook": notebook(name),
        "frame": frame(game_of_page(name)),
        "drawn": drawn,
        "art": art,
    }


def _drawings(name: str) -> list[str]:
    """For each cell, as a newcomer sees it."""
    os.environ["ILLUSIONS_HOME"], Assets._current = tempfile.mkdtemp(), None
    (runner := Runner()).run(name)
    count = len((notebook(name) or {})["cells"])
    return [str(joined(_html(runner.cells.get(number, ())))) for number in range(1, count + 1)]


def _html(models: Sequence[Model]) -> Iterator[Markup]:
    """As `widgets.js` draws them."""
    for model in models:
        state, style = model.state(), str(model.layout) or None
        if "panel" in state:
            yield tag("div.il-widget", tag("div.il.panel", Markup(state["panel"])), style=style)
        elif "box" in state:
            yield tag(f"div.widget-box.{state['box']}", _html(model.inside()), style=style)
        else:
            yield tag("div.jp-OutputArea-output", Markup(state["shown"]), style=style)


def _cause(error: BaseException | None) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"it needs {error.name}, which the site does not have. {_WAY_OUT}"
    if isinstance(error, ImportError | AttributeError) and "widgets.site." in str(error):
        wanted = getattr(error, "name_from", None) or error.name
        having = f"Of ipywidgets it has {', '.join(stock.__all__)}."
        return f"it needs {wanted}, which the site does not have. {having} {_WAY_OUT}"
    if isinstance(error, SyntaxError) and (error.text or "").lstrip().startswith(("%", "!")):
        return f"a line that starts with % or ! works only in Jupyter. {_WAY_OUT}"
    return cause_of(type(error).__name__, str(error))
