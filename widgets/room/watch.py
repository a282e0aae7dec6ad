"""How a kernel finds its room, and notices what other kernels have written."""

import asyncio
import os
import sys
import traceback
from collections.abc import Callable

from markupsafe import Markup

from illusions.core.markup import tag
from illusions.rooms.room import Room
from illusions.store import Store


def hosted() -> tuple[Room, str] | None:
    """The room and the app's address, if `illusions host` started this kernel."""
    number, _, address = os.environ.get("ILLUSIONS_ROOM", "").partition(" ")
    return (Room.numbered(Store(), int(number)), address) if number else None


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
