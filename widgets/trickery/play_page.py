"""The Play page of Faerie Trickery."""

from illusions.trickery.game import Trickery

from ..table.new_game import NewGame
from ..table.play_page import PlayTable
from .table import Table


class _NewGame(NewGame[Trickery]):
    counts = (
        "Two players stack for each other.",
        "Three players is a good way to start.",
        "Four players: the deck runs out in the middle of a deal.",
        "Five players: the deck lasts three rounds.",
    )


class PlayPage(PlayTable[Trickery], Table):
    """Resumes the last game, or else asks who is playing."""

    def __init__(self) -> None:
        super().__init__(_NewGame, Trickery.deal(["You", "Ben"]))
