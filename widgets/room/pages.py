"""The app's notebooks as widgets, so that a learner moves among them without a new kernel."""

from collections.abc import Iterator
from typing import Any

import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from illusions.core.errors import IllusionsError
from illusions.core.pages import DEFAULT_GAME, page_of
from illusions.games import courses, installed
from illusions.pages import notebook, tabs
from illusions.store import Store

from ..base.panel import NOTEBOOK_STORE
from ..games import widgets_of

_WIDGET = "application/vnd.jupyter.widget-view+json"


def room_pages() -> dict[str, str]:
    """The titles of all that a learner may open, by notebook."""
    pages: dict[str, str] = {}
    lessons = {course.game: course.lessons for course in courses()}
    for spec in installed():
        titles = {page_of(spec.id, "home"): "Home page"}
        titles |= {each.id: f"{each.number}. {each.title}" for each in lessons.get(spec.id, ())}
        titles |= dict(list(tabs(spec.id).items())[1:])
        titles |= {page_of(spec.id, e.page): e.title for e in widgets_of(spec.id).poster.tools}
        prefix = "" if spec.id == DEFAULT_GAME else f"{spec.name}: "
        pages |= {page: prefix + title for page, title in titles.items()}
    return pages


def run_page(name: str, store: Store) -> tuple[str, list[Any]]:
    """The page's layout, and a widget for each thing that it shows."""
    if (found := notebook(name)) is None:
        raise IllusionsError("That page is not part of this workshop.")
    cells = (cell for cell in found["cells"] if "lab-only" not in cell["metadata"].get("tags", ()))
    before = NOTEBOOK_STORE.set(store)
    try:
        shown = [widget for cell in cells for widget in _run(cell)]
    finally:
        NOTEBOOK_STORE.reset(before)
    return found["metadata"].get("illusions", {}).get("layout", "paper"), shown


def _run(cell: dict[str, Any]) -> Iterator[Any]:
    import mistune

    source = "".join(cell["source"])
    if cell["cell_type"] != "code":
        yield ipywidgets.HTML(f'<div class="jp-RenderedMarkdown">{mistune.html(source)}</div>')
        return
    shell = InteractiveShell.instance()
    # Within the trap, as within a cell that says %%capture, the last line's value is caught too.
    with shell.display_trap, capture_output(stderr=False) as captured:
        result = shell.run_cell(source)  # type: ignore[no-untyped-call]
    result.raise_error()
    if captured.stdout:
        yield _output({"text/plain": captured.stdout})
    for each in captured.outputs:
        if view := each.data.get(_WIDGET):
            yield ipywidgets.widget_serialization["from_json"](
                f"IPY_MODEL_{view['model_id']}", None
            )
        else:
            yield _output(each.data)


def _output(data: dict[str, Any]) -> Any:
    return ipywidgets.Output(
        outputs=[{"output_type": "display_data", "data": data, "metadata": {}}]
    )
