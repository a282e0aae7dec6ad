"""A workshop's kernels: whose each one is, how many there may be, and a warm one for the next."""

import asyncio
from typing import Any

from ..rooms.room import Room
from .door import ROOM_PAGE
from .leases import Lease, Leases

FACILITATOR = "facilitator"  # in place of a learner's token
MOST_TABS = 3
_SPARE = 1  # warm kernels, once as many learners have come as were expected
_AT_A_TIME = 2  # warming more at once only slows each of them, and the room, down


class RoomKernels(Leases):
    def __init__(self, manager: Any, room: Room, expected: int, most: int) -> None:
        super().__init__(manager)
        self.room, self.expected, self.most = room, expected, most

    def _learners(self) -> list[str]:
        return [owner for owner in self.owners if owner != FACILITATOR]

    def full_for_newcomers(self) -> bool:
        # Names cost no kernel, but without a bound one device could fill the store with them.
        return len(self._learners()) >= self.most or len(self.room.learners()) >= 5 * self.most

    async def refusal(self, owner: str) -> str:
        """Why this learner cannot have another kernel: "tabs", "full" or nothing."""
        for kernel, lease in list(self.by_kernel.items()):
            crowded = self.owners.count(owner) >= MOST_TABS
            if crowded and lease.owner == owner and not lease.in_use:
                await self.end(kernel)  # left behind by a load that failed
        owners = self._learners()
        if owners.count(owner) >= MOST_TABS:
            return "tabs"
        # A reload comes before its old kernel has gone, so whoever is in may pass the cap.
        most = self.most + MOST_TABS if owner in owners else self.most
        return "full" if len(owners) >= most else ""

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
        self.by_kernel[page[2]] = Lease(owner)
        self.room.bind(page[2], owner)
        return page

    def _set_pool_size(self, size: int) -> None:
        self.manager.kernel_pools_config[ROOM_PAGE] = {"pool_size": size}

    def _fill(self, size: int) -> None:
        self._set_pool_size(size)
        self.manager.fill_if_needed(delay=0, notebook_name=ROOM_PAGE)

    def _pool(self) -> list[asyncio.Task[Any]]:
        pool: list[asyncio.Task[Any]] = self.manager._pools.setdefault(ROOM_PAGE, [])
        pool[:] = [each for each in pool if not (each.done() and each.exception())]
        return pool

    def warm(self) -> bool:
        """Keep a kernel ready for each learner still expected. True once they all are."""
        pool = self._pool()
        warming = sum(not (each.done() and each.result()["task"].done()) for each in pool)
        taken = len(self._learners())
        wanted = min(self.most - taken, max(_SPARE, self.expected - taken))
        missing = len(pool) < wanted
        if missing and warming < _AT_A_TIME:
            self._fill(len(pool) + 1)
        return not (missing or warming)

    async def sweep(self) -> None:
        """Also end kernels whose learner is signed out or that died waiting; note who is here."""
        await super().sweep()
        for kernel in [each.result()["kernel_id"] for each in self._pool() if each.done()]:
            waiting = kernel in self.manager and kernel not in self.by_kernel
            if waiting and not await self.manager.get_kernel(kernel).is_alive():
                await self.manager.shutdown_kernel(kernel, now=True)
        connected = set()
        for kernel, lease in list(self.by_kernel.items()):
            learner = self.room.holder_of(lease.owner)
            if learner is None and lease.owner != FACILITATOR:
                await self.end(kernel)
            elif learner and lease.sockets:
                connected.add(learner.id)
        self.room.note_presence(connected)
