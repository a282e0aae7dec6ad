"""The Play page beside a page with one Button, on the same server and in the same run.

Run from the project's root: `python -m benchmarks.table`.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

import illusions
from illusions.core.game import AnyGame
from illusions.store import Store
from tests.browser.player import DRAWN, MORE, PACE, next_press
from tests.browser.running import Server, chromium_path, eventually

LOADS = 9
GAMES = 3
PAUSE = 0.15  # seconds before and after a click; the button is held for half as long
NAMES = ["You", "Ben", "Cleo", "Dev"]
ONE_BUTTON = """
import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""
# From the click's own time stamp to just after the frame that shows the kernel's answer.
STOPWATCH = """() => {
    window.times = [];
    let start = null;
    addEventListener("click", (event) => { start = event.timeStamp; }, true);
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => {
        if (start === null || !changes.some(DRAWN)) return;
        const from = start;
        start = null;
        requestAnimationFrame(() => {
            const channel = new MessageChannel();
            channel.port1.onmessage = () => window.times.push(performance.now() - from);
            channel.port2.postMessage(0);
        });
    }).observe(document.getElementById("rendered_cells"), all);
}""".replace("DRAWN", DRAWN)


@dataclass
class Figures:
    notebook: str
    ready: str  # what shows when the page can be used
    loads: list[float] = field(default_factory=list)
    clicks: list[float] = field(default_factory=list)
    megabytes: float = 0

    @property
    def p95(self) -> float:
        return statistics.quantiles(self.clicks, n=20)[-1]


def serve_with_floor(folder: Path) -> Server:
    shutil.copytree(Path(__file__).parents[1] / "notebooks", folder)
    floor = nbformat.read(folder / "play.ipynb", 4)
    floor.cells = [nbformat.v4.new_code_cell(ONE_BUTTON)]
    nbformat.write(floor, folder / "button.ipynb")
    launch = (
        "import pathlib; from illusions import shipped; from illusions.app import cli;"
        f"shipped._PACKAGED = pathlib.Path({str(folder)!r}); cli.main()"
    )
    return Server(command=(sys.executable, "-c", launch))


def visit(browser: Browser, server: Server, figures: Figures) -> tuple[Page, float]:
    """A cold load: a new kernel and an empty cache."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    start = time.perf_counter()
    page.goto(server.page(figures.notebook), wait_until="commit")
    page.wait_for_function(
        "(ready) => document.querySelector(ready)?.checkVisibility()", arg=figures.ready
    )
    return page, time.perf_counter() - start


def leave(page: Page, server: Server) -> None:
    page.goto("about:blank")
    page.close()
    eventually(lambda: not server.kernels(), seconds=60)


def save_afresh(game: AnyGame) -> None:
    """Without the notes by which a table would resume its last game at its last pace."""
    with closing(Store()) as store:
        with store.transaction() as db:
            db.execute("DELETE FROM entries")
        store.add_game(game, dict.fromkeys(NAMES[1:], "steady"))


def press(page: Page, selector: str) -> None:
    """One click at a quick person's pace. Polling the page meanwhile would slow it down."""
    page.locator(selector).first.scroll_into_view_if_needed()
    box = page.locator(selector).first.bounding_box()
    assert box
    page.mouse.move(box["x"] + 12, box["y"] + 14)
    time.sleep(PAUSE)
    page.mouse.down()
    time.sleep(PAUSE / 2)
    page.mouse.up()
    time.sleep(PAUSE)


def press_the_button(page: Page) -> None:
    for _ in range(60):
        press(page, ".jupyter-button")


def play_a_game(page: Page) -> None:
    for selector in (MORE, PACE, MORE) if page.locator(MORE).is_visible() else (PACE,):
        press(page, selector)
    while (selector := next_press(page)) != "over":
        press(page, selector)


def measure(browser: Browser, server: Server) -> tuple[Figures, Figures]:
    floor = Figures("button.ipynb", ".jupyter-button")
    table = Figures("play.ipynb", ".hand .card")
    save_afresh(illusions.deal(NAMES, seed=0))
    for _ in range(LOADS):
        for figures in (floor, table):
            page, seconds = visit(browser, server, figures)
            figures.loads.append(seconds)
            leave(page, server)
    for seed in range(GAMES):
        save_afresh(illusions.deal(NAMES, seed=seed))
        for figures, use in ((floor, press_the_button), (table, play_a_game)):
            page, _ = visit(browser, server, figures)
            page.evaluate(STOPWATCH)
            use(page)
            figures.clicks += page.evaluate("window.times")
            (kernel,) = server.kernels()
            figures.megabytes = max(figures.megabytes, kernel.memory_full_info().pss / 1e6)
            leave(page, server)
    return floor, table


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = folder
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        with serve_with_floor(Path(folder, "notebooks")) as server:
            floor, table = measure(browser, server)
    median = statistics.median
    print(f"{'':28}{'one Button':>12}{'Play page':>12}{'ratio':>8}  target")
    for name, low, high, target in (
        ("click to paint, median (ms)", median(floor.clicks), median(table.clicks), ""),
        ("click to paint, p95 (ms)", floor.p95, table.p95, "ratio at most 2"),
        ("first card, median (s)", median(floor.loads), median(table.loads), "ratio at most 1.25"),
        ("kernel memory, PSS (MB)", floor.megabytes, table.megabytes, "ratio at most 1.5"),
    ):
        print(f"{name:28}{low:12.2f}{high:12.2f}{high / low:8.2f}  {target}")
    print(f"{len(floor.clicks)} and {len(table.clicks)} clicks, {LOADS} loads of each page")


if __name__ == "__main__":
    main()
