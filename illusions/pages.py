"""The app's pages, which are notebooks: a teacher's, ours, or the usual few of any game."""

import json
import shutil
from pathlib import Path
from typing import Any

from .core.errors import IllusionsError
from .core.pages import DEFAULT_GAME, page_of
from .games import SPECS, game_of_page, installed, spec_of
from .shipped import Notebook, edited_copy, lab_folder, note_copies, read_notebook, shipped
from .teaching.contents import Page, contents
from .teaching.folders import course_folder, files_in, notebook_folder

HOME_PAGE = "home.ipynb"

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# The lesson's own words never go into code. The widget reads them from their file.
_MADE_LESSON = "from widgets.course.made_lesson import MadeLessonPage\n\nMadeLessonPage()"
# By page: its name in the navigation, the widget on it, and its layout.
_USUAL = {
    "home": ("Learn", "HomePage", "stage"),
    "practice": ("Practice", "Practice", "paper"),
    "play": ("Play", "PlayPage", "stage"),
    "sandbox": ("Sandbox", "Sandbox", "stage"),
    "rules": ("Rules", "RulesPage", "paper"),
}


def tabs(game: str) -> dict[str, str]:
    """The pages in a game's navigation, each with its name there."""
    names = {page: name for page, (name, _, _) in _USUAL.items()}
    if spec_of(game).course is None:
        del names["practice"]
        names["home"] = "Home"
    return {page_of(game, page): name for page, name in names.items()}


def frame(game: str) -> dict[str, Any]:
    """What the navigation shows around a game's pages."""
    return {"tabs": tabs(game), "game": "" if game == DEFAULT_GAME else spec_of(game).name}


def notebook(page: str) -> Notebook | None:
    """The notebook of this name, without `.ipynb`. It raises if that is damaged."""
    if (spec := SPECS.get(game_of_page(page))) is None:
        return None
    own = contents().pages.get(page)
    if own and (own.path or own.made):
        return _teachers(own)
    for folder in filter(None, (shipped(), spec.notebooks)):
        for path in folder.glob("*.ipynb"):
            if path.stem == page:
                found = read_notebook(edited_copy(path.name) or path)
                return found | {"metadata": found["metadata"] | {"kernelspec": _KERNEL}}
    if page in tabs(spec.id):
        edited = edited_copy(f"{page}.ipynb")
        return read_notebook(edited) if edited else _usual(spec.id, page)
    for path in files_in(notebook_folder(), ".ipynb"):
        if path.stem == page:
            read_notebook(path)  # to say what is wrong with it
    return None


def is_teachers(page: str) -> bool:
    """Whether its notebook holds code that is not ours."""
    own = contents().pages.get(page)
    return bool(own and own.path) or edited_copy(f"{page}.ipynb") is not None


def folder_of(page: str) -> Path:
    """Where its code runs, and so finds its files."""
    return notebook_folder() if is_teachers(page) else shipped()


def _teachers(page: Page) -> Notebook:
    cells = read_notebook(page.path)["cells"] if page.path else [_code(_MADE_LESSON)]
    return _notebook(cells, page.title, {"layout": "paper", "lesson": True})


def _usual(game: str, page: str) -> Notebook:
    name, widget, layout = _USUAL[page.removeprefix(f"{game}-")]
    spec = spec_of(game)
    heading = {"cell_type": "markdown", "source": f"# {spec.name}: {name.lower()}", "metadata": {}}
    code = _code(f'from widgets import {widget}\n\n{widget}(game="{game}")')
    cells = [heading, code] if layout == "paper" else [code]
    return _notebook(cells, f"{tabs(game)[page]} · {spec.name}", {"layout": layout, "page": page})


def _code(source: str) -> dict[str, Any]:
    empty: dict[str, Any] = {"outputs": [], "execution_count": None, "metadata": {}}
    return {"cell_type": "code", "source": source} | empty


def _notebook(cells: list[dict[str, Any]], title: str, marks: dict[str, Any]) -> Notebook:
    metadata = {"title": title, "illusions": marks, "kernelspec": _KERNEL}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}


def editable() -> Path:
    """The course's folder, a clone's own notebooks, or else a copy of them.

    Only missing files are ever added."""
    if chosen := course_folder():
        return chosen
    folder, specs, ours = lab_folder(), installed(), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in filter(None, (shipped(), *(spec.notebooks for spec in specs))):
            for file in filter(Path.is_file, source.glob("*.*")):
                ours.append(file.name)
                if not (folder / file.name).exists():
                    shutil.copyfile(file, folder / file.name)
        for game, page in ((spec.id, page) for spec in specs for page in tabs(spec.id)):
            ours.append(f"{page}.ipynb")
            if not (file := folder / ours[-1]).exists():
                file.write_text(json.dumps(_usual(game, page), indent=1), encoding="utf-8")
    except OSError as error:
        raise IllusionsError(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from error
    note_copies([name for name in ours if name.endswith(".ipynb")])
    return folder
