"""`illusions serve`: Voila, with the app's own template and routes, on loopback."""

import asyncio
import logging
import os
import signal
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.log import gen_log
from tornado.web import HTTPError, RedirectHandler
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ..store import data_folder
from .kernels import ForPages
from .ports import LOOPBACK, listen
from .shelf import HOME_PAGE, shipped

_TEMPLATE = Path(__file__).with_name("template")
# A page shuts its kernel down as it leaves. This catches those that could not, such as one
# reloaded half-way through loading. Nothing is lost with a kernel: its game is in the store.
_ABANDONED_AFTER = 30  # seconds
_LARGEST_REQUEST = 64 * 1024


class _ErrorPage(JupyterHandler):
    def write_error(self, status_code: int, **kwargs: Any) -> None:
        page = self.settings["voila_jinja2_env"].get_template("trouble.html")
        self.finish(page.render(status=status_code, base_url=self.base_url))


class _NotFound(_ErrorPage):
    async def prepare(self, **_: Any) -> None:
        raise HTTPError(404)


class Page(_ErrorPage, TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str) -> None:
        if path not in (notebook.name for notebook in shipped().glob("*.ipynb")):
            raise HTTPError(404)
        # Reading the token sets its cookie, without which the page may not shut its kernel down.
        _ = self.xsrf_token
        await TornadoVoilaHandler.get(self, path)


class Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # or TCP holds each reply back for 40 ms
        await super().open(kernel_id)


class App(Voila):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, open_browser: bool) -> None:
        super().__init__(config=_config(), open_browser=open_browser, log_level=logging.ERROR)
        self.listener = listener
        self.ip, self.port = listener.getsockname()[:2]
        self.root_dir = str(shipped())
        self.config_file_paths: list[str] = []  # the user's settings for Voila are not for this app

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(_TEMPLATE))

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            "allow_remote_access": False,  # a request must name this machine as its host
        }

    def init_handlers(self) -> list[tuple[Any, ...]]:
        ours = {TornadoVoilaHandler: Page, VoilaKernelWebsocketHandler: Channels}
        home = {"url": url_path_join(self.base_url, "voila/render", HOME_PAGE), "permanent": False}
        handlers: list[tuple[Any, ...]] = [(self.server_url, RedirectHandler, home)]
        for route, handler, *options in super().init_handlers():
            lists_files = any(part in route for part in ("/tree", "/api/contents", "/voila/files"))
            if not lists_files:
                handlers.append((route, ours.get(handler, handler), *options))
        return [*handlers, (r".*", _NotFound)]

    def listen(self) -> None:
        HTTPServer(self.app, max_body_size=_LARGEST_REQUEST).add_socket(self.listener)
        self.ioloop = IOLoop.current()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._leave)
        url = self.announce()
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        try:
            self.ioloop.start()
        finally:
            self.stop()

    def announce(self) -> str:
        """Say where the app is, and return the address to open."""
        url = f"http://{LOOPBACK}:{self.port}{self.base_url}"
        print(f"Illusions is running at {url}\nPress Ctrl-C to stop.", flush=True)
        return url

    def _leave(self, *_: object) -> None:
        loop: asyncio.AbstractEventLoop = self.ioloop.asyncio_loop  # type: ignore[attr-defined]
        loop.call_soon_threadsafe(self.ioloop.stop)


def _config() -> Config:
    config = Config()
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.kernel_spec_manager_class = ForPages
    config.VoilaConfiguration.extension_allowlist = [
        "anywidget",
        "@voila-dashboards/widgets-manager8",
        "@jupyter-widgets/jupyterlab-manager",
    ]
    config.MappingKernelManager.cull_idle_timeout = _ABANDONED_AFTER
    config.MappingKernelManager.cull_interval = 5
    if os.name == "posix":
        config.KernelManager.transport = "ipc"  # sockets in a private folder, and no open ports
        config.Voila.connection_dir_root = "/tmp"  # a socket's path must be short
    return config


def serve(port: int | None, open_browser: bool) -> None:
    os.environ.pop("ILLUSIONS_ROOM", None)
    run(App(listen(port, usual=8866), open_browser))


def run(app: App) -> None:
    os.environ["ILLUSIONS_HOME"] = str(data_folder())  # kernels start in another folder
    # Tornado reads Jupyter's milliseconds as seconds, and warns about it to no purpose.
    gen_log.addFilter(lambda record: "websocket_ping_timeout" not in record.getMessage())
    app.initialize([])
    app.start()
