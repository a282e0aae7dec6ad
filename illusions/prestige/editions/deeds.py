"""What a built illusion can do. Each deed has a few words of its own, and says itself in a clause.

Those that go with a card work through `Power`. `performing.py` carries out the others.
"""

from dataclasses import dataclass, replace
from typing import ClassVar

from ...core.cards import Suit
from ...core.words import counted, plural
from .words import (
    AFTER_A_TRICK,
    ALWAYS,
    AT_SCORING,
    BEFORE_PLAYING,
    CARD_TIMES,
    ONCE,
    PER,
    TURN_TIMES,
    WHEN_FOLLOWING,
    WITH_A_CARD,
    WITH_A_LEAD,
    Facts,
    Phrase,
    for_each,
    times,
    word,
)

DEEDS: dict[str, type["Deed"]] = {}
YOU, A_RIVAL, EVERY_RIVAL, EVERYONE = "you", "a rival", "every rival", "everyone"
NAMED = "named"

_ON_ANY_CARD = (*CARD_TIMES, ALWAYS)
_NOT_A_LEAD = (WITH_A_CARD, WHEN_FOLLOWING)
_RIVALS = {A_RIVAL: "One rival", EVERY_RIVAL: "Every rival"}
_SUITS = {NAMED: "You name it"} | {suit.plural: suit.plural.capitalize() for suit in Suit}


@dataclass(frozen=True)
class Power:
    """What illusions make of one card."""

    value: int | None = None  # in place of the printed one
    own_rate: int = 1  # what each apprentice adds to it
    rivals_rate: int = 1  # and to the cards that follow it
    wins_ties: bool = False
    outcomes: tuple["Outcome", ...] = ()


NO_POWER = Power()


@dataclass(frozen=True)
class Deed(Phrase):
    key: ClassVar[str]  # in files
    title: ClassVar[str]  # in the editor's menu
    whens: ClassVar[tuple[str, ...]]
    only_if_it_can_win: ClassVar[bool] = False  # it does nothing for a card of another suit

    def __init_subclass__(cls, key: str = "") -> None:
        if key:
            cls.key, DEEDS[key] = key, cls

    def clause(self) -> str:
        raise NotImplementedError

    def asks_for(self) -> tuple[str, ...]:
        """What its user chooses, of "suit", "rival", "player", "prop" and "cards"."""
        return ()

    def on_card(self, power: Power, facts: Facts) -> Power:
        return power


# With a card


@dataclass(frozen=True)
class ChangeValue(Deed, key="change value"):
    title, whens, only_if_it_can_win = "Change your card's value", _ON_ANY_CARD, True
    how: str = word(
        "more",
        "It is worth",
        {
            "more": "More, by the amount",
            "less": "Less, by the amount",
            "exactly": "Exactly the amount",
            "reversed": "The amount minus its value",
        },
    )
    amount: int = word(2, "Amount", range(1, 21))
    per: str = word(ONCE, "Multiplied", PER)

    def unused(self) -> tuple[str, ...]:
        return () if self.how in ("more", "less") else ("per",)

    def clause(self) -> str:
        worth = {"exactly": f"{self.amount}", "reversed": f"{self.amount} less its value"}
        by = f"{self.amount} {self.how}{for_each(self.per)}"
        return f"your card is worth {worth.get(self.how, by)}"

    def on_card(self, power: Power, facts: Facts) -> Power:
        now, by = (
            facts.value if power.value is None else power.value,
            self.amount * times(self.per, facts),
        )
        worth = {
            "more": now + by,
            "less": now - by,
            "exactly": self.amount,
            "reversed": self.amount - now,
        }
        return replace(power, value=max(0, min(99, worth[self.how])))


@dataclass(frozen=True)
class LowestWins(Deed, key="lowest wins"):
    title, whens = "The lowest card wins", CARD_TIMES

    def clause(self) -> str:
        return "the lowest card of the suit led wins this trick"


@dataclass(frozen=True)
class WinTies(Deed, key="win ties"):
    title, whens, only_if_it_can_win = "Win ties", _ON_ANY_CARD, True

    def clause(self) -> str:
        return "your card wins ties"

    def on_card(self, power: Power, facts: Facts) -> Power:
        return replace(power, wins_ties=True)


