"""A workshop's kernels: whose each one is, how many there may be, and a warm one for the next."""

import asyncio
import time
from dataclasses import dataclass, field
from typing import Any

from ..rooms.room import Room
from .door import ROOM_PAGE

FACILITATOR = "facilitator"  # in place of a learner's token
MOST_TABS = 3
_SPARE = 1  # warm kernels, once as many learners have come as were expected
_AT_A_TIME = 2  # warming more at once only slows each of them, and the room, down
_ABANDONED_AFTER = 30  # seconds with no page; nothing is lost with a kernel


@dataclass
class Lease:
    owner: str
    connections: int = 0
    since: float = field(default_factory=time.monotonic)
    used: bool = False


class RoomKernels:
    def __init__(self, manager: Any, room: Room, expected: int, most: int) -> None:
        self.manager, self.room, self.expected, self.most = manager, room, expected, most
        self.leases: dict[str, Lease] = {}
        self._arriving: list[str] = []  # owners whose kernels are on their way

    def _owners(self) -> list[str]:
        owners = [lease.owner for lease in self.leases.values()] + self._arriving
        return [owner for owner in owners if owner != FACILITATOR]

    def full_for_newcomers(self) -> bool:
        # Names cost no kernel, but without a bound one device could fill the store with them.
        return len(self._owners()) >= self.most or len(self.room.learners()) >= 5 * self.most

    async def refusal(self, owner: str) -> str:
        """Why this learner cannot have another kernel: "tabs", "full" or nothing."""
        for kernel, lease in list(self.leases.items()):
            if lease.owner == owner and lease.used and not lease.connections:
                await self.end(kernel)
        owners = self._owners()
        if owners.count(owner) >= MOST_TABS:
            return "tabs"
        # A reload may come before its old kernel has gone, so whoever is in may pass the cap.
        return "full" if len(owners) >= self.most + (owner in owners) * MOST_TABS else ""

    async def take(self, owner: str) -> Any:
        """Voila's pre-rendered page and its kernel, which from now on is this learner's."""
        self._arriving.append(owner)
        try:
            if not self.manager.get_pool_size(ROOM_PAGE):
                self._fill(1)
            self._set_pool_size(0)  # `warm` refills it, at its own pace
            page = await self.manager.get_rendered_notebook(ROOM_PAGE)
        finally:
            self._arriving.remove(owner)
        self.leases[page[2]] = Lease(owner)
        self.room.bind(page[2], owner)
        return page

    async def end(self, kernel: str) -> None:
        if self.leases.pop(kernel, None) and kernel in self.manager:
            await self.manager.shutdown_kernel(kernel, now=True)

    def _set_pool_size(self, size: int) -> None:
        self.manager.kernel_pools_config[ROOM_PAGE] = {"pool_size": size}

    def _fill(self, size: int) -> None:
        self._set_pool_size(size)
        self.manager.fill_if_needed(delay=0, notebook_name=ROOM_PAGE)

    def warm(self) -> bool:
        """Keep a kernel ready for each learner still expected. True once they all are."""
        pool: list[asyncio.Task[Any]] = self.manager._pools.setdefault(ROOM_PAGE, [])
        pool[:] = [each for each in pool if not (each.done() and each.exception())]
        warming = sum(not (each.done() and each.result()["task"].done()) for each in pool)
        taken = len(self._owners())
        wanted = min(self.most - taken, max(_SPARE, self.expected - taken))
        if len(pool) < wanted and warming < _AT_A_TIME:
            self._fill(len(pool) + 1)
        return len(pool) >= wanted and not warming

    async def sweep(self) -> None:
        """End kernels that were abandoned or whose learner is signed out; note who is here."""
        connected = set()
        for kernel, lease in list(self.leases.items()):
            learner = self.room.holder_of(lease.owner)
            waited = time.monotonic() - lease.since
            # A first load over a crowded Wi-Fi takes longer than a reconnection.
            abandoned = not lease.connections and waited > _ABANDONED_AFTER * (
                1 if lease.used else 3
            )
            if (
                abandoned
                or kernel not in self.manager
                or not (learner or lease.owner == FACILITATOR)
            ):
                await self.end(kernel)
            elif learner and lease.connections:
                connected.add(learner.id)
        self.room.note_presence(connected)
