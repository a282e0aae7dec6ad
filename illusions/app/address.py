"""The address at which people reach the app, which behind a proxy is not where it listens."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from ..core.errors import IllusionsError
from ..core.words import quoted

_PATH = re.compile(r"(/(?!\.\.?/)[\w.~@%+-]+)*/", re.ASCII)
_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")


@dataclass(frozen=True)
class Address:
    base_url: str = "/"  # the path that every route starts with
    origin: str = ""  # the public scheme, host and port, if they were named

    @classmethod
    def read(cls, base_url: str | None, public_url: str | None) -> "Address":
        """From the two options. The path may be given in either."""
        path = _path(base_url or "/")
        if public_url is None:
            return cls(path)
        scheme, _, rest = public_url.strip().partition("://")
        host, _, public_path = rest.partition("/")
        origin = f"{scheme}://{host}".lower()
        if not _ORIGIN.fullmatch(origin):
            raise IllusionsError(
                f"--public-url looks like https://school.example/cards/, not {quoted(public_url)}."
            )
        if public_path and base_url and _path(public_path) != path:
            raise IllusionsError(
                f"--base-url is {path}, but the path of --public-url is {_path(public_path)}. "
                "Make them the same, and have the proxy pass the path on unchanged."
            )
        # A browser leaves the usual port out of the origin that it sends.
        origin = origin.removesuffix(":443" if origin.startswith("https") else ":80")
        return cls(_path(public_path) if public_path else path, origin)

    @property
    def public_url(self) -> str:
        return self.origin + self.base_url if self.origin else ""

    @property
    def hostname(self) -> str:
        return urlsplit(self.origin).hostname or ""

    @property
    def secure(self) -> bool:
        return self.origin.startswith("https:")


def _path(typed: str) -> str:
    inner = typed.strip().strip("/")
    path = f"/{inner}/" if inner else "/"
    if not _PATH.fullmatch(path):
        raise IllusionsError(f"A base URL is a path such as /cards/, not {quoted(typed)}.")
    return path
