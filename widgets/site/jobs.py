"""The coach's work, done by a second interpreter while the first goes on answering presses."""

import pickle
from collections.abc import Callable
from itertools import count
from typing import Any

from illusions.core.coach import Progress

from ..base.thinking import Job, outcome_of
from .parcels import Parcels

_NO_COACH = "The coach could not be loaded. Check your connection, and try again."


def work_on(parcel: bytes, progress: Progress) -> bytes:
    """The second interpreter's part."""
    parcels = Parcels()
    return parcels.pack(outcome_of(parcels.unpack(parcel), progress))


class Jobs:
    def __init__(self, send: Callable[[int, bytes], None], cancel: Callable[[int], None]) -> None:
        self._send, self._cancel = send, cancel
        self._numbers = count(1)
        self._out: dict[int, tuple[Job[Any], Parcels]] = {}

    def start(self, job: Job[Any]) -> None:
        parcels = Parcels()
        try:
            parcel = parcels.pack(job.work)
        except (pickle.PicklingError, TypeError, AttributeError):
            job.run()  # it needs a notebook's own code, which only this interpreter has
            return
        self._out[number := next(self._numbers)] = job, parcels
        self._send(number, parcel)

    def drop_cancelled(self, everything: bool = False) -> None:
        for number, (job, _) in list(self._out.items()):
            if everything or job.cancelled:
                del self._out[number]
                self._cancel(number)

    def progressed(self, number: int, done: float) -> None:
        if number in self._out:
            self._out[number][0].done = done

    def finished(self, number: int, parcel: bytes) -> None:
        if number in self._out:
            job, parcels = self._out.pop(number)
            job.outcome = parcels.unpack(parcel)

    def failed(self, number: int) -> None:
        if number in self._out:
            self._out.pop(number)[0].outcome = None, _NO_COACH
