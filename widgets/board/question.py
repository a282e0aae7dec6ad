"""A board on which a move is an answer."""

import re
from collections.abc import Callable

from markupsafe import Markup

from illusions.core.choice import THEN, AtTheBoard
from illusions.core.game import AnyGame
from illusions.core.markup import Child, joined, tag

from .board import Board
from .session import Session

_ACTION = re.compile(r' data-(?:do|drag|throw|near|set|after)="[^"]*"')


class QuestionSession(Session[AnyGame]):
    """It reports a legal move and does not make it, since what followed might show hidden cards."""

    assists = False

    def __init__(self, game: AnyGame, player: str, tried: Callable[[str], None]) -> None:
        super().__init__(game, [player])
        self.is_open = True  # whether a move is wanted now
        self.move_by_move = False  # or else the small moves of one choice are reported together
        self._tried, self._asked_at = tried, game

    def play(self, move: str, by: str) -> None:
        after = self.game.play(move, by=by)
        if self.move_by_move:
            self._tried(after.last_move or "")
        elif after.is_midway and by in after.waiting:
            self.game = after
        else:
            self.game = self._asked_at
            self._tried(THEN.join(after.moves[self.game.move_count :]))

    @property
    def person_to_move(self) -> str | None:
        return super().person_to_move if self.is_open else None

    @property
    def no_looking_back(self) -> str:
        return "Hidden cards stay hidden here."


def board_picture(board: Board[AnyGame], scene: AtTheBoard) -> Child:
    board.catch_up()
    shown = board.draw_question(scene.player, scene.open_hands)
    look = "div.play-area.at-the-board" + ("" if board.mover else ".resting")
    return tag(look, shown, data_game=scene.game.kind), board.dialog()


def still(picture: Child) -> Markup:
    """The same, with nothing to press. Users' text has no < in it, so only tags are changed."""

    def without_actions(found: re.Match[str]) -> str:
        return _ACTION.sub("", found[0])

    return tag(
        "div.inert", Markup(re.sub("<[^<>]*>", without_actions, joined(picture))), inert=True
    )
