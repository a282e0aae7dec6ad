"""What a teacher's notebook asks, found by running it out of sight."""

import io
import re
from contextlib import chdir, closing, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from illusions.shipped import read_notebook
from illusions.store import Store
from illusions.teaching.contents import Page
from illusions.teaching.steps import Step

from ..base.page import NOTEBOOK_PAGE, OpenPage
from ..base.panel import NOTEBOOK_STORE
from ..base.plain_python import run_cell

_FOR_JUPYTER = re.compile(r"^[%!].*", re.M)


def steps_in_notebook(page: Page) -> list[Step]:
    assert page.path
    opened, names = OpenPage(page.name), {"__name__": "__main__"}
    cells = (each for each in read_notebook(page.path)["cells"] if each["cell_type"] == "code")
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as spare,
        closing(Store(Path(spare, "store.sqlite3"), 0)) as store,
        chdir(page.path.parent),
        redirect_stdout(io.StringIO()),
    ):
        store_before, page_before = NOTEBOOK_STORE.set(store), NOTEBOOK_PAGE.set(opened)
        for cell in cells:
            with suppress(Exception, SystemExit):  # a broken chart need not cost the exercises
                run_cell(_FOR_JUPYTER.sub("", cell["source"]), names)
        NOTEBOOK_STORE.reset(store_before)
        NOTEBOOK_PAGE.reset(page_before)
    return opened.asked
