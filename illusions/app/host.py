"""`illusions host`: the app for a room, on the network. Every kernel belongs to one visitor."""

import asyncio
import ipaddress
import logging
import os
import socket
import sys
import time
from typing import Any

from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.ioloop import PeriodicCallback
from tornado.log import access_log
from tornado.web import HTTPError
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler

from ..rooms.room import Room
from ..rooms.tables import Tables
from ..store import Store, StoreError
from .door import FULL, ROOM_PAGE, ConsoleDoor, Door, Guesses, Visitor
from .ports import LOOPBACK, listen, reachable_at
from .room_kernels import FACILITATOR, MOST_TABS, Lease, RoomKernels
from .server import App, Channels, Page, run

_LARGEST_MESSAGE = 2 * 1024 * 1024  # an uploaded file, in Base64
_REFUSALS = {
    "full": FULL,
    "tabs": f"You have this open in {MOST_TABS} tabs already. Close one, and try again.",
}


class _Owned(Visitor):
    """To anyone but its owner, a kernel does not exist."""

    async def prepare(self) -> None:
        await super().prepare()  # type: ignore[misc]
        lease = self.settings["kernels"].leases.get(
            self.path_kwargs.get("kernel_id") or self.path_args[0]
        )
        if lease is None or not self._owns(lease):
            raise HTTPError(404)
        self.lease: Lease = lease

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()  # no person reads these

    def _owns(self, lease: Lease) -> bool:
        if lease.owner == FACILITATOR:
            return self.is_facilitator
        return lease.owner == self.token_digest and self.learner is not None


class _Kernel(_Owned, KernelHandler):  # type: ignore[misc]
    pass


class _Shutdown(_Owned, VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def post(self, kernel_id: str) -> None:
        await self.settings["kernels"].end(kernel_id)
        self.set_status(204)


class _Channels(_Owned, Channels):
    counted = False

    async def open(self, kernel_id: str) -> None:
        self.lease.connections += 1
        self.lease.used = self.counted = True
        await super().open(kernel_id)

    def on_close(self) -> None:
        if self.counted:
            self.lease.connections -= 1
            self.lease.since, self.counted = time.monotonic(), False
            super().on_close()


class _Kernels:
    """Voila's kernel manager as one request sees it, so that the kernel it gets is leased."""

    def __init__(self, kernels: RoomKernels, owner: str) -> None:
        self._kernels, self._owner = kernels, owner

    def __getattr__(self, name: str) -> Any:
        return getattr(self._kernels.manager, name)

    async def get_rendered_notebook(self, **_: Any) -> Any:
        return await self._kernels.take(self._owner)

    async def start_kernel(self, **options: Any) -> str:
        kernel: str = await self._kernels.manager.start_kernel(**options)
        self._kernels.leases[kernel] = Lease(self._owner)
        return kernel


class _Page(Visitor, Page):
    """A learner gets the room's page, whatever they ask for. The facilitator gets any other."""

    _owner = ""

    @property
    def kernel_manager(self) -> Any:
        return _Kernels(self.settings["kernels"], self._owner)

    def should_use_rendered_notebook(self, *_: object) -> bool:
        return self._owner != FACILITATOR

    async def get(self, path: str) -> None:
        if path != ROOM_PAGE and self.is_facilitator:
            self._owner = FACILITATOR
        elif self.learner is None:
            self.redirect("/", status=303)
        elif path != ROOM_PAGE:
            self.to_page(ROOM_PAGE)
        elif refusal := await self.settings["kernels"].refusal(self.token_digest):
            self.show_door(503, trouble=_REFUSALS[refusal], again=True)
        else:
            self._owner = self.token_digest
        if self._owner:
            await Page.get(self, path)


class Host(App):
    def __init__(
        self, listener: socket.socket, open_browser: bool, room: Room, expected: int, most: int
    ) -> None:
        super().__init__(listener, open_browser)
        self.room, self._sizes, self._ready = room, (expected, most), False
        self._tables = Tables(room)
        self.addresses = [f"http://{each}:{self.port}" for each in reachable_at(self.ip)]
        self.config.VoilaConfiguration.preheat_kernel = True
        self.config.VoilaConfiguration.default_pool_size = 0
        self.config.MappingKernelManager.cull_idle_timeout = 0  # `RoomKernels` does that
        os.environ["ILLUSIONS_ROOM"] = f"{room.id} {self.addresses[0]}"

    def init_settings(self) -> dict[str, Any]:
        settings = super().init_settings()
        self.kernels = RoomKernels(self.kernel_manager, self.room, *self._sizes)
        ours = {"room": self.room, "kernels": self.kernels, "guesses": Guesses()}
        pings = {"ws_ping_interval": 10_000, "ws_ping_timeout": 25_000}  # a sleeping phone is away
        limits = {"websocket_max_message_size": _LARGEST_MESSAGE, "allow_remote_access": True}
        return settings | ours | pings | limits

    def init_handlers(self) -> list[tuple[Any, ...]]:
        ours = {
            Page: _Page,
            Channels: _Channels,
            KernelHandler: _Kernel,
            VoilaShutdownKernelHandler: _Shutdown,
        }
        handlers: list[tuple[Any, ...]] = [("/console", ConsoleDoor), (r"/([\w-]{0,12})/?", Door)]
        for route, handler, *options in super().init_handlers():
            if "/voila/query/" not in route:  # it would tell one visitor of another's request
                handlers.append((route, ours.get(handler, handler), *options))
        return handlers

    def announce(self) -> str:
        near = LOOPBACK if ipaddress.ip_address(self.ip).is_unspecified else self.ip
        console = f"http://{near}:{self.port}/console?key={self.room.secret}"
        join, *others = (f"{address}/{self.room.code}" for address in self.addresses)
        lines = [
            f"Learners join at {join}",
            *(f"  or, on another network, {each}" for each in others),
        ]
        lines.append(f"Your console, to keep secret: {console}")
        if ipaddress.ip_address(self.ip).is_loopback:
            lines.append(f"Listening on {self.ip} only, so no other device can join.")
        else:
            lines.append(f"Listening on {self.ip}, so other devices on the network can reach it.")
        lines.append("Traffic is plain HTTP: anyone who can watch the network can read it.")
        print("\n".join([*lines, "Press Ctrl-C to stop."]), flush=True)
        PeriodicCallback(self._tend, 100).start()
        PeriodicCallback(self._sweep, 1000).start()
        return console

    def _tend(self) -> None:
        if self.kernels.warm() and not self._ready:
            self._ready = True
            print(f"Ready for {min(self._sizes)} learners at once.", flush=True)
        try:
            self._tables.move_bots(time.time())
        except StoreError as error:
            print(error, file=sys.stderr)

    async def _sweep(self) -> None:
        try:
            await asyncio.shield(self.kernels.sweep())
        except StoreError as error:
            print(error, file=sys.stderr)


def host(
    ip: str, port: int | None, open_browser: bool, new: bool, expected: int, most: int
) -> None:
    listener, store = listen(port, usual=8867, ip=ip), Store()
    room = (None if new else Room.latest(store)) or Room.new(store)
    if learners := room.learners():
        print(f"Going on with the last room and its {len(learners)} learners. --new starts afresh.")
    room.reopen()
    access_log.setLevel(logging.CRITICAL)  # a mistyped code is no news for the facilitator
    run(Host(listener, open_browser, room, expected, most))
