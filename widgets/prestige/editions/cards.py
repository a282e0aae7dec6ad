"""The props on the cards: a card at a time, or all at once from a spreadsheet."""

from collections.abc import Mapping

from illusions.core.art import icon
from illusions.core.cards import DECK, Card, Cards, Suit
from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import capital, plural
from illusions.prestige.editions.edition import Edition
from illusions.prestige.editions.spreadsheet import read_cells

from ...base import Part, button, dialog, on_press, on_submit
from ...base.forms import defect_list, tabs
from ..card_buttons import card_buttons
from .desk import Desk

_JOKERS = "-"
_HOW = (
    "Copy the cells and paste them here. Give each card a row with its props, or give each rank "
    "a row and each suit a column. Cards that you leave out stay as they are."
)


class CardsForm(Part):
    def __init__(self, desk: Desk) -> None:
        self._desk, self._card = desk, DECK[0]
        self._pasted: str | None = None  # while the dialog is open
        self._defects: tuple[str, ...] = ()

    def draw(self) -> Child:
        card, draft = self._card, self._desk.draft()
        suits: dict[str, Child] = {str(s): (icon(s), " ", capital(s.plural)) for s in Suit}
        cards = Cards(DECK).of_suit(card.suit)
        faces = Edition("", (), {each: tuple(draft.props(each)) for each in cards})
        return tag(
            "div.card-props",
            tabs("Suit", "suit", suits | {_JOKERS: "Jokers"}, card.suit or _JOKERS),
            tag("div.hand", card_buttons("Cards", cards, faces, "card", [card])),
            tag(
                "div.row.paper",
                tag("b", capital(card.name)),
                self._desk.prop_picker(card, f"the {card.name}"),
                button("Next card", "next_card"),
            ),
            tag(
                "div.row.tabs",
                button("Paste from a spreadsheet", "cells"),
                button("Clear all 54", "clear", look="quiet"),
            ),
        )

    def dialog(self) -> Child:
        if self._pasted is None:
            return None
        kinds = self._desk.draft().prop_kinds
        sample = f"AS\t{kinds[0]}\n2S\t{kinds[0]}, {kinds[-1]}"
        named = {"name": "text", "aria_label": "Cells", "placeholder": sample}
        field = tag("textarea", "\n", self._pasted, rows=8, spellcheck="false", **named)
        take = tag("div.row", tag("button.button.main", "Use these", type="submit"))
        form = tag("form.code", field, defect_list(self._defects), take, data_do="paste_cells")
        return dialog("Paste from a spreadsheet", tag("p", _HOW), form)

    @on_press("cells")
    def _on_cells(self) -> None:
        self._pasted, self._defects = "", ()

    def close(self) -> None:
        self._pasted = None

    @on_submit("paste_cells")
    def _on_paste(self, form: Mapping[str, str]) -> None:
        self._pasted, draft = form["text"], self._desk.draft()
        try:
            found = read_cells(self._pasted, draft.prop_kinds)
        except IllusionsError as error:
            self._defects = getattr(error, "defects", (str(error),))
            return
        with self._desk.undoable(f"Pasted the props of {plural(len(found), 'card')}."):
            for card, props in found.items():
                draft.set_props(card, list(props))
        self._pasted = None

    @on_press("clear")
    def _on_clear(self) -> None:
        with self._desk.undoable("Cleared the cards."):
            self._desk.draft().clear_cards()

    @on_press("suit")
    def _on_suit(self, suit: str) -> None:
        self._card = next(card for card in DECK if (card.suit or _JOKERS) == suit)

    @on_press("card")
    def _on_card(self, code: str) -> None:
        self._card = Card(code)

    @on_press("next_card")
    def _on_next_card(self) -> None:
        self._card = DECK[(DECK.index(self._card) + 1) % len(DECK)]
