"""Opens scenario files, of any game."""

import os

from .core.fields import Fields
from .core.files import naming, parse, read_file
from .core.record import replay
from .games import GAMES, AnyGame


def load(path: str | os.PathLike[str]) -> AnyGame:
    """The game in a scenario file, after its last move."""
    with naming(path):
        return replay(Fields(read_file(path)), GAMES)


def loads(text: str | bytes) -> AnyGame:
    """The game in the text of a scenario file, after its last move."""
    with naming("scenario"):
        return replay(Fields(parse(text)), GAMES)
