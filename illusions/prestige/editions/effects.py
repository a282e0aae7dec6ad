"""What illusions do (P12). An edition names an effect and gives its parameters.

An effect is a frozen dataclass whose fields are its parameters. Subclassing with `name=` makes
it known to editions.
"""

from collections.abc import Iterable
from dataclasses import Field, asdict, dataclass, field, fields, replace
from typing import Any, ClassVar, Self

from ...core.cards import Card, Cards, Suit, named
from ...core.errors import IllusionsError
from ...core.fields import Fields
from ...core.words import quoted
from .words import AFTER_LOSING, WITH_A_CARD

EFFECTS: dict[str, type["Effect"]] = {}


@dataclass(frozen=True)
class Effect:
    name: ClassVar[str]
    title: ClassVar[str] = ""  # for the edition editor's menu

    def __init_subclass__(cls, name: str | None = None) -> None:
        if name is not None:
            if name in EFFECTS and EFFECTS[name].__module__.startswith("illusions."):
                raise IllusionsError(
                    f"Saved games rely on the effect {quoted(name)}. Rename yours."
                )
            cls.name = name
            EFFECTS[name] = cls

    @property
    def when(self) -> str:
        """Empty if it is never used."""
        return ""

    def describe(self) -> str:
        """What it does, in a sentence that fits on the sheet."""
        return (vars(type(self))["__doc__"] or "").strip().partition("\n")[0]

    def write(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def read(cls, table: Fields, *other_keys: str) -> Self:
        table.allow(*other_keys, *(parameter.name for parameter in fields(cls)))
        return cls(**{each.name: _read_parameter(table, each) for each in fields(cls)})


def _read_parameter(table: Fields, parameter: "Field[Any]") -> object:
    """A parameter is a flag, a whole number or text, going by its default."""
    key, default = parameter.name, parameter.default
    if isinstance(default, bool):
        return table.one_of(key, (True, False), default)
    if isinstance(default, int):
        return table.whole(key, parameter.metadata.get("range", range(-99, 100)), default)
    return table.text(key, str(default))


@dataclass(frozen=True)
class CardEffect(Effect):
    """An effect that goes with a card. Each hook's default changes nothing."""

    excuses_following: ClassVar[bool] = False
    counts_as_suit_led: ClassVar[bool] = False
    removes_winner: ClassVar[bool] = False  # the card that was winning can no longer win

    @property
    def when(self) -> str:
        return WITH_A_CARD

    def objection(self, card: Card, led: Suit | None, can_follow: bool) -> str | None:
        """Why it cannot go with this card: words that follow the illusion's name."""
        return None

    def value(self, value: int) -> int:
        """What its own card is worth, before apprentices."""
        return value

    def strength(self, value: int) -> int:
        """How every card in this trick is ranked. The strongest wins."""
        return value


@dataclass(frozen=True)
class Loser:
    """What an after-losing effect can see and change."""

    hand: Cards
    lost: Cards
    lead_claimed: bool  # an effect that sets this takes the lead


@dataclass(frozen=True)
class LosingEffect(Effect):
    """An effect that is offered after losing a trick (P13)."""

    @property
    def when(self) -> str:
        return AFTER_LOSING

    def choices(self, loser: Loser) -> Iterable[tuple[Card, ...]]:
        """The cards that a move may name, for each way to use it."""
        return [()]

    def objection(self, loser: Loser, cards: tuple[Card, ...]) -> str | None:
        """Why it cannot be used so: words that follow the illusion's name."""
        return "names no cards" if cards else None

    def apply(self, loser: Loser, cards: tuple[Card, ...]) -> Loser:
        raise NotImplementedError

    def tell(self, cards: tuple[Card, ...]) -> str:
        """What it did: words that follow "Ada uses it"."""
        return ""


@dataclass(frozen=True)
class TextOnly(Effect, name="text"):
    """An illusion whose effect the engine lacks: it is marked and scored, but never used."""

    title = "Text only: it is marked and scored"
    text: str = ""

    def describe(self) -> str:
        return self.text


@dataclass(frozen=True)
class BreakSuit(CardEffect, name="break_suit"):
    title = "Play another suit"
    excuses_following = True

    def describe(self) -> str:
        return "Play another suit although you could follow."

    def objection(self, card: Card, led: Suit | None, can_follow: bool) -> str | None:
        if led is None:
            return "cannot go with a lead, where any suit is allowed anyway"
        if card.suit is led:
            return f"goes only with a card that is not a {led.singular}"
        return None if can_follow else f"is not needed, because you hold no {led.plural}"


@dataclass(frozen=True)
class AddValue(CardEffect, name="add_value"):
    title = "Add to your card's value"
    amount: int = field(default=4, metadata={"range": range(1, 21)})

    def describe(self) -> str:
        return f"Add {self.amount} to your card when you lead or follow suit."

    def objection(self, card: Card, led: Suit | None, can_follow: bool) -> str | None:
        if led is None or card.suit is led:
            return None
        return f"goes only with a lead or a card of the suit led, {led.plural}"

    def value(self, value: int) -> int:
        return value + self.amount


@dataclass(frozen=True)
class RemoveWinner(CardEffect, name="remove_winner"):
    title = "Remove the winning card"
    removes_winner = True

    def describe(self) -> str:
        return "As you follow suit, the card winning so far can no longer win."

    def objection(self, card: Card, led: Suit | None, can_follow: bool) -> str | None:
        if led is None:
            return "cannot go with a lead, because no card is winning yet"
        return None if card.suit is led else f"goes only with a card of the suit led, {led.plural}"


@dataclass(frozen=True)
class ChangeSuit(CardEffect, name="change_suit"):
    title = "Count as the suit led"
    excuses_following = True
    counts_as_suit_led = True

    def describe(self) -> str:
        return "Your card of another suit counts as the suit led."

    def objection(self, card: Card, led: Suit | None, can_follow: bool) -> str | None:
        if led is None:
            return "cannot go with a lead, which sets the suit itself"
        return f"goes only with a card that is not a {led.singular}" if card.suit is led else None


@dataclass(frozen=True)
class TakeLead(LosingEffect, name="take_lead"):
    title = "After losing, take the lead"

    def describe(self) -> str:
        return "You lead the next trick."

    def objection(self, loser: Loser, cards: tuple[Card, ...]) -> str | None:
        if loser.lead_claimed:
            return "comes too late: an earlier loser of this trick has claimed the lead"
        return super().objection(loser, cards)

    def apply(self, loser: Loser, cards: tuple[Card, ...]) -> Loser:
        return replace(loser, lead_claimed=True)

    def tell(self, cards: tuple[Card, ...]) -> str:
        return " to lead the next trick"


@dataclass(frozen=True)
class SwapLost(LosingEffect, name="swap_lost"):
    title = "After losing, swap with a lost card"

    def describe(self) -> str:
        return "Swap a card in your hand with one in your lost pile."

    def choices(self, loser: Loser) -> Iterable[tuple[Card, ...]]:
        return [(held, lost) for held in loser.hand for lost in loser.lost]

    def objection(self, loser: Loser, cards: tuple[Card, ...]) -> str | None:
        if len(cards) != 2:
            return "names two cards: one from your hand, then one from your lost pile"
        if cards[0] not in loser.hand:
            return f"names a card from your hand first, and you do not hold the {cards[0].name}"
        if cards[1] not in loser.lost:
            return f"takes a card from your lost pile: {named(loser.lost, 'or')}"
        return None

    def apply(self, loser: Loser, cards: tuple[Card, ...]) -> Loser:
        down, up = cards
        hand, lost = loser.hand.without(down).plus(up), loser.lost.without(up).plus(down)
        return replace(loser, hand=hand, lost=lost)

    def tell(self, cards: tuple[Card, ...]) -> str:
        return f" to put down the {cards[0].name} and take back the {cards[1].name}"


BUILT_IN = frozenset(EFFECTS.values())  # those of format 1, which the coach's fast playouts know
