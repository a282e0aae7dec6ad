"""What an analysis finds: a value for each legal move, and one ranking for all verdicts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..drawn import Drawn
from ..moves import Move
from ..scoring import Score
from ..view import View

# Called with the share of the work that is done. It may raise, to stop the work.
Progress = Callable[[float], object]
SURE = 1.96  # standard errors in a 95% interval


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


def margin(points: Sequence[int], seat: int) -> float:
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


class Analysis(Drawn):
    """Every legal move, the best first."""

    def __init__(
        self, view: View, moves: Sequence[Valued], *, exact: bool, open_hands: bool = False
    ) -> None:
        self.view, self.exact, self.open_hands = view, exact, open_hands
        # The sort is stable, so of equal moves the one that spends least comes first.
        self.moves = tuple(sorted(moves, key=lambda each: -each.value))

    def __iter__(self) -> Iterator[Valued]:
        return iter(self.moves)

    def __getitem__(self, move: str | Move) -> Valued:
        wanted = self.view.check(move)
        return next(each for each in self.moves if each.option == wanted)

    @property
    def best(self) -> Valued:
        return self.moves[0]

    def cost(self, move: str | Move) -> float:
        return self.best.value - self[move].value

    def as_good(self, move: str | Move) -> bool:
        """Whether it is within the error of the best."""
        return self.cost(move) <= max(self.best.error, self[move].error)

    def reason(self, move: str | Move | None = None, *, naming: bool = True) -> str:
        """Why the best move beats the next idea, or why another move falls short of the best.
        Without `naming`, it does not give the best move away."""
        from .reasons import reason  # it reads an analysis

        return reason(self, self.best if move is None else self[move], naming)

    @property
    def method(self) -> str:
        if self.exact:
            return "Exact, with open hands and best play by all."
        playouts = f"{sum(each.playouts for each in self.moves):,} playouts"
        if self.open_hands:
            return f"Estimated from {playouts} of these open hands."
        return f"Estimated from {playouts}, knowing only what this seat knows."

    def __repr__(self) -> str:
        return f"<Analysis: {', '.join(repr(each)[1:-1] for each in self.moves) or 'no moves'}>"
