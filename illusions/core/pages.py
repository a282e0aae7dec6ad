"""The names of the app's notebooks. The default game's have no prefix."""

DEFAULT_GAME = "prestige"


def page_of(game: str, page: str) -> str:
    """'play' for the default game, 'trickery-play' for another game."""
    return page if game == DEFAULT_GAME else f"{game}-{page}"
