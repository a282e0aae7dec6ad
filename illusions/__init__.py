"""Illusions of Prestige: `illusions.deal(["Ada", "Ben", "Cleo"], seed=7)` starts a game."""

from .core.errors import IllegalMove, IllusionsError, InvalidSetup, UnreadableFile, UnreadableMove
from .prestige.cards import Card, Cards
from .prestige.edition import Edition
from .prestige.game import Prestige
from .prestige.house_rules import HouseRules
from .records import load, loads
from .simulation import simulate

deal = Prestige.deal
set_up = Prestige.set_up

__all__ = [
    "Card",
    "Cards",
    "Edition",
    "HouseRules",
    "IllegalMove",
    "IllusionsError",
    "InvalidSetup",
    "Prestige",
    "UnreadableFile",
    "UnreadableMove",
    "deal",
    "load",
    "loads",
    "set_up",
    "simulate",
]
