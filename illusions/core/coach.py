"""What every coach has in common: a value for each legal move, and one ranking for all verdicts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from markupsafe import Markup

from .chance import MAX_SEED
from .drawn import Drawn
from .errors import IllusionsError
from .fields import Fields
from .game import V
from .markup import explained
from .words import quoted

# Called with the share of the work that is done. It may raise, to stop the work.
Progress = Callable[[float], object]
SURE = 1.96  # standard errors in a 95% interval

M = TypeVar("M", bound=Any)  # it has a `move`, its `value` and `error`, and a count of `playouts`


def unwatched(_done: float) -> None:
    """The progress of work that nobody is watching."""


def margin(points: Sequence[float], seat: int) -> float:
    """This seat's points, less the mean of the others'."""
    return points[seat] - (sum(points) - points[seat]) / max(1, len(points) - 1)


class Analysis(Drawn, Generic[V, M]):
    """Every legal move, the best first."""

    figures: ClassVar[tuple[str, ...]] = ("value", "error")  # that each move has
    scope = ""  # which moves it has, in a sentence, if not all

    def __init__(
        self, view: V, moves: Sequence[M], *, exact: bool, open_hands: bool = False
    ) -> None:
        self.view, self.exact, self.open_hands = view, exact, open_hands
        # The sort is stable, so of equal moves the one that spends least comes first.
        self.moves = tuple(sorted(moves, key=lambda each: -each.value))

    def __iter__(self) -> Iterator[M]:
        return iter(self.moves)

    def __getitem__(self, move: Any) -> M:
        for each in self.moves:
            if each.move == move:
                return each
        raise IllusionsError(f"{quoted(move)} is not among the legal moves.")

    @property
    def best(self) -> M:
        return self.moves[0]

    def cost(self, move: Any) -> float:
        return float(self.best.value - self[move].value)

    def cost_error(self, move: Any) -> float:
        return float(max(self.best.error, self[move].error))

    def as_good(self, move: Any) -> bool:
        """Whether it is within the error of the best."""
        return self.cost(move) <= self.cost_error(move)

    def beside(self, move: Any) -> Self:
        """With only the moves that this one is to be judged against."""
        return self

    def shortfall(self, move: Any) -> str:
        """Why this move is not as good as the best, without giving the best away."""
        return f"About {self.cost(move):.1f} points worse than the best move."

    def reason(self, move: Any = None) -> str:
        """How this move, or else the best, stands beside the others."""
        raise NotImplementedError

    def hints(self) -> Sequence[str]:
        """What to think about, and then where to look, for one who does not want the values yet."""
        return ()

    @property
    def method(self) -> str:
        if self.exact:
            return "Exact, if everyone sees all the cards and plays their best."
        playouts = f"{sum(each.playouts for each in self.moves):,} trial games"
        if self.open_hands:
            return f"Estimated from {playouts}, with all the cards known."
        return f"Estimated from {playouts}, without seeing hidden cards."

    def key(self) -> Markup:
        """A few words that tell at a touch how to read its numbers."""
        green = "A move in green is as good as the best."
        if self.exact:
            return explained("Exact numbers", f"{self.method} {green}")
        error = "The number after ± is how far off an estimate may be."
        return explained("Estimates: what is ±?", f"{error} {green} {self.method}")

    def __repr__(self) -> str:
        return f"<Analysis: {', '.join(repr(each)[1:-1] for each in self.moves) or 'no moves'}>"


AnyAnalysis = Analysis[Any, Any]


class Coach(ABC):
    meaning: ClassVar[str]  # of its figures, in a sentence

    @abstractmethod
    def estimate(
        self, game: Any, player: str | None, open_hands: bool, seed: int, progress: Progress
    ) -> AnyAnalysis: ...

    def clears(self, game: Any, player: str, move: str, progress: Progress) -> bool:
        """Whether a quick look shows that this move needs no full analysis to be let pass."""
        return False

    def get_ready(self) -> None:  # noqa: B027
        """Load what an estimate needs, since one is likely to be asked for."""

    def can_solve(self, game: Any) -> bool:
        """Whether `solve` is worth a try."""
        return False

    def solve(self, game: Any, progress: Progress) -> AnyAnalysis | None:
        """The exact values with open hands, if they can be found."""
        return None

    def analyse(
        self,
        game: Any,
        *,
        by: str | None = None,
        open_hands: bool = False,
        seed: int = 0,
        progress: Progress | None = None,
    ) -> AnyAnalysis:
        fields = Fields({"seed": seed})
        fields.whole("seed", range(MAX_SEED + 1), 0)
        fields.check()
        progress = progress or unwatched
        exact = self.solve(game, progress) if open_hands or game.over else None
        return exact or self.estimate(game, game.mover(by), open_hands, seed, progress)
