"""Many games between bots, of any game."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from inspect import signature
from typing import Any

from .core.chance import MAX_SEED, Chance
from .core.errors import IllusionsError
from .core.fields import Fields
from .core.game import AnyGame, Rules
from .core.pages import DEFAULT_GAME, IN_BROWSER
from .games import GAMES

Row = dict[str, Any]
# A name, or a function from a seat's view to a move. It may take a `Chance` too.
AnyBot = str | Callable[..., str]

_ALONE = 0.5  # seconds. Starting other processes takes about as long.


@dataclass(frozen=True)
class Simulation:
    """Results by seat. A shared win is split, and a solo opponent has no seat.

    `rows` has one for each seat of each game: `pandas.DataFrame(result.rows)`.
    """

    games: int
    bots: list[str]
    win_rate: list[float]
    mean_score: list[float]
    rows: list[Row] = field(default_factory=list, repr=False)


def simulate(
    game: str = DEFAULT_GAME,
    *,
    players: int | None = None,
    games: int = 100,
    seed: int = 0,
    bots: AnyBot | Sequence[AnyBot] = "steady",
    rules: Rules = None,
    edition: Any = None,
    progress: Callable[[], object] | None = None,
    **house_rules: object,
) -> Simulation:
    """Play `games` games, with the first lead moving on one seat each time.

    There are four players, if the game allows it and `players` does not say otherwise.
    `bots` is one for all seats, or one for each. `progress` is called after every game.
    """
    fields = Fields({"game": game, "games": games, "seed": seed})
    kind = GAMES[fields.one_of("game", tuple(GAMES), DEFAULT_GAME)]
    fields.data["players"] = kind.players_near(4) if players is None else players
    players = fields.whole("players", kind.player_counts, 1)
    fields.whole("games", range(1, 10**9 + 1), 1)
    fields.whole("seed", range(MAX_SEED + 1), 0)
    if edition is not None and "edition" not in kind.file_keys:
        fields.defect("edition", f"{kind.name} has no editions.")
    fields.check()
    seated = [bots] if isinstance(bots, str) or callable(bots) else list(bots)
    if len(seated) not in (1, players):
        raise IllusionsError(f"bots: name one bot, or one for each of the {players} seats.")
    seated *= players // len(seated)
    options = {"rules": rules, **house_rules} | ({} if edition is None else {"edition": edition})
    play = partial(_play, kind, options, seated)
    chance = Chance(seed, "simulate")
    deals = ((number, chance.below(MAX_SEED)) for number in range(games))
    # Another process would have its own copy of a function's state, and no effect from Python.
    portable = all(isinstance(bot, str) for bot in seated) and getattr(edition, "is_data", True)
    rows: list[Row] = []
    for of_one_game in _played(play, deals, games, portable and not IN_BROWSER):
        rows += of_one_game
        if progress:
            progress()

    def means(key: str) -> list[float]:
        return [sum(row[key] for row in rows[seat::players]) / games for seat in range(players)]

    return Simulation(games, list(map(_name, seated)), means("win"), means("total"), rows)


def _played(
    play: Callable[[int, int], list[Row]],
    deals: Iterator[tuple[int, int]],
    count: int,
    spread: bool,
) -> Iterator[list[Row]]:
    """In order. Each game follows from its own seed, so it is the same on any core."""
    start = time.monotonic()
    for done, deal in enumerate(deals, 1):
        yield play(*deal)
        spent = time.monotonic() - start
        if spread and spent > _ALONE and spent * (count - done) / done > 4 * _ALONE:
            from joblib import Parallel, delayed

            yield from Parallel(n_jobs=-1, return_as="generator")(delayed(play)(*d) for d in deals)


def _play(
    kind: type[AnyGame], options: Mapping[str, Any], bots: Sequence[AnyBot], number: int, seed: int
) -> list[Row]:
    names = [f"Seat {seat}" for seat in range(1, len(bots) + 1)]
    game = kind.deal(names, seed=seed, leader=names[number % len(names)], **options)
    while (player := game.to_move) is not None:
        game = game.play(_move(game, bots[names.index(player)]))
    totals, winners = game.totals, game.winners
    return [
        {
            "game": number + 1,
            "seed": seed,
            "seat": seat + 1,
            "bot": _name(bots[seat]),
            "first": int(seat == number % len(names)),
            "win": (name in winners) / len(winners),
            "total": totals[name],
            **game.results_of(name),
        }
        for seat, name in enumerate(names)
    ]


def _move(game: AnyGame, bot: AnyBot) -> str:
    if not callable(bot):
        return game.bot_move(bot)
    given = game.view(game.to_move), Chance(game.seed or 0, "bot", game.move_count)
    needed = [each for each in signature(bot).parameters.values() if each.default is each.empty]
    return str(bot(*given[: max(1, len(needed))]))


def _name(bot: AnyBot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", "function")
