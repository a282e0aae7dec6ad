"""Many games between bots, of any game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .core.chance import MAX_SEED, Chance
from .core.errors import IllusionsError
from .core.fields import Fields
from .core.pages import DEFAULT_GAME
from .games import GAMES


@dataclass(frozen=True)
class Simulation:
    """Results by seat. A shared win is split, and a solo opponent has no seat."""

    games: int
    bots: list[str]
    win_rate: list[float]
    mean_score: list[float]


def simulate(
    game: str = DEFAULT_GAME,
    *,
    players: int | None = None,
    games: int = 100,
    seed: int = 0,
    bots: str | Sequence[str] = "steady",
    progress: Callable[[], object] | None = None,
) -> Simulation:
    """Play `games` games, with the first lead moving on one seat each time.

    There are four players, if the game allows it and `players` does not say otherwise.
    `bots` is one name for all seats, or one for each. `progress` is called after every game.
    """
    fields = Fields({"game": game, "games": games, "seed": seed})
    kind = GAMES[fields.one_of("game", tuple(GAMES), DEFAULT_GAME)]
    fields.data["players"] = kind.players_near(4) if players is None else players
    players = fields.whole("players", kind.player_counts, 1)
    fields.whole("games", range(1, 10**9 + 1), 1)
    fields.whole("seed", range(MAX_SEED + 1), 0)
    fields.check()
    seated = [bots] if isinstance(bots, str) else list(bots)
    if len(seated) not in (1, players):
        raise IllusionsError(f"bots: name one bot, or one for each of the {players} seats.")
    seated *= players // len(seated)
    names = [f"Seat {number}" for number in range(1, players + 1)]
    wins, points = [0.0] * players, [0] * players
    seeds = Chance(seed, "simulate")
    for number in range(games):
        start = kind.deal(names, seed=seeds.below(MAX_SEED), leader=names[number % players])
        end = start.play_out(seated)
        totals, winners = end.totals, end.winners
        for seat, name in enumerate(names):
            points[seat] += totals[name]
            wins[seat] += (name in winners) / len(winners)
        if progress:
            progress()
    return Simulation(games, seated, [won / games for won in wins], [p / games for p in points])
