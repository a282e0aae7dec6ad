"""Reads a move as people type it. Whether it is legal is the view's business."""

from dataclasses import dataclass

from ..core.errors import UnreadableMove
from ..core.words import folded, nearest, quoted
from .cards import Cards, read_cards
from .position import DISMISS, KEEP

_LONGEST_MOVE = 200
_EXAMPLES = 'The moves are "stack Moss3 Dew1 Thorn5" (top card first), "keep" and "dismiss".'


@dataclass(frozen=True)
class Stack:
    cards: Cards

    def __str__(self) -> str:
        return " ".join(("stack", *self.cards))


def read_move(typed: object) -> Stack | str:
    text = folded(typed) if isinstance(typed, str) and len(typed) <= _LONGEST_MOVE else ""
    word, _, rest = text.partition(" ")
    if text in (KEEP, DISMISS):
        return text
    if word == "stack":
        return Stack(read_cards(rest))
    near = "" if word in (KEEP, DISMISS) else nearest(word, ("stack", KEEP, DISMISS))
    raise UnreadableMove(f"{quoted(typed)} is not a move. {near or _EXAMPLES}")
