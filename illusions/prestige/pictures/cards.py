"""Playing cards, with the props that an edition puts on them."""

from collections.abc import Iterable

from markupsafe import Markup

from ...core.art import icon
from ...core.card_pictures import face, fan
from ...core.cards import Card
from ...core.markup import tag
from ...core.motion import gliding
from ..editions.edition import Edition
from ..editions.props import picture_of


def card_face(card: Card, edition: Edition) -> Markup:
    props = edition.props_on(card)
    return face(card, props, tuple(map(picture_of, props)))


def prop_icon(prop: str, labelled: bool = False) -> Markup:
    return icon(picture_of(prop), prop if labelled else None)


def card_row(cards: Iterable[Card], edition: Edition) -> Markup:
    return fan(tag("span.slot", card_face(card, edition), **gliding(card)) for card in cards)
