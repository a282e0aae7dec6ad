"""The tables of the games beside the headline, with a one-Button page as the floor, and the bots
of Faerie Trickery.

Run from the project's root: `python -m benchmarks.more_games [GAME...]`.
"""

import os
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import illusions
from benchmarks.table import (
    NAMES,
    STOPWATCH,
    Figures,
    leave,
    press,
    press_the_button,
    save_afresh,
    serve_with_floor,
    visit,
)
from illusions.games import GAMES
from tests.browser.player import next_press
from tests.browser.running import chromium_path
from tests.browser.test_trickerion import play_weeks

TARGETS = {"trickery": 50, "trickerion": 100}  # milliseconds
RULES = {"trickerion": {"dark_alley": True}}  # the fuller board
ROUNDS = 3


def play_trickery(page: Page) -> None:
    presses = ('[data-do="go_on"]', '[data-do="stack"]', '[data-value="dismiss"]')
    while (selector := next_press(page, presses)) != "over":
        if "stack" in selector:
            press(page, '.stacker [data-value="0"]')
            press(page, '.stacker [data-value="2"]')
        press(page, selector)


def trickery_bots() -> None:
    for first in ("steady", "random"):
        result = illusions.simulate("trickery", games=2000, bots=[first, *["random"] * 3])
        print(f"{first} against three random, 2,000 games: wins {result.win_rate[0]:.1%}")


def play_trickerion(page: Page) -> None:
    def click(page: Page, selector: str) -> None:
        chosen = page.locator(selector).first
        chosen.scroll_into_view_if_needed()
        if chosen.get_attribute("aria-pressed") != "true":  # that would change nothing
            press(page, selector)

    play_weeks(page, 7, press=click)


def clicks(game: str) -> None:
    floor = Figures("button.ipynb", ".jupyter-button")
    table = Figures(f"{game}-play.ipynb", ".toolbar")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = folder
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        with serve_with_floor(Path(folder, "notebooks")) as server:
            for seed in range(ROUNDS):
                save_afresh(GAMES[game].deal(NAMES, seed=seed, rules=RULES.get(game)))
                for figures, use in ((floor, press_the_button), (table, PLAY[game])):
                    page, _ = visit(browser, server, figures)
                    if figures is table:
                        press(page, '[data-do="pace"]')
                    page.evaluate(STOPWATCH)
                    use(page)
                    figures.clicks += page.evaluate("window.times")
                    leave(page, server)
    for name, each in (("one Button", floor), (game, table)):
        median = statistics.median(each.clicks)
        print(f"{name}, {len(each.clicks)} clicks: median {median:.0f} ms, p95 {each.p95:.0f} ms")
    print(f"target: p95 at most {TARGETS[game]} ms")


PLAY = {"trickery": play_trickery, "trickerion": play_trickerion}

if __name__ == "__main__":
    for name in sys.argv[1:] or TARGETS:
        clicks(name)
        if name == "trickery":
            trickery_bots()
