"""The coach that any game can have: guess the hidden cards many times, and let bots play on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .cards import Card
from .chance import Chance
from .coach import SURE, Analysis, Coach, Progress, margin
from .game import AnyGame
from .words import listed

# From one seat's view: a whole position that the seat could not tell from the real one.
Sampler = Callable[[Any, Chance], Any]

# The budget counts moves and not seconds, so that one seed gives one answer on every machine.
_MOVES = 20_000
_FEWEST_GUESSES, _MOST_GUESSES = 8, 200


def _error(results: list[float]) -> float:
    """Half the width of a 95% interval for their mean."""
    count, mean = len(results), sum(results) / len(results)
    variance = sum((each - mean) ** 2 for each in results) / (count - 1)
    student = SURE + 2.4 / (count - 2)  # Student's t, to within 0.01 from eight results up
    return float(student * (variance / count) ** 0.5)


@dataclass(frozen=True)
class Estimate:
    move: str
    results: list[float] = field(default_factory=list)  # one for each guess

    @property
    def value(self) -> float:
        return sum(self.results) / len(self.results)

    @property
    def error(self) -> float:
        return _error(self.results)

    @property
    def playouts(self) -> int:
        return len(self.results)

    def __repr__(self) -> str:
        return f"<{self.move}: {self.value:+.1f} ±{self.error:.1f}>"


def _in_words(move: str) -> str:
    return f"the {move.name}" if isinstance(move, Card) else move


class PlayoutAnalysis(Analysis[Any, Estimate]):
    def cost_error(self, move: str) -> float:
        """All moves met the same guesses, so the gap between two is surer than either value."""
        pairs = zip(self.best.results, self[move].results, strict=True)
        return _error([best - this for best, this in pairs])

    def reason(self, move: str | None = None) -> str:
        move = move or self.best.move
        if not self.as_good(move):
            return f"About {self.cost(move):.1f} points worse than {_in_words(self.best.move)}."
        equals = [each.move for each in self if each.move != move and self.as_good(each.move)]
        if equals[3:]:
            return f"As good as {len(equals)} other moves, as far as the coach can tell."
        if equals:
            return f"As good as {listed(map(_in_words, equals))}, as far as the coach can tell."
        if self.moves[1:]:
            second = self.moves[1].move
            return f"About {self.cost(second):.1f} points better than {_in_words(second)}."
        return "It is the only move."


class PlayoutCoach(Coach):
    meaning = "Each number is your likely lead in points over your rivals' average at the end."

    def __init__(self, sample: Sampler, moves: int = _MOVES) -> None:
        """`moves` is about how many the bots may make for one analysis."""
        self._sample, self._budget = sample, moves

    def clears(self, game: AnyGame, player: str, move: str, progress: Progress) -> bool:
        hasty = PlayoutCoach(self._sample, self._budget // 8)
        return hasty.estimate(game, player, False, 0, progress).cost(move) == 0

    def estimate(
        self, game: AnyGame, player: str | None, open_hands: bool, seed: int, progress: Progress
    ) -> PlayoutAnalysis:
        view = game.view(player)
        estimates = [Estimate(move) for move in view.legal_moves]
        made = 0
        for guess in range(_MOST_GUESSES):
            done = min(made / self._budget, guess / _FEWEST_GUESSES)
            if done >= 1 or player is None:
                break
            hidden = Chance(seed, "hidden cards", guess)
            start = game if open_hands else game.supposing(self._sample(view, hidden), hidden)
            for each in estimates:
                progress(max(done, guess / _MOST_GUESSES))
                end = _played_out(start.play(each.move, by=player), Chance(seed, "bots", guess))
                totals = end.totals
                each.results.append(margin(list(totals.values()), list(totals).index(player)))
                made += end.move_count - game.move_count
        return PlayoutAnalysis(view, estimates, exact=False, open_hands=open_hands)


def _played_out(game: AnyGame, chance: Chance) -> AnyGame:
    bot = game.bot("steady")
    while (player := game.to_move) is not None:
        game = game.play(bot(game.view(player), chance))
    return game
