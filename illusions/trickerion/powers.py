"""Special Assignment cards, Prophecies and abilities, as data. Each bends a rule in one of four
ways, and an action asks for them through `InForce` without knowing any by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from .cards import data_file

CARD, PROPHECY, ABILITY = "special_cards", "prophecies", "magicians"  # the kinds, and their files


class Change(NamedTuple):
    figure: str
    when: str = ""  # a circumstance that the action names, such as its own verb
    set: int | None = None
    times: int = 1
    add: int = 0

    def of(self, value: int) -> int:
        return (value if self.set is None else self.set) * self.times + self.add


class Gain(NamedTuple):
    """Fame: a fixed sum, or 1 for each of something."""

    fame: int = 0
    per: str = ""
    less: int = 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Power:
    id: str
    kind: str
    name: str
    text: str
    rule: str = "D63"
    ruling: str = ""
    on: tuple[str, ...]  # the moves beside which it is shown
    deck: str = ""  # a card's
    lasts: str = "action"  # a card's: or the whole "go", or the "week"
    magician: str = ""  # whose ability it is
    favourite: str = ""
    once_a_week: bool = False
    # 1. It changes figures.
    changes: tuple[Change, ...] = ()
    # 2. It switches on an exception to a rule.
    allows: str = ""
    # 3. It offers a move of its own.
    offers: str = ""
    # 4. It follows a deed: with Fame, with something that `then` happens, or with a question.
    after: str = ""
    when: str = ""
    gains: Gain | None = None
    then: str = ""
    asks: str = ""
    # For its own move or question:
    figures: Mapping[str, int] = field(default_factory=dict)
    paid_in: str = "coins"

    @property
    def label(self) -> str:
        return f"{self.name} Prophecy" if self.kind == PROPHECY else self.name


@cache
def powers(kind: str = "") -> Mapping[str, Power]:
    """All, or those of one kind."""
    if not kind:
        return {**powers(CARD), **powers(PROPHECY), **powers(ABILITY)}
    found = {}
    for key, each in data_file(kind).items():
        read = {
            "on": tuple(each["on"]),
            "changes": tuple(Change(**change) for change in each.get("changes", ())),
            "gains": Gain(**each["gains"]) if "gains" in each else None,
        }
        found[key] = Power(id=key, kind=kind, **each | read)
    return found


@cache
def power_behind(verb: str) -> Power | None:
    """The one whose own move or question this is."""
    return next((each for each in powers().values() if verb in (each.offers, each.asks)), None)


def deck_of(card: str) -> str:
    """In a view, a hidden card is only its deck's name. So is an ordinary Assignment card."""
    return powers()[card].deck if card in powers(CARD) else card


def magicians_of(category: str) -> list[Power]:
    return [each for each in powers(ABILITY).values() if each.favourite == category]
