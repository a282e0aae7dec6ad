"""Long work on a thread of its own, so that the page goes on answering presses.

The thread touches no widget. The page polls while it runs, and each poll is a plain redraw, so
there is nothing to lock, and a closed page asks for nothing more.
"""

import sys
import threading
import traceback
from collections.abc import Callable
from typing import Generic, TypeVar

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import joined, tag

from .part import ANY_MOMENT

T = TypeVar("T")

_POLL = 70  # milliseconds


class _Cancelled(Exception):
    pass


class Thinking(Generic[T]):
    def __init__(self, work: Callable[[Callable[[float], None]], T], at_once: bool = True) -> None:
        """`work` reports its progress, from 0 to 1. Unless `at_once`, it starts at the first poll,
        so that stepping past a position costs nothing."""
        self.result: T | None = None
        self.trouble = ""
        self.finished = False
        self._done, self.looks, self._cancelled = 0.0, 0, False
        self._outcome: tuple[T | None, str] | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        if at_once:
            self._thread.start()

    def look(self) -> T | None:
        """Call this once as a drawing begins: nothing here changes until the next call."""
        self.looks += 1
        if self.looks == 2 and self._thread.ident is None:
            self._thread.start()
        if self._outcome:
            (self.result, self.trouble), self.finished = self._outcome, True
        return self.result

    def cancel(self) -> None:
        self._cancelled = True

    def waiting(self, label: str) -> Markup:
        """What to show in place of the result."""
        if self.finished:
            return tag("p.notice", self.trouble, role="alert")
        bar = tag("progress", value=f"{self._done:.3f}", max=1, aria_label=label)
        poll = tag(
            "i", data_do="poll", data_after=_POLL, data_value=self.looks, data_moment=ANY_MOMENT
        )
        return joined(tag("div.thinking", tag("span.hint", label), bar), poll)

    def _report(self, done: float) -> None:
        if self._cancelled:
            raise _Cancelled
        self._done = done

    def _run(self, work: Callable[[Callable[[float], None]], T]) -> None:
        try:
            self._outcome = work(self._report), ""
        except _Cancelled:
            self._outcome = None, "Cancelled."
        except IllusionsError as error:
            self._outcome = None, str(error)
        except Exception:
            traceback.print_exc(file=sys.__stderr__)  # Jupyter shows a thread's error nowhere
            self._outcome = None, "Something went wrong on our side, so there is no answer."
