"""What the coach finds: what each legal move is worth, and what the rule lab's games show."""

from collections.abc import Mapping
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
        error = f" ±{self.error:.1f}" if self.error else ""
        return f"<{self.move}: {self.value:+.1f}{error}>"


@dataclass(frozen=True)
class Figure:
    mean: float
    error: float  # half the width of a 95% interval

    def differs_from(self, other: "Figure") -> bool:
        return bool(abs(self.mean - other.mean) > (self.error**2 + other.error**2) ** 0.5)


@dataclass(frozen=True)
class Findings:
    points: Mapping[str, Figure]  # for a player in a game, by source and in all
    wins: Mapping[str, Figure]  # by seat, from the first to lead; a shared win is split
    completed: Mapping[str, Figure]  # by illusion: the share of sheets
    used: Mapping[str, Figure]
    scored: Mapping[str, Figure]  # points a round, for completing it
    worth: Mapping[str, Figure]  # what being allowed to use it adds to a player's lead in a round


def margins(score: Score, seat: int) -> list[float]:
    """From tricks, from illusions, and from each suit."""
    everyone = list(score.values())
    rows = [[p.tricks for p in everyone], [p.illusions for p in everyone]]
    rows += [list(race.points) for race in score.races]
    return [margin(row, seat) for row in rows]
