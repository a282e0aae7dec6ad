"""What an example or an exercise puts on show, and how much of the game it assumes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, IntEnum, auto
from typing import Any

from ...core.cards import Cards
from ...core.errors import IllusionsError
from ...core.words import quoted, suggestion
from ..editions.edition import Edition
from ..game import Prestige
from ..trick import Trick
from .box import TEACHING

YOU = "You"
NO_PROPS = Edition("Plain cards", (), {})


class Taught(IntEnum):
    """How far the course has come. Nothing later is dealt, drawn or mentioned."""

    TRICKS = auto()
    APPRENTICES = auto()
    PROPS = auto()
    ILLUSIONS = auto()
    SCORING = auto()
    JOKERS = auto()

    @classmethod
    def named(cls, name: "str | Taught") -> "Taught":
        known = {each.name.lower(): each for each in cls}
        if isinstance(name, Taught):
            return name
        if name not in known:
            raise IllusionsError(f"{quoted(name)} is not a topic. {suggestion(name, known)}")
        return known[name]

    @property
    def options(self) -> dict[str, Any]:
        """For `deal` and `set_up`: the engine itself leaves out what is not yet taught."""
        options: dict[str, Any] = {"jokers": self >= Taught.JOKERS}
        if self < Taught.APPRENTICES:
            options["apprentice_limit"] = 0
        if self < Taught.PROPS:
            options["edition"] = NO_PROPS
        elif edition := TEACHING.get():
            options["edition"] = edition.with_one_sheet()
        return options


class Show(Flag):
    NOTHING = 0
    TRICK = auto()
    HAND = auto()  # the player's own
    HANDS = auto()  # everyone's, face up
    RESERVES = auto()
    PILES = auto()
    SHEET = auto()
    SCORE = auto()


@dataclass(frozen=True)
class Scene:
    game: Prestige
    show: Show
    taught: Taught = Taught.JOKERS
    player: str | None = None  # whose hand and sheet; by default the first seat's
    rows: Mapping[str, Cards] = field(default_factory=dict)  # further cards, under these labels
    trick: Trick | None = None  # in place of the game's own
    notes: Sequence[str] = ()
    # While a score is counted: each source's points so far, and the cards being counted.
    tally: Mapping[str, int | None] = field(default_factory=dict)
    counting: Sequence[str] = ()


def position(
    seats: Mapping[str, Any], taught: "str | Taught" = Taught.JOKERS, **options: Any
) -> Prestige:
    """`set_up`, with only as much of the game as has been taught."""
    return Prestige.set_up(seats, **Taught.named(taught).options | options)


def ready(*illusions: str) -> dict[str, str]:
    """The `marked` of a seat on which these illusions are complete."""
    edition = TEACHING.get() or Edition.house()
    return {name: " ".join(edition.illusion(name).props) for name in illusions}