@dataclass(frozen=True)
class _WithASuit(Deed):
    suit: str = word(NAMED, "Which suit", _SUITS)

    def asks_for(self) -> tuple[str, ...]:
        return ("suit",) if self.suit == NAMED else ()

    def suit_with(self, named: Suit | None) -> Suit | None:
        return named if self.suit == NAMED else Suit[self.suit.upper()]


@dataclass(frozen=True)
class SetSuit(_WithASuit, key="set the suit"):
    title, whens = "Set the suit to follow", (WITH_A_LEAD,)

    def clause(self) -> str:
        if self.suit == NAMED:
            return "name the suit that the others must follow, which your card counts as"
        return f"the others must follow {self.suit}, which your card counts as"


@dataclass(frozen=True)
class Trump(_WithASuit, key="trump"):
    title, whens = "Make a suit trumps", (WITH_A_LEAD,)

    def clause(self) -> str:
        what = "name a trump suit" if self.suit == NAMED else f"{self.suit} are trumps"
        return f"{what} for this trick"


@dataclass(frozen=True)
class ApprenticeRate(Deed, key="apprentices count"):
    title, whens = "Change what apprentices add", _ON_ANY_CARD
    whose: str = word(
        YOU, "Whose", {YOU: "Yours", EVERY_RIVAL: "Those of later players", EVERYONE: "Both"}
    )
    each: int = word(2, "Each adds (0 forbids them)", range(6))

    def clause(self) -> str:
        if not self.each:
            who = {
                YOU: "you may not",
                EVERY_RIVAL: "nobody after you may",
                EVERYONE: "from your card on, nobody may",
            }
            return f"{who[self.whose]} add apprentices in this trick"
        where = {
            YOU: "your card",
            EVERY_RIVAL: "later cards in this trick",
            EVERYONE: "your card and later ones in this trick",
        }
        return f"each apprentice adds {self.each} to {where[self.whose]}"

    def on_card(self, power: Power, facts: Facts) -> Power:
        own = power.own_rate if self.whose == EVERY_RIVAL else self.each
        return replace(
            power, own_rate=own, rivals_rate=power.rivals_rate if self.whose == YOU else self.each
        )


@dataclass(frozen=True)
class Outcome(Deed, key="outcome"):
    title, whens = "If your card wins, or loses…", _ON_ANY_CARD
    result: str = word("wins", "If it", {"wins": "Wins", "loses": "Loses"})
    then: str = word(
        "mark",
        "Then",
        {
            "mark": "Mark its props",
            "other pile": "It goes to your other pile",
            "apprentices": "Take apprentices",
            "points": "Score points",
        },
    )
    amount: int = word(1, "How many", range(1, 11))

    def unused(self) -> tuple[str, ...]:
        return ("amount",) if self.then in ("mark", "other pile") else ()

    def clause(self) -> str:
        wins = self.result == "wins"
        then = {
            "mark": "you mark its props " + ("all the same" if wins else "twice"),
            "other pile": f"it goes to your {'lost' if wins else 'won'} pile",
            "apprentices": f"you take {counted(self.amount, 'extra apprentice')}",
            "points": f"you score {plural(self.amount, 'extra point')}",
        }
        return f"if your card {self.result}, {then[self.then]}"

    def on_card(self, power: Power, facts: Facts) -> Power:
        return replace(power, outcomes=(*power.outcomes, self))


@dataclass(frozen=True)
class AnySuit(Deed, key="any suit"):
    title, whens = "You need not follow suit", _NOT_A_LEAD

    def clause(self) -> str:
        return "you need not follow suit"


@dataclass(frozen=True)
class AsSuitLed(Deed, key="count as the suit led"):
    title, whens = "Count as the suit led", _NOT_A_LEAD

    def clause(self) -> str:
        return "your card counts as the suit led"


@dataclass(frozen=True)
class Vanish(Deed, key="remove the winner"):
    title, whens, only_if_it_can_win = "Remove the winning card", _NOT_A_LEAD, True

    def clause(self) -> str:
        return "the card winning so far can no longer win"


# As a move of its own


