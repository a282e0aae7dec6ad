"""A scenario file packed into a link. It follows the #, so it is never sent in a request."""

import base64
import binascii
import re
import zlib

from .errors import UnreadableFile
from .files import LARGEST_FILE
from .pages import HEADLINE, page_of

_PACKED = re.compile(r"#s([0-9]{1,4})=([\w-]*)", re.ASCII)
_VERSION = "1"


def link_to(text: str, game: str = HEADLINE) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{page_of(game, 'sandbox')}.ipynb#s{_VERSION}={packed}"


def is_link(text: str) -> bool:
    """Rather than a scenario, which always has a key before any link in it."""
    found = _PACKED.search(text)
    return found is not None and not re.search(r'["\'\n]', text[: found.start()].strip())


def unpacked(link: str) -> bytes:
    # Mail programs break long links into lines.
    found = _PACKED.search("".join(link.split()))
    if found is None:
        raise UnreadableFile("holds no position.")
    if found[1] != _VERSION:
        raise UnreadableFile("was made by a newer version. Upgrade Illusions to open it.")
    reader = zlib.decompressobj()
    try:
        content = reader.decompress(base64.urlsafe_b64decode(found[2] + "=="), LARGEST_FILE + 1)
    except (binascii.Error, zlib.error):
        content = b""
    if not reader.eof and len(content) <= LARGEST_FILE:
        raise UnreadableFile("is cut off or damaged. Copy the whole of it again.")
    return content
