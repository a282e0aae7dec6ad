"""Two games side by side."""

from typing import Any, Generic, NamedTuple

from .drawn import Drawn
from .errors import IllusionsError
from .study import G
from .words import capital, does, listed, quoted


class Difference(NamedTuple):
    name: str  # such as "move 4"


class Comparison(Drawn, Generic[G]):
    def __init__(self, one: G, other: G, names: tuple[str, str]) -> None:
        if one.players != other.players:
            raise IllusionsError("Only games with the same players can be compared.")
        self.games, self.names = (one, other), names

    @property
    def first_difference(self) -> Any:
        """The first move that both games have come to, and not made alike; or None."""
        for one, other in zip(*(game.history[1:] for game in self.games), strict=False):
            if one.written_move != other.written_move:
                return Difference(f"move {one.move_count}")
        return None

    @property
    def gains(self) -> dict[str, int]:
        """By player, the second game's total less the first's."""
        one, other = (game.totals for game in self.games)
        return {name: other[name] - one[name] for name in one}

    @property
    def summary(self) -> str:
        first = self.first_difference
        start = f"{capital(first.name)} is the first to differ." if first else self._alike()
        gains = [
            f"{does(name, 'score')} {abs(gain)} {'more' if gain > 0 else 'less'}"
            for name, gain in self.gains.items()
            if gain
        ]
        points = f"With {quoted(self.names[1])}, {listed(gains)}."
        return f"{start} {points if gains else 'The points are the same.'}"

    def _alike(self) -> str:
        return "No move differs as far as both have been played."

    def __repr__(self) -> str:
        return f"<Comparison: {self.summary}>"
