"""A learner's seat at a workshop's table."""

from illusions.prestige.game import Prestige

from ..room.shared_seat import SharedSeat
from .table import Table


class SharedTable(SharedSeat[Prestige], Table):
    @property
    def _held(self) -> bool:
        """The others play on, so only a hand's last trick waits to be seen."""
        return self._pacing.hand_is_over(self.game) and super()._held
