"""Widgets for Faerie Trickery: `Table(trickery.deal(["Ada", "Ben"]), bots={"Ben": "steady"})`."""

from pathlib import Path
from typing import Any

from ..base.assets import add_styles
from ..table import play_page
from ..table.table import Table
from .six_orders import SixOrders

__all__ = ["PlayPage", "SixOrders", "Table"]

add_styles("trickery", Path(__file__).with_name("board.css"))


class PlayPage(play_page.PlayPage):
    def __init__(self, **traits: Any) -> None:
        super().__init__("trickery", **traits)
