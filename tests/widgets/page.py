"""Reads a panel's HTML and presses its buttons, as the browser would."""

from base64 import b64decode, b64encode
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


def enter(panel, action, key, typed):
    """Type in a field, or choose from a menu."""
    assert select(panel, f'[data-set="{action}"][data-value="{key}"]')
    panel._press(action, str(key), {"text": typed})


def upload(panel, content, name="mine.toml"):
    action = select(panel, "[data-upload]")[0]["data-upload"]
    panel._press(action, "", {"name": name, "bytes": b64encode(content).decode()})


def download(panel):
    return b64decode(select(panel, "[download]")[0]["href"].partition(",")[2])
