"""One seat's view. What the seat may not know is absent, not masked."""

from dataclasses import dataclass, fields
from functools import cached_property
from itertools import filterfalse

from ..core.cards import Cards
from ..core.drawn import Drawn
from . import referee
from .moves import Move, Play, is_by_hand
from .notation import read_move
from .position import OPPONENT_SEAT, InSight, Phase, Position, SeatSight
from .scoring import Score
from .trick import Trick

_IN_SIGHT = tuple(field.name for field in fields(InSight))


@dataclass(frozen=True, kw_only=True, repr=False)
class View(SeatSight, Drawn):
    """With the moves that are open to the seat."""

    @classmethod
    def of(cls, position: Position, seat: int | None) -> "View":
        known = {name: getattr(position, name) for name in _IN_SIGHT}
        if seat is not None:
            known["hand"] = position.hands[seat]
            known["set_aside"] = position.set_aside[seat]
            if position.phase is Phase.DRAFT and position.turn == seat:
                known["drawn"] = Cards(position.stock[:2])
            if position.solo:
                known["other_hand"] = position.rules.in_order(position.hands[OPPONENT_SEAT])
            known["seen"] = _seen_by(seat, position) if position.shown else ()
        sizes, known["stock_size"] = tuple(map(len, position.hands)), len(position.stock)
        return cls(seat=seat, hand_sizes=sizes, hands_in_game=position.hands_in_game, **known)

    def __repr__(self) -> str:
        if self.seat is None:
            return f"<View of an onlooker. {self.prompt}>"
        return f"<View of {self.me.name}: {self.hand or 'no cards'}. {self.prompt}>"

    @cached_property
    def score(self) -> Score:
        return Score.of(self)

    @cached_property
    def options(self) -> tuple[Move, ...]:
        """The legal moves as objects. Of the table actions, which are too many, only "done"."""
        return tuple(referee.options(self))

    @cached_property
    def by_the_rules(self) -> tuple[Move, ...]:
        """Those that the engine can carry out itself, which bots and the coach choose from."""
        return (
            self.options if self.edition.is_plain else tuple(filterfalse(is_by_hand, self.options))
        )

    @property
    def legal_moves(self) -> list[str]:
        return [str(move) for move in self.options]

    @property
    def prompt(self) -> str:
        """Whose turn it is and what can be done."""
        return referee.prompt(self)

    def check(self, move: Move | str) -> Move:
        """The move, if it is legal. If not, the refusal is raised."""
        read = move if isinstance(move, Move) else read_move(move, self.edition)
        referee.check(self, read)
        return read

    def preview(self, move: Play) -> Trick:
        """The trick as it would be after a legal play."""
        self.check(move)
        return self.trick_with(self.seat or 0, move)


def _seen_by(seat: int, position: Position) -> tuple[Cards, ...]:
    """A card that has left a hand since went openly, or this seat saw it go."""
    seen = {
        (holder, card)
        for viewer, holder, cards in position.shown
        if viewer == seat
        for card in cards
    }
    return tuple(
        position.rules.in_order(card for card in hand if (holder, card) in seen)
        for holder, hand in enumerate(position.hands)
    )
