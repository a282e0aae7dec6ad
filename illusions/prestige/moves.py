"""The kinds of move. `str(move)` is the spelling that the product writes."""

from dataclasses import dataclass

from ..core.cards import Card, Suit
from .editions.built import ByHand
from .editions.edition import Illusion


@dataclass(frozen=True, slots=True)
class Play:
    card: Card
    apprentices: int = 0
    illusion: Illusion | None = None
    names: Suit | None = None  # the suit named for a led joker, or for the illusion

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
    """An illusion used as a move of its own, with what it asks its user to choose."""

    illusion: Illusion
    cards: tuple[Card, ...] = ()
    seat: int | None = None
    prop: str | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, (self.illusion.id, _seat(self.seat), self.prop, *self.cards)))


@dataclass(frozen=True, slots=True)
class TableAction:
    """One step in carrying out an illusion by hand."""

    verb: str
    seat: int | None = None  # none stands for the undealt cards
    card: Card | None = None
    pile: str = ""
    by: int = 0
    prop: str = ""
    illusion: Illusion | None = None

    def __str__(self) -> str:
        ways = {"move": f"{self.card} to", "draw": "from"}
        place = _seat(self.seat) or (self.verb in ways and "stock")
        rest = self.pile, self.by and f"{self.by:+}", self.prop, self.illusion and self.illusion.id
        return " ".join(
            str(w) for w in ("table", self.verb, ways.get(self.verb), place, *rest) if w
        )


DONE = TableAction("done")


def _seat(seat: int | None) -> str:
    """By number, since a name could be read as anything."""
    return "" if seat is None else f"seat {seat + 1}"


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


Move = Play | Mark | Use | TableAction | Pass | KeepCard | KeepHand


def is_by_hand(move: Move) -> bool:
    """No bot makes such a move, and the coach cannot value it."""
    illusion = move.illusion if isinstance(move, Play | Use) else None
    return (
        isinstance(illusion.effect, ByHand)
        if illusion
        else isinstance(move, TableAction) and move != DONE
    )
