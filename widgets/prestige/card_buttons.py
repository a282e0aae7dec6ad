"""Cards as things to press."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.card_pictures import fan
from illusions.core.cards import Card, Cards
from illusions.core.markup import Child, tag
from illusions.core.motion import gliding
from illusions.prestige.editions.edition import Edition
from illusions.prestige.pictures.cards import card_face

from ..base import custom_button
from ..base.controls import Attribute


def card_buttons(
    label: str,
    cards: Cards,
    edition: Edition,
    action: str,
    pressed: Sequence[str] = (),
    dim: Sequence[Card] = (),
    helped: Sequence[Card] = (),
    badge: Callable[[Card], Child] = lambda card: None,
    goal: str | None = None,
    **attributes: Attribute,
) -> Markup:
    """A fan of cards to press. `helped` are dim ones that an illusion would allow.

    A card that leaves the fan, and is drawn nowhere else, flies to `goal`.
    """
    first = next(card for card in (*pressed, *cards.without(*dim), *cards))

    def slot(card: Card) -> Markup:
        remark = tag("span.unseen", ", not playable") if card in dim else None
        if card in helped:
            remark = tag("span.spark", icon("star", "playable with an illusion"))
        return custom_button(
            (card_face(card, edition), badge(card), remark),
            action,
            card,
            "slot.dim" if card in dim else "slot",
            data_focus=card == first,
            aria_pressed=card in pressed,
            **gliding(card, goal=goal),
        )

    return fan(map(slot, cards), role="toolbar", aria_label=label, data_arrows="", **attributes)


def idle_card(card: Card, edition: Edition, **attributes: Attribute) -> Markup:
    """Still a button, so that the page keeps the card it has and need not draw it again."""
    return tag(
        "button.slot", card_face(card, edition), disabled=True, **gliding(card), **attributes
    )
