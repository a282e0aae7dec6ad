"""How soon each home and lesson has words and a picture, beside a usable page with one Button.

Run from the project's root: `python -m benchmarks.first_look`.
"""

import os
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.table import leave, serve_with_floor
from illusions.core.pages import page_of
from illusions.games import courses
from tests.browser.running import Server, chromium_path

ROUNDS = 2
STARTS = 3
TARGET = 0.3
# From the request to just after the frame in which each thing is first in the page.
STOPWATCH = """
window.seen = {};
const things = { words: "h1", picture: ".il .stage", button: ".jupyter-button" };
requestAnimationFrame(function look() {
    for (const [name, selector] of Object.entries(things)) {
        if (![...document.querySelectorAll(selector)].some((e) => e.checkVisibility())) continue;
        delete things[name];
        const channel = new MessageChannel();
        channel.port1.onmessage = () => { window.seen[name] = performance.now() / 1000; };
        channel.port2.postMessage(0);
    }
    requestAnimationFrame(look);
});
"""


def visit(browser: Browser, server: Server, name: str, *things: str) -> list[float]:
    """With a new kernel and an empty cache: the seconds until each thing shows."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(STOPWATCH)
    page.goto(server.page(f"{name}.ipynb"), wait_until="commit")
    page.wait_for_function(
        "(all) => all.every((n) => window.seen?.[n])", arg=[*things], polling=100
    )
    seen = page.evaluate("window.seen")
    leave(page, server)
    return [seen[each] for each in things]


def main() -> None:
    names = [
        name
        for course in courses()
        for name in (page_of(course.game, "home"), *(lesson.id for lesson in course.lessons))
    ]
    floor: list[float] = []
    looks: dict[str, list[list[float]]] = {name: [] for name in names}
    first = looks["home, as the server starts"] = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = folder
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        for start in range(STARTS):
            with serve_with_floor(Path(folder, f"notebooks-{start}")) as server:
                first.append(visit(browser, server, "home", "words", "picture"))
                for number, name in enumerate(names if start < ROUNDS else ()):
                    if number % 7 == 0:
                        floor += visit(browser, server, "button", "button")
                    looks[name].append(visit(browser, server, name, "words", "picture"))
    usable = statistics.median(floor)
    print(f"floor: one Button is usable after {usable:.2f} s (median of {len(floor)})")
    print(f"{'':32}{'words':>8}{'picture':>9}{'ratio':>7}  target: at most {TARGET}")
    for name, runs in looks.items():
        words, picture = map(statistics.median, zip(*runs, strict=True))
        ratio = max(words, picture) / usable
        print(f"{name:32}{words:8.2f}{picture:9.2f}{ratio:7.2f}{'  missed' * (ratio > TARGET)}")


if __name__ == "__main__":
    main()
