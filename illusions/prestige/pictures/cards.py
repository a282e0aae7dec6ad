"""Playing cards, with the props that an edition puts on them."""

from collections.abc import Iterable

from markupsafe import Markup

from ...core.card_pictures import face, fan
from ...core.cards import Card
from ...core.markup import tag
from ...core.motion import gliding
from ..editions.edition import Edition


def card_face(card: Card, edition: Edition) -> Markup:
    return face(card, edition.props_on(card))


def card_row(cards: Iterable[Card], edition: Edition) -> Markup:
    return fan(tag("span.slot", card_face(card, edition), **gliding(card)) for card in cards)
