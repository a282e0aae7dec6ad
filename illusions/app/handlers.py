"""What the server answers: a page, and that page's dealings with its kernel."""

import asyncio
import ipaddress
import mimetypes
import sys
import time
from concurrent.futures import Future
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from ..core.errors import IllusionsError
from ..core.pages import PAGE_VARIABLE
from ..core.words import printable
from ..pages import folder_of, notebook
from ..teaching.folders import picture
from .address import Address
from .leases import Lease, Leases
from .previews import NO_DRAWINGS, Drawings, cells_to_show, has_preview

_LONGEST_RENDERING = 300  # seconds
_LONGEST_PREVIEW = 3  # seconds to wait for its drawings
_AFTER_THE_WATCHER = '<div id="rendered_cells"'


class Handler(RequestHandler):
    @property
    def address(self) -> Address:
        address: Address = self.settings["address"]
        return address

    @property
    def leases(self) -> Leases:
        leases: Leases = self.settings["leases"]
        return leases

    @property
    def visitor_ip(self) -> str:
        """A proxy's word is taken only if a public address was named and it is on this machine."""
        peer = self.request.remote_ip or "0.0.0.0"
        if self.address.origin and ipaddress.ip_address(peer).is_loopback:
            # The proxy appends the address that it saw. A visitor can make up those before it.
            return self.request.headers.get("X-Forwarded-For", peer).rpartition(",")[2].strip()
        return peer

    def show_trouble(self, status: int, sentence: str = "") -> None:
        self.set_status(status)
        page = self.settings["jinja2_env"].get_template("error.html")
        self.finish(
            page.render(status_code=status, sentence=sentence, base_url=self.address.base_url)
        )

    def write_error(self, status_code: int, **_: Any) -> None:
        self.show_trouble(status_code)


class NotFound(Handler):
    def prepare(self) -> None:
        raise HTTPError(404)


class MailedLink(Handler):
    """Mail and chat programs turn the # of a link into %23."""

    def get(self, page: str, fragment: str) -> None:
        self.redirect(f"{self.address.base_url}voila/render/{page}#{quote(fragment, safe='=')}")


class Picture(Handler, JupyterHandler):
    """One that a teacher's lesson shows, at the address that its Markdown gives."""

    def get(self, name: str) -> None:
        if (path := picture(name)) is None:
            raise HTTPError(404)
        self.set_header("Content-Type", mimetypes.guess_type(path)[0] or "image/webp")
        self.set_header("Content-Security-Policy", "sandbox")  # an SVG can hold a script
        self.set_header("Cache-Control", "no-cache")
        self.write(path.read_bytes())


class _KernelSource:
    """Voila's kernel manager as one request sees it, so that the kernel it gets is leased."""

    def __init__(self, leases: Leases, owner: str, page: str) -> None:
        self._leases, self._owner, self._page = leases, owner, page
        self.kernel = ""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._leases.manager, name)

    async def get_rendered_notebook(self, **_: Any) -> Any:
        page = await self._leases.take(self._owner)  # type: ignore[attr-defined]  # a room's
        self.kernel = page[2]
        return page

    async def start_kernel(self, **options: Any) -> str:
        del options["path"]
        options["env"] |= {PAGE_VARIABLE: self._page}
        folder = str(folder_of(self._page))
        self.kernel = await self._leases.start(self._owner, cwd=folder, **options)
        return self.kernel


class Page(Handler, TornadoVoilaHandler):  # type: ignore[misc]
    _left = False

    @property
    def kernel_manager(self) -> Any:
        return self._source

    def on_connection_close(self) -> None:
        self._left = True

    async def get(self, path: str) -> None:
        await self.show(path, owner="")

    async def show(self, path: str, owner: str) -> None:
        page = path.removesuffix(".ipynb")
        try:
            content = None if page == path else notebook(page)
        except IllusionsError as error:
            print(error, file=sys.stderr)
            self.show_trouble(500, str(error))
            return
        if content is None:
            raise HTTPError(404)
        if len(self.leases.owners) >= self.settings["most_pages"]:
            self.show_trouble(503, "Too many pages are open, so close one first.")
            return
        previewer = self.settings["previewer"]
        drawing = previewer.draw(content) if previewer and has_preview(page) else None
        self._source = source = _KernelSource(self.leases, owner, page)
        deadline = time.monotonic() + _LONGEST_RENDERING
        watched = False  # by page.js, which deals with a page that is cut off
        try:
            async for html in self.get_generator(path=path):
                # If the kernel never starts, Voila sends heartbeats for ever.
                if source.kernel not in self.leases.by_kernel or time.monotonic() > deadline:
                    break
                if drawing and not watched and _AFTER_THE_WATCHER in html:
                    preview = await self._preview(content, drawing)
                    html = html.replace(_AFTER_THE_WATCHER, preview + _AFTER_THE_WATCHER)
                self.write(html)
                if watched := watched or _AFTER_THE_WATCHER in html:
                    self.flush()
            if not watched:
                self.clear()
                self.show_trouble(500)
        finally:
            if lease := self.leases.by_kernel.get(source.kernel):
                lease.rendering = False
                lease.renew()
        if self._left:
            await self.leases.end(source.kernel)

    async def _preview(self, content: dict[str, Any], drawing: Future[Drawings]) -> str:
        try:
            found = await asyncio.wait_for(asyncio.wrap_future(drawing), _LONGEST_PREVIEW)
        except TimeoutError:
            found = NO_DRAWINGS
        template = self.settings["jinja2_env"].get_template("preview.html")
        return str(template.render(cells=cells_to_show(content, found["cells"]), art=found["art"]))


class OfKernel(Handler):
    """A request about one kernel. To anyone but its owner, that does not exist."""

    lease: Lease

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)  # type: ignore[misc]
        kernel = self.path_kwargs.get("kernel_id") or self.path_args[0]
        lease = self.leases.by_kernel.get(kernel)
        if lease is None or not self.owns(lease):
            raise HTTPError(404)
        self.lease = lease
        lease.renew()  # a page that is slow to start keeps asking

    def owns(self, lease: Lease) -> bool:
        return True

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()  # no person reads these


class Kernel(OfKernel, KernelHandler):
    pass


class Channels(OfKernel, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # or TCP holds each reply back for 40 ms
        self.lease.sockets.add(self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        if hasattr(self, "lease") and self in self.lease.sockets:
            self.lease.sockets.remove(self)
            self.lease.renew()
            super().on_close()


class _Beacon(JupyterHandler):
    """Sent by a page as it leaves, when it can set no header."""

    def check_xsrf_cookie(self) -> None:
        if not self.check_origin():
            raise HTTPError(403)


class Shutdown(OfKernel, _Beacon):
    async def post(self, kernel_id: str) -> None:
        if not self.lease.rendering:  # or else `Page` ends it, between cells
            await self.leases.end_when_idle(kernel_id)
        self.set_status(204)


class Report(Handler, _Beacon):
    """Why a page had to load itself again, for whoever is at the terminal."""

    def post(self) -> None:
        throttle = self.settings["reports"]
        if not throttle.too_many(self.visitor_ip):
            throttle.note(self.visitor_ip)
            text = self.request.body[:400].decode(errors="replace")
            print(printable(text), file=sys.stderr)
        self.set_status(204)
