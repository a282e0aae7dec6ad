"""The static site beside bare Pyodide and the app's own page, in the same run.

Run from the project's root: `python -m benchmarks.site`.
"""

import gzip
import os
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from urllib.parse import unquote

import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

import illusions
from benchmarks.table import NAMES, STOPWATCH, press, save_afresh
from illusions.app.site.build import build_site
from illusions.app.site.runtime import runtime
from illusions.store import Store
from illusions.store.backups import backup
from tests.browser.hosting import LIVE, Files, Host
from tests.browser.player import hurry_the_bots, next_press
from tests.browser.running import Server, chromium_path

LOADS, GAMES = 5, 3
PHONE_BYTES_A_SECOND = 10_000_000 / 8
BARE = """<link rel="icon" href="data:,"><script>
const code = `import { loadPyodide } from "${new URL("pyodide.mjs", location)}";
    postMessage((await loadPyodide()).runPython("1 + 1"));`;
new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" })
    .onmessage = () => { window.live = performance.now(); };
</script>"""
WHEN_LIVE = """addEventListener("illusions:drawn", () => {
    requestAnimationFrame(() => setTimeout(() => { window.live ??= performance.now(); }));
});"""
FIRST_PICTURE = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"
CHANGE_PAGE = """(name) => new Promise((resolve) => {
    const start = performance.now();
    const stop = () => resolve(performance.now() - start);
    const painted = () => requestAnimationFrame(() => setTimeout(stop));
    addEventListener("illusions:drawn", painted, { once: true });
    const link = Object.assign(document.createElement("a"), { href: `${name}.ipynb` });
    document.body.appendChild(link).click();
    link.remove();
})"""


class SlowLine(Files):
    """All requests share 10 Mbit/s."""

    line = threading.Lock()

    def copyfile(self, source: BinaryIO, target: BinaryIO) -> None:
        while chunk := source.read(32_000):
            with self.line:
                time.sleep(len(chunk) / PHONE_BYTES_A_SECOND)
            target.write(chunk)


@contextmanager
def slowed() -> Iterator[None]:
    """Chromium's own CPU throttle leaves workers out, so our pages' processes are paused instead,
    for three quarters of the time."""
    stop = threading.Event()

    def renderers() -> Iterator[psutil.Process]:
        for each in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(each.cmdline()):
                    yield each

    def stutter() -> None:
        while not stop.is_set():
            found = list(renderers())
            for _ in range(100):
                for step, seconds in (
                    (psutil.Process.suspend, 0.006),
                    (psutil.Process.resume, 0.002),
                ):
                    for each in found:
                        with suppress(psutil.Error):
                            step(each)
                    time.sleep(seconds)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def new_page(playwright: Playwright, phone: bool = False) -> Iterator[Page]:
    """In a browser of its own, so that nothing is cached."""
    with playwright.chromium.launch(executable_path=chromium_path(playwright)) as browser:
        size = {"width": 390, "height": 700} if phone else {"width": 1366, "height": 768}
        page = browser.new_page(viewport=size)
        page.set_default_timeout(180_000)
        page.add_init_script(WHEN_LIVE)
        yield page


def load(page: Page, address: str) -> tuple[float, float]:
    """Seconds to the first picture, and to when presses are answered."""
    page.goto(address, wait_until="commit")
    live = page.wait_for_function("window.live", polling=100).json_value()
    return page.evaluate(FIRST_PICTURE) / 1000, live / 1000


def weight(folder: Path, names: list[str]) -> str:
    files = [(folder / unquote(name).lstrip("/")).read_bytes() for name in names]
    zipped = sum(min(len(each), len(gzip.compress(each, 6))) for each in files)
    return f"{zipped / 1000:,.0f} kB gzipped ({sum(map(len, files)) / 1000:,.0f} kB if not)"


def starts(playwright: Playwright, host: Host, www: Path) -> None:
    pages = {"bare Pyodide": "../bare/", "home": "home.html", "lesson 2": "02-tricks.html"}
    pages |= {"Play": "play.html", "Trickerion's lesson 8": "trickerion-8-first-week.html"}
    cold: dict[str, list[tuple[float, float]]] = {name: [] for name in pages}
    for _ in range(LOADS):
        for name, address in pages.items():
            with new_page(playwright) as page:
                cold[name].append(load(page, host.url + address))
    floor = statistics.median(live for _, live in cold["bare Pyodide"])
    for name, runs in cold.items():
        picture, live = map(statistics.median, zip(*runs, strict=True))
        print(f"{name}: first picture {picture:.2f} s, answers {live:.2f} s ({live / floor:.2f}x)")
    with new_page(playwright) as page:
        host.asked.clear()
        load(page, f"{host.url}home.html")
        page.wait_for_function("navigator.serviceWorker.controller")
        before = host.asked[: host.asked.index("/site/service.js")]
        print("Before presses are answered:", weight(www, before))
        print("Kept for offline use:", weight(www, list(set(host.asked))))
        print(f"A second visit answers after {load(page, host.url)[1]:.2f} s")
    styles = next(name for name in before if name.endswith(".css"))
    largest = max((www / "site").glob("*.html"), key=lambda p: len(gzip.compress(p.read_bytes())))
    for name in ("home.html", "02-tricks.html", largest.name):
        print(f"First picture of {name}:", weight(www, [f"site/{name}", styles]))


