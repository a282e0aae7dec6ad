"""The code and the lessons that go into a site."""

import json
import re
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import quote

from ...core.errors import IllusionsError
from ...shipped import Notebook, is_shipped, read_notebook, shipped
from ...teaching.folders import files_in
from .archives import Files, files_under, read_folder, under

MARKER = ".illusions-site"  # in a site's folder: the files that the last build wrote

_GROUPS = ("illusions.games", "illusions.widgets")
_ONLY_IN_A_ROOM = ("room", "console", "projector")
_NOT_FOR_A_BROWSER = ("illusions/app/", "illusions/notebooks/", "widgets/preview/")


def code() -> Files:
    """Our packages and notebooks, and those of any other game that is installed."""
    files: Files = {}
    listing = ""
    for group in _GROUPS:
        entries = sorted(entry_points(group=group), key=lambda each: each.name)
        listing += f"[{group}]\n" + "".join(f"{each.name} = {each.value}\n" for each in entries)
        for name in {each.module.partition(".")[0] for each in entries}:
            files |= _package(name)
    files = {name: each for name, each in files.items() if not name.startswith(_NOT_FOR_A_BROWSER)}
    files["illusions-0.dist-info/entry_points.txt"] = listing.encode()
    for path in files_in(shipped(), ".ipynb"):
        if path.stem not in _ONLY_IN_A_ROOM and (ours := _ours(path)):
            files[f"illusions/notebooks/{path.name}"] = json.dumps(ours).encode()
    return files


def _package(name: str) -> Files:
    if (spec := find_spec(name)) is None or spec.origin is None:
        return {}  # the rehearsal says which plug-in is broken
    path = Path(spec.origin)
    is_a_folder = spec.submodule_search_locations is not None
    return under(name, read_folder(path.parent)) if is_a_folder else {path.name: path.read_bytes()}


def _ours(path: Path) -> Notebook | None:
    """In a clone the user's own notebooks lie among ours, and must not be published unasked."""
    try:
        found = read_notebook(path)
    except IllusionsError:
        return None
    return found if is_shipped(path, found) else None


def course(folder: Path) -> Files:
    """Its lessons and exercises, and only those other files that a lesson names. A list of marks
    that lies in the same folder stays at home."""
    lessons = {path.name: _as_published(path) for path in files_in(folder, ".ipynb")}
    tomls = [*files_in(folder, ".toml"), *files_in(folder / "exercises", ".toml")]
    files = lessons | {path.relative_to(folder).as_posix(): path.read_bytes() for path in tomls}
    cells = (cell["source"] for each in lessons.values() for cell in json.loads(each)["cells"])
    text = "\n".join([*cells, *(path.read_text("utf-8", "replace") for path in tomls)])
    builds = tuple(
        f"{path.parent.relative_to(folder).as_posix()}/" for path in folder.rglob(MARKER)
    )
    for name, path in files_under(folder).items():
        if path.suffix and name not in files and not name.startswith(builds) and _names(text, name):
            files[name] = path.read_bytes()
    return files


def _names(text: str, file: str) -> bool:
    ways = [re.escape(file), re.escape(quote(file))]
    if file.endswith(".py"):
        package = re.escape(file.removesuffix(".py").partition("/")[0])
        ways.append(rf"(?:from|import) (?:[\w. ]+, *)*{package}")
    return re.search(rf"(?<![\w-])(?:{'|'.join(ways)})(?!\w)", text) is not None


def _as_published(path: Path) -> bytes:
    """Without the outputs of earlier runs."""
    return json.dumps(read_notebook(path), ensure_ascii=False).encode(errors="replace")
