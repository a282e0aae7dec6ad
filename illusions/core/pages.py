"""The names of the app's notebooks. The headline game's have no prefix."""

HEADLINE = "prestige"


def page_of(game: str, page: str) -> str:
    """'play' for the headline, 'trickery-play' for another game."""
    return page if game == HEADLINE else f"{game}-{page}"
