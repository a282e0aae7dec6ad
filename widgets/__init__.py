"""Widgets for Illusions of Prestige. Each takes a game: `Table(illusions.deal(["Ada"]))`."""

from .home import HomePage
from .prestige.pieces import CardPicker, IllusionSheet, Piles, PlayLog, ScoreCard, TrickView
from .prestige.play_page import PlayPage
from .prestige.rules_page import RulesPage
from .prestige.table import Table

__all__ = [
    "CardPicker",
    "HomePage",
    "IllusionSheet",
    "Piles",
    "PlayLog",
    "PlayPage",
    "RulesPage",
    "ScoreCard",
    "Table",
    "TrickView",
]
