"""`illusions serve`: Voila, with the app's own template and routes, on loopback."""

import asyncio
import json
import logging
import os
import re
import shutil
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
import nbformat
from jupyter_server.auth import IdentityProvider, User
from jupyter_server.services.contents.filemanager import FileContentsManager
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.log import access_log, gen_log
from tornado.web import RedirectHandler, RequestHandler, StaticFileHandler
from traitlets.config import Config
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ..core.errors import cause_of
from ..core.pages import DEFAULT_GAME
from ..games import game_of_page, installed
from ..pages import HOME_PAGE, frame, notebook
from ..shipped import shipped
from ..store import Store, StoreError, data_folder
from ..teaching.contents import contents
from ..teaching.folders import PICTURES
from .address import Address
from .exporter import compile_templates_once
from .handlers import Channels, Kernel, MailedLink, NotFound, Page, Picture, Report, Shutdown
from .kernels import Client, ForPages, transport
from .leases import Leases
from .ports import LOOPBACK, listen, listen_on_socket
from .previews import Previewer
from .system import correct_file_types, make_room_for
from .throttle import Throttle

Route = tuple[Any, ...]  # a pattern, a handler, and its options

_TEMPLATE = Path(__file__).with_name("template")
_LARGEST_REQUEST = 64 * 1024
_LARGEST_MESSAGE = 48 * 1024 * 1024  # an uploaded backup, in Base64
_MOST_PAGES = 100
_UNUSED_ROUTES = ("/tree", "/api/contents", "/voila/files", "/voila/query/", "/login", "/logout")
# Tornado reads Jupyter's milliseconds as seconds, and ZeroMQ remarks on a kernel that was ended.
_IDLE_WARNINGS = re.compile("websocket_ping_timeout|events for closed stream")
# Our own extension to Voila's script, which draws the widgets.
_EXTENSION = {"name": "illusions", "load": "draw.js", "extension": "./extension"}


class App(Voila):  # type: ignore[misc]
    previewer: Previewer | None = None

    def __init__(
        self, listener: socket.socket, open_browser: bool, address: Address | None = None
    ) -> None:
        super().__init__(config=_config(), open_browser=open_browser, log_level=logging.ERROR)
        self.listener, self.address = listener, address or Address()
        self.on_network = listener.family in (socket.AF_INET, socket.AF_INET6)
        if self.on_network:
            self.ip, self.port = listener.getsockname()[:2]
        self.base_url = self.address.base_url
        self.server_url = re.escape(self.base_url)  # Voila makes patterns of it
        self.root_dir = str(shipped())
        self.config_file_paths: list[str] = []  # the user's settings for Voila are not for this app
        self.config.VoilaConfiguration.page_config_hook = partial(_page_config, self.address)
        self.most_pages = make_room_for(_MOST_PAGES)
        self.timers = [PeriodicCallback(self._sweep, 1000)]

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(_TEMPLATE))

    def make_leases(self) -> Leases:
        return Leases(self.kernel_manager)

    def init_settings(self) -> dict[str, Any]:
        # An empty folder, so that the user's start-up files and settings stay out of the pages.
        os.environ["IPYTHONDIR"] = str(Path(self.connection_dir, "ipython"))
        settings: dict[str, Any] = super().init_settings()
        self.contents_manager = _Notebooks(parent=self)
        self.leases = self.make_leases()
        templates = jinja2.Environment(loader=jinja2.FileSystemLoader(_TEMPLATE), autoescape=True)
        templates.globals["frame"] = frame(DEFAULT_GAME)
        return settings | {
            "contents_manager": self.contents_manager,
            "address": self.address,
            "leases": self.leases,
            "most_pages": self.most_pages,
            "previewer": self.previewer,
            "reports": Throttle(),
            "compress_response": True,
            "websocket_max_message_size": _LARGEST_MESSAGE,
            "jinja2_env": templates,  # Jupyter's handlers look here for their error page
            # A request must name this machine, or the public address, as its host.
            # No browser can reach a Unix socket, so there the proxy's word is taken.
            "allow_remote_access": not self.on_network,
            "local_hostnames": ["localhost", self.address.hostname or "localhost"],
            "allow_origin": self.address.origin,
        }

    def init_handlers(self) -> list[Route]:
        ours = {
            TornadoVoilaHandler: Page,
            VoilaKernelWebsocketHandler: Channels,
            KernelHandler: Kernel,
            VoilaShutdownKernelHandler: Shutdown,
        }
        base = self.server_url
        home = {"url": f"{self.base_url}voila/render/{HOME_PAGE}", "permanent": False}
        extension = rf"{base}voila/labextensions/illusions/(draw\.js)"
        routes: list[Route] = [
            (f"{base}?", RedirectHandler, home),
            (f"{base}api/report", Report),
            (rf"{base}voila/render/([\w-]+\.ipynb)%23(.*)", MailedLink),
            (rf"{base}voila/render/(.+(?i:{'|'.join(map(re.escape, PICTURES))}))", Picture),
            (extension, _Script, {"path": _TEMPLATE}),
        ]
        for route, handler, *options in super().init_handlers():
            if not any(part in f"/{route.removeprefix(base)}" for part in _UNUSED_ROUTES):
                routes.append((route, ours.get(handler, handler), *options))
        return [*routes, (r".*", NotFound)]

    def listen(self) -> None:
        # A browser holds up to six connections open for nothing, and each counts as a file.
        server = HTTPServer(self.app, max_body_size=_LARGEST_REQUEST, idle_connection_timeout=75)
        server.add_socket(self.listener)
        self.ioloop = IOLoop.current()
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._leave)
        for timer in self.timers:
            timer.start()
        url = self.announce()
        if self.open_browser and url:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        try:
            self.ioloop.start()
        finally:
            self.stop()

    def announce(self) -> str:
        """Say where the app is, and return the address to open."""
        if not self.on_network:
            print(f"Illusions is running on {self.listener.getsockname()}", flush=True)
            return self.address.public_url
        url = f"http://{LOOPBACK}:{self.port}{self.base_url}"
        lines = [f"Illusions is running at {url}"]
        if self.address.origin:
            lines.append(f"Through your proxy it is at {self.address.public_url}")
            lines.append("It has no login: whoever the proxy lets in shares your saved games.")
        print("\n".join([*lines, "Press Ctrl-C to stop."]), flush=True)
        return url

    async def tidy(self) -> None:
        """Called once a second."""
        await self.leases.sweep()

    async def _sweep(self) -> None:
        try:
            await self.tidy()
        except StoreError as error:
            print(error, file=sys.stderr)

    def _leave(self, *_: object) -> None:
        loop: asyncio.AbstractEventLoop = self.ioloop.asyncio_loop  # type: ignore[attr-defined]
        asyncio.run_coroutine_threadsafe(self._close(), loop)

    async def _close(self) -> None:
        for timer in self.timers:
            timer.stop()
        try:
            await self.leases.end_all()  # first: Windows cannot delete a file that one has open
        finally:
            self.ioloop.stop()

    def stop(self) -> None:
        shutil.rmtree(self.connection_dir, ignore_errors=True)
        # A kernel that was stopped while saving leaves a journal. Reading the store clears it.
        with suppress(StoreError), closing(Store()) as store:
            if store.path.exists():
                store.rows("PRAGMA user_version")


