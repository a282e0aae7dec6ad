"""Makes a bare Pyodide ready for our widgets.

The real anywidget and ipywidgets import IPython, which would add 3 MB and seconds to every start.
"""

import builtins
import io
import sys
import zipfile
from collections.abc import Callable
from importlib import import_module, invalidate_caches
from pathlib import Path

_STAND_INS = {
    "anywidget": "model",  # first, since the others are built on it
    "IPython": "showing",
    "IPython.display": "showing",
    "ipywidgets": "stock",
}


class _LateNumPy:
    """Fetches NumPy when it is first imported. Python's own finder then finds it."""

    def __init__(self, fetch: Callable[[], bytes]) -> None:
        self._fetch = fetch

    def find_spec(self, name: str, *_: object) -> None:
        libraries = Path(__file__).parents[2]
        if name == "numpy" and not (libraries / name).exists():
            zipfile.ZipFile(io.BytesIO(self._fetch())).extractall(libraries)
            invalidate_caches()


def prepare(fetch_numpy: Callable[[], bytes]) -> None:
    sys.meta_path.insert(0, _LateNumPy(fetch_numpy))
    for name, ours in _STAND_INS.items():
        sys.modules[name] = import_module(f".{ours}", __package__)
    vars(builtins)["display"] = sys.modules["IPython"].display
