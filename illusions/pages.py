"""The app's pages, which are notebooks. A game that ships none gets the usual few."""

import json
import shutil
from pathlib import Path
from typing import Any

from .core.errors import IllusionsError
from .core.pages import page_of
from .games import SPECS, game_of_page, installed, spec_of
from .store.store import data_folder

HOME_PAGE = "home.ipynb"

_PACKAGED = Path(__file__).with_name("notebooks")
_CHECKOUT = Path(__file__).parents[1] / "notebooks"
# By page: its name in the navigation, the widget on it, and its layout.
_USUAL = {
    "home": ("Learn", "HomePage", "stage"),
    "practice": ("Practice", "Practice", "paper"),
    "play": ("Play", "PlayPage", "stage"),
    "sandbox": ("Sandbox", "Sandbox", "stage"),
    "rules": ("Rules", "RulesPage", "paper"),
}


def shipped() -> Path:
    """Inside the package when it is installed; beside it in a clone."""
    return _PACKAGED if _PACKAGED.is_dir() else _CHECKOUT


def tabs(game: str) -> dict[str, str]:
    """The pages in a game's navigation, each with its name there."""
    names = {page: name for page, (name, _, _) in _USUAL.items()}
    if spec_of(game).course is None:
        del names["practice"]
        names["home"] = "Home"
    return {page_of(game, page): name for page, name in names.items()}


def notebook(page: str) -> dict[str, Any] | None:
    """The notebook of this name, without `.ipynb`, as JSON data."""
    if (spec := SPECS.get(game_of_page(page))) is None:
        return None
    for folder in filter(None, (shipped(), spec.notebooks)):
        for path in folder.glob("*.ipynb"):
            if path.stem == page:
                return dict(json.loads(path.read_text(encoding="utf-8")))
    if page not in tabs(spec.id):
        return None
    name, widget, layout = _USUAL[page.removeprefix(f"{spec.id}-")]
    code = f'from widgets import {widget}\n\n{widget}(game="{spec.id}")'
    cells: list[dict[str, Any]] = [
        {"cell_type": "markdown", "source": f"# {spec.name}: {name.lower()}"},
        {"cell_type": "code", "source": code, "outputs": [], "execution_count": None},
    ]
    shown = cells if layout == "paper" else cells[1:]
    metadata = {
        "title": f"{tabs(spec.id)[page]} · {spec.name}",
        "illusions": {"layout": layout},
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    }
    cells = [{**cell, "metadata": {}} for cell in shown]
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}


def editable() -> Path:
    """A clone's own notebooks, or else a copy of them. Only missing files are ever added."""
    folder = _CHECKOUT if shipped() == _CHECKOUT else data_folder() / "notebooks"
    specs = installed()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for source in filter(None, (shipped(), *(spec.notebooks for spec in specs))):
            for file in source.glob("*.*"):
                if file.is_file() and not (folder / file.name).exists():
                    shutil.copyfile(file, folder / file.name)
        for page in (page for spec in specs for page in tabs(spec.id)):
            if not (file := folder / f"{page}.ipynb").exists():
                file.write_text(json.dumps(notebook(page), indent=1), encoding="utf-8")
    except OSError as error:
        raise IllusionsError(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from error
    return folder
