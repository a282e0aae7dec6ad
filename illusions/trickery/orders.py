"""The six orders of three cards, against six ways in which a neighbour might choose."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from statistics import fmean

from ..core.drawn import Drawn
from ..core.errors import InvalidSetup
from .cards import Card, Cards, gain, read_cards, rest_of_deck, too_many, total
from .mixing import best_mix
from .position import STACK_SIZE

MODEL = (
    "This assumes a chooser who sees one card at a time, knows neither your three cards nor their "
    "order, and cares only for Favor this round. They use one of these six ways: whichever does "
    "best against your mix. The best mix leaves even that way with the least Favor."
)

Bars = tuple[float, float]  # what waiting is worth, at the first card and at the second


@dataclass(frozen=True)
class Way:
    name: str
    habit: str
    place: Callable[[int, int, Bars], int]  # of the card kept, from the first two cards' gains


WAYS = (
    Way("Hasty", "keeps the first card", lambda a, b, bars: 0),
    Way("Wary", "keeps the second card", lambda a, b, bars: 1),
    Way("Stubborn", "waits for the third card", lambda a, b, bars: 2),
    Way(
        "Comparing",
        "dismisses the first card, and keeps the second if it is better",
        lambda a, b, bars: 1 if b > a else 2,
    ),
    Way(
        "Content",
        "keeps the first card that adds any Favor",
        lambda a, b, bars: 0 if a > 0 else 1 if b > 0 else 2,
    ),
    Way(
        "Choosy",
        "keeps a card only if it beats what waiting would bring on average",
        lambda a, b, bars: 0 if a >= bars[0] else 1 if b >= bars[1] else 2,
    ),
)


def worth_of_waiting(gains: Sequence[int]) -> Bars:
    """If each card to come is drawn at random from cards with these gains."""
    last = fmean(gains)
    return fmean(max(each, last) for each in gains), last


@dataclass(frozen=True)
class Orders(Drawn):
    """`favor[order][way]` is the neighbour's Favor afterwards."""

    cards: Cards
    collection: Cards
    worth: Callable[[Cards, Card], int] = gain

    @cached_property
    def orders(self) -> list[Cards]:
        """Six, or three if two cards are alike."""
        return list(dict.fromkeys(permutations(self.cards)))

    @cached_property
    def kept(self) -> dict[Cards, dict[str, Card]]:
        gains = {card: self.worth(self.collection, card) for card in set(rest_of_deck(()))}
        bars = worth_of_waiting([gains[card] for card in rest_of_deck(self.collection)])
        return {
            order: {w.name: order[w.place(gains[order[0]], gains[order[1]], bars)] for w in WAYS}
            for order in self.orders
        }

    @cached_property
    def favor(self) -> dict[Cards, dict[str, int]]:
        now = total(self.collection)
        after = {card: now + self.worth(self.collection, card) for card in self.cards}
        return {
            o: {way: after[card] for way, card in kept.items()} for o, kept in self.kept.items()
        }

    def average(self, order: Cards) -> float:
        """Against a way picked at random."""
        return fmean(self.favor[order].values())

    @cached_property
    def mix(self) -> dict[Cards, Fraction]:
        """How often to use each order."""
        shares = best_mix([list(row.values()) for row in self.favor.values()])
        return {order: share for order, share in zip(self.orders, shares, strict=True) if share}

    @cached_property
    def against_mix(self) -> dict[str, float]:
        """Each way's expected Favor."""
        shares = self.mix.items()
        return {w.name: float(sum(p * self.favor[o][w.name] for o, p in shares)) for w in WAYS}

    @property
    def value(self) -> float:
        """The most that any of the ways can expect against the best mix."""
        return max(self.against_mix.values())

    def __repr__(self) -> str:
        mix = ", ".join(f"{' '.join(o)} {float(p):.0%}" for o, p in self.mix.items())
        return f"<Best mix: {mix}. At most {self.value:.1f} Favor.>"


def six_orders(cards: str | Iterable[str], collection: str | Iterable[str] = "") -> Orders:
    """How each order of three cards fares against a neighbour with this collection."""
    three, held = read_cards(cards), read_cards(collection)
    defects = too_many(three + held)
    if len(three) != STACK_SIZE:
        defects.append(f"A stack is three cards, not {len(three)}.")
    if defects:
        raise InvalidSetup(defects)
    return Orders(three, held)
