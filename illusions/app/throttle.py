"""Counts what each visitor does, so that nobody can do it without end."""

import time
from collections import defaultdict, deque


class Throttle:
    MOST, SECONDS = 10, 60

    def __init__(self) -> None:
        self._times: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=self.MOST))

    def note(self, address: str) -> None:
        self._times[address].append(time.monotonic())

    def too_many(self, address: str) -> bool:
        times = self._times.get(address, deque())
        return len(times) == self.MOST and time.monotonic() - times[0] < self.SECONDS
