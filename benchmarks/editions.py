"""Other boxes and solo levels: `python -m benchmarks.editions`. It takes about five minutes."""

import os
import subprocess
import sys
import time
from statistics import median

import illusions
from illusions.prestige.course.matters import showcase
from tests.helpers import NAMES
from tests.illusions.prestige.boxes import TWENTY, box

UNTUNED = 900_000  # the solo levels were set on seeds below 1,000
SOLO_GAMES = 1000


def built_box():
    """The house's props, with six built effects in place of ours."""
    effects = (TWENTY[name] for name in ("lowest", "trump", "barter", "poach", "extra", "host"))
    house = illusions.Edition.house()
    swapped = {each.id: effect for each, effect in zip(house.illusions, effects, strict=True)}
    return house.changed("Built", illusions=swapped)


def coach(edition):
    """At the lead to tricks 1, 4, 7 and 10 of four games for four."""
    seconds, errors = [], []
    for seed in range(UNTUNED, UNTUNED + 4):
        history = illusions.deal(NAMES, seed=seed, edition=edition).play_out().history
        for trick in (0, 3, 6, 9):
            game = next(g for g in history if len(g.tricks) == trick and g.position.phase == "play")
            start = time.perf_counter()
            errors.append(illusions.analyse(game).best.error)
            seconds.append(time.perf_counter() - start)
    print(
        f"coach, {edition.name}: median {median(seconds):.2f} s, longest {max(seconds):.2f} s; "
        f"best move's error: median ±{median(errors):.1f}, widest ±{max(errors):.1f}"
    )


def solo():
    for level in ("easy", "fair", "hard"):
        (rate,) = illusions.simulate(players=1, games=SOLO_GAMES, seed=UNTUNED, solo=level).win_rate
        error = 1.96 * (rate * (1 - rate) / SOLO_GAMES) ** 0.5
        print(f"solo, {level}: steady wins {rate:.1%} ±{error:.1%}")


def cores():
    command = [sys.executable, "-m", "illusions", "simulate", "--games", "1000", "--seed", "1"]
    said = set()
    for count in (1, os.cpu_count()):
        start, limit = time.perf_counter(), {"LOKY_MAX_CPU_COUNT": str(count)}
        said.add(subprocess.check_output(command, env=os.environ | limit))
        print(f"1,000 games on {count} cores: {time.perf_counter() - start:.1f} s")
    print("the same result" if len(said) == 1 else "DIFFERENT RESULTS")


def positions():
    seconds, found = [], 0
    for name in TWENTY:
        start = time.perf_counter()
        found += showcase(box(name), name).challenge is not None
        seconds.append(time.perf_counter() - start)
    print(f"positions: {found} of 20, median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    coach(illusions.Edition.house())
    coach(built_box())
    positions()
    solo()
    cores()