@dataclass(frozen=True)
class Swap(Deed, key="swap"):
    title, whens = "Swap a card with one in a pile", TURN_TIMES
    pile: str = word("lost", "Which pile", {"lost": "Lost pile", "won": "Won pile"})
    whose: str = word(YOU, "Whose", {YOU: "Yours", A_RIVAL: "A rival's"})

    def clause(self) -> str:
        whose = "your" if self.whose == YOU else "a rival's"
        return f"swap a card in your hand with one in {whose} {self.pile} pile"

    def asks_for(self) -> tuple[str, ...]:
        return ("cards",) if self.whose == YOU else ("rival", "cards")


@dataclass(frozen=True)
class Look(Deed, key="look"):
    title, whens = "Look at a hand", TURN_TIMES
    whose: str = word(A_RIVAL, "Whose", _RIVALS)

    def clause(self) -> str:
        return f"look at {'one' if self.whose == A_RIVAL else 'every'} rival's hand"

    def asks_for(self) -> tuple[str, ...]:
        return ("rival",) if self.whose == A_RIVAL else ()


@dataclass(frozen=True)
class Trade(Deed, key="trade"):
    title, whens = "Trade a card with a rival", TURN_TIMES

    def clause(self) -> str:
        return "give a rival a card for one from their hand at random"

    def asks_for(self) -> tuple[str, ...]:
        return "rival", "cards"


@dataclass(frozen=True)
class PlayLast(Deed, key="play last"):
    title, whens = "Play last", (BEFORE_PLAYING,)

    def clause(self) -> str:
        return "play last in this trick"


@dataclass(frozen=True)
class TakeApprentices(Deed, key="take apprentices"):
    title, whens = "Take apprentices", TURN_TIMES
    amount: int = word(1, "How many", range(1, 10))
    source: str = word(A_RIVAL, "From", {"the supply": "The supply"} | _RIVALS)

    def clause(self) -> str:
        return f"take {counted(self.amount, 'apprentice')} from {self.source}"

    def asks_for(self) -> tuple[str, ...]:
        return ("rival",) if self.source == A_RIVAL else ()


@dataclass(frozen=True)
class MarkMore(Deed, key="mark"):
    title, whens = "Mark more props", AFTER_A_TRICK
    props: str = word(
        "one",
        "Which",
        {
            "one": "One of your choice",
            "winning card": "Those of the winning card",
            "other cards": "Those of all the other cards",
        },
    )

    def clause(self) -> str:
        return {
            "one": "mark one more prop, of your choice",
            "winning card": "mark the props of the winning card",
            "other cards": "mark the props of all the other cards in the trick",
        }[self.props]

    def asks_for(self) -> tuple[str, ...]:
        return ("prop",) if self.props == "one" else ()


@dataclass(frozen=True)
class SetLead(Deed, key="lead"):
    title, whens = "Decide who leads next", AFTER_A_TRICK
    who: str = word(NAMED, "Who leads", {NAMED: "Whoever you choose", YOU: "You"})

    def clause(self) -> str:
        return "choose who leads next" if self.who == NAMED else "you lead the next trick"

    def asks_for(self) -> tuple[str, ...]:
        return ("player",) if self.who == NAMED else ()


@dataclass(frozen=True)
class Points(Deed, key="points"):
    title, whens = "Score points", (*TURN_TIMES, AT_SCORING)
    amount: int = word(1, "Points", range(1, 21))
    per: str = word(ONCE, "Multiplied", PER)

    def clause(self) -> str:
        return f"score {plural(self.amount, 'point')}{for_each(self.per)}"

    def worth(self, facts: Facts) -> int:
        return self.amount * times(self.per, facts)


@dataclass(frozen=True)
class Penalty(Deed, key="penalty"):
    title, whens = "Make a rival lose points", TURN_TIMES
    whom: str = word(A_RIVAL, "Who", _RIVALS)
    amount: int = word(1, "Points", range(1, 21))

    def clause(self) -> str:
        return f"{self.whom} loses {plural(self.amount, 'point')}"

    def asks_for(self) -> tuple[str, ...]:
        return ("rival",) if self.whom == A_RIVAL else ()


# Always


@dataclass(frozen=True)
class HoldMore(Deed, key="hold apprentices"):
    title, whens = "Hold more apprentices", (ALWAYS,)
    limit: int = word(5, "How many", range(1, 10))

    def clause(self) -> str:
        return f"you may hold {counted(self.limit, 'apprentice')}"
