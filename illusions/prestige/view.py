"""One seat's view. What the seat may not know is absent, not masked."""

from dataclasses import dataclass, fields
from functools import cached_property

from ..core.cards import NO_CARDS, Cards
from ..core.drawn import Drawn
from ..core.errors import IllusionsError
from . import narration, referee
from .moves import Move, Play
from .notation import read_move
from .position import OPPONENT_SEAT, InSight, Phase, Position, Seat
from .scoring import Score
from .sheet import Sheet
from .trick import Trick

_IN_SIGHT = tuple(field.name for field in fields(InSight))


@dataclass(frozen=True, kw_only=True, repr=False)
class View(InSight, Drawn):
    seat: int | None  # None for an onlooker
    hand_sizes: tuple[int, ...]
    hands_in_game: int
    hand: Cards = NO_CARDS
    drawn: Cards = NO_CARDS  # in the draft: the two to choose from
    set_aside: Cards = NO_CARDS  # those that this seat drew and did not keep
    # Solo: the second hand while choosing, and then what is left of the one not kept, in sorted
    # order. The player has seen those cards (P17), but not how they were shuffled.
    other_hand: Cards = NO_CARDS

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

    @property
    def me(self) -> Seat:
        if self.seat is None:
            raise IllusionsError('An onlooker has no seat. Name a player: game.view("Ada").')
        return self.seats[self.seat]

    @property
    def sheet(self) -> Sheet:
        return self.me.sheet

    @property
    def apprentices(self) -> int:
        return self.me.apprentices

    @property
    def won(self) -> Cards:
        return self.me.won

    @property
    def lost(self) -> Cards:
        return self.me.lost

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.turn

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
        return narration.prompt(self)

    def check(self, move: Move | str) -> Move:
        """The move, if it is legal. If not, the refusal is raised."""
        read = move if isinstance(move, Move) else read_move(move, self.edition)
        referee.check(self, read)
        return read

    def preview(self, move: Play) -> Trick:
        """The trick as it would be after a legal play."""
        self.check(move)
        return self.trick.with_play(self.seat or 0, self.me.name, move)
