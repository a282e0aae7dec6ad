"""What lies on the table, for the default board to draw."""

from collections.abc import Sequence, Sized
from dataclasses import dataclass

from .cards import Card, Cards

# It stands in for a card that a seat may not see, and so has no rank or suit.
FACE_DOWN = str.__new__(Card, "??")
FACE_DOWN.rank, FACE_DOWN.suit, FACE_DOWN.name = "", None, "face-down card"


def face_down(cards: Sized) -> Cards:
    """As many cards, none of which can be told from another."""
    return tuple.__new__(Cards, [FACE_DOWN] * len(cards))


@dataclass(frozen=True)
class Zone:
    """A row of things under a label: playing cards, or words and numbers, which become tiles."""

    label: str
    things: Sequence[str]
    owner: int | None = None  # a seat, or else it lies in the middle
    lit: bool = False  # it stands out, as a winning card does

    def __post_init__(self) -> None:
        if isinstance(self.things, str) or not all(isinstance(t, str) for t in self.things):
            raise TypeError(f"The zone {self.label} needs a list of strings or cards.")
        if not isinstance(self.owner, int | None):
            raise TypeError(
                f"The owner of the zone {self.label} must be a seat, which is a number."
            )
