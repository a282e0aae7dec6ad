"""Replays the keys of a scenario file: a start, and the moves from there."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .errors import IllusionsError, UnreadableFile
from .fields import Fields, as_texts
from .game import Game
from .words import quoted

G = TypeVar("G", bound=Game[Any, Any])

MOST_MOVES = 20_000
_TEXTS = ("title", "question", "goal", "hint")  # the last three make it an exercise


def replay(fields: Fields, games: Mapping[str, type[G]]) -> G:
    fields.check_format()
    if "game" not in fields:
        fields.defect("game", 'is missing. A scenario file starts with game = "prestige".')
    name = fields.one_of("game", tuple(games), "")
    if not name:
        fields.check()
    kind = games[name]
    fields.allow("format", "game", "moves", *_TEXTS, *kind.file_keys)
    title, *_ = map(fields.text, _TEXTS)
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
