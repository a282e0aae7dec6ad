"""The positions that come with a game, each with a point to make."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .core.files import read_file
from .games import spec_of
from .records import AnyStudy, load_study


@dataclass(frozen=True)
class Prepared:
    path: Path
    title: str
    point: str  # the first sentence of its first comment

    def study(self) -> AnyStudy:
        return load_study(self.path)


@cache
def prepared(game: str) -> tuple[Prepared, ...]:
    folder = spec_of(game).prepared
    return tuple(map(_prepared, sorted(folder.glob("*.toml")))) if folder else ()


def _prepared(path: Path) -> Prepared:
    keys = read_file(path)  # replaying them all would slow the page down
    opening = next(iter(keys.get("comments", {}).values()), "")
    return Prepared(path, keys.get("title", path.stem), re.split(r"(?<=[.?]) ", opening)[0])
