"""`illusions new`: a short course to start from."""

import shutil
from pathlib import Path

from ..core.errors import IllusionsError

_FILES = Path(__file__).with_name("first_course")
_WORKFLOW = ".github/workflows/site.yml"


def start_course(folder: Path) -> str:
    """Returns what to do next. Nothing that is already there is replaced."""
    files = sorted(path for path in _FILES.iterdir() if path.is_file())
    places = {file: _WORKFLOW if file.suffix == ".yml" else file.name for file in files}
    if taken := [name for name in places.values() if (folder / name).exists()]:
        raise IllusionsError(f"{folder} already has {taken[0]}. Choose a new folder.")
    try:
        for file, place in places.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / place)
    except OSError as error:
        raise IllusionsError(f"Cannot write a course in {folder}: {error.strerror}.") from error
    name = f'"{folder}"' if " " in str(folder) else str(folder)
    commands = {
        f"illusions --course {name}": "see it, and make lessons by clicks",
        f"illusions lab --course {name}": "edit its notebooks",
        f"illusions check {name}": "find what is wrong before a class does",
        f"illusions host --course {name}": "teach it to a room",
        f"illusions site OUT --course {name}": "build it as a web site",
    }
    width = max(map(len, commands))
    lines = (f"  {command:{width}}  {what}" for command, what in commands.items())
    return "\n".join([f"Wrote a short course in {folder}. Next:", *lines])
