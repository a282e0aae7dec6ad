"""HTML and SVG from Python. Every plain string is escaped, so users' text stays text."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from html import escape
from typing import TypeAlias

from markupsafe import Markup

from .bidi import isolated

Child: TypeAlias = "str | int | Iterable[Child] | None"

_VOID = frozenset(("input", "br", "hr"))
_VERBATIM = frozenset(("textarea", "pre", "code"))  # what is in these comes back, or is copied


def tag(selector: str, /, *children: Child, **attributes: str | float | None) -> Markup:
    """An element: `tag("p.note", "Hello", aria_live="polite")`.

    Underscores in an attribute's name become dashes; True is a bare attribute; None and False
    leave it out, as they do a child.
    """
    name, opening = _opening(selector)
    parts = [opening]
    for key, value in attributes.items():
        if value is not None and value is not False:
            parts.append(_attribute(key, "" if value is True else str(value)))
    parts.append(">")
    if name not in _VOID:
        _gather(children, parts, str if name in _VERBATIM else isolated)
        parts.append(f"</{name}>")
    return Markup("".join(parts))


@lru_cache(maxsize=1024)
def _opening(selector: str) -> tuple[str, str]:
    name, *classes = selector.split(".")
    return name, f'<{name} class="{escape(" ".join(classes))}"' if classes else f"<{name}"


def _attribute(key: str, text: str) -> str:
    if not text.isalnum() or key == "title":
        text = escape(isolated(text) if key == "title" else text)
    return f' {key.rstrip("_").replace("_", "-")}="{text}"'


def joined(*children: Child) -> Markup:
    parts: list[str] = []
    _gather(children, parts, isolated)
    return Markup("".join(parts))


def explained(label: Child, words: str) -> Markup:
    """A label that shows `words` when it is touched. It is a button, so cannot be inside one."""
    return tag("button.term", label, type="button", title=words)


def flag(value: bool) -> str:
    """An ARIA state, which is spelt out even when it is false."""
    return "true" if value else "false"


def _gather(children: Iterable[Child], parts: list[str], shown: Callable[[str], str]) -> None:
    for child in children:
        if isinstance(child, Markup):
            parts.append(child)
        elif child is None or child is False:
            continue
        elif isinstance(child, str | int):
            parts.append(escape(shown(str(child)), quote=False))
        else:
            _gather(child, parts, shown)
