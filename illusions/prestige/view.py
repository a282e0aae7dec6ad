"""One seat's view. What the seat may not know is absent, not masked."""

from dataclasses import dataclass, fields
from functools import cached_property

from ..core.cards import Cards
from ..core.drawn import Drawn
from . import referee
from .moves import Move, Play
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
        sizes = tuple(map(len, position.hands))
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
        """The legal moves as objects."""
        return tuple(referee.options(self))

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
        return self.trick.with_play(self.seat or 0, self.me.name, move)
