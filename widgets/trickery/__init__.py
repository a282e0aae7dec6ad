"""Widgets for Faerie Trickery: `Table(trickery.deal(["Ada", "Ben"]), bots={"Ben": "steady"})`."""

from .play_page import PlayPage
from .six_orders import SixOrders
from .table import Table

__all__ = ["PlayPage", "SixOrders", "Table"]
