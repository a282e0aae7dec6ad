"""`illusions host`: the app for a room, on the network. Every kernel belongs to one visitor."""

import ipaddress
import logging
import os
import socket
import sys
import time
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RedirectHandler

from ..rooms.polls import Polls
from ..rooms.room import Room
from ..rooms.tables import Tables
from ..store import Store, StoreError
from ..store.backups import workshop_running
from .address import Address
from .door import FULL, ROOM_PAGE, ConsoleDoor, Door, Visitor
from .handlers import Channels, Kernel, Page, Picture, Report, Shutdown
from .leases import Lease
from .ports import LOOPBACK, listen, reachable_at
from .room_kernels import FACILITATOR, MOST_TABS, RoomKernels
from .server import App, Route, run
from .system import make_room_for
from .throttle import Throttle

_LARGEST_MESSAGE = 2 * 1024 * 1024  # an uploaded file, in Base64
_SPARE_PAGES = 2 * MOST_TABS  # for the facilitator, and for reloads in a full room
_REFUSALS = {
    "full": FULL,
    "tabs": f"You have this open in {MOST_TABS} tabs already. Close one, and try again.",
}


class _Owner(Visitor):
    def owns(self, lease: Lease) -> bool:
        if lease.owner == FACILITATOR:
            return self.is_facilitator
        return lease.owner == self.token_digest and self.learner is not None


class _Kernel(_Owner, Kernel):
    pass


class _Shutdown(_Owner, Shutdown):
    pass


class _Channels(_Owner, Channels):
    pass


class _Report(Visitor, Report):
    def post(self) -> None:
        if not (self.is_facilitator or self.learner):
            raise HTTPError(404)
        super().post()


class _Picture(Visitor, Picture):
    def get(self, name: str) -> None:
        if not (self.is_facilitator or self.learner):
            raise HTTPError(404)
        super().get(name)


class _Page(Visitor, Page):
    """A learner gets the room's page, whatever they ask for. The facilitator gets any other."""

    def should_use_rendered_notebook(self, *_: object) -> bool:
        return self.path_args[0] == ROOM_PAGE

    async def get(self, path: str) -> None:
        if path != ROOM_PAGE and self.is_facilitator:
            await self.show(path, FACILITATOR)
        elif self.learner is None:
            self.redirect(self.address.base_url, status=303)
        elif path != ROOM_PAGE:
            self.to_page(ROOM_PAGE)
        elif refusal := await self.settings["leases"].refusal(self.token_digest):
            self.show_door(503, trouble=_REFUSALS[refusal], again=True)
        else:
            await self.show(path, self.token_digest)


class Host(App):
    leases: RoomKernels

    def __init__(
        self,
        listener: socket.socket,
        open_browser: bool,
        room: Room,
        expected: int,
        most: int,
        address: Address | None = None,
    ) -> None:
        super().__init__(listener, open_browser, address)
        self.most_pages = make_room_for(most + _SPARE_PAGES)
        spare = min(_SPARE_PAGES, self.most_pages // 2)
        self._wanted, self._most = most, min(most, self.most_pages - spare)
        self._expected, self._ready = min(expected, self._most), False
        self.room, self._tables, self._polls = room, Tables(room), Polls(room)
        self.timers.append(PeriodicCallback(self._tend, 100))
        origins = [self.address.origin] if self.address.origin else self._own_origins()
        self.addresses = [origin + self.base_url.removesuffix("/") for origin in origins]
        self.config.VoilaConfiguration.preheat_kernel = True
        self.config.VoilaConfiguration.default_pool_size = 0
        os.environ["ILLUSIONS_ROOM"] = " ".join([str(room.id), *self.addresses])

    def _own_origins(self) -> list[str]:
        return [f"http://{each}:{self.port}" for each in reachable_at(self.ip)]

    def make_leases(self) -> RoomKernels:
        return RoomKernels(self.kernel_manager, self.room, self._expected, self._most)

    def init_settings(self) -> dict[str, Any]:
        return super().init_settings() | {
            "room": self.room,
            "guesses": Throttle(),
            "ws_ping_interval": 10_000,
            "ws_ping_timeout": 25_000,  # a sleeping phone is away
            "websocket_max_message_size": _LARGEST_MESSAGE,
            # A laptop goes by many names, and no link is ever made from the one in a request.
            "allow_remote_access": not self.address.origin,
        }

    def init_handlers(self) -> list[Route]:
        ours = {
            Page: _Page,
            Picture: _Picture,
            Channels: _Channels,
            Kernel: _Kernel,
            Shutdown: _Shutdown,
            Report: _Report,
        }
        base = self.server_url
        routes: list[Route] = [
            (f"{base}console", ConsoleDoor),
            (rf"{base}([\w-]{{0,12}})/?", Door),
            (f"{base}?", RedirectHandler, {"url": self.base_url, "permanent": False}),
        ]
        for route, handler, *options in super().init_handlers():
            routes.append((route, ours.get(handler, handler), *options))
        return routes

    def announce(self) -> str:
        ip = ipaddress.ip_address(self.ip)
        near = f"http://{LOOPBACK if ip.is_unspecified else self.ip}:{self.port}{self.base_url}"
        console = f"{self.address.public_url or near}console?key={self.room.secret}"
        join, *others = (f"{address}/{self.room.code}" for address in self.addresses)
        lines = [
            f"Learners join at {join}",
            *(f"  or, on another network, {each}" for each in others),
            f"Your console, to keep secret: {console}",
        ]
        if self.address.origin:
            lines.append(f"Listening at {near} for your proxy.")
        elif ip.is_loopback:
            lines.append(f"Listening on {self.ip} only, so no other device can join.")
        else:
            lines.append(f"Listening on {self.ip}, so other devices on the network can reach it.")
        if not self.address.secure:
            lines.append("Traffic is plain HTTP: anyone who can watch the network can read it.")
        if self._most < self._wanted:
            lines.append(
                f"This system's limit on open connections lets {self._most} learners in at once. "
                "Any more are told that the room is full."
            )
        print("\n".join([*lines, "Press Ctrl-C to stop."]), flush=True)
        return console

    async def tidy(self) -> None:
        await super().tidy()
        if not self._ready:  # nobody loses their seat to a bot while their page cannot start
            self.room.change("away_since IS NOT NULL", away_since=time.time())

    def _tend(self) -> None:
        if self.leases.warm() and not self._ready:
            self._ready = True
            print(f"Ready for {self._expected} learners at once.", flush=True)
        try:
            self._tables.move_bots(time.time())
            self._polls.reveal_if_due(time.time())
        except StoreError as error:
            print(error, file=sys.stderr)


def host(
    ip: str,
    port: int | None,
    open_browser: bool,
    new: bool,
    expected: int,
    most: int,
    address: Address | None = None,
) -> None:
    listener, store = listen(port, usual=8867, ip=ip), Store()
    with workshop_running():
        room = (None if new else Room.latest(store)) or Room.new(store)
        if learners := room.learners():
            count = len(learners)
            print(f"Going on with the last room and its {count} learners. --new starts afresh.")
        room.reopen()
        # A full room answers 503, which is no news for the facilitator.
        logging.getLogger("tornado.access").disabled = True
        run(Host(listener, open_browser, room, expected, most, address))
