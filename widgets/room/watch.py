"""How a kernel finds its room, and notices what other kernels have written."""

import asyncio
import os
import sys
import traceback
from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from illusions.core.markup import tag
from illusions.rooms.room import Room
from illusions.store import Store


class Hosted(NamedTuple):
    room: Room
    addresses: list[str]  # at which learners may reach the app, the likeliest first

    @property
    def address(self) -> str:
        """The facilitator's choice, as long as the app is still there."""
        chosen = self.room.address
        return chosen if chosen in self.addresses else self.addresses[0]

    def link(self, code: str = "") -> str:
        return f"{self.address}/{code or self.room.code}"


def hosted() -> Hosted | None:
    """The room and the app's addresses, if `illusions host` started this kernel."""
    if words := os.environ.get("ILLUSIONS_ROOM", "").split():
        room = Room.numbered(Store(), int(words[0]))
        return Hosted(room, [address.rstrip("/") for address in words[1:]])
    return None


def not_hosted() -> Markup:
    text = "This page is part of a workshop. To run one, start ", tag("code", "illusions host"), "."
    return tag("div.stage.piece", tag("p.question", text))


def every(seconds: float, look: Callable[[], None]) -> None:
    """On the kernel's own loop, between presses, so that nothing needs a lock."""
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return  # outside a kernel, whoever made the page calls `look`

    def tick() -> None:
        wait = seconds
        try:
            look()
        except Exception:
            traceback.print_exc(file=sys.__stderr__)  # Jupyter would show it nowhere
            wait = 2
        loop.call_later(wait, tick)

    loop.call_later(seconds, tick)
