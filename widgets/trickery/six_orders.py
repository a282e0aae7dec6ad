"""Any three cards and any collection, to see how the six orders fare."""

from typing import Any

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.trickery.cards import DECK, Card, Cards, in_order, rest_of_deck
from illusions.trickery.orders import Orders, six_orders
from illusions.trickery.pictures.cards import chip
from illusions.trickery.pictures.orders import orders_picture
from illusions.trickery.position import STACK_SIZE

from ..base import Panel, Part, Parts, button, on_press
from ..base.forms import tabs

_LARGEST_COLLECTION = 6  # before the last of seven rounds
_ROWS = {"cards": "Your three cards", "collection": "Their collection"}
_ADD_TO = {"cards": "Add to mine", "collection": "Add to theirs"}


class OrdersForm(Part):
    def __init__(self, cards: Cards, collection: Cards) -> None:
        self._rows = {"cards": list(cards), "collection": list(in_order(collection))}
        self._adding_to = "cards"

    def draw(self) -> Child:
        cards, collection = (tuple(row) for row in self._rows.values())
        free = rest_of_deck(cards + collection)
        full = self._adding_to == "collection" and len(collection) >= _LARGEST_COLLECTION
        palette = (
            button(chip(card), "add_card", card, "bare", disabled=full or card not in free)
            for card in dict.fromkeys(DECK)
        )
        picking = (
            map(self._row, _ROWS),
            tag("p.hint", "Press one of those to take it away, or one below to add it."),
            tabs("Add a card to", "adding_to", _ADD_TO, self._adding_to),
            tag(
                "div.faerie-deck",
                palette,
                role="toolbar",
                aria_label="Cards to add",
                data_arrows=True,
            ),
            tag("p.hint", "A fourth card of yours replaces the first."),
        )
        result = (
            orders_picture(Orders(cards, collection))
            if len(cards) == STACK_SIZE
            else tag("p.gist", "Add cards until you have three.")
        )
        return tag("div.orders-form", tag("div.picking", picking), tag("div.six-orders", result))

    def _row(self, key: str) -> Markup:
        cards = [
            button(chip(card), "take_card", f"{key} {n}", "bare", aria_label=f"Remove {card.name}")
            for n, card in enumerate(self._rows[key])
        ]
        held = tag("div.collection", cards or tag("span.hint", "No cards"))
        return tag("div", tag("b.label", _ROWS[key]), held)

    @on_press("adding_to")
    def _on_adding_to(self, key: str) -> None:
        self._adding_to = key if key in _ROWS else self._adding_to

    @on_press("add_card")
    def _on_add_card(self, name: str) -> None:
        cards, collection = self._rows.values()
        if Card(name) in rest_of_deck(cards + collection):
            self._rows[self._adding_to].append(Card(name))
            self._rows = {"cards": cards[-STACK_SIZE:], "collection": list(in_order(collection))}

    @on_press("take_card")
    def _on_take_card(self, key: str, number: int) -> None:
        del self._rows[key][number : number + 1]


class SixOrders(Panel):
    """Every order of three cards against a neighbour's ways of choosing, and the best mix."""

    def __init__(
        self, cards: str = "Dew5 Ember3 Moss2", collection: str = "Moss4", **traits: Any
    ) -> None:
        orders = six_orders(cards, collection)
        super().__init__("trickery", **traits)
        self._form = OrdersForm(orders.cards, orders.collection)
        self._redraw()

    def _parts(self) -> Parts:
        return (self._form,)

    def _draw(self) -> Child:
        return tag("div.stage.piece", tag("div.paper", self._form.draw()))
