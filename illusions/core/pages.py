"""The names of the app's notebooks. The default game's have no prefix."""

import sys
from urllib.parse import quote

DEFAULT_GAME = "prestige"
PAGE_VARIABLE = "ILLUSIONS_PAGE"  # tells a kernel the name of its notebook
SITE_VARIABLE = "ILLUSIONS_SITE"  # the address of the site that shared links lead to
IN_BROWSER = sys.platform == "emscripten"  # as on the site


def page_of(game: str, page: str) -> str:
    """'play' for the default game, 'trickery-play' for another game."""
    return page if game == DEFAULT_GAME else f"{game}-{page}"


def link_to_page(page: str) -> str:
    """A teacher's notebook may have any name."""
    return f"{quote(page, safe='')}.ipynb"
