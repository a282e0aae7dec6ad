"""Faerie Trickery: `trickery.deal(["Ada", "Ben", "Cleo"], seed=7)` starts a game."""

from .cards import Card, favor
from .course.scene import walk
from .game import Trickery
from .orders import six_orders

deal = Trickery.deal
set_up = Trickery.set_up

__all__ = ["Card", "Trickery", "deal", "favor", "set_up", "six_orders", "walk"]
