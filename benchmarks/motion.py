"""Frames dropped while things move, on a phone's screen with the processor slowed four times.

The floor is the one-Button page, whose button slides for as long as a card does at each click.
Run from the project's root: `python -m benchmarks.motion`.
"""

import json
import os
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

import illusions
from benchmarks.table import (
    NAMES,
    STOPWATCH,
    Figures,
    leave,
    play_a_game,
    press_the_button,
    save_afresh,
    serve_with_floor,
    visit,
)
from tests.browser.running import Server, chromium_path

SLOWER = 4
SLIDE = """() => addEventListener("click", ({ target }) =>
    target.animate({ transform: ["translateX(8px)", "none"] }, 200))"""


def slide_the_button(page: Page) -> None:
    page.evaluate(SLIDE)
    press_the_button(page)


def report(browser: Browser, server: Server, figures: Figures, use: Callable[[Page], None]) -> None:
    page, _ = visit(browser, server, figures)
    page.set_viewport_size({"width": 390, "height": 700})
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    page.evaluate(STOPWATCH)
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    use(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    figures.clicks = page.evaluate("window.times")
    leave(page, server)
    # In a partial frame the motion went on, and only the page's new content was late.
    frames = Counter(
        "partial" if event["args"].get("hasPartialUpdate") else event["name"] for event in events
    )
    dropped, due = frames["DroppedFrame"], frames["DroppedFrame"] + frames["DrawFrame"]
    print(
        f"{figures.notebook:14}{due:8}{dropped:9}{dropped / due:7.1%}{frames['partial']:9}"
        f"{statistics.median(figures.clicks):9.0f}{figures.p95:6.0f}"
    )


def main() -> None:
    print(f"{'':14}{'frames':>8}{'dropped':>16}{'partial':>9}  click to paint, median and p95 (ms)")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = folder
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        with serve_with_floor(Path(folder, "notebooks")) as server:
            save_afresh(illusions.deal(NAMES, seed=0))
            report(browser, server, Figures("button.ipynb", ".jupyter-button"), slide_the_button)
            report(browser, server, Figures("play.ipynb", ".hand .card"), play_a_game)


if __name__ == "__main__":
    main()
