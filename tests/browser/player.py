"""Plays at the table as a person would: by what is on the screen."""

import sqlite3
from contextlib import closing, suppress

from axe_playwright_python.sync_playwright import Axe

from illusions.store import Store

# What to press next, in order of preference.
NEXT = (
    '[data-do="go_on"]',
    '[data-do="lift"]',
    ".box.wanted",
    ".tray button",
    '[data-do="put_down"]',
    '[data-do="use_on"]',
    '[data-do="use_for"]',
    '[data-value="table done"]',
    '[data-do="use"]',
    '.row:not(:has([aria-pressed="true"])) > [data-do="illusion"]',
    '[data-do="add"][data-value="1"][aria-disabled="false"]',
    '[data-do="play"]',
    ".hand button:enabled:not(.dim)",
)
MORE, PACE = '.toolbar [data-do="more"]', '[data-do="pace"]'
FIND = """(selectors) => {
    const there = (selector) => document.querySelector(selector);
    if (there('[data-do="again"]')) return "over";
    return there("[data-after]") ? null : selectors.find(there);
}"""
# Whether a change to the page is the kernel's answer, and not the page's own doing.
DRAWN = """({ attributeName, removedNodes, addedNodes }) =>
    !["tabindex", "style"].includes(attributeName)
    && ![...removedNodes, ...addedNodes].some((node) => node.floating)"""
WATCH = """() => {
    window.redrawn = false;
    window.watch?.disconnect();
    window.watch = new MutationObserver((changes) => {
        window.redrawn ||= changes.some(DRAWN);
    });
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const panel of document.querySelectorAll(".il.panel")) window.watch.observe(panel, all);
}""".replace("DRAWN", DRAWN)


def answered(page, act):
    """Do something, and wait until the kernel has redrawn the page."""
    page.wait_for_selector(".il .body")
    page.wait_for_selector("#preview", state="detached")
    page.evaluate(WATCH)
    act()
    page.wait_for_function("window.redrawn")
    wait_for_the_save()


def wait_for_the_save():
    """It begins as the page is sent its answer, and a test may be about to read it."""
    if (path := Store().path).exists():
        with closing(sqlite3.connect(path, timeout=30)) as db, suppress(sqlite3.DatabaseError):
            db.execute("BEGIN IMMEDIATE")


def next_press(page, presses=NEXT):
    found = page.wait_for_function(FIND, arg=presses).json_value()
    wait_for_the_save()
    return found


def click(page, selector):
    # The left edge of a card is the part that shows in a fan.
    answered(page, lambda: page.locator(selector).first.click(position={"x": 12, "y": 14}))


def hurry_the_bots(page):
    """On a phone, that is in a menu."""
    page.wait_for_selector(".toolbar")
    on_a_phone = page.locator(MORE).is_visible()
    for selector in (MORE, PACE, MORE) if on_a_phone else (PACE,):
        click(page, selector)


def play_by_clicks(page, until=lambda: False, each=lambda: None, presses=NEXT):
    while (selector := next_press(page, presses)) != "over" and not until():
        each()
        click(page, selector)


def tab_to(page, selector, by="Tab"):
    for _ in range(150):
        if page.evaluate("(s) => document.activeElement.matches(s)", selector):
            return
        page.keyboard.press(by)
    raise AssertionError(f"{by} never reaches {selector}")


def key(page, name):
    answered(page, lambda: page.keyboard.press(name))


def overflow(page):
    return page.evaluate(
        """() => { const page = document.documentElement;
        return [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight]; }"""
    )


def assert_accessible(page):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(v["id"], [node["html"][:160] for node in v["nodes"][:3]]) for v in serious] == []
