"""Trickerion's bots, with and without the Dark Alley, beside `random` and a fair share of wins.

Run from the project's root: `python -m benchmarks.trickerion_bots`.
"""

import statistics
import time
from multiprocessing import Pool
from typing import NamedTuple

from illusions import trickerion
from illusions.core.seating import NAMES

FIRST_SEED = 10_000  # the bots were tuned on seeds below 3,000


class Result(NamedTuple):
    fame: list[int]  # by seat
    winner: int
    seconds: float
    goes: list[float]  # each of master's, in seconds


def play(bots: list[str], alley: bool, seed: int) -> Result:
    game, goes = trickerion.deal(NAMES[: len(bots)], seed=seed, dark_alley=alley), []
    start = time.perf_counter()
    while (player := game.to_move) is not None:
        bot, before = bots[game.players.index(player)], time.perf_counter()
        game = game.bot_go(bot, player)
        if bot == "master":
            goes.append(time.perf_counter() - before)
    winner = game.players.index(game.winners[0])
    return Result(list(game.totals.values()), winner, time.perf_counter() - start, goes)


def mean(values: list[float]) -> str:
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.1f} ±{error:.1f}"


def among_themselves(bot: str, count: int, alley: bool, games: int) -> None:
    with Pool() as pool:
        results = pool.starmap(play, [([bot] * count, alley, FIRST_SEED + n) for n in range(games)])
    fame = mean([statistics.mean(each.fame) for each in results])
    seconds = statistics.median(each.seconds for each in results)
    print(f"  {count} {bot}, {games} games: {fame} Fame; a game takes {seconds:.2f} s")


def master_against_steady(alley: bool, games: int) -> None:
    tables = [["master" if seat == n % 4 else "steady" for seat in range(4)] for n in range(games)]
    with Pool() as pool:
        results = pool.starmap(play, [(t, alley, FIRST_SEED + n) for n, t in enumerate(tables)], 1)
    wins = mean([100 * (each.winner == n % 4) for n, each in enumerate(results)])
    own = [each.fame[n % 4] for n, each in enumerate(results)]
    others = [(sum(each.fame) - fame) / 3 for each, fame in zip(results, own, strict=True)]
    goes = [seconds for each in results for seconds in each.goes]
    print(f"  master against three steady, {games} games: wins {wins}% (a fair share is 25)")
    print(f"    its Fame {mean(list(map(float, own)))}, and theirs {mean(others)}")
    print(f"    {len(goes)} goes: median {statistics.median(goes):.2f} s, most {max(goes):.2f} s")


if __name__ == "__main__":
    for alley in (False, True):
        print("With the Dark Alley" if alley else "The base game")
        among_themselves("random", 4, alley, 40)
        for count in (4, 3, 2):
            among_themselves("steady", count, alley, 200 if count == 4 else 60)
        master_against_steady(alley, 120)
    print("targets: steady averages 60 Fame, and 75 with the Alley; a game of four takes 2 s")
    print("         master wins 50%, and takes at most 1 s for a go")
