"""The app's notebooks as widgets, so that a learner moves among them without a new kernel."""

import os
from collections.abc import Iterator
from typing import Any

from illusions.core.errors import IllusionsError, cause_of
from illusions.pages import folder_of, is_teachers, notebook
from illusions.store import Store
from illusions.teaching.contents import contents

from ..base.page import NOTEBOOK_PAGE, OpenPage
from ..base.panel import NOTEBOOK_STORE
from .cells import prose, run_code
from .titles import our_pages


def run_page(name: str, store: Store) -> tuple[str, list[Any]]:
    """The page's layout, and a widget for each thing that it shows.

    If it breaks, the error names the file, the cell and the cause."""
    if (found := notebook(name)) is None:
        raise IllusionsError("That page is not part of this workshop.")
    os.chdir(folder_of(name))
    store_before, page_before = NOTEBOOK_STORE.set(store), NOTEBOOK_PAGE.set(OpenPage(name))
    try:
        shown = list(_run(name, found["cells"]))
    finally:
        NOTEBOOK_STORE.reset(store_before)
        NOTEBOOK_PAGE.reset(page_before)
    return found["metadata"].get("illusions", {}).get("layout", "paper"), shown


def _run(name: str, cells: list[dict[str, Any]]) -> Iterator[Any]:
    ours = name in our_pages() and not is_teachers(name)
    for number, cell in enumerate(cells, 1):
        hidden = "lab-only" in cell["metadata"].get("tags", ())
        if cell["cell_type"] == "markdown" and not hidden:
            yield prose(cell)
        elif cell["cell_type"] == "code" and not (hidden and ours):  # a later cell may need it
            try:
                shown = run_code(cell["source"])
            except (Exception, SystemExit) as error:
                cause = cause_of(type(error).__name__, str(error))
                page = contents().pages.get(name)
                where = "" if page and page.made else f"{name}.ipynb, cell {number}: "
                raise IllusionsError(where + cause) from error
            yield from () if hidden else shown
