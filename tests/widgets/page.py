"""Reads a panel's HTML and presses its buttons, as the browser would."""

from functools import lru_cache

from bs4 import BeautifulSoup


@lru_cache(maxsize=1)
def _parsed(html):
    return BeautifulSoup(html, "html.parser")


def select(panel, selector):
    return _parsed(panel.html).select(selector)


def text(panel, selector=".body"):
    return " ".join(" ".join(found.get_text() for found in select(panel, selector)).split())


def press(panel, selector, form=None):
    element = select(panel, selector)[0]
    assert not element.has_attr("disabled")
    panel._press(element["data-do"], element.get("data-value", ""), form)


def do(panel, action, value=None):
    press(panel, f'[data-do="{action}"]' + (f'[data-value="{value}"]' if value is not None else ""))


def let_bots_move(panel):
    while select(panel, "[data-after]"):
        press(panel, "[data-after]")
