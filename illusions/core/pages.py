"""The names of the app's notebooks. The default game's have no prefix."""

from urllib.parse import quote

DEFAULT_GAME = "prestige"
PAGE_VARIABLE = "ILLUSIONS_PAGE"  # tells a kernel the name of its notebook


def page_of(game: str, page: str) -> str:
    """'play' for the default game, 'trickery-play' for another game."""
    return page if game == DEFAULT_GAME else f"{game}-{page}"


def link_to_page(page: str) -> str:
    """A teacher's notebook may have any name."""
    return f"{quote(page, safe='')}.ipynb"
