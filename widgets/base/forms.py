"""Fields that report each change by themselves, and files going up and down."""

import base64
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Any

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.store.site import for_others

from .controls import Attribute, button, toggle

# Values with their labels, or values that are their own labels.
Choices = Mapping[Any, Child] | Iterable[str | int]


def _labels(choices: Choices) -> Iterable[tuple[str, Child]]:
    labels = choices if isinstance(choices, Mapping) else {each: each for each in choices}
    return ((str(value), label) for value, label in labels.items())


def _field(
    name: str, action: str, key: object, /, *content: Child, **attributes: Attribute
) -> Markup:
    where = {"data_set": action, "data_value": str(key), "data_key": f"{action} {key}"}
    return tag(name, content, **where, **attributes)


def text_field(action: str, key: object, text: str, **attributes: Attribute) -> Markup:
    plain = {"autocomplete": "off", "spellcheck": "false"}
    return _field("input", action, key, value=text, **plain, **attributes)


def text_area(action: str, key: object, text: str, **attributes: Attribute) -> Markup:
    # HTML drops one line break at the start of a text area.
    return _field("textarea", action, key, "\n", text, **attributes)


def menu(
    action: str, key: object, choices: Choices, chosen: object, **attributes: Attribute
) -> Markup:
    options = (
        tag("option", label, value=value, selected=value == str(chosen))
        for value, label in _labels(choices)
    )
    return _field("select", action, key, options, **attributes)


def labelled(label: Child, field: Child) -> Markup:
    return tag("label.field", tag("span", label), field)


def tabs(label: str, action: str, choices: Choices, chosen: object) -> Markup:
    buttons = (toggle(shown, action, v, on=v == str(chosen)) for v, shown in _labels(choices))
    return tag("div.row.tabs", buttons, role="group", aria_label=label)


def labelled_tabs(label: str, action: str, choices: Choices, chosen: object) -> Markup:
    return tag("div.row", tag("span.label", label), tabs(label, action, choices, chosen))


def counter(
    label: Child, name: str, action: str, key: object, count: int, most: int, least: int = 0
) -> Markup:
    """Its buttons send "KEY BY", so that quick presses all count. `name` is for screen readers."""

    def step(sign: str, by: int, word: str) -> Markup:
        spent = not least <= count + by <= most
        said = f"{name}: {word}"
        return button(sign, action, f"{key} {by}", "round", aria_label=said, aria_disabled=spent)

    steps = step("−", -1, "one fewer"), tag("b", count), step("+", 1, "one more")
    return tag("div.counter", tag("span", label), steps, role="group", aria_label=name)


def defect_list(defects: tuple[str, ...] | list[str]) -> Markup | None:
    items = [tag("li", defect) for defect in defects]
    return tag("div.defects", tag("ul", items), role="alert") if items else None


def typed_value(text: str) -> object:
    """A field as the value that it stands for. Anything else is left for the engine to refuse."""
    text = text.strip()
    if re.fullmatch(r"-?\d{1,29}", text):
        return int(text)
    return {"True": True, "False": False}.get(text, text)


def distinct_names(names: Iterable[str]) -> list[str]:
    """A name that comes again gets a number: "Mine", "Mine (2)"."""
    met: Counter[str] = Counter()
    numbered = []
    for name in names:
        met[name] += 1
        numbered.append(f"{name} ({met[name]})" if met[name] > 1 else name)
    return numbered


def local_time(utc: str) -> str:
    """A time from the store."""
    try:
        time = datetime.fromisoformat(utc).replace(tzinfo=UTC).astimezone()
    except (ValueError, OverflowError, OSError):
        return "its date is damaged"
    return f"{time.day} {time:%b %Y, %H:%M}"


def entry_row(title: str, note: str, action: str, number: int, *more: Child) -> Markup:
    """A row of a `ul.entries`, which is pressed to open it."""
    entry = button((tag("b", title), tag("span.hint", note)), action, number, "entry")
    return tag("li", entry, more, data_key=number)


def link_field(link: str) -> Markup:
    """A link to a notebook, in full, and to the site if its address is known."""
    return _to_copy(tag("input", readonly=True, data_link=for_others(link), aria_label="Link"))


def copy_field(text: str, label: str) -> Markup:
    return _to_copy(tag("input", readonly=True, value=text, aria_label=label))


def _to_copy(field: Markup) -> Markup:
    copy = tag("button.button", "Copy", type="button", data_copy=True)
    return tag("div.row.paste", field, copy)


def upload_button(
    label: str, action: str, largest: int | None = None, several: bool = False
) -> Markup:
    """`largest` is in bytes, for files that may be larger than a scenario."""
    field = tag("input", type="file", data_upload=action, data_largest=largest, multiple=several)
    return tag("label.button.upload", label, field)


def uploaded(form: Mapping[str, str]) -> tuple[bytes, str]:
    """The file's content and its name."""
    return base64.b64decode(form["bytes"]), form["name"][:80]


def download_button(label: str, title: str, text: str, look: str = "") -> Markup:
    name = "-".join(re.findall(r"\w+", title.lower()))[:60] or "illusions"
    return download_link(label, f"{name}.toml", text, look)


def download_link(label: str, name: str, text: str | bytes, look: str = "") -> Markup:
    raw = text.encode() if isinstance(text, str) else text
    content = "data:application/octet-stream;base64," + base64.b64encode(raw).decode()
    return tag(f"a.button.{look}" if look else "a.button", label, href=content, download=name)
