"""Widgets for Trickerion: `Table(trickerion.deal(["Ada", "Ben"]), bots={"Ben": "steady"})`."""

from .guided import GuidedWeek
from .play_page import PlayPage
from .table import Table

__all__ = ["GuidedWeek", "PlayPage", "Table"]
