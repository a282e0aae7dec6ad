"""Stepping through a study of 2,000 moves, beside one Button; and reading ever larger files.

Run from the project's root: `python -m benchmarks.sandbox`.
"""

import os
import statistics
import tempfile
import time
import tomllib
import tracemalloc
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import illusions
import widgets
from benchmarks.table import (
    NAMES,
    STOPWATCH,
    Figures,
    leave,
    press,
    press_the_button,
    serve_with_floor,
    visit,
)
from illusions.core.chance import Chance
from illusions.records import AnyStudy
from illusions.store import Shelf, Store
from tests.browser.running import chromium_path

MOVES = 2_000


def tree(moves: int) -> AnyStudy:
    """A four-player hand, with branches off branches, each played to its end."""
    study, chance = illusions.Study(illusions.deal(NAMES, seed=1)), Chance(1)
    while study.move_count < moves:
        if not study.game.over:
            study.play(chance.choice(study.game.legal_moves))
            study.play_out()
            study.comment("A line to the end.")
        study.go(chance.choice(chance.choice(study.lines).path))
    study.go(study.lines[0])
    study.go(study.start)
    return study


def step_about(page: Page) -> None:
    for line in range(2, 8):
        for way in ("forward",) * 20 + ("last", "back", "back", "back", "first"):
            press(page, f'[data-do="step"][data-value="{way}"]')
        page.locator(f".lines button:nth-child({line})").scroll_into_view_if_needed()
        press(page, f".lines button:nth-child({line})")


def stepping() -> None:
    study = tree(MOVES)
    floor, sandbox = Figures("button.ipynb", ".jupyter-button"), Figures("sandbox.ipynb", ".move")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = folder
        Shelf("studies", Store()).add("Tree", study.dumps())
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        with serve_with_floor(Path(folder, "notebooks")) as server:
            # The floor comes before and after, since the machine's speed drifts.
            button = floor, press_the_button
            for figures, use in (button, (sandbox, step_about), button):
                page, _ = visit(browser, server, figures)
                page.evaluate(STOPWATCH)
                use(page)
                figures.clicks += page.evaluate("window.times")
                leave(page, server)
    print(f"{study.move_count} moves in {len(study.lines)} lines. Click to paint, in ms:")
    for name, each in (("one Button", floor), ("a step", sandbox)):
        middle, count = statistics.median(each.clicks), len(each.clicks)
        print(
            f"{name:12} median {middle:5.1f}  p95 {each.p95:5.1f}  "
            f"most {max(each.clicks):5.1f}  of {count}"
        )
    print(f"p95 is {sandbox.p95 / floor.p95:.2f} times the floor's; the target is at most 2.5")


def in_the_kernel() -> None:
    """From the press to the new page's HTML, saving included, at every move of every line."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ILLUSIONS_HOME"] = folder
        Shelf("studies", Store()).add("Tree", tree(MOVES).dumps())
        sandbox, times = widgets.Sandbox(), []
        for number in range(sandbox.study.move_count + 1):
            start = time.perf_counter()
            sandbox._press("go", str(number))
            times.append((time.perf_counter() - start) * 1e3)
    middle, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{'of it, kernel':12} median {middle:4.1f}  p95 {p95:5.1f}  most {max(times):5.1f}")


def reading() -> None:
    print(f"{'moves':>7}{'kB':>6}{'tomllib (s)':>13}{'loads_study (s)':>17}{'peak (MB)':>11}")
    for moves in (2_000, 6_000, 19_000):
        study = tree(moves)
        text, seconds = study.dumps(), []
        for read in (tomllib.loads, illusions.loads_study):
            start = time.process_time()
            read(text)
            seconds.append(time.process_time() - start)
        tracemalloc.start()
        illusions.loads_study(text)
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        size = f"{study.move_count:7}{len(text) / 1e3:6.0f}"
        print(f"{size}{seconds[0]:13.2f}{seconds[1]:17.2f}{peak:11.0f}")


if __name__ == "__main__":
    stepping()
    in_the_kernel()
    reading()
