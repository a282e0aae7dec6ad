"""Illusions of Prestige: `illusions.deal(["Ada", "Ben", "Cleo"], seed=7)` starts a game."""

from importlib import import_module

from .any_game import analyse, compare
from .core.cards import Card, Cards
from .core.errors import IllegalMove, IllusionsError, InvalidSetup, UnreadableFile, UnreadableMove
from .core.study import Study
from .prestige.coach.lab import rule_lab
from .prestige.coach.review import review
from .prestige.editions.edition import Edition
from .prestige.editions.effects import CardEffect
from .prestige.game import Prestige
from .prestige.house_rules import HouseRules
from .prestige.pictures import rich as _rich  # noqa: F401  # it registers the pictures
from .prestige.what_if.comparison import with_rules
from .prestige.what_if.layout import deal_rest
from .prestige.what_if.tally import score_table
from .records import load, load_study, loads, loads_study
from .simulation import simulate

deal = Prestige.deal
set_up = Prestige.set_up

__all__ = [
    "Card",
    "CardEffect",
    "Cards",
    "Edition",
    "HouseRules",
    "IllegalMove",
    "IllusionsError",
    "InvalidSetup",
    "Prestige",
    "Study",
    "UnreadableFile",
    "UnreadableMove",
    "analyse",
    "compare",
    "deal",
    "deal_rest",
    "load",
    "load_study",
    "loads",
    "loads_study",
    "review",
    "rule_lab",
    "score_table",
    "set_up",
    "simulate",
    "with_rules",
]


def __getattr__(name: str) -> object:
    """The other games are imported at first use."""
    if name in ("trickery", "trickerion"):
        return import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
