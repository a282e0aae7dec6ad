"""One seat's side of the game: exactly what F3 to F8 let it know."""

from dataclasses import dataclass
from itertools import permutations
from typing import Self

from ..core.errors import IllegalMove
from ..core.words import listed, whom
from .cards import Card, Cards, in_order, total
from .house_rules import HouseRules
from .notation import Stack
from .position import DISMISS, KEEP, PLACES, OpenRound, Phase, Position, Round


@dataclass(frozen=True, kw_only=True)
class SeenRound(OpenRound):
    hand: Cards = ()
    stack: Cards = ()  # the one that this seat made
    seen: Cards = ()  # of the stack that it got, down to the card that it kept or is looking at
    choice: str = ""  # its own, until that is announced
    kept: tuple[Card | None, ...]  # by seat, where this seat can tell

    @classmethod
    def of(cls, now: Round, seat: int | None) -> Self:
        known = now.in_the_open()
        told = () if seat is None else (seat, now.receiver(seat))  # F8
        known["kept"] = tuple(
            now.kept(each) if now.phase is Phase.DONE or each in told else None
            for each in range(len(now.places))
        )
        if seat is None:
            return cls(**known)
        place = now.looking_at if (kept := now.places[seat]) is None else kept
        seen = () if now.phase is Phase.STACK else now.received(seat)[: place + 1]
        hand, stack, choice = now.hands[seat], now.stacks[seat], now.choices[seat]
        return cls(**known, hand=hand, stack=stack, seen=seen, choice=choice)


@dataclass(frozen=True, kw_only=True)
class View:
    players: tuple[str, ...]
    seat: int | None
    rules: HouseRules
    collections: tuple[Cards, ...]
    rounds: tuple[SeenRound, ...]  # the one being played comes last
    waiting: tuple[int, ...]
    deck_size: int
    dismissed_size: int

    @classmethod
    def of(cls, at: Position, seat: int | None) -> Self:
        return cls(
            players=at.start.players,
            seat=seat,
            rules=at.start.rules,
            collections=at.collections,
            rounds=tuple(SeenRound.of(each, seat) for each in at.rounds),
            waiting=at.round.waiting,
            deck_size=len(at.deck),
            dismissed_size=len(at.dismissed),
        )

    @property
    def round(self) -> SeenRound:
        return self.rounds[-1]

    @property
    def my_turn(self) -> bool:
        return self.seat in self.waiting

    @property
    def favor(self) -> dict[str, int]:
        return dict(zip(self.players, map(total, self.collections), strict=True))

    @property
    def legal_moves(self) -> list[str]:
        if not self.my_turn:
            return []
        if self.round.phase is Phase.STACK:
            return list(dict.fromkeys(str(Stack(order)) for order in permutations(self.round.hand)))
        return [KEEP, DISMISS]

    @property
    def prompt(self) -> str:
        now = self.round
        if now.phase is Phase.DONE:
            return "The game is over."
        if self.seat is None or not self.my_turn:
            return f"Waiting for {listed(whom(self.players[seat]) for seat in self.waiting)}."
        if now.phase is Phase.STACK:
            return f"Put three cards in order for {whom(self.players[now.receiver(self.seat)])}."
        risk = " Dismiss it, and you must keep the third." if now.looking_at else ""
        return f"{PLACES[now.looking_at].title()} card! Keep it, or dismiss it?{risk}"

    def check(self, move: Stack | str) -> None:
        """Raises `IllegalMove`. It sees only this view, so a refusal cannot give a card away."""
        now = self.round
        if now.phase is Phase.DONE:
            raise IllegalMove("F9", "The last round has been played, so the game is over.")
        if now.phase is Phase.STACK:
            self._check_stack(move)
        elif isinstance(move, Stack):
            raise IllegalMove("F4", "The stacks have been passed. Say keep or dismiss.")
        elif now.places[self.seat or 0] is not None:
            raise IllegalMove("F6", "You have kept a card, so the rest of your stack is gone.")
        elif not self.my_turn:
            raise IllegalMove("F5", "You have decided. All announce together, once all have.")

    def _check_stack(self, move: Stack | str) -> None:
        if not isinstance(move, Stack):
            raise IllegalMove("F4", "Nobody looks at a card until all the stacks are passed.")
        if not self.my_turn:
            raise IllegalMove("F3", "You have made your stack. Wait for the others.")
        if in_order(move.cards) != in_order(self.round.hand):
            mine = listed(card.name for card in self.round.hand)
            raise IllegalMove("F3", f"Your stack is made of your three cards, each once: {mine}.")