class _Notebooks(FileContentsManager):
    """Gives Voila any game's pages, each with what the template needs to frame it."""

    def get(self, path: str, *_: Any, **__: Any) -> dict[str, Any]:
        page = path.removesuffix(".ipynb")
        content = nbformat.reads(json.dumps(notebook(page)), 4)  # type: ignore[no-untyped-call]
        content.metadata["frame"] = frame(game_of_page(page))
        for cell in content.cells:  # a cell that fails is reported without its notebook
            cell.metadata["of_notebook"] = path
        return {"path": path, "type": "notebook", "content": content}


class _Anyone(IdentityProvider):
    """Jupyter's own would leave a cookie for each port that the app has ever had."""

    def get_user(self, handler: RequestHandler) -> User:
        return User("visitor")


class _Script(StaticFileHandler):
    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")  # it changes with each release


def _page_config(address: Address, config: dict[str, Any], **_: object) -> dict[str, Any]:
    extensions = [*config["federated_extensions"], _EXTENSION]
    return config | {"federated_extensions": extensions, "publicUrl": address.public_url}


def _report_failed_cell(
    cell: dict[str, Any], cell_index: int, execute_reply: dict[str, Any], **_: object
) -> None:
    where = f"{cell['metadata'].get('of_notebook')}, cell {cell_index + 1}"
    error = execute_reply["content"]
    cause = cause_of(error["ename"], error["evalue"])
    lines = () if cause == error["evalue"] else error["traceback"]  # our own errors say it all
    print(*lines, f"A page could not start. {where}: {cause}", sep="\n", file=sys.stderr)


def _config() -> Config:
    config = Config()
    config.Voila.identity_provider_class = _Anyone
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.kernel_spec_manager_class = ForPages
    config.VoilaConfiguration.extension_allowlist = [
        "anywidget",
        "@voila-dashboards/widgets-manager8",
        "@jupyter-widgets/jupyterlab-manager",
    ]
    config.VoilaConfiguration.http_keep_alive_timeout = 2
    config.VoilaExecutor.startup_timeout = 180
    config.VoilaExecutor.on_cell_error = _report_failed_cell
    # A restarted kernel would be empty, and its page would look alive and answer nothing.
    config.KernelManager.autorestart = False
    config.KernelManager.client_factory = Client
    config.KernelManager.update(transport())
    if os.name == "posix":
        config.Voila.connection_dir_root = "/tmp"  # a socket's path must be short
    return config


def serve(
    port: int | None,
    open_browser: bool,
    address: Address | None = None,
    unix_socket: Path | None = None,
    previewer: Previewer | None = None,
) -> None:
    os.environ.pop("ILLUSIONS_ROOM", None)
    listener = listen_on_socket(unix_socket) if unix_socket else listen(port, usual=8866)
    app = App(listener, open_browser, address)
    app.previewer = previewer
    run(app)


def run(app: App) -> None:
    os.environ["ILLUSIONS_HOME"] = str(data_folder())  # kernels start in another folder
    installed()  # so that a broken plug-in is reported now
    for problem in contents().problems:
        print(problem, file=sys.stderr)
    correct_file_types()
    compile_templates_once()
    gen_log.addFilter(lambda record: not _IDLE_WARNINGS.search(record.getMessage()))
    access_log.setLevel(logging.ERROR)  # a mistyped address is no news
    app.initialize([])
    app.start()
