"""Widgets for Trickerion: `Table(trickerion.deal(["Ada", "Ben"]), bots={"Ben": "steady"})`."""

from pathlib import Path
from typing import Any

from ..base.assets import add_styles
from ..table import play_page
from ..table.table import Table
from .aid_page import PlayerAid
from .guided import GuidedWeek

__all__ = ["GuidedWeek", "PlayPage", "PlayerAid", "Table"]

add_styles("trickerion", Path(__file__).with_name("board.css"))


class PlayPage(play_page.PlayPage):
    def __init__(self, **traits: Any) -> None:
        super().__init__("trickerion", **traits)
