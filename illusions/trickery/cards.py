"""The Faerie deck (F9), and what a collection is worth (F11)."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Self

from ..core.errors import UnreadableMove
from ..core.fields import as_words
from ..core.words import folded, quoted, suggestion

FAMILIES = ("Thorn", "Moss", "Dew", "Ember", "Moth")
VALUES = (1, 1, 2, 2, 3, 3, 4, 4, 5)

_CARD = re.compile(r"([a-z]{1,20})[ -]?([0-9]{1,3})|([0-9]{1,3})(?: of | ?)([a-z]{1,20})")
_EXAMPLE = 'A card is a family and a value, such as "Moss3".'


class Card(str):
    """`Card("moss 3")` is "Moss3"."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        found = _CARD.fullmatch(folded(str(text)))
        if found is None:
            raise UnreadableMove(f"{quoted(text)} is not a card. {_EXAMPLE}")
        family, value = (found[1] or found[4]).title(), int(found[2] or found[3])
        if family not in FAMILIES:
            raise UnreadableMove(f"{quoted(family)} is no family. {suggestion(family, FAMILIES)}")
        if value not in VALUES:
            raise UnreadableMove(f"{quoted(text)} is not a card: values run from 1 to 5.")
        return super().__new__(cls, f"{family}{value}")

    @property
    def family(self) -> str:
        return self[:-1]

    @property
    def value(self) -> int:
        return int(self[-1])

    @property
    def name(self) -> str:
        return f"{self.family}\xa0{self.value}"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(f"{family}{value}") for family in FAMILIES for value in VALUES)


def read_cards(typed: object) -> Cards:
    """From a string of cards, or a list of them."""
    cards: list[Card] = []
    if isinstance(typed, Iterable) and not isinstance(typed, str | Mapping):
        typed = list(typed)
    rest = folded(as_words(typed)).strip(",; ")
    while rest:
        if len(cards) > len(DECK):
            raise UnreadableMove(f"there are only {len(DECK)} cards.")
        found = _CARD.match(rest)
        cards.append(Card(found[0] if found else rest.split()[0]))
        rest = rest[found.end() if found else len(rest) :].lstrip(",; ")
    return tuple(cards)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=DECK.index))


def rest_of_deck(cards: Iterable[Card]) -> Cards:
    return tuple((Counter(DECK) - Counter(cards)).elements())


def too_many(cards: Iterable[Card]) -> list[str]:
    """A sentence for each card that is named more often than the deck holds it."""
    counts = Counter(cards)
    return [
        f"{card} is there {counts[card]} times, and the deck has only {DECK.count(card)}."
        for card in counts - Counter(DECK)
    ]


def of_family(cards: Iterable[Card], family: str) -> Cards:
    return in_order(card for card in cards if card.family == family)


def family_favor(cards: Cards) -> int:
    """Of the cards of one family."""
    return 0 if len(cards) == 2 else sum(card.value for card in cards)


def favor(collection: str | Iterable[str]) -> int:
    """What a collection scores: `favor("Moss3 Dew2 Dew5")` is 3."""
    return total(read_cards(collection))


def total(collection: Cards) -> int:
    return sum(family_favor(of_family(collection, family)) for family in FAMILIES)


def gain(collection: Cards, card: Card) -> int:
    """What this card would do to the collection's Favor."""
    family = of_family(collection, card.family)
    return family_favor((*family, card)) - family_favor(family)


def why_gain(collection: Cards, card: Card) -> str:
    family, name = of_family(collection, card.family), card.family
    if not family:
        return f"A lone {name} scores its value."
    if len(family) == 1:
        return f"It pairs the {family[0].name}, and a pair scores nothing."
    values = " + ".join(str(each.value) for each in (*family, card))
    return f"Three or more {name} cards score their sum: {values}."
