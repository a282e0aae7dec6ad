"""Whether a page ever dies on a slow phone and a busy machine, beside a page with one Button.

Run from the project's root: `python -m benchmarks.loads`.
"""

import argparse
import contextlib
import os
import queue
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Browser, Error, Page, expect, sync_playwright

import illusions
from benchmarks.table import NAMES, serve_with_floor
from illusions import trickerion, trickery
from illusions.store import Store
from tests.browser.player import answered
from tests.browser.running import Server, Workshop, chromium_path, running
from tests.browser.trouble import watch_for_jargon

THROTTLE = 6
AT_ONCE = 3  # browsers
PATIENCE = 180  # seconds, after which a page counts as dead
FLOOR = "one Button"
# A page is alive if its last widget answers this press.
PAGES = [
    ("lessons", "02-tricks.ipynb", '.quiz [data-do="check"]'),
    ("tables", "play.ipynb", '[data-do="pace"]'),
    ("sandbox", "sandbox.ipynb", 'button:text-is("Open")'),
    ("room", "", ".bill .main"),
    ("lessons", "trickery-2-keep-or-dismiss.ipynb", ".example .main"),
    ("tables", "trickery-play.ipynb", '[data-do="pace"]'),
    ("sandbox", "trickerion-sandbox.ipynb", 'button:text-is("Open")'),
    ("room", "", ".bill .main"),
    ("lessons", "trickerion-4-downtown.ipynb", ".example .main"),
    ("tables", "trickerion-play.ipynb", '[data-do="pace"]'),
]


@dataclass
class Load:
    kind: str
    notebook: str
    press: str
    seconds: float = 0
    reloads: int = 0
    death: str = ""


def use(page: Page, load: Load, app: Server, room: Workshop, name: str) -> None:
    if load.kind == "room":
        page.goto(room.url)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click(no_wait_after=True)
    else:
        page.goto(app.page(load.notebook), wait_until="commit")
    button = page.locator(load.press).last
    if load.kind == FLOOR:
        button.click()
        expect(button).to_have_text("1", timeout=PATIENCE * 1000)
    else:
        button.wait_for()
        answered(page, button.click)


def visit(browser: Browser, load: Load, app: Server, room: Workshop, name: str) -> None:
    """With a new kernel and an empty cache."""
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(PATIENCE * 1000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    jargon, asked = watch_for_jargon(page), []
    page.on("request", lambda request: asked.append(request.url))
    start = time.perf_counter()
    try:
        use(page, load, app, room, name)
    except (Error, AssertionError) as error:
        load.death = str(error).splitlines()[0]
    load.seconds = time.perf_counter() - start
    load.death = jargon[0][:200] if jargon else load.death
    load.reloads = sum("/voila/render/" in url for url in asked) - 1
    print("x" if load.death else ".", end="", flush=True)
    page.goto("about:blank")
    page.close()


def measure(loads: list[Load], app: Server, room: Workshop) -> None:
    waiting: queue.SimpleQueue[tuple[int, Load]] = queue.SimpleQueue()
    for each in enumerate(loads):
        waiting.put(each)

    def browse(_: int) -> None:
        with sync_playwright() as playwright, contextlib.suppress(queue.Empty):
            browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
            while True:
                number, load = waiting.get_nowait()
                visit(browser, load, app, room, f"Learner {number}")

    with contextlib.ExitStack() as busy, ThreadPoolExecutor(AT_ONCE) as browsers:
        for _ in range(os.cpu_count() or 2):
            busy.enter_context(running([sys.executable, "-c", "while True: pass"]))
        list(browsers.map(browse, range(AT_ONCE)))


def report(loads: list[Load]) -> None:
    print(f"\n{'':12}{'loads':>7}{'dead':>6}{'mended':>8}{'median (s)':>12}{'most (s)':>10}")
    for kind in dict.fromkeys(load.kind for load in loads):
        same = [load for load in loads if load.kind == kind]
        dead = sum(bool(load.death) for load in same)
        mended = sum(load.reloads > 0 and not load.death for load in same)
        seconds = [load.seconds for load in same]
        times = f"{statistics.median(seconds):12.1f}{max(seconds):10.1f}"
        print(f"{kind:12}{len(same):7}{dead:6}{mended:8}{times}")
    for load in loads:
        if load.death:
            print(f"{load.notebook or load.kind}: {load.death}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=100)
    loads = []
    for number, page in enumerate(islice(cycle(PAGES), parser.parse_args().loads)):
        if number % len(PAGES) == 0:
            loads.append(Load(FLOOR, "button.ipynb", ".jupyter-button"))
        loads.append(Load(*page))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ILLUSIONS_HOME"] = folder
        for game in (illusions, trickery, trickerion):
            Store().add_game(game.deal(NAMES, seed=1), dict.fromkeys(NAMES[1:], "steady"))
        with serve_with_floor(Path(folder, "notebooks")) as app, Workshop(learners=1) as room:
            measure(loads, app, room.warmed())
    report(loads)
    sys.exit(any(load.death for load in loads))


if __name__ == "__main__":
    main()
