"""Where the notebooks are, and the user's own copy of them."""

import shutil
from pathlib import Path

from ..core.errors import IllusionsError
from ..store import data_folder

HOME_PAGE = "home.ipynb"

_PACKAGED = Path(__file__).with_name("notebooks")
_CHECKOUT = Path(__file__).parents[2] / "notebooks"


def shipped() -> Path:
    """Inside the package when it is installed; beside it in a clone."""
    return _PACKAGED if _PACKAGED.is_dir() else _CHECKOUT


def editable() -> Path:
    """A clone's own notebooks, or else a copy to which only missing files are ever added."""
    if shipped() == _CHECKOUT:
        return _CHECKOUT
    copy = data_folder() / "notebooks"
    try:
        copy.mkdir(parents=True, exist_ok=True)
        for source in shipped().glob("*.*"):
            if source.is_file() and not (copy / source.name).exists():
                shutil.copyfile(source, copy / source.name)
    except OSError as error:
        raise IllusionsError(f"Cannot copy the notebooks to {copy}: {error.strerror}.") from error
    return copy
