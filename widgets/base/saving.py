"""Saves that can wait a few milliseconds, so that a press is answered before the disk is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Save = Callable[[], bool]  # True if it has something to tell, so that the page must be drawn again

_WAITING: ContextVar[list[Save] | None] = ContextVar("saves", default=None)


def save_after_painting(save: Save) -> None:
    """Once, and before the next press is read. Outside a press it saves at once."""
    waiting = _WAITING.get()
    if waiting is None:
        save()
    elif save not in waiting:
        waiting.append(save)


@contextmanager
def saving_afterwards(redraw: Callable[[], None]) -> Iterator[None]:
    waiting: list[Save] = []
    token = _WAITING.set(waiting)
    try:
        yield
    finally:
        _WAITING.reset(token)
        told = [save() for save in waiting]
    if any(told):
        redraw()
