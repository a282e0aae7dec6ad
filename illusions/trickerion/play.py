"""A move being carried out: the position as it changes, and the events that tell of it."""

from dataclasses import dataclass, replace
from typing import Any

from ..core.events import Event
from ..core.words import does, verb
from .board import Pending, Position
from .player import Player
from .terms import Stock


@dataclass(frozen=True, slots=True, repr=False)
class Payment(Event):
    """A change of Fame, Coins or Shards. They change in no other way."""

    change: Stock = Stock()  # noqa: RUF009
    reason: str = ""


class Play:
    def __init__(self, position: Position, seat: int = 0) -> None:
        self.board, self.seed, self.deck = position
        self.seat = seat
        self.events: list[Event] = []
        self.go_is_over = False

    @property
    def position(self) -> Position:
        return Position(self.board, self.seed, self.deck)

    @property
    def me(self) -> Player:
        return self.board.players[self.seat]

    def change(self, **fields: Any) -> None:
        self.board = replace(self.board, **fields)

    def update(self, player: Player, **fields: Any) -> None:
        self.board = self.board.with_player(player, **fields)

    def ask(self, step: str, *about: str, number: int = 0) -> None:
        self.change(pending=(*self.board.pending, Pending(step, about, number)))

    def answered(self) -> Pending:
        asked, *rest = self.board.pending
        self.change(pending=tuple(rest))
        return asked

    def tell(self, kind: str, rule: str, text: str, opens: str = "") -> None:
        self.events.append(Event(kind, text, rule, opens=opens))

    def did(
        self, rule: str, act: str, rest: str, seat: int | None = None, kind: str = "action"
    ) -> None:
        name = self.board.players[self.seat if seat is None else seat].name
        self.events.append(Event(kind, f"{does(name, act)} {rest}.", rule, name))

    def pay(self, seat: int, change: Stock, rule: str, reason: str, kind: str = "payment") -> None:
        """T4: nothing goes below 0. `reason` completes "for ..."."""
        player, owing = self.board.players[seat], min(change) < 0 or kind == "price"
        change = Stock(*(max(by, -held) for by, held in zip(change, player.stock, strict=True)))
        self.update(player, stock=player.stock.plus(change))
        gained, lost = (Stock(*(max(0, sign * by) for by in change)) for sign in (1, -1))
        losing = verb(player.name, "lose" if lost.fame else "spend")
        parts = [f"{losing} {lost}"] if any(lost) else []
        if any(gained):
            parts.append(f"{verb(player.name, 'gain')} {gained}")
        parts = parts or [f"{verb(player.name, 'pay' if owing else 'gain')} nothing"]
        text = f"{player.name} {' and '.join(parts)} for {reason}."
        self.events.append(Payment(kind, text, rule, player.name, change=change, reason=reason))
