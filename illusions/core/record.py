"""Reads the keys of a scenario file: a start, the moves from there, and any branches."""

from collections.abc import Mapping

from .errors import IllusionsError, UnreadableFile
from .fields import NEWEST_FORMAT, Fields, as_texts
from .pages import DEFAULT_GAME
from .study import MOST_MOVES, G, Moment, Study
from .words import quoted

_TEXTS = ("question", "goal", "hint", "learner")
_EXERCISE = (*_TEXTS, "right", "open_hands", "replies")
_STUDY = ("moves", "line_name", "comments", "branches", "bookmark")


def read_study(fields: Fields, games: Mapping[str, type[G]]) -> Study[G]:
    fields.check_format(NEWEST_FORMAT)
    if "game" not in fields:
        fields.defect("game", f'is missing. A scenario file starts with game = "{DEFAULT_GAME}".')
    name = fields.one_of("game", tuple(games), "")
    if not name:
        fields.check()
    kind = games[name]
    fields.allow("format", "game", "title", *_EXERCISE, *_STUDY, *kind.file_keys)
    title = fields.text("title")
    exercise = _read_exercise(fields)
    branches = fields.tables("branches")
    for branch in branches:
        branch.allow("from", "after", "name", "moves", "comments")
        branch.require("after", "moves")
    moves: list[list[str]] = [each.read("moves", as_texts, []) for each in (fields, *branches)]
    if sum(map(len, moves)) > MOST_MOVES:
        fields.defect("moves", f"there are more than the limit of {MOST_MOVES:,}.")
    study = Study(kind(kind.read_start(fields), title))
    study.exercise = exercise
    played: dict[tuple[G, str], G] = {}  # branches may repeat moves, and some moves are slow
    ends = [_read_line(study, fields, moves[0], "line_name", played)]
    for branch, its_moves in zip(branches, moves[1:], strict=True):
        _go(study, branch, "from", ends)
        if not its_moves:
            branch.defect("moves", "a branch needs at least one move.")
        fields.check()
        ends.append(_read_line(study, branch, its_moves, "name", played))
    bookmark = fields.table("bookmark")
    bookmark.allow("line", "after")
    _go(study, bookmark, "line", ends)
    fields.check()
    return study


def _read_exercise(fields: Fields) -> dict[str, object]:
    replies = fields.table("replies")
    found: dict[str, object] = {key: fields.text(key) for key in _TEXTS}
    found["right"] = fields.read("right", lambda v: as_texts([v] if isinstance(v, str) else v), [])
    found["open_hands"] = fields.one_of("open_hands", (True, False), False)
    found["replies"] = {move: replies.text(move) for move in replies.data}
    for key in replies.data.keys() & {*_EXERCISE, "moves"}:
        replies.defect(key, "belongs at the top of the file, above the first [heading].")
    return {key: value for key, value in found.items() if key in fields}


def _go(study: Study[G], fields: Fields, line_key: str, ends: list[Moment[G]]) -> None:
    end = ends[fields.whole(line_key, range(len(ends)), 0)]
    length = end.game.move_count
    study.line = end.end
    study.here = end.at(fields.whole("after", range(length + 1), length))


def _read_line(
    study: Study[G], fields: Fields, moves: list[str], name_key: str, played: dict[tuple[G, str], G]
) -> Moment[G]:
    for move in moves:
        game = study.game
        try:
            played[game, move] = played.get((game, move)) or game.play_written(move)
        except IllusionsError as error:
            mover = f" by {game.to_move}" if len(game.waiting) == 1 else ""
            place = (f"{fields.path}: " if fields.path else "") + f"move {game.move_count + 1}"
            raise UnreadableFile(f"{place} ({quoted(move)}{mover}): {error}") from error
        study.follow(played[game, move])
    fields.read(name_key, lambda name: study.name(name), None)  # type: ignore[arg-type]
    comments = fields.table("comments")
    last = study.game.move_count
    for key in comments.data:
        if key.isascii() and key.isdecimal() and len(key) < 9 and int(key) <= last:
            study.here.at(int(key)).comment = comments.text(key)
        else:
            comments.defect(key, f"must be the number of a move, from 0 to {last}.")
    return study.here
