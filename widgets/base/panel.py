"""The base of every widget: Python draws HTML, and the page reports what was pressed."""

import re
import sys
import traceback
from contextvars import ContextVar
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, joined, tag
from illusions.store import Store

from .assets import Assets, static
from .controls import alert, button
from .part import ANY_MOMENT, DECLARED, Form, Part, Screen
from .saving import saving_afterwards

# A room sets this while it runs a notebook for a learner, since the cells name no store.
NOTEBOOK_STORE: ContextVar[Store | None] = ContextVar("store", default=None)

_TROUBLE = "Something went wrong on our side, and that did not go through. Try again, or reload."


def store_for(traits: dict[str, Any]) -> Store:
    """The `store` among a widget's arguments, which is put there first if it is missing."""
    if "store" not in traits:
        traits["store"] = NOTEBOOK_STORE.get() or Store.of_whoever_plays()
    store: Store = traits["store"]
    return store


class Panel(anywidget.AnyWidget, Part):
    _esm = static("loader.js")
    _assets_id = traitlets.Unicode().tag(sync=True)
    html = traitlets.Unicode(read_only=True).tag(sync=True)

    def __init__(self, game_id: str = "", **traits: Any) -> None:
        """`game_id` says whose art and styles it is drawn with."""
        self._game_id, self._store, self._assets = game_id, store_for(traits), Assets.current()
        del traits["store"]
        super().__init__(_assets_id=self._assets.model_id, **traits)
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
        """Each press carries this version of the page, and is ignored if it has changed since."""
        return ""

    def _front(self) -> Part | None:
        return self._cover

    def _redraw(self) -> None:
        if self._pressing:
            return  # one press paints once, however much it changes
        if self._cover is None:
            body = self._draw()
            self._body = joined(alert(self._notice), body, _live(self._spoken()))
        self._paint(self._body, self._covering())

    def _paint(self, *content: Child) -> None:
        game = self._cover.game_id() if self._cover else self._game_id
        page = tag("div.body", content, data_moment=self._moment(), data_game=game or None)
        self._assets.include(dict.fromkeys(re.findall(r'data-game="(\w+)"', page)))
        self.set_trait("html", str(page))

    def _covering(self) -> Markup | None:
        if (cover := self._cover) is None:
            return None
        way_back = button("Back", "uncover", look="way-back", data_moment=ANY_MOMENT)
        content = tag("div.inside", cover.draw(way_back), data_moment=cover.moment())
        return tag(
            "dialog.cover",
            content,
            _live(cover.spoken()),
            aria_label=cover.name,
            data_close="uncover",
            data_moment=ANY_MOMENT,
        )

    def _press(self, action: str, value: str = "", form: Form | None = None) -> None:
        if action == "poll":  # see Thinking
            self._redraw()
            return
        self._notice, self._pressing = "", True
        try:
            if action == "uncover":
                self._cover = None if not self._cover or self._cover.leave() else self._cover
            # A declared action that nothing offers now is only late, as after a double click.
            elif not self.handle(action, value, form or {}) and action not in DECLARED:
                raise LookupError(f"no part declares the action {action!r:.60}")
        except IllusionsError as error:
            self._notice = str(error)
        finally:
            self._pressing = False
        self._redraw()

    def _after_saving(self) -> None:
        """A save that followed the painting has something to tell."""
        self._redraw()

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        try:
            now = self._cover.moment() if self._cover else self._moment()
            if message["moment"] in (now, ANY_MOMENT):
                form = {str(key): _whole(value) for key, value in message["form"].items()}
                with saving_afterwards(self._after_saving):
                    self._press(str(message["action"]), str(message["value"]), form)
            else:
                self.send_state("html")  # the page may have missed it
        except Exception:
            # Jupyter shows a callback's error nowhere, so log it and say so plainly.
            traceback.print_exc(file=sys.__stderr__)
            if _TROUBLE not in self.html:
                self._cover = None  # or it would hide the notice
                self._paint(alert(_TROUBLE), self._body)


def _whole(text: object) -> str:
    """A field can hold half of an emoji, which can be neither stored nor sent back."""
    return str(text).encode(errors="replace").decode()


def _live(text: str) -> Markup:
    return tag("p.unseen", text, role="status")
