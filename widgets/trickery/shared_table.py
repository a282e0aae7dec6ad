"""A learner's seat at a workshop's table."""

from illusions.trickery.game import Trickery

from ..room.shared_seat import SharedSeat
from .table import Table


class SharedTable(SharedSeat[Trickery], Table):
    pass
