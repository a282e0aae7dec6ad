"""The game's fixed words and figures."""

from typing import NamedTuple

from ..core.words import listed, plural

PLAYER_COUNTS = range(2, 5)

CATEGORIES = ("mechanical", "spiritual", "escape", "optical")  # T3

DOWNTOWN, MARKET, WORKSHOP, THEATER, ALLEY = "downtown", "market", "workshop", "theater", "alley"
LOCATIONS = {
    DOWNTOWN: "Downtown",
    MARKET: "Market Row",
    WORKSHOP: "Workshop",
    THEATER: "Theater",
    ALLEY: "Dark Alley",
}
STREETS = (DOWNTOWN, MARKET, ALLEY)  # where slots differ
ASSIGNMENT_CARDS = {DOWNTOWN: 2, MARKET: 2, WORKSHOP: 2, THEATER: 3}  # T12
CARDS_WITH_THE_ALLEY = {DOWNTOWN: 1, MARKET: 1, WORKSHOP: 1, THEATER: 2, ALLEY: 1}  # D5
DECKS = (DOWNTOWN, MARKET, WORKSHOP, THEATER)  # of Special Assignment cards (D7)
GUEST_SLOTS = ("guest1", "guest2")  # beside a card's own: for D20, and for its copy (D68)

MAGICIAN, APPRENTICE = "magician", "apprentice"
SPECIALISTS = ENGINEER, MANAGER, ASSISTANT = "engineer", "manager", "assistant"
APPRENTICES = tuple(f"{APPRENTICE}{number}" for number in range(1, 5))  # T5
CHARACTERS = (MAGICIAN, *SPECIALISTS, *APPRENTICES)

SYMBOLS = ("spades", "hearts", "diamonds", "clubs")  # T12
MARKERS_OF_A_SYMBOL = 4
COMPONENT_SLOTS, MANAGER_SLOTS, TRICK_SLOTS, LARGEST_PILE = 6, 2, 3, 3  # T18, T19, T21

BLANK, ANY = "x", "any"
_RESIDENCE, _BANK = (*CATEGORIES, ANY, BLANK), ("3", "4", "4", "5", "6", BLANK)
DICE = {  # T24
    "residence-a": _RESIDENCE,
    "residence-b": _RESIDENCE,
    "inn-a": (*SPECIALISTS, BLANK, BLANK, BLANK),
    "inn-b": (*[APPRENTICE] * 5, BLANK),
    "bank-a": _BANK,
    "bank-b": _BANK,
}


class Day(NamedTuple):
    """T50."""

    points: int  # added to a backstage character's
    pay: int  # added to each trick's Fame, and to its Coins


DAYS = {"thursday": Day(1, -1), "friday": Day(0, 0), "saturday": Day(0, 0), "sunday": Day(-1, 1)}
STAGE = "stage"


class Stock(NamedTuple):
    fame: int = 0
    coins: int = 0
    shards: int = 0

    def plus(self, other: "Stock") -> "Stock":
        return Stock(self.fame + other.fame, self.coins + other.coins, self.shards + other.shards)

    def __neg__(self) -> "Stock":
        return Stock(-self.fame, -self.coins, -self.shards)

    def __str__(self) -> str:
        parts = (f"{self.fame} Fame", plural(self.coins, "Coin"), plural(self.shards, "Shard"))
        return listed(part for part, count in zip(parts, self, strict=True) if count) or "nothing"


def role(character: str) -> str:
    """'apprentice' for 'apprentice2'."""
    return character.rstrip("1234")


def base_points(character: str) -> int:
    """T5."""
    return 3 if character == MAGICIAN else 2 if character in SPECIALISTS else 1


def called(word: str) -> str:
    """A character, die, category, day or component as a name: 'Apprentice 2', 'Bank A'."""
    return word.replace("-", " ").replace(APPRENTICE, f"{APPRENTICE} ").strip().title()


def the(character: str) -> str:
    """'the Magician', but 'Apprentice 2'."""
    return called(character) if character in APPRENTICES else f"the {called(character)}"


def at_location(location: str) -> str:
    outdoors = {DOWNTOWN: "Downtown", MARKET: "on Market Row"}
    return outdoors.get(location, f"in the {LOCATIONS[location]}")


def action_points(count: int) -> str:
    return plural(count, "action point")
