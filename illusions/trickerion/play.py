"""A move being carried out: the position as it changes, and the events that tell of it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..core.events import Event
from ..core.words import does, verb
from .board import Pending, Position
from .in_force import Applied, InForce, with_note
from .player import Player
from .powers import Power
from .terms import Stock
from .yields import with_windfall


@dataclass(frozen=True, slots=True, repr=False)
class Payment(Event):
    """A change of Fame, Coins or Shards. They change in no other way."""

    change: Stock = Stock()  # noqa: RUF009
    reason: str = ""


class Deed(NamedTuple):
    """An action that is complete, which a card, Prophecy or ability may follow up."""

    verb: str
    about: tuple[str, ...]
    number: int


class Play:
    def __init__(self, position: Position, seat: int = 0) -> None:
        self.board, self.seed, self.deck, self.special_cards, self.prophecies = position
        self.seat = seat
        self.events: list[Event] = []
        self.deeds: list[Deed] = []
        self.go_is_over = False
        self.by_chance = False  # whether the outcome rests on the seed or a face-down card
        self._untold: Applied = {}  # the next event names these
        self._told: Applied = {}

    @property
    def position(self) -> Position:
        return Position(self.board, self.seed, self.deck, self.special_cards, self.prophecies)

    @property
    def me(self) -> Player:
        return self.board.players[self.seat]

    @property
    def force(self) -> InForce:
        return InForce(self.board, self.seat, self._untold)

    @property
    def applied(self) -> list[Power]:
        """The powers that have made a difference to this move."""
        return list(self._told | self._untold)

    def apply(self, power: Power) -> None:
        self._untold.setdefault(power, "")

    def put_off(self) -> list[Power]:
        """The powers that the next event would have named, for a later move's event to name."""
        untold = list(self._untold)
        self._noted("")
        return untold

    def change(self, **fields: Any) -> None:
        self.board = replace(self.board, **fields)

    def change_go(self, **fields: Any) -> None:
        assert self.board.go
        self.change(go=self.board.go._replace(**fields))

    def update(self, player: Player, **fields: Any) -> None:
        self.board = self.board.with_player(player, **fields)

    def ask(self, step: str, *about: str, number: int = 0) -> None:
        self.change(pending=(*self.board.pending, Pending(step, about, number)))

    def answered(self) -> Pending:
        asked, *rest = self.board.pending
        self.change(pending=tuple(rest))
        return asked

    def report(self, verb: str, *about: str, number: int = 0) -> None:
        self.deeds.append(Deed(verb, about, number))

    def tell(self, kind: str, rule: str, text: str, opens: str = "") -> None:
        self.events.append(Event(kind, text, rule, opens=opens))

    def did(
        self, rule: str, act: str, rest: str, seat: int | None = None, kind: str = "action"
    ) -> None:
        name = self.board.players[self.seat if seat is None else seat].name
        self.events.append(Event(kind, f"{does(name, act)} {self._noted(rest)}.", rule, name))

    def confide(self, rule: str, act: str, secret: str, open_to_all: str = "") -> None:
        """The others hear only `open_to_all`, if that."""
        name = self.me.name
        text = open_to_all and f"{does(name, act)} {open_to_all}."
        self.events.append(Event(act, text, rule, name, f"{does(name, act)} {secret}."))

    def pay(self, seat: int, change: Stock, rule: str, reason: str, kind: str = "payment") -> None:
        """`reason` completes "for ..."."""
        self.settle(seat, with_windfall(self.force, change), rule, reason, kind)

    def settle(self, seat: int, change: Stock, rule: str, reason: str, kind: str) -> None:
        """Pay exactly this, except that nothing goes below 0 (T4)."""
        player, owing = self.board.players[seat], min(change) < 0 or kind == "price"
        change = Stock(*(max(by, -held) for by, held in zip(change, player.stock, strict=True)))
        self.update(player, stock=player.stock.plus(change))
        gained, lost = (Stock(*(max(0, sign * by) for by in change)) for sign in (1, -1))
        losing = verb(player.name, "lose" if lost.fame and kind != "price" else "spend")
        parts = [f"{losing} {lost}"] if any(lost) else []
        if any(gained):
            parts.append(f"{verb(player.name, 'gain')} {gained}")
        parts = parts or [f"{verb(player.name, 'pay' if owing else 'gain')} nothing"]
        reason = self._noted(reason)
        text = f"{player.name} {' and '.join(parts)} for {reason}."
        self.events.append(Payment(kind, text, rule, player.name, change=change, reason=reason))

    def _noted(self, text: str) -> str:
        text = with_note(text, self._untold)
        self._told |= self._untold
        self._untold.clear()
        return text
