"""The server's helper: for each notebook on its input, a line of JSON with its first drawings."""

import json
import os
import signal
import sqlite3
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path


def _stamp(path: str) -> tuple[int, int] | None:
    with suppress(OSError):
        found = Path(path).stat()
        return found.st_mtime_ns, found.st_size
    return None


def _sources() -> set[str]:
    """The files of our packages and of every game: code, styles, art and rules."""
    from illusions.games import SPECS

    from ..games import WIDGETS

    entries = (*SPECS.entries.values(), *WIDGETS.entries.values())
    found = set()
    for name in {entry.module.partition(".")[0] for entry in entries}:
        if (package := find_spec(name)) is None:
            continue
        found.add(package.origin or "")
        for top in package.submodule_search_locations or ():
            for folder, inner, files in os.walk(top):
                inner[:] = [each for each in inner if each != "__pycache__"]
                found.update(f"{folder}{os.sep}{file}" for file in files)
    return found


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it ends with the server, which closes its input
    sys.modules.update(dict.fromkeys(("debugpy", "jedi")))  # type: ignore[arg-type]  # as a kernel
    answers, sys.stdout = sys.stdout, sys.stderr

    from illusions.games import courses
    from illusions.pages import notebook

    from .drawings import first_drawings

    stamps = {path: _stamp(path) for path in _sources()}
    with suppress(sqlite3.Error, OSError):
        for page in ("home", next(courses()).lessons[0].id):  # these load most of what any needs
            first_drawings(notebook(page) or {"cells": []})
    for line in sys.stdin:
        if any(_stamp(path) != stamp for path, stamp in stamps.items()):
            return  # a new kernel would run other code than this, so the server starts another
        try:
            found = first_drawings(json.loads(line))
        except (sqlite3.Error, OSError):  # the page says what is wrong with the data
            found = {"cells": [], "art": ""}
        print(json.dumps(found), file=answers, flush=True)


if __name__ == "__main__":
    main()
