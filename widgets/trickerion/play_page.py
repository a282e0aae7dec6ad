"""The Play page of Trickerion."""

from illusions.trickerion.game import Trickerion

from ..table.new_game import NewGame
from ..table.play_page import PlayTable
from .table import Table


class _NewGame(NewGame[Trickerion]):
    counts = (
        "Two players is the quickest way to learn.",
        "Three players: slots and days begin to run short.",
        "Four players: every weekday can be taken.",
    )
    length = "turns"
    start_label = "Set up the game"


class PlayPage(PlayTable[Trickerion], Table):
    """Resumes the last game, or else asks who is playing."""

    def __init__(self) -> None:
        super().__init__(_NewGame, Trickerion.deal(["You", "Ben"]))
