"""Opens scenario files, of any game: a start, and the moves from there."""

import os
from typing import Any

from .core.errors import IllusionsError, UnreadableFile
from .core.fields import Fields, as_texts
from .core.files import naming, parse, read_file
from .core.words import quoted
from .games import GAMES, AnyGame

MOST_MOVES = 20_000


def load(path: str | os.PathLike[str]) -> AnyGame:
    """The game in a scenario file, after its last move."""
    with naming(path):
        return _replay(read_file(path))


def loads(text: str | bytes) -> AnyGame:
    """The game in the text of a scenario file, after its last move."""
    with naming("scenario"):
        return _replay(parse(text))


def _replay(data: dict[str, Any]) -> AnyGame:
    fields = Fields(data)
    fields.check_format()
    if "game" not in fields:
        fields.defect("game", 'is missing. A scenario file starts with game = "prestige".')
    name = fields.one_of("game", tuple(GAMES), "")
    fields.check()
    kind = GAMES[name]
    fields.allow("format", "game", "title", "moves", *kind.file_keys)
    title = fields.text("title")
    moves: list[str] = fields.read("moves", as_texts, [])
    if len(moves) > MOST_MOVES:
        fields.defect("moves", f"there are more than the limit of {MOST_MOVES:,}.")
    game = kind(kind.read_start(fields), title)
    for number, move in enumerate(moves, 1):
        try:
            game = game.play(move)
        except IllusionsError as error:
            mover = f" by {game.to_move}" if game.to_move else ""
            raise UnreadableFile(f"move {number} ({quoted(move)}{mover}): {error}") from error
    return game
