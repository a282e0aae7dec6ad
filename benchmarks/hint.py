"""A page's first hint beside a later one on the same position, from the click to the words.

Run from the project's root: `python -m benchmarks.hint`.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Callable

from playwright.sync_api import Browser, Page, sync_playwright

import illusions
from benchmarks.table import NAMES, PAUSE, leave, save_afresh
from tests.browser.player import click
from tests.browser.running import Server, chromium_path

LOADS = 7
HINT = '.toolbar [data-do="hint"]'
STOPWATCH = """() => {
    window.took = null;
    addEventListener("click", ({ timeStamp }) => requestAnimationFrame(function look() {
        if (!document.querySelector('.guide [data-do="hint"]')) return requestAnimationFrame(look);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => { window.took = performance.now() - timeStamp; };
        channel.port2.postMessage(0);
    }), { capture: true, once: true });
}"""

Gesture = Callable[[Page, float, float], None]


def with_a_mouse(page: Page, x: float, y: float) -> None:
    """At the pace of every click in `benchmarks.table`."""
    page.mouse.move(x, y)
    time.sleep(PAUSE)
    page.mouse.click(x, y, delay=1000 * PAUSE / 2)


def with_a_finger(page: Page, x: float, y: float) -> None:
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    time.sleep(PAUSE / 2)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def with_no_warning(page: Page, x: float, y: float) -> None:
    page.mouse.click(x, y)


def hint(page: Page, gesture: Gesture) -> float:
    box = page.locator(HINT).bounding_box()
    assert box
    page.evaluate(STOPWATCH)
    gesture(page, box["x"] + 12, box["y"] + 14)
    return float(page.wait_for_function("window.took", polling=250).json_value())


def visit(browser: Browser, server: Server, gesture: Gesture, seed: int) -> tuple[float, float]:
    """The first hint is asked for as soon as the cards show."""
    save_afresh(illusions.deal(NAMES, seed=seed))
    page = browser.new_page(viewport={"width": 1366, "height": 768}, has_touch=True)
    page.goto(server.page("play.ipynb"), wait_until="commit")
    page.wait_for_function("document.querySelector('.hand .card')?.checkVisibility()")
    first = hint(page, gesture)
    click(page, ".hand button:enabled:not(.dim)")
    click(page, '[data-do="play"]')
    click(page, '[data-do="undo"]')
    page.wait_for_function("!document.querySelector('.guide') && !document.getAnimations().length")
    later = hint(page, gesture)
    leave(page, server)
    return first, later


def main() -> None:
    gestures = (with_a_mouse, with_a_finger, with_no_warning)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each kernel would compile NumPy
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright))
        with Server() as server:
            runs = [[visit(browser, server, g, seed) for g in gestures] for seed in range(LOADS)]
    print(f"{f'median of {LOADS}, in ms':20}{'first':>8}{'later':>8}{'ratio':>8}  at most 1.3")
    for gesture, pairs in zip(gestures, zip(*runs, strict=True), strict=True):
        first, later = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"{gesture.__name__.replace('_', ' '):20}{first:8.0f}{later:8.0f}{first / later:8.2f}"
        )


if __name__ == "__main__":
    main()
