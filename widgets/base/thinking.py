"""Long work on a thread of its own, so that the page goes on answering presses.

The thread touches no widget. The page polls while it runs, and each poll is a plain redraw, so
there is nothing to lock, and a closed page asks for nothing more.

A browser has no threads, so the site pickles the work and sends it to a second interpreter. Make it
a `partial` of a plain function, and not a lambda.
"""

import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from illusions.core.coach import Progress
from illusions.core.errors import IllusionsError
from illusions.core.markup import joined, tag

from .part import ANY_MOMENT

T = TypeVar("T")
Outcome = tuple[T | None, str]  # the result, or else what went wrong

NO_ANSWER = "Something went wrong on our side, so there is no answer."
_POLL = 70  # milliseconds


class _Cancelled(Exception):
    pass


class Job(Generic[T]):
    def __init__(self, work: Callable[[Progress], T]) -> None:
        self.work, self.done, self.cancelled = work, 0.0, False
        self.outcome: Outcome[T] | None = None

    def run(self) -> None:
        self.outcome = outcome_of(self.work, self._report)

    def _report(self, done: float) -> None:
        if self.cancelled:
            raise _Cancelled
        self.done = done


def outcome_of(work: Callable[[Progress], T], progress: Progress) -> Outcome[T]:
    try:
        return work(progress), ""
    except _Cancelled:
        return None, "Cancelled."
    except IllusionsError as error:
        return None, str(error)
    except Exception:
        traceback.print_exc(file=sys.__stderr__)  # Jupyter shows a thread's error nowhere
        return None, NO_ANSWER


def _on_a_thread(job: Job[Any]) -> None:
    threading.Thread(target=job.run, daemon=True).start()


class Thinking(Generic[T]):
    start_job: ClassVar[Callable[[Job[Any]], None]] = _on_a_thread  # the site has its own way

    def __init__(self, work: Callable[[Progress], T], at_once: bool = True) -> None:
        """`work` reports its progress, from 0 to 1. Unless `at_once`, it starts at the first poll,
        so that stepping past a position costs nothing."""
        self.result: T | None = None
        self.trouble = ""
        self.finished = False
        self.looks = 0
        self._job, self._at_once = Job(work), at_once
        if at_once:
            Thinking.start_job(self._job)

    def look(self) -> T | None:
        """Call this once as a drawing begins: nothing here changes until the next call."""
        self.looks += 1
        if self.looks == 2 and not self._at_once:
            Thinking.start_job(self._job)
        if outcome := self._job.outcome:
            (self.result, self.trouble), self.finished = outcome, True
        return self.result

    def cancel(self) -> None:
        self._job.cancelled = True

    def waiting(self, label: str) -> Markup:
        """What to show in place of the result."""
        if self.finished:
            return tag("p.notice", self.trouble, role="alert")
        bar = tag("progress", value=f"{self._job.done:.3f}", max=1, aria_label=label)
        poll = tag(
            "i", data_do="poll", data_after=_POLL, data_value=self.looks, data_moment=ANY_MOMENT
        )
        return joined(tag("div.thinking", tag("span.hint", label), bar), poll)
