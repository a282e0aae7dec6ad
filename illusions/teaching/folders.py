"""Where a teacher's files are."""

import os
import re
from pathlib import Path

from ..core.errors import IllusionsError
from ..core.pages import IN_BROWSER
from ..shipped import lab_folder
from ..store import data_folder

SETTINGS = "course.toml"

_CHOSEN = "ILLUSIONS_COURSE"  # how kernels hear of --course
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def choose_course(folder: Path | None) -> None:
    """For this process, and the kernels that it starts."""
    if folder is None:
        os.environ.pop(_CHOSEN, None)
    elif folder.expanduser().is_dir():
        os.environ[_CHOSEN] = str(folder.expanduser().resolve())
    elif folder.exists():
        raise IllusionsError(f"{folder} is a file. Name the folder that it is in.")
    else:
        raise IllusionsError(f"There is no folder {folder}. `illusions new {folder}` starts one.")


def course_folder() -> Path | None:
    return Path(chosen) if (chosen := os.environ.get(_CHOSEN)) else None


def notebook_folder() -> Path:
    return course_folder() or lab_folder()


def made_folder() -> Path:
    """Where a new course from the app is saved. A site's own course cannot be changed."""
    return (not IN_BROWSER and course_folder()) or data_folder() / "exercises"


def files_in(folder: Path, suffix: str) -> list[Path]:
    """In the order that people number them. Hidden files and editors' spare copies are left out."""
    found = (path for path in folder.glob("*") if path.suffix.lower() == suffix)
    shown = (path for path in found if not path.name.startswith((".", "~")) and path.is_file())
    return sorted(
        shown, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name.lower())
    )


def picture(name: str) -> Path | None:
    """A picture that a lesson may show. No other file is ever served."""
    folder = notebook_folder().resolve()
    try:
        path = (folder / name).resolve()
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        return path if not hidden and path.suffix.lower() in PICTURES and path.is_file() else None
    except (ValueError, OSError, RuntimeError):
        return None
