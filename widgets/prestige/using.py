"""An illusion that is a move of its own, while its user makes the choices that it asks for."""

from dataclasses import dataclass, replace
from typing import Any

from illusions.core.cards import Card, Cards
from illusions.prestige.moves import Use
from illusions.prestige.view import View

SEAT, PROP, HAND, PILE = "seat", "prop", "hand", "pile"


def uses_in(view: View) -> list[Use]:
    return [move for move in view.options if isinstance(move, Use)]


@dataclass(frozen=True)
class Using:
    view: View
    use: Use  # as far as it has been chosen

    def leads_to(self, whole: object) -> bool:
        part = self.use
        return (
            isinstance(whole, Use)
            and whole.illusion == part.illusion
            and part.seat in (None, whole.seat)
            and part.prop in (None, whole.prop)
            and whole.cards[: len(part.cards)] == part.cards
        )

    @property
    def ways(self) -> list[Use]:
        return [use for use in uses_in(self.view) if self.leads_to(use)]

    @property
    def step(self) -> str | None:
        """What is to be chosen next."""
        use, ways = self.use, self.ways
        if use.seat is None and any(way.seat is not None for way in ways):
            return SEAT
        if use.prop is None and any(way.prop for way in ways):
            return PROP
        if any(len(way.cards) > len(use.cards) for way in ways):
            return PILE if use.cards else HAND
        return None

    @property
    def cards(self) -> Cards:
        """Those that can be chosen next."""
        taken = len(self.use.cards)
        return self.view.rules.in_order(
            {way.cards[taken] for way in self.ways if way.cards[taken:]}
        )

    @property
    def prompt(self) -> str:
        takes_back = any(way.cards[1:] for way in self.ways)
        wanted = {
            SEAT: "a player",
            PROP: "a prop",
            HAND: f"a card from your hand to {'put down' if takes_back else 'give'}",
        }
        own = self.use.seat is None
        pile = "the card to take back" if own else "the card to take"
        return f"{self.use.illusion.name}: choose {wanted.get(self.step or '', pile)}."

    def choosing(self, **choice: Any) -> "Using":
        return replace(self, use=replace(self.use, **choice))

    def with_card(self, card: Card, from_hand: bool) -> "Using":
        return self.choosing(cards=(card,) if from_hand else (*self.use.cards, card))
