"""A file packed into a link. It follows the #, so it is never sent in a request."""

import base64
import binascii
import re
import zlib

from .errors import UnreadableFile
from .files import LARGEST_FILE
from .pages import DEFAULT_GAME, page_of

SCENARIO, COURSE, EDITION, HOMEWORK, HANDED_IN = "s", "c", "e", "h", "w"  # the letter after the #
_HOLDS = {
    SCENARIO: "position",
    COURSE: "course",
    EDITION: "edition",
    HOMEWORK: "homework",
    HANDED_IN: "homework",
}
_ESCAPED = re.compile(r"%(?:25)?(23|3D|2D|5F)", re.I)
_BREAK = re.compile(r"[\s>\u00ad\u200b\u2060]+")  # a reply starts each line with >
_SCENARIO_KEY = re.compile(r"""\b(?:game|players)["']?\s*+=\s*+["'\[“]""")
_LONGEST = 2 * LARGEST_FILE
_VERSION = "1"


def link_to(text: str, game: str = DEFAULT_GAME) -> str:
    return f"{page_of(game, 'sandbox')}.ipynb{packed(text)}"


def packed(text: str, letter: str = SCENARIO) -> str:
    code = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"#{letter}{_VERSION}={code}"


def is_link(text: str, letter: str = SCENARIO) -> bool:
    """With any words around it, but not in a comment of a scenario or an edition."""
    is_a_file = _SCENARIO_KEY.search(text) or "[props]" in text
    return _find(text, letter) is not None and not is_a_file


def _find(text: str, letter: str = SCENARIO) -> re.Match[str] | None:
    """Mail and chat escape a link, sometimes twice, and break a long one into lines."""
    whole = _BREAK.sub("", text[:_LONGEST])
    plain = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), whole)
    return re.search(rf"#{letter}([0-9]{{1,4}})=([\w-]*)", plain, re.ASCII)


def unpacked(link: str, letter: str = SCENARIO) -> bytes:
    found = _find(link, letter)
    if found is None:
        raise UnreadableFile(f"holds no {_HOLDS[letter]}.")
    if found[1] != _VERSION:
        raise UnreadableFile("was made by a newer version. Upgrade Illusions to open it.")
    # Words after the link have run into it. Zlib knows where it ends, but Base64 reads in fours.
    code, reader = found[2] + ("A" if len(found[2]) % 4 == 1 else ""), zlib.decompressobj()
    try:
        content = reader.decompress(base64.urlsafe_b64decode(code + "=="), LARGEST_FILE + 1)
    except (binascii.Error, zlib.error):
        content = b""
    if not reader.eof and len(content) <= LARGEST_FILE:
        raise UnreadableFile("is cut off or damaged. Copy the whole of it again.")
    return content
