"""The base of every widget: Python draws HTML, and the page reports what was pressed."""

import sys
import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from illusions.core.art import style, symbols, theme
from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, joined, tag
from illusions.core.pages import HEADLINE
from illusions.games import GAMES

# The `data-moment` of controls that mean the same whatever has happened since they were drawn.
ANY_MOMENT = "any"

_STATIC = Path(__file__).with_name("static")
# A later one outranks an earlier.
_STYLES = ("controls", "pieces", "table", "course", "home", "sandbox", "editors", "coach", "room")
_TROUBLE = "Something went wrong on our side, and that did not go through. Try again, or reload."


def _sheet(name: str) -> str:
    return (_STATIC / f"{name}.css").read_text(encoding="utf-8")


def _art(game: str) -> str:
    return str(tag("style", Markup(style(game) + _sheet(game))) + symbols(game))


class Part:
    """A piece of a panel. `_on_NAME(value)` answers a press on `data-do="NAME"`,
    `_submit_NAME(form)` a form, and `_set_NAME(value, text)` a field with `data-set="NAME"`."""

    def _parts(self) -> Iterable["Part"]:
        return ()

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        if handler := getattr(self, f"_on_{action}", None):
            handler(value)
        elif handler := getattr(self, f"_submit_{action}", None):
            handler(form)
        elif handler := getattr(self, f"_set_{action}", None):
            handler(value, form.get("text", ""))
        else:
            return any(part._answer(action, value, form) for part in self._parts())
        return True


class Screen(Part):
    """A part that is complete in itself, so that it can fill a panel or cover one."""

    name = ""
    moment = ""
    spoken = ""

    def draw(self, way_back: Child = None) -> Child:
        raise NotImplementedError

    def leave(self) -> bool:
        """Answer Back or Escape. False if it is to stay in sight."""
        return True


class Panel(anywidget.AnyWidget, Part):
    _esm = (_STATIC / "panel.js").read_text(encoding="utf-8")
    _css = theme() + style(HEADLINE) + "".join(map(_sheet, _STYLES))

    # By game. Another game's is sent when something marked `data-game` is first drawn.
    art = traitlets.Dict({HEADLINE: str(symbols(HEADLINE))}).tag(sync=True)
    html = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self._notice = ""
        self._pressing = False
        self._cover: Screen | None = None
        self._body = Markup()
        self.on_msg(self._receive)

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _draw(self) -> Child:
        raise NotImplementedError

    def _spoken(self) -> str:
        """What a screen reader should say now."""
        return ""

    def _moment(self) -> str:
        """Changes whenever a press on the old page would mean something else on the new."""
        return ""

    def _redraw(self) -> None:
        if self._pressing:
            return  # one press paints once, however much it changes
        if self._cover is None:
            body = self._draw()
            self._body = joined(alert(self._notice), body, _live(self._spoken()))
        page = tag("div.body", self._body, self._covering(), data_moment=self._moment())
        if new := [g for g in GAMES if g not in self.art and f'data-game="{g}"' in page]:
            self.art = self.art | {game: _art(game) for game in new}
        self.set_trait("html", str(page))

    def _covering(self) -> Markup | None:
        if (cover := self._cover) is None:
            return None
        way_back = button("Back", "uncover", kind="way-back", data_moment=ANY_MOMENT)
        content = tag("div.inside", cover.draw(way_back), data_moment=cover.moment)
        return tag(
            "dialog.cover",
            content,
            _live(cover.spoken),
            aria_label=cover.name,
            data_close="uncover",
            data_moment=ANY_MOMENT,
        )

    def _press(self, action: str, value: str = "", form: Mapping[str, str] | None = None) -> None:
        if action == "poll":  # see Thinking
            self._redraw()
            return
        self._notice, self._pressing = "", True
        try:
            if action == "uncover":
                self._cover = None if not self._cover or self._cover.leave() else self._cover
            else:
                (self._cover or self)._answer(action, value, form or {})
        except IllusionsError as error:
            self._notice = str(error)
        finally:
            self._pressing = False
        self._redraw()

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        try:
            now = self._cover.moment if self._cover else self._moment()
            if message["moment"] in (now, ANY_MOMENT):
                form = {str(key): _whole(value) for key, value in message["form"].items()}
                self._press(str(message["action"]), str(message["value"]), form)
            else:
                self.send_state("html")  # the page may have missed it
        except Exception:
            # Jupyter shows a callback's error nowhere, so log it and say so plainly.
            traceback.print_exc(file=sys.__stderr__)
            if _TROUBLE not in self.html:
                self._cover = None  # or it would hide the notice
                page = tag("div.body", alert(_TROUBLE), self._body, data_moment=self._moment())
                self.set_trait("html", str(page))


def _whole(text: object) -> str:
    """A field can hold half of an emoji, which can be neither stored nor sent back."""
    return str(text).encode(errors="replace").decode()


def _live(text: str) -> Markup:
    return tag("p.unseen", text, role="status")


def alert(text: str) -> Markup | None:
    return tag("p.notice", text, role="alert", data_reveal="nearest") if text else None


def button(
    label: Child, action: str, value: object = None, kind: str = "", **attributes: str | None
) -> Markup:
    """A button that sends an action. `kind` is "main", "quiet" or another class of its own."""
    selector = f"button.button.{kind}" if kind else "button.button"
    shown = None if value is None else str(value)
    return tag(selector, label, type="button", data_do=action, data_value=shown, **attributes)


def when(condition: object) -> str | None:
    """The value of an attribute that is either there or not, such as `disabled`."""
    return "" if condition else None


def dialog(title: str, *content: Child, close: str = "") -> Markup:
    """`close` is a label for its button, if closing it is the way on."""
    way_out = button(close or "Close", "close", kind="main" * bool(close), data_focus="")
    heading = tag("header", tag("h2", title), way_out)
    body = tag("div.scroll", joined(content), tabindex=0, role="group", aria_label=title)
    return tag(
        "dialog.paper", heading, body, aria_label=title, data_key=title, data_moment=ANY_MOMENT
    )


def page_link(label: Child, notebook: str, kind: str = "", **attributes: str | None) -> Markup:
    """A link to another notebook, which is relative so that it works in Voila and in Lab."""
    return tag(f"a.{kind}" if kind else "a", label, href=notebook, **attributes)
