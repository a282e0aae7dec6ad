"""The address of a published site, so that links made here open for other people."""

import os
import re
from contextlib import suppress

from ..core.errors import IllusionsError
from ..core.files import read_text, write_file
from ..core.pages import SITE_VARIABLE
from ..core.words import quoted
from .store import data_folder, make_data_folder

_FILE = "site-address.txt"
_ADDRESS = re.compile(
    r"(https?://[\w.:\[\]-]+(?:/[^\s/?#]+)*?)(?:/[^/?#]*\.html)?/?(?:[?#].*)?", re.I
)


def read_address(typed: str) -> str:
    """That of the site's folder, even if a page's was pasted."""
    text = typed.strip()
    scheme = "http" if re.match(r"(localhost|[0-9.]+)(:|/|$)", text) else "https"
    found = _ADDRESS.fullmatch(text if "://" in text else f"{scheme}://{text}")
    if found is None or not re.search(r"[.:]|localhost", found[1].split("/")[2]):
        example = "https://school.example/cards/"
        raise IllusionsError(f"A site's address looks like {example}, not {quoted(typed)}.")
    return f"{found[1]}/"


def site_address() -> str:
    """Empty if none is known. The site itself and --site-url outrank the one that was saved."""
    if given := os.environ.get(SITE_VARIABLE):
        return given
    with suppress(IllusionsError):
        return read_address(read_text(data_folder() / _FILE))
    return ""


def save_address(typed: str) -> None:
    """For everyone at this computer. An empty one forgets it."""
    write_file(make_data_folder() / _FILE, typed.strip() and read_address(typed))


def for_others(link: str) -> str:
    """A link to a notebook, as one to the site if its address is known."""
    site = site_address()
    return site + link.replace(".ipynb", ".html", 1) if site else link
