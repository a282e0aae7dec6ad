"""Ordinary playing cards, and the ways that people spell them."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from .drawn import Drawn
from .errors import UnreadableMove
from .words import folded, listed, quoted

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
COURT_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_JOKER_NAMES = {"LO": "low joker", "HI": "high joker"}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]


_SUIT_SPELLINGS = {
    spelling: suit
    for suit, symbols in zip(Suit, ("♠♤", "♥♡❤", "♦♢", "♣♧"), strict=True)
    for spelling in (suit.plural, suit.singular, suit.lower(), *symbols)
}
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANK_SPELLINGS = {
    **dict(zip(_RANK_WORDS.split(), RANKS, strict=True)),
    **{rank.lower(): rank for rank in RANKS},
    "t": "10",
}
_RANK = "|".join(_RANK_SPELLINGS)
_SUIT = "|".join(_SUIT_SPELLINGS)
# A suit symbol ends a card by itself; a letter must not run on into a longer word.
_END = r"(?:(?<!\w)|(?!\w))"
_CARD = re.compile(
    rf"(?:the )?(?:(?P<joker>hi|lo)(?:(?:gh|w)?[ -]?joker)?"
    rf"|(?P<rank>{_RANK})(?: of | )?(?P<suit>{_SUIT})"
    rf"|(?P<suit_first>{_SUIT}) ?(?P<rank_last>{_RANK})){_END} ?"
)
_INVISIBLE = {ord(c): None for c in "\ufe0e\ufe0f"} | {ord(c): " " for c in ",;\u200b\ufeff"}
_HOW = "Write rank then suit, such as 10H or QS; the jokers are HI and LO."


class Card(Drawn, str):
    """A card. It equals its code, so `"10H" in hand` works: `Card("ten of hearts") == "10H"`."""

    rank: str  # "2" to "A"; a joker's is its code
    suit: Suit | None
    name: str

    def __new__(cls, text: str) -> "Card":
        if text in _BY_CODE:
            return _BY_CODE[text]
        card, rest = take_card(tidied(str(text)))
        if card is None or rest:
            raise UnreadableMove(f"{quoted(text)} is not a card. {_HOW}")
        return card

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    @property
    def is_joker(self) -> bool:
        return self.suit is None


def _printed(rank: str, suit: Suit | None) -> Card:
    card = str.__new__(Card, rank + (suit or ""))
    card.rank, card.suit = rank, suit
    card.name = f"{COURT_NAMES.get(rank, rank)} of {suit.plural}" if suit else _JOKER_NAMES[rank]
    return card


LOW_JOKER, HIGH_JOKER = _printed("LO", None), _printed("HI", None)
# Saved games shuffle the deck from this order, so it can never change.
DECK = (*(_printed(rank, suit) for suit in Suit for rank in RANKS), LOW_JOKER, HIGH_JOKER)
_BY_CODE: dict[str, Card] = {card: card for card in DECK}


class Cards(Drawn, tuple[Card, ...]):
    """A hand or a pile: `Cards("10H 4S")`."""

    __slots__ = ()

    def __new__(cls, cards: str | Iterable[str] = ()) -> Self:
        return super().__new__(cls, _read(cards) if isinstance(cards, str) else map(Card, cards))

    def __repr__(self) -> str:
        return f"Cards({str(self)!r})"

    def __str__(self) -> str:
        return " ".join(self)

    def plus(self, *cards: Card) -> "Cards":
        return tuple.__new__(Cards, (*self, *cards))

    def without(self, *cards: Card) -> "Cards":
        return tuple.__new__(Cards, [card for card in self if card not in cards])

    def of_suit(self, suit: Suit | None) -> "Cards":
        return tuple.__new__(Cards, [card for card in self if card.suit is suit])


NO_CARDS = Cards()


def named(cards: Iterable[Card], joiner: str = "and") -> str:
    """'the 4 or 9 of hearts', 'the 4 of hearts and the low joker'."""
    cards = list(cards)
    suit = cards[0].suit if cards else None
    if suit and all(card.suit is suit for card in cards):
        ranks = listed((COURT_NAMES.get(card.rank, card.rank) for card in cards), joiner)
        return f"the {ranks} of {suit.plural}"
    return listed((f"the {card.name}" for card in cards), joiner)


def tidied(text: str) -> str:
    """Typed text in the one form that the readers match against."""
    return folded(text.translate(_INVISIBLE))


def take_card(text: str) -> tuple[Card | None, str]:
    """The card that tidied text starts with, if any, and the text after it."""
    found = _CARD.match(text)
    if not found:
        return None, text
    if found["joker"]:
        code = found["joker"].upper()
    else:
        rank, suit = found["rank"] or found["rank_last"], found["suit"] or found["suit_first"]
        code = _RANK_SPELLINGS[rank] + _SUIT_SPELLINGS[suit]
    return _BY_CODE[code], text[found.end() :]


def read_suit(text: str) -> Suit:
    suit = _SUIT_SPELLINGS.get(tidied(text))
    if suit is None:
        raise UnreadableMove(f"{quoted(text)} is not a suit. Write S, H, D or C.")
    return suit


def read_rank(text: str) -> str | None:
    return _RANK_SPELLINGS.get(tidied(text))


def _read(text: str) -> list[Card]:
    cards: list[Card] = []
    rest = tidied(text)
    while rest:
        card, rest = take_card(rest)
        if card is None:
            raise UnreadableMove(f"{quoted(rest.split()[0].upper())} is not a card. {_HOW}")
        cards.append(card)
        if len(cards) > 2 * len(DECK):
            raise UnreadableMove(f"That is far more cards than the {len(DECK)} in the deck.")
    return cards
