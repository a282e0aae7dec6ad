"""Two effects for the owner of another box: one built from words, and one done by hand."""

import re
from collections import Counter
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar

from ...core.fields import Fields
from ...core.words import capital, counted, listed, plural, quoted
from .deeds import DEEDS, AnySuit, AsSuitLed, Deed, HoldMore, LowestWins, Points, Power, Vanish
from .effects import Effect
from .words import (
    AFTER_A_TRICK,
    ALWAYS,
    AT_SCORING,
    BEFORE_PLAYING,
    CARD_TIMES,
    TIMES,
    TURN_TIMES,
    WITH_A_CARD,
    Condition,
    Facts,
    needs_a_card,
)

D = TypeVar("D", bound=Deed)

MOST_DEEDS = 3
COSTS = range(10)
PAID_IN = ("apprentices", "points")
UNASKED = (ALWAYS, AT_SCORING)  # at these times nobody decides to use it
HAS_A_CARD = (*CARD_TIMES, *AFTER_A_TRICK, ALWAYS)
BY_HAND_TIMES = (WITH_A_CARD, *TURN_TIMES, AT_SCORING)


@dataclass(frozen=True)
class Built(Effect, name="built"):
    title = "Build it from a few words"
    time: str = WITH_A_CARD
    deeds: tuple[Deed, ...] = ()
    only_if: Condition | None = None
    cost: int = 0
    paid_in: str = "apprentices"

    @property
    def when(self) -> str:
        return self.time

    @property
    def price(self) -> str:
        in_points = self.paid_in == "points"
        return plural(self.cost, "point") if in_points else counted(self.cost, "apprentice")

    def describe(self) -> str:
        clauses = [f"pay {self.price}"] if self.cost else []
        clauses += [deed.clause() for deed in self.deeds]
        condition = f"if {self.only_if.clause()}, " if self.only_if else ""
        return capital(f"{condition}{', and '.join(clauses)}.")

    def deed(self, kind: type[D]) -> D | None:
        return next((deed for deed in self.deeds if isinstance(deed, kind)), None)

    @cached_property
    def asks_for(self) -> frozenset[str]:
        return frozenset(each for deed in self.deeds for each in deed.asks_for())

    def applies(self, facts: Facts) -> bool:
        return self.only_if is None or self.only_if.holds(facts)

    def price_in(self, kind: str) -> int:
        return self.cost if self.paid_in == kind else 0

    def on_card(self, power: Power, facts: Facts) -> Power:
        for deed in self.deeds if self.applies(facts) else ():
            power = deed.on_card(power, facts)
        return power

    def at_scoring(self, facts: Facts) -> int:
        deeds = self.deeds if self.time == AT_SCORING and self.applies(facts) else ()
        return sum(deed.worth(facts) for deed in deeds if isinstance(deed, Points))

    # The same questions as a `CardEffect` answers

    @cached_property
    def excuses_following(self) -> bool:
        return bool(self.deed(AnySuit) or self.deed(AsSuitLed))

    @cached_property
    def counts_as_suit_led(self) -> bool:
        return self.deed(AsSuitLed) is not None

    @cached_property
    def removes_winner(self) -> bool:
        return self.deed(Vanish) is not None

    @cached_property
    def lowest_wins(self) -> bool:
        return self.deed(LowestWins) is not None

    # Files

    def write(self) -> dict[str, Any]:
        keys: dict[str, Any] = {"when": self.time}
        keys |= {"only_if": asdict(self.only_if)} if self.only_if else {}
        keys |= {"cost": self.cost, "paid_in": self.paid_in} if self.cost else {}
        return keys | {"does": [{"what": deed.key, **asdict(deed)} for deed in self.deeds]}

    @classmethod
    def read(cls, fields: Fields, *other_keys: str) -> Self:
        fields.allow(*other_keys, "when", "only_if", "cost", "paid_in", "does")
        fields.require("when")
        when, tables = fields.one_of("when", TIMES, ""), fields.tables("does")
        if not 0 < len(tables) <= MOST_DEEDS:
            fields.defect("does", f"an illusion does 1 to {MOST_DEEDS} things.")
        deeds = tuple(filter(None, map(_read_deed, tables[:MOST_DEEDS])))
        only_if = Condition.read(fields.table("only_if")) if "only_if" in fields else None
        cost = fields.whole("cost", COSTS, 0)
        paid_in = fields.one_of("paid_in", PAID_IN, PAID_IN[0])
        built = cls(when or WITH_A_CARD, deeds, only_if, cost, paid_in if cost else PAID_IN[0])
        for key, fault in built._faults() if when else ():
            fields.defect(key, fault)
        return built

    def _faults(self) -> list[tuple[str, str]]:
        faults = []
        for deed in self.deeds:
            if self.time not in deed.whens:
                fitting = listed(map(quoted, deed.whens), "or")
                faults.append(("does", f"{quoted(deed.title)} works only {fitting}."))
        if self.cost and self.time in UNASKED:
            faults.append(("cost", "nothing is paid for an illusion that works by itself."))
        # How many apprentices a seat may hold does not depend on a card.
        cardless = self.time not in HAS_A_CARD or self.deed(HoldMore)
        for key, phrase in (("only_if", self.only_if), *(("does", deed) for deed in self.deeds)):
            words = (
                (value for name, value in asdict(phrase).items() if name not in phrase.unused())
                if phrase
                else ()
            )
            if cardless and any(map(needs_a_card, words)):
                faults.append((key, "speaks of your card, and at that time there is none."))
        asked = Counter(each for deed in self.deeds for each in deed.asks_for())
        if asked["cards"] > 1 or asked["suit"] > 1 or (asked["player"] and asked["rival"]):
            faults.append(
                ("does", "asks for two choices of the same sort, and a move has room for one.")
            )
        kinds = [deed.key for deed in self.deeds if deed.key not in _MAY_REPEAT]
        if len(set(kinds)) < len(kinds):
            faults.append(("does", "has the same thing twice."))
        return faults


_MAY_REPEAT = ("change value", "outcome", "points")


def _read_deed(fields: Fields) -> Deed | None:
    fields.require("what")
    key = fields.one_of("what", tuple(DEEDS), "")
    return DEEDS[key].read(fields, "what") if key else None


@dataclass(frozen=True)
class ByHand(Effect, name="by_hand"):
    """Its user carries its text out with table actions."""

    title = "Carry it out by hand"
    excuses_following: ClassVar[bool] = True  # its text may, and the table can see what is played
    counts_as_suit_led: ClassVar[bool] = False
    removes_winner: ClassVar[bool] = False
    time: str = BEFORE_PLAYING
    text: str = ""

    @property
    def when(self) -> str:
        return self.time

    def describe(self) -> str:
        """Without the time, which is shown before it anyway."""
        text = re.sub(rf"^{self.time}[,:] *", "", self.text, flags=re.I).rstrip(".")
        return f"{capital(text)} (by hand)."

    def write(self) -> dict[str, Any]:
        return {"when": self.time, "text": self.text}

    @classmethod
    def read(cls, fields: Fields, *other_keys: str) -> Self:
        fields.allow(*other_keys, "when", "text")
        if not (text := fields.text("text").strip()):
            fields.defect("text", "is missing. Copy what the sheet says.")
        return cls(fields.one_of("when", BY_HAND_TIMES, BEFORE_PLAYING), text)
