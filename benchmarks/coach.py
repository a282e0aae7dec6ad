"""The coach's speed and memory, with the plain engine as the floor for a hint.

Run from the project's root: `python -m benchmarks.coach`.
"""

import multiprocessing
import statistics
import time
from collections.abc import Callable

import psutil

import illusions
from illusions import Prestige

NAMES = ["Ada", "Ben", "Cleo", "Dev"]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(name: str, seconds: list[float], target: str) -> None:
    middle, count = statistics.median(seconds), len(seconds)
    print(f"{name:44} median {middle:6.2f} s  most {max(seconds):6.2f} s  of {count:2}  {target}")


def first_hint(seed: int) -> tuple[float, float]:
    """In a new process, so that loading NumPy counts: seconds, and the most extra megabytes."""
    import resource

    game, before = illusions.deal(NAMES, seed=seed), psutil.Process().memory_info().rss
    seconds = timed(lambda: illusions.analyse(game))
    return seconds, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - before) / 1e6


def hints() -> None:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        seconds, megabytes = zip(*pool.map(first_hint, range(7), chunksize=1), strict=True)
    report("first hint of a process", list(seconds), "at most 0.5 s")
    print(f"{'  its extra memory':44} most {max(megabytes):.0f} MB  under 100 MB")
    games = [illusions.deal(NAMES, seed=seed) for seed in range(30)]
    found = [illusions.analyse(game) for game in games]
    report(
        "a later hint", [timed(lambda g=g: illusions.analyse(g)) for g in games], "at most 0.5 s"
    )
    worst = max(each.error for analysis in found for each in analysis.moves[:3])
    print(f"{'  error of the three leading moves':44} most {worst:.2f}  at most 0.5")
    playouts = statistics.median(sum(each.playouts for each in analysis) for analysis in found)
    one = statistics.mean(timed(game.play_out) for game in games)
    print(f"  floor: its {playouts:,.0f} playouts would take the engine {playouts * one:.0f} s")


def reviews() -> None:
    games = [illusions.deal(NAMES, seed=seed).play_out() for seed in range(9)]
    seconds = [timed(lambda g=g: illusions.review(g, "Ada")) for g in games]
    report("review of one seat's hand", seconds, "at most 5 s")


def ending(seed: int, players: int, tricks: int) -> Prestige:
    history = illusions.deal(NAMES[:players], seed=seed).play_out().history
    playing = (game for game in history if game.position.phase == "play")
    return next(game for game in playing if len(game.hands[game.to_move or ""]) == tricks)


def endgames() -> None:
    for players, tricks, seeds, target in (
        (2, 4, range(41), "median at most 1 s"),
        (1, 4, range(9), ""),
        (3, 2, range(9), ""),
        (3, 3, range(9), "all exact, median at most 2 s"),
        (3, 3, range(9, 27), "(other deals)"),
        (4, 2, range(9), ""),
    ):
        seconds, exact = [], 0
        for seed in seeds:
            game, start = ending(seed, players, tricks), time.perf_counter()
            exact += illusions.analyse(game, open_hands=True).exact
            seconds.append(time.perf_counter() - start)
        name = f"open hands, {players} players, {tricks} tricks: {exact} exact"
        report(name, seconds, target)


if __name__ == "__main__":
    hints()
    reviews()
    endgames()
