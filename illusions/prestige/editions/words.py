"""Words to build an illusion from: when it applies, what it counts, and on what condition."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields
from functools import partial
from typing import Any, NamedTuple, Self

from ...core.cards import Card, Suit
from ...core.fields import Fields

WITH_A_CARD, WITH_A_LEAD, WHEN_FOLLOWING = "with a card", "with a lead", "when following"
BEFORE_PLAYING, AFTER_LOSING, AFTER_WINNING = "before playing", "after losing", "after winning"
ALWAYS, AT_SCORING = "always", "at scoring"
CARD_TIMES = (WITH_A_CARD, WITH_A_LEAD, WHEN_FOLLOWING)
AFTER_A_TRICK = (AFTER_LOSING, AFTER_WINNING)
TURN_TIMES = (BEFORE_PLAYING, *AFTER_A_TRICK)  # at these it is a move of its own
TIMES = (*CARD_TIMES, *TURN_TIMES, ALWAYS, AT_SCORING)

Choices = range | Mapping[str, str]  # numbers, or each value with its words in a menu


def word(default: Any, label: str, choices: Choices) -> Any:
    """A field of a `Phrase`."""
    return field(default=default, metadata={"label": label, "choices": choices})


@dataclass(frozen=True)
class Phrase:
    """A few words that are chosen from menus. Files and the editor both go by its fields."""

    @classmethod
    def menus(cls) -> dict[str, tuple[str, Choices]]:
        return {
            each.name: (each.metadata["label"], each.metadata["choices"]) for each in fields(cls)
        }

    @classmethod
    def read(cls, table: Fields, *other_keys: str) -> Self:
        table.allow(*other_keys, *cls.menus())
        chosen = asdict(cls())
        for key, (_, choices) in cls.menus().items():
            if isinstance(choices, range):
                chosen[key] = table.whole(key, choices, chosen[key])
            else:
                chosen[key] = table.one_of(key, tuple(choices), chosen[key])
        return cls(**chosen)

    def unused(self) -> tuple[str, ...]:
        """The words that make no difference, given the others."""
        return ()


class Facts(NamedTuple):
    """What can be counted of one seat. All of it lies open, so no count gives a card away."""

    lost: Mapping[Suit, int]
    won: int
    apprentices: int
    complete: int
    card: Card | None = None  # being played, or just played
    value: int = 0  # printed on that


class Count(NamedTuple):
    one: str  # "for each ..."
    many: str
    of: Callable[[Facts], int]
    needs_a_card: bool = False


def _lost(suit: Suit, facts: Facts) -> int:
    return facts.lost[suit]


def _of_its_suit(facts: Facts) -> int:
    return facts.lost[facts.card.suit] if facts.card and facts.card.suit else 0


def _in_lost_pile(one: str, many: str, of: Callable[[Facts], int], card: bool = False) -> Count:
    return Count(f"{one} in your lost pile", f"{many} in your lost pile", of, card)


# Jokers are counted in no lost pile, as in P16.
COUNTS = {
    "lost cards": _in_lost_pile("card", "cards", lambda facts: sum(facts.lost.values())),
    **{f"lost {s.plural}": _in_lost_pile(s.singular, s.plural, partial(_lost, s)) for s in Suit},
    "lost of its suit": _in_lost_pile("card of its suit", "cards of its suit", _of_its_suit, True),
    "lost suits": _in_lost_pile("suit", "suits", lambda facts: sum(map(bool, facts.lost.values()))),
    "won cards": Count("card in your won pile", "cards in your won pile", lambda facts: facts.won),
    "apprentices": Count(
        "apprentice in reserve", "apprentices in reserve", lambda f: f.apprentices
    ),
    "complete illusions": Count("complete illusion", "complete illusions", lambda f: f.complete),
}
ONCE = "once"
PER = {ONCE: "No"} | {key: f"For each {count.one}" for key, count in COUNTS.items()}

_SUIT_OF_CARD = {f"card is a {suit.singular}": suit for suit in Suit}
_VALUE = "card's value"
_TESTED = {
    **{key: count.many.capitalize() for key, count in COUNTS.items()},
    _VALUE: "Your card's printed value",
    **{key: f"Your {key}" for key in _SUIT_OF_CARD},
}


def times(per: str, facts: Facts) -> int:
    return 1 if per == ONCE else COUNTS[per].of(facts)


def for_each(per: str) -> str:
    return "" if per == ONCE else f" for each {COUNTS[per].one}"


def needs_a_card(value: object) -> bool:
    """Of a word's value."""
    counted = COUNTS.get(str(value))
    return counted.needs_a_card if counted else value in (_VALUE, *_SUIT_OF_CARD)


@dataclass(frozen=True)
class Condition(Phrase):
    count: str = word("lost cards", "Only if", _TESTED)
    test: str = word(
        "at least", "Test", {each: each for each in ("at least", "at most", "exactly")}
    )
    number: int = word(1, "Number", range(15))

    def unused(self) -> tuple[str, ...]:
        return ("test", "number") if self.count in _SUIT_OF_CARD else ()

    def holds(self, facts: Facts) -> bool:
        if self.count in _SUIT_OF_CARD:
            return facts.card is not None and facts.card.suit is _SUIT_OF_CARD[self.count]
        found = facts.value if self.count == _VALUE else COUNTS[self.count].of(facts)
        tests = {"at least": found >= self.number, "at most": found <= self.number}
        return tests.get(self.test, found == self.number)

    def clause(self) -> str:
        """Words that follow "if"."""
        if self.count in _SUIT_OF_CARD:
            return f"your {self.count}"
        if self.count == _VALUE:
            return f"your card's printed value is {self.test} {self.number}"
        count = COUNTS[self.count]
        if self.number == 0 and self.test != "at least":
            return f"you have no {count.many}"
        return f"you have {self.test} {self.number} {count.one if self.number == 1 else count.many}"
