"""Faerie Trickery: `trickery.deal(["Ada", "Ben", "Cleo"], seed=7)` starts a game."""

from .cards import Card, favor
from .course.scene import walk
from .game import Trickery
from .orders import six_orders
from .pictures import orders as _orders  # noqa: F401  # these two register their pictures
from .pictures import table as _table  # noqa: F401

deal = Trickery.deal
set_up = Trickery.set_up

__all__ = ["Card", "Trickery", "deal", "favor", "set_up", "six_orders", "walk"]