def page_changes(page: Page, wait: float) -> None:
    time.sleep(wait)
    names = page.evaluate("JSON.parse(settings.textContent).pages")
    times = {name: page.evaluate(CHANGE_PAGE, name) for name in names}
    slow = ", ".join(f"{name} {ms:.0f}" for name, ms in times.items() if ms > 300)
    middle, most = statistics.median(times.values()), max(times.values())
    print(f"Change of page, from {wait:.0f} s after the start, {len(times)} pages:", end=" ")
    print(f"median {middle:.0f} ms, slowest {most:.0f} ms, over 300: {slow or 'none'}")
    assert len(page.workers) == 1


def to_the_table(page: Page, host: Host, spare: Path) -> None:
    """With the game that the app has."""
    backup(Store(), spare / "backup")
    page.goto(host.url)
    page.locator(f'{LIVE} [data-do="your_data"]').click()
    page.locator("[data-upload]").set_input_files(spare / "backup")
    page.wait_for_selector(".news")
    page.evaluate(CHANGE_PAGE, "play")
    page.wait_for_function("navigator.serviceWorker.controller")
    time.sleep(3)


def clicks_of_a_game(page: Page) -> list[float]:
    hurry_the_bots(page)
    page.evaluate(STOPWATCH)
    count = 0
    while (selector := next_press(page)) != "over":
        press(page, selector)
        page.wait_for_function(f"window.times.length >= {(count := count + 1)}")
    return list(page.evaluate("window.times"))


def summary(clicks: list[float]) -> str:
    return f"median {statistics.median(clicks):.0f} ms, p95 {p95(clicks):.0f} ms, of {len(clicks)}"


def p95(clicks: list[float]) -> float:
    return statistics.quantiles(clicks, n=20)[-1]


def clicks(playwright: Playwright, host: Host, spare: Path) -> None:
    site, app = [], []
    with Server() as server:
        for seed in range(GAMES):
            save_afresh(illusions.deal(NAMES, seed=seed))
            with new_page(playwright) as page:
                to_the_table(page, host, spare)
                site += clicks_of_a_game(page)
            with new_page(playwright) as page:
                page.goto(server.page("play.ipynb"))
                page.wait_for_selector(".hand")
                app += clicks_of_a_game(page)
                page.goto("about:blank")
    print(f"Click to paint on the site: {summary(site)}; in the app: {summary(app)}", end="; ")
    print(f"{p95(site) / p95(app):.2f}x")


def hint(page: Page) -> None:
    """Cards are picked up all the while."""
    page.evaluate(STOPWATCH)
    start = time.perf_counter()
    page.get_by_role("button", name="Hint").click()
    cards = 0
    while not page.get_by_role("button", name="Where to look").count():
        press(page, f".hand button:nth-child({2 + (cards := cards + 1) % 2})")
    seconds, times = time.perf_counter() - start, page.evaluate("window.times")
    print(f"First hint: {seconds:.1f} s. Slowest of {len(times)} presses: {max(times):.0f} ms")


def on_a_phone(playwright: Playwright, www: Path) -> None:
    print("\nAt a quarter of the speed, over 10 Mbit/s, from a host that does not compress:")
    save_afresh(illusions.deal(NAMES, seed=0))
    with Host(www / "site", handler=SlowLine) as host:
        with new_page(playwright, phone=True) as page, slowed():
            print(f"bare Pyodide: answers {load(page, host.url + '../bare/')[1]:.1f} s")
        with new_page(playwright, phone=True) as page, slowed():
            picture, live = load(page, f"{host.url}02-tricks.html")
            print(f"lesson 2: first picture {picture:.1f} s, answers {live:.1f} s")
            page_changes(page, 15)
            page.wait_for_function("navigator.serviceWorker.controller")
            print(f"A second visit answers after {load(page, host.url)[1]:.1f} s")
            to_the_table(page, host, www)
            print("Click to paint:", summary(clicks_of_a_game(page)))
        with new_page(playwright, phone=True) as page:
            to_the_table(page, host, www)
            with slowed():
                hint(page)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["ILLUSIONS_HOME"] = str((www := Path(folder)) / "home")
        build_site(www / "site")
        shutil.copytree(runtime() / "pyodide", www / "bare")
        (www / "bare" / "index.html").write_text(BARE)
        with Host(www / "site") as host:
            starts(playwright, host, www)
            for wait in (0, 5):
                with new_page(playwright) as page:
                    load(page, host.url)
                    page_changes(page, wait)
            clicks(playwright, host, www)
            save_afresh(illusions.deal(NAMES, seed=0))
            with new_page(playwright) as page:
                to_the_table(page, host, www)
                hint(page)
        on_a_phone(playwright, www)


if __name__ == "__main__":
    main()
