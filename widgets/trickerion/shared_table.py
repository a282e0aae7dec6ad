"""A learner's seat at a workshop's table."""

from illusions.trickerion.game import Trickerion

from ..room.shared_seat import SharedSeat
from .table import Table


class SharedTable(SharedSeat[Trickerion], Table):
    pass
