"""The icons of Illusions of Prestige."""

from markupsafe import Markup

from ...core.art import icon
from ..cards import Suit


def suit_icon(suit: Suit) -> Markup:
    return icon(suit, suit.plural)
