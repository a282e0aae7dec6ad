"""Opens scenario files and links, of any game."""

import os
from typing import Any

from .core.fields import Fields
from .core.files import naming, parse, read_file
from .core.game import AnyGame
from .core.link import is_link, unpacked
from .core.record import read_study
from .core.study import Study
from .games import GAMES

AnyStudy = Study[Any]


def load(path: str | os.PathLike[str]) -> AnyGame:
    """The game in a scenario file, after the last move of its main line."""
    game: AnyGame = load_study(path).start.end.game
    return game


def loads(text: str | bytes) -> AnyGame:
    """The same, from the text of a scenario file or from a link."""
    game: AnyGame = loads_study(text).start.end.game
    return game


def load_study(path: str | os.PathLike[str]) -> AnyStudy:
    """A scenario file with its branches and comments."""
    with naming(path):
        return read_study(Fields(read_file(path)), GAMES)


def loads_study(text: str | bytes, source: str = "scenario") -> AnyStudy:
    """The same, from the text of a scenario file or from a link. Errors name the `source`."""
    if isinstance(text, str) and is_link(text):
        source = "The link"
        with naming(source):
            text = unpacked(text)
    with naming(source):
        return read_study(Fields(parse(text)), GAMES)
