"""Each page has a kernel of its own. This keeps track of them, and ends those that are left over.

Nothing is lost with a kernel: all that was done in it is in the store.
"""

import asyncio
import sys
import time
from dataclasses import dataclass, field
from typing import Any

from tornado.websocket import WebSocketHandler

_ABANDONED_AFTER = 30  # seconds without a sign of its page
_LAST_PRESS = 5  # seconds that a kernel gets to save the last press of a page that has left


@dataclass
class Lease:
    owner: str
    rendering: bool = True  # while the page's HTML is on its way
    sockets: set[WebSocketHandler] = field(default_factory=set)
    seen: float = field(default_factory=time.monotonic)

    def renew(self) -> None:
        self.seen = time.monotonic()

    @property
    def in_use(self) -> bool:
        return self.rendering or bool(self.sockets)


class Leases:
    def __init__(self, manager: Any) -> None:
        self.manager = manager
        self.by_kernel: dict[str, Lease] = {}
        self._arriving: list[str] = []  # owners whose kernels are on their way

    @property
    def owners(self) -> list[str]:
        """One for each kernel."""
        return [lease.owner for lease in self.by_kernel.values()] + self._arriving

    async def start(self, owner: str, **options: Any) -> str:
        self._arriving.append(owner)
        try:
            kernel: str = await self.manager.start_kernel(**options)
        finally:
            self._arriving.remove(owner)
        self.by_kernel[kernel] = Lease(owner)
        return kernel

    async def end(self, kernel: str) -> None:
        """A page that is still connected sees its socket close, and loads itself again."""
        if (lease := self.by_kernel.pop(kernel, None)) is None:
            return
        for socket in list(lease.sockets):
            socket.close()
        if kernel in self.manager:
            await self.manager.shutdown_kernel(kernel, now=True)

    async def end_all(self) -> None:
        self.by_kernel.clear()
        # Jupyter's own `shutdown_all` raises if a kernel is half started or half stopped.
        pending = self.manager._pending_kernels
        for _ in range(2):  # again, for a page that was asked for meanwhile
            await asyncio.gather(*pending.values(), return_exceptions=True)
            kernels = self.manager.list_kernel_ids()
            ending = (self.manager.shutdown_kernel(each, now=True) for each in kernels)
            await asyncio.gather(*ending, return_exceptions=True)

    async def end_when_idle(self, kernel: str) -> None:
        for _ in range(_LAST_PRESS * 4):
            await asyncio.sleep(0.25)
            if kernel not in self.manager:
                break
            if self.manager.get_kernel(kernel).execution_state != "busy":
                break
        await self.end(kernel)

    async def sweep(self) -> None:
        for kernel, lease in list(self.by_kernel.items()):
            if kernel not in self.by_kernel:  # ended while this waited for another
                continue
            if kernel not in self.manager:
                await self.end(kernel)
            elif (status := await self.manager.get_kernel(kernel).provisioner.poll()) is not None:
                print(f"A page's kernel stopped with exit status {status}.", file=sys.stderr)
                await self.end(kernel)
            elif not lease.in_use and time.monotonic() - lease.seen > _ABANDONED_AFTER:
                await self.end(kernel)
