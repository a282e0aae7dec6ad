"""Trickerion: `trickerion.deal(["Ada", "Ben"], seed=7, dark_alley=True)` starts a game."""

from .course.scene import walk
from .game import Trickerion
from .pictures import table as _table  # noqa: F401  # it registers a picture
from .play import Payment

deal = Trickerion.deal
set_up = Trickerion.set_up

__all__ = ["Payment", "Trickerion", "deal", "set_up", "walk"]
