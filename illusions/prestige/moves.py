"""The kinds of move. `str(move)` is the spelling that the product writes."""

from dataclasses import dataclass

from ..core.cards import Card, Suit
from .editions.edition import Illusion


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    apprentices: int = 0
    illusion: Illusion | None = None
    names: Suit | None = None  # the suit named for a led joker

    def __str__(self) -> str:
        return (
            str(self.card)
            + (f" as {self.names}" if self.names else "")
            + (f" +{self.apprentices}" if self.apprentices else "")
            + (f" {self.illusion.id}" if self.illusion else "")
        )


@dataclass(frozen=True, slots=True)
class Mark:
    prop: str
    illusion: Illusion

    def __str__(self) -> str:
        return f"mark {self.prop} {self.illusion.id}"


@dataclass(frozen=True, slots=True)
class Use:
    """An illusion used after losing."""

    illusion: Illusion
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.illusion.id, *self.cards))


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class KeepCard:
    card: Card

    def __str__(self) -> str:
        return f"keep {self.card}"


@dataclass(frozen=True, slots=True)
class KeepHand:
    which: int  # 0 or 1

    def __str__(self) -> str:
        return f"keep {('first', 'second')[self.which]}"


Move = Play | Mark | Use | Pass | KeepCard | KeepHand
