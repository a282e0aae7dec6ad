"""Where our notebooks are, and which of the user's copies of them have been edited."""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from .core.errors import IllusionsError, UnreadableFile
from .core.files import write_file
from .games import SPECS, game_of_page
from .store.store import FROM_A_BACKUP, data_folder

_PACKAGED = Path(__file__).with_name("notebooks")
_CHECKOUT = Path(__file__).parents[1] / "notebooks"
_AS_COPIED = "as-copied.json"  # by notebook, the checksum that its copy began with
_CELL_TYPES = ("code", "markdown", "raw")

Notebook = dict[str, Any]  # as JSON data


def shipped() -> Path:
    """Inside the package when it is installed; beside it in a clone."""
    return _PACKAGED if _PACKAGED.is_dir() else _CHECKOUT


def lab_folder() -> Path:
    """A clone's own notebooks, or else the user's copy of them."""
    return _CHECKOUT if shipped() == _CHECKOUT else data_folder() / "notebooks"


def read_notebook(path: Path) -> Notebook:
    """With each cell's source as one string, and nothing of an earlier run."""
    try:
        found = json.loads(path.read_bytes())
        cells = [_cell(each) for each in found["cells"]]
        metadata = {k: v for k, v in found.get("metadata", {}).items() if k != "widgets"}
    except OSError as error:
        raise UnreadableFile(f"{path.name}: cannot be opened: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        advice = "Open it in JupyterLab, and save it again."
        raise UnreadableFile(f"{path.name}: is not a whole notebook. {advice}") from error
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}


def _cell(cell: dict[str, Any]) -> dict[str, Any]:
    kind = _CELL_TYPES[_CELL_TYPES.index(cell["cell_type"])]
    tags = [str(tag) for tag in cell.get("metadata", {}).get("tags", ())]
    plain = {"cell_type": kind, "source": "".join(cell["source"]), "metadata": {"tags": tags}}
    if kind == "code":
        return plain | {"outputs": [], "execution_count": None}
    return plain | ({"attachments": dict(cell["attachments"])} if cell.get("attachments") else {})


def is_shipped(path: Path, notebook: Notebook) -> bool:
    """In a clone the user's notebooks lie among ours, each of which holds its own name."""
    marks = notebook["metadata"].get("illusions")
    if isinstance(marks, dict) and marks.get("page") == path.stem:
        return True
    spec = SPECS.get(game_of_page(path.stem))
    folders = (None if shipped() == _CHECKOUT else shipped(), spec and spec.notebooks)
    return any((folder / path.name).exists() for folder in folders if folder)


def note_copies(names: list[str]) -> None:
    """So that an old copy that nobody has touched never hides a newer release's page."""
    if (folder := lab_folder()) != shipped():
        known = _as_copied()
        for name in set(names) - known.keys():
            with suppress(IllusionsError):
                known[name] = _checksum(folder / name)
        write_file(folder / _AS_COPIED, json.dumps(known, indent=1, sort_keys=True))


def is_held_back() -> bool:
    """Whether the user has yet to say that they trust the backup that their copies came from."""
    return (lab_folder() / FROM_A_BACKUP).exists()


def is_edited(name: str) -> bool:
    path, known = lab_folder() / name, _as_copied()
    return name in known and path.exists() and _checksum(path) != known[name]


def edited_copy(name: str) -> Path | None:
    return lab_folder() / name if not is_held_back() and is_edited(name) else None


def _as_copied() -> dict[str, int]:
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((lab_folder() / _AS_COPIED).read_bytes()))
    return {}


def _checksum(path: Path) -> int:
    """Running a notebook and saving it is no edit."""
    sources = [cell["source"] for cell in read_notebook(path)["cells"] if cell["source"]]
    return zlib.crc32(json.dumps(sources).encode())
