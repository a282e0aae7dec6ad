"""One seat's side of the game, and the referee, who sees no more than that."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from ..core.errors import IllegalMove
from ..core.words import listed, plural, whom
from . import (
    advertising,
    assignment,
    downtown,
    market,
    performance,
    placement,
    setup,
    theater,
    workshop,
)
from .action import Action
from .board import Board, Phase, Position
from .cards import tricks
from .notation import Move, read_move
from .play import Play
from .player import Player
from .terms import (
    DOWNTOWN,
    MANAGER,
    MARKET,
    THEATER,
    WORKSHOP,
    action_points,
    at_location,
    called,
)

_AT = {
    DOWNTOWN: downtown.ACTIONS,
    MARKET: market.ACTIONS,
    WORKSHOP: workshop.ACTIONS,
    THEATER: theater.ACTIONS,
}
_IN_PHASE: dict[Phase, tuple[Action, ...]] = {
    Phase.MAGICIANS: (setup.Favourite(),),
    Phase.SETUP: (setup.ReadyMade(), setup.PickTrick()),
    Phase.ENGINEERS: (setup.PickTrick(),),
    Phase.ADVERTISE: (advertising.Advertise(), advertising.Pass()),
    Phase.ASSIGN: (assignment.Assign(), assignment.FinishAssigning()),
    Phase.PLACE: (placement.Place(), placement.Idle()),
    Phase.PERFORM: (performance.Perform(),),
}
_STEPS: dict[str, tuple[Action, ...]] = {
    "pay": (market.Pay(), market.Bargain()),
    **{
        step.verb: (step(),)
        for step in (
            setup.PickComponent,
            setup.PickSpecialist,
            downtown.UseDie,
            market.Replace,
            workshop.Store,
            workshop.Swap,
            theater.Put,
            theater.Bonus,
        )
    },
}


@dataclass(frozen=True)
class View:
    board: Board  # others' assignments are blank until they are turned up
    seat: int | None

    @classmethod
    def of(cls, board: Board, seat: int | None) -> Self:
        if board.phase is Phase.ASSIGN:
            players = (
                p if p.seat == seat else replace(p, assigned=tuple((c, "") for c, _ in p.assigned))
                for p in board.players
            )
            board = replace(board, players=tuple(players))
        return cls(board, seat)

    @property
    def me(self) -> Player:
        return self.board.players[self.seat or 0]

    @property
    def my_turn(self) -> bool:
        return self.seat in self.board.waiting

    @property
    def actions(self) -> tuple[Action, ...]:
        """The kinds of move that are open now."""
        at = self.board
        if not self.my_turn:
            return ()
        if at.pending:
            return _STEPS[at.pending[0].step]
        return (*_AT[at.go.location], *placement.ANYWHERE) if at.go else _IN_PHASE[at.phase]

    @cached_property
    def offers(self) -> dict[Move, IllegalMove | None]:
        """All that is worth offering, each with what stands against it."""
        moves = (
            Move(a.verb, args) for a in self.actions for args in a.candidates(self.board, self.me)
        )
        return {move: self.objection(move) for move in moves}

    @property
    def legal_moves(self) -> list[str]:
        return [str(move) for move, objection in self.offers.items() if objection is None]

    def objection(self, move: Move | str) -> IllegalMove | None:
        try:
            self.check(move if isinstance(move, Move) else read_move(move))
        except IllegalMove as refusal:
            return refusal.with_traceback(None)
        return None

    def check(self, move: Move) -> Action:
        """Raises `IllegalMove`."""
        action = next((each for each in self.actions if each.verb == move.verb), None)
        if action is None:
            raise self._out_of_place(move.verb)
        go, cost = self.board.go, action.cost(move.args)
        if go and cost > go.points:
            reason = f"That takes {action_points(cost)}, and you have {go.points} left."
            raise IllegalMove("T29", reason)
        action.check(self.board, self.me, move.args)
        return action

    def carry_out(self, move: Move, position: Position) -> Play:
        action, play = self.check(move), Play(position, self.me.seat)
        if (go := play.board.go) and (cost := action.cost(move.args)):
            play.change(go=go._replace(points=go.points - cost))
        action.do(play, move.args)
        return play

    def supposing(self, move: Move) -> "View":
        """After a step within a go that involves no chance."""
        return View(self.carry_out(move, Position(self.board, 0)).board, self.seat)

    @property
    def formality(self) -> str | None:
        """The move to make if there is nothing to decide, discards aside."""
        at = self.board
        if not (at.go and (at.pending or not at.go.points)):
            return None
        moves = [move for move in self.legal_moves if not move.startswith("discard")]
        return moves[0] if len(moves) == 1 and not moves[0].startswith("put") else None

    def _out_of_place(self, verb: str) -> IllegalMove:
        at = self.board
        if at.phase is Phase.OVER:
            return IllegalMove("T1", "The last week has been played, so the game is over.")
        if not self.my_turn:
            return IllegalMove(_IN_PHASE[at.phase][0].rule, f"It is not your go. {self.prompt}")
        if at.pending:
            return IllegalMove(
                self.actions[0].rule_now(at), f"Finish what you have begun. {self.prompt}"
            )
        if verb == market.Bargain.verb:
            return IllegalMove("T41", "Bargaining is part of a Buy, so choose what to buy first.")
        for location, actions in _AT.items():
            for action in actions:
                if action.verb == verb and at.phase is Phase.PLACE:
                    where = f"{action.title} is done {at_location(location)}"
                    return IllegalMove("T29", f"{where}, by a character just placed there.")
        if verb in _STEPS:
            return IllegalMove("T29", f'"{verb}" finishes an action, and none has been begun.')
        if (
            at.phase is Phase.PLACE
            and not at.go
            and any(verb == a.verb for a in placement.ANYWHERE)
        ):
            return IllegalMove("T28", "Place a character first.")
        if at.go:
            return IllegalMove(
                "T29", f"Your {called(at.go.character)} is still at work. Say done first."
            )
        return IllegalMove("T2", f"That is not for this phase. {self.prompt}")

    @property
    def prompt(self) -> str:
        at = self.board
        if at.phase is Phase.OVER:
            return "The game is over."
        if not self.my_turn:
            return f"Waiting for {listed(whom(at.players[seat].name) for seat in at.waiting)}."
        if at.pending:
            return self._next_step()
        if go := at.go:
            points = action_points(go.points)
            return f"Your {called(go.character)} has {points} to spend {at_location(go.location)}."
        price = plural(at.position_of(self.me.seat), "Coin")
        return {
            Phase.MAGICIANS: "Choose your Magician, by their favourite kind of trick.",
            Phase.SETUP: "Take the ready-made start, or pick your own first trick.",
            Phase.ENGINEERS: "Your Engineer brings a second trick. Pick one.",
            Phase.ADVERTISE: f"Will you pay {price} to advertise, for {advertising.FAME} Fame?",
            Phase.ASSIGN: "In secret, choose where each character will go.",
            Phase.PLACE: "Place one character on an empty slot of its location.",
            Phase.PERFORM: "Choose the card to perform.",
        }[at.phase]

    def _next_step(self) -> str:
        step, about, number = self.board.pending[0]
        thing = next((tricks()[a].name if a in tricks() else called(a) for a in about), "")
        match step:
            case "pick component":
                whose = " for your Manager" if about[0] == MANAGER else ""
                return f"Pick free components{whose}, worth {plural(number, 'Coin')}."
            case "pick specialist":
                return "Pick your Specialist."
            case "use":
                return "Which Residence die turns to X?"
            case "store":
                return f"Where does {thing} go?"
            case "pay":
                return f"The price of {about[0]} {called(about[1])} is {plural(number, 'Coin')}."
            case "replace":
                return f"Which type will {thing} replace next week?"
            case "swap":
                return f"Which of the Manager's piles does {thing} swap with?"
            case "put":
                return f"Put the marker of {thing} on a slot of {about[1]}, and turn it."
        return "You have made a Link. Choose its bonus."
