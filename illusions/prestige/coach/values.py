"""What an analysis finds: what each legal move is worth, and from which sources."""

from dataclasses import dataclass

from ...core.coach import margin
from ..moves import Move
from ..scoring import Score


@dataclass(frozen=True, repr=False)
class Valued:
    """Points are margins: the mover's final score for this hand, less the mean of the others'."""

    option: Move
    error: float  # half the width of a 95% interval; 0 if exact
    wins_trick: float  # the chance of taking the trick being played, or else the next
    tricks: float
    illusions: float
    suits: tuple[float, ...]
    playouts: int = 0

    @property
    def move(self) -> str:
        return str(self.option)

    @property
    def majorities(self) -> float:
        return sum(self.suits)

    @property
    def value(self) -> float:
        return round(self.tricks + self.illusions + self.majorities, 9) + 0.0

    def __repr__(self) -> str:
        return f"<{self.move}: {self.value:+.1f}{f' ±{self.error:.1f}' * bool(self.error)}>"


def margins(score: Score, seat: int) -> list[float]:
    """From tricks, from illusions, and from each suit."""
    everyone = list(score.values())
    rows = [[p.tricks for p in everyone], [p.illusions for p in everyone]]
    rows += [list(race.points) for race in score.races]
    return [margin(row, seat) for row in rows]
