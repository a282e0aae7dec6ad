"""The drawings that a page shows before it is live, and the helper that makes them."""

import os
import shutil
from contextlib import closing
from pathlib import Path

import nbformat
import psutil
import pytest

import widgets
from illusions.app.previews import Previewer, cells_to_show, has_preview
from illusions.core.pages import page_of
from illusions.games import courses
from illusions.pages import notebook
from illusions.store import Store
from illusions.store.people import People
from tests.browser.running import eventually
from widgets.preview.drawings import first_drawings

IMPORTS = "import illusions, ipywidgets, widgets; from illusions.store import Store"
DEALT = "widgets.CardPicker(illusions.deal(['Ada', 'Ben', 'Cleo'], seed=1))"
PAGES = [
    page
    for course in courses()
    for page in (page_of(course.game, "home"), *(each.id for each in course.lessons))
]


def book(*sources):
    return {"cells": [nbformat.v4.new_code_cell(each) for each in (IMPORTS, *sources)]}


def drawn(*sources):
    return first_drawings(book(*sources))["cells"][1:]


def test_every_home_and_lesson_opens_with_a_picture():
    assert all(map(has_preview, PAGES)) and not has_preview("play")
    lacking = [page for page in PAGES if not any(first_drawings(notebook(page))["cells"])]
    assert lacking == []


@pytest.mark.parametrize(
    "unknown",
    [DEALT.replace(", seed=1", ""), "1 / 0", "print('words')", "ipywidgets.Textarea()", "%time 1"],
)
def test_the_drawings_end_where_the_page_cannot_be_foreseen(unknown):
    first, quiet = drawn(DEALT, f"{DEALT};", unknown, DEALT)
    assert "data-card" in first and quiet == ""


def test_a_widget_is_drawn_as_the_last_cell_leaves_it():
    other = "illusions.deal(['Ada', 'Ben', 'Cleo'], seed=2)"
    changed, _ = drawn(f"picker = {DEALT}\npicker", f"picker.game = {other}")
    assert changed != drawn(DEALT)[0]


def test_the_drawings_read_the_store_and_never_write_to_it():
    saving = "Store().add_game(illusions.deal(['Zelda'], seed=1), {});"
    assert "Zelda" in drawn(saving, "widgets.PlayPage()")[1]
    assert Store().played() == []
    exec(f"{IMPORTS}; {saving}")
    before = Store().path.read_bytes()
    assert "Zelda" in drawn("widgets.PlayPage()", saving)[0]
    assert Store().path.read_bytes() == before


def test_the_home_page_is_that_of_whoever_is_playing_now():
    for name in ("Zelda", "Yusuf"):
        People().add(name)
        home = "".join(first_drawings(notebook("home"))["cells"])
        assert name in home
    assert "Zelda" not in home


def test_nothing_is_shown_below_a_drawing_that_is_lacking():
    words, code = nbformat.v4.new_markdown_cell, nbformat.v4.new_code_cell
    hidden = words("Try it", metadata={"tags": ["lab-only"]})
    cells = [hidden, words("*One*"), code(), code(), code(), words("Two")]
    assert cells_to_show({"cells": cells}, ["", "", "", "<i></i>"]) == [
        {"number": 2, "prose": "<p><em>One</em></p>\n"},
        {"number": 4, "drawing": "<i></i>"},
        {"number": 5},
    ]


@pytest.mark.slow
def test_the_helper_never_draws_with_old_code_and_outlives_a_crash(tmp_path, monkeypatch):
    copy = shutil.copytree(Path(widgets.__file__).parent, tmp_path / "code" / "widgets")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent), prepend=os.pathsep)
    before = psutil.Process().children()
    with closing(Previewer()) as previewer:

        def art(source=DEALT):
            return previewer.draw(book(source)).result()["art"]

        assert ".il" in art()
        with (copy / "base" / "static" / "home.css").open("a") as styles:
            styles.write(".newer {}")
        assert ".newer" in eventually(art)
        assert art("import os; os._exit(1)") == ""
        assert ".newer" in art()
    assert psutil.Process().children() == before
