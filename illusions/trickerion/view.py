"""One seat's side of the game, and the referee, who sees no more than that."""

from dataclasses import dataclass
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
from .action import Action, Args
from .alley import location as alley
from .alley import moves as alley_moves
from .alley.extra import Extra
from .alley.reactions import follow_up
from .board import Board, Phase, Position
from .cards import tricks
from .in_force import InForce
from .notation import Move, read_move
from .play import Play
from .player import Player
from .powers import Power, power_behind
from .secrets import as_seen_by
from .terms import (
    ALLEY,
    CATEGORIES,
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
    ALLEY: alley.ACTIONS,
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
            theater.Lift,
            theater.Put,
            theater.Bonus,
        )
    },
    **alley_moves.STEPS,
}


@dataclass(frozen=True)
class View:
    board: Board  # without what this seat may not know
    seat: int | None

    @classmethod
    def of(cls, board: Board, seat: int | None) -> Self:
        return cls(as_seen_by(board, seat), seat)

    @property
    def me(self) -> Player:
        return self.board.players[self.seat or 0]

    @property
    def my_turn(self) -> bool:
        return self.seat in self.board.waiting

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        """The kinds of move that are open now."""
        at = self.board
        if not self.my_turn:
            return ()
        added = alley_moves.added(at, self.me) if at.rules.dark_alley else ()
        if at.pending:
            return (*_STEPS[at.pending[0].step], *added)
        usual = (*_AT[at.go.location], *placement.ANYWHERE) if at.go else self._of_the_phase
        return (*added, *usual)

    @property
    def _of_the_phase(self) -> tuple[Action, ...]:
        at = self.board
        if at.rules.dark_alley and at.phase in alley_moves.IN_PHASE:
            return alley_moves.IN_PHASE[at.phase]
        return _IN_PHASE[at.phase]

    def action(self, verb: str) -> Action:
        """Raises `IllegalMove` if no such move is open."""
        for action in self.actions:
            if action.verb == verb:
                return action
        raise self._out_of_place(verb)

    def foreseen(self, move: Move) -> list[str]:
        """What a card, Prophecy or ability would make of this move, short of anything by chance."""
        if not self.board.rules.dark_alley or self.objection(move):
            return []
        play = self.carry_out(move, Position(self.board, 0))
        named = (e.text for e in play.events if any(each.label in e.text for each in play.applied))
        return [] if play.by_chance else list(named)

    def cost_of(self, action: Action, args: Args = ()) -> int:
        """In action points, under the powers in force."""
        return action.cost_under(InForce(self.board, self.seat), args)

    def bearing_on(self, verb: str) -> list[Power]:
        """The cards, Prophecy and ability that could change this kind of move now."""
        counts_as = [each.counts_as for each in self.actions if each.verb == verb]
        in_force = InForce(self.board, self.seat).powers
        return [power for power in in_force if {verb, *counts_as}.intersection(power.on)]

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
        action = self.action(move.verb)
        go, cost = self.board.go, self.cost_of(action, move.args)
        if go and cost > go.points:
            reason = f"That takes {action_points(cost)}, and you have {go.points} left."
            raise IllegalMove("T29", reason)
        action.check(self.board, self.me, move.args)
        return action

    def carry_out(self, move: Move, position: Position) -> Play:
        action, play = self.check(move), Play(position, self.me.seat)
        if (go := play.board.go) and (cost := action.cost_under(play.force, move.args)):
            play.change_go(points=go.points - cost)
        if isinstance(action, Extra):
            play.apply(action.power)
        action.do(play, move.args)
        if play.board.rules.dark_alley:
            follow_up(play)
        return play

    def supposing(self, move: Move) -> "View":
        """After a step within a go that involves no chance."""
        return View(self.carry_out(move, Position(self.board, 0)).board, self.seat)

    @property
    def formality(self) -> str | None:
        """The move to make if there is nothing to decide, discards aside."""
        at = self.board
        if not (at.staging.asked or (at.go and (at.pending or not at.go.points))):
            return None
        moves = [move for move in self.legal_moves if not move.startswith("discard")]
        return moves[0] if len(moves) == 1 and not moves[0].startswith("put") else None

    def _out_of_place(self, verb: str) -> IllegalMove:
        at = self.board
        if at.phase is Phase.OVER:
            return IllegalMove("T1", "The last week has been played, so the game is over.")
        if not self.my_turn:
            return IllegalMove(self._of_the_phase[0].rule, f"It is not your go. {self.prompt}")
        if at.pending:
            return IllegalMove(
                self.actions[0].rule_now(at), f"Finish what you have begun. {self.prompt}"
            )
        power = power_behind(verb)
        if not at.rules.dark_alley and (power or verb in ("choose", "draw", "tell fortune")):
            return IllegalMove("D2", assignment.NOT_IN_THIS_GAME)
        if power:
            return IllegalMove(power.rule, f"That is not open to you now. It needs {power.name}.")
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
        if question := self.actions[0].question(at):
            return question
        if at.pending:
            return self._next_step()
        if go := at.go:
            points = action_points(go.points)
            return f"Your {called(go.character)} has {points} to spend {at_location(go.location)}."
        if at.second_go:
            return "You may place a second character now, or wait."
        if at.staging.card:
            return f"The card to perform is {at.staging.card}."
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
                return f"Which {'Residence' if about[0] in CATEGORIES else 'Inn'} die turns to X?"
            case "store":
                return f"Where does {thing} go?"
            case "replace":
                return f"Which type will {thing} replace next week?"
            case "swap":
                return f"Which of the Manager's piles does {thing} swap with?"
            case "lift":
                return f"{thing} is on that card twice. Which marker moves?"
            case "put":
                return f"Put the marker of {thing} on a slot of {about[1]}, and turn it."
        return "You have made a Link. Choose its bonus."
