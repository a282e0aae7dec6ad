"""Reads a panel's HTML and presses its buttons, as the browser would."""

import time
from base64 import b64decode, b64encode
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser

from illusions.store import Store
from widgets.room.seat import SeatSession
from widgets.table.table import TableView

ACTIONS = [
    "data-do", "data-change", "data-set", "data-enter", "data-upload", "data-arrive", "data-links",
    "data-drag", "data-throw",
]  # fmt: skip


class Element(dict):
    """An element's attributes, with its name, its text and what is inside it."""

    def __init__(self, node):
        super().__init__((name, value or "") for name, value in node.attributes.items())
        self._node = node
        self.name, self.text, self.html = node.tag, node.text(), node.html

    def select(self, selector):
        # The parser gives the element itself too, and a match once for each part of a list.
        found = {node.mem_id: node for node in self._node.css(selector)}
        return [Element(node) for key, node in found.items() if key != self._node.mem_id]

    def inherited(self, attribute):
        node = self._node
        while attribute not in node.attrs:
            node = node.parent
        return node.attrs[attribute]


@lru_cache(maxsize=1)
def parsed(html):
    return Element(LexborHTMLParser(html).root)


def seat_at(shared, learner):
    return TableView(SeatSession(shared, learner), store=Store(owner=learner))


def move_on(table, game):
    """As if these moves had been made by presses."""
    table._session.go_to(game)
    table.follow()


def unanswered(panel):
    """The actions of controls that can be used now, and that nothing on the panel would answer."""
    top = (select(panel, "dialog") or select(panel, ".body"))[-1]
    actions = {
        control[key] for key in ACTIONS for control in top.select(f"[{key}]:not([disabled])")
    }
    return {each for each in actions - {"poll", "uncover"} if not panel.offers(each)}


def select(panel, selector):
    return parsed(panel.html).select(selector)


def text(panel, selector=".body"):
    return " ".join(" ".join(found.text for found in select(panel, selector)).split())


def message_from(element, action, form=None):
    """What the page sends for this element, with the version of the page that it was drawn on."""
    value, moment = element.get("data-value", ""), element.inherited("data-moment")
    return {"action": action, "value": value, "moment": moment, "form": form or {}}


def send(panel, message):
    """By the same road as a browser's message, so that a stale one is dropped here too."""
    data = {"method": "custom", "content": message}
    panel._handle_msg({"content": {"data": data}, "buffers": []})
    assert "Something went wrong on our side" not in panel.html  # the traceback is on stderr


def forge(panel, action, value="", form=None):
    """A press that the page does not offer, as a changed page could send it."""
    top = (select(panel, ".cover .inside") or select(panel, ".body"))[0]
    send(panel, message_from(top, action, form) | {"value": value})


def press(panel, selector, form=None):
    element = select(panel, selector)[0]
    assert "disabled" not in element
    send(panel, message_from(element, element["data-do"], form))


def do(panel, action, value=None):
    press(panel, f'[data-do="{action}"]' + (f'[data-value="{value}"]' if value is not None else ""))


def let_bots_move(panel):
    while select(panel, "[data-after]"):
        if select(panel, '[data-do="poll"]'):
            time.sleep(0.01)  # or the thread that is thinking hardly gets a turn
        press(panel, "[data-after]")


def enter(panel, action, key, typed):
    """Type in a field, or choose from a menu."""
    field = select(panel, f'[data-set="{action}"][data-value="{key}"]')[0]
    send(panel, message_from(field, action, {"text": typed}))


def fill_in(panel, **fields):
    """Change fields of a form, without submitting it."""
    form = select(panel, "form")[0]
    send(panel, message_from(form, form["data-change"], fields))


def arrive(panel, link):
    door = select(panel, "[data-arrive]")[0]
    send(panel, message_from(door, door["data-arrive"], {"text": link[link.index("#") :]}))


def upload(panel, content, name="mine.toml", within=""):
    field = select(panel, f"{within} [data-upload]")[0]
    form = {"name": name, "bytes": b64encode(content).decode()}
    send(panel, message_from(field, field["data-upload"], form))


def download(panel, name=None):
    link = f'[download="{name}"]' if name else "[download]"
    return b64decode(select(panel, link)[0]["href"].partition(",")[2])
