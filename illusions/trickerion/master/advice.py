"""A hint: what the master bot would do in this go, and the plan behind it."""

from typing import NamedTuple

from ...core.chance import Chance
from ...core.words import listed
from ..board import Board, Phase, Position
from ..notation import Move, read_move
from ..spoken import in_words
from ..terms import called
from ..view import View
from .bot import master_bot
from .forecast import Act, Forecast
from .judge import Judge

_UNSAID = ("done", "pay")


class Advice(NamedTuple):
    moves: tuple[Move, ...]
    plan: str

    @property
    def steps(self) -> str:
        said = [move for move in self.moves if move.verb not in _UNSAID] or self.moves
        return " ".join(f"{in_words(move)}." for move in said)


def advice(view: View) -> Advice:
    """It rests on the view alone, so it stops at a draw or a roll."""
    moves, judge = [], Judge(view.board, view.me.seat)
    while True:
        moves.append(read_move(master_bot(view, Chance(0))))
        play = view.carry_out(moves[-1], Position(view.board, 0))
        if play.by_chance:
            break
        view = View(play.board, view.seat)
        if play.go_is_over or not view.my_turn:
            break
    plan = _plan(judge, view.board)
    if moves[0].verb == "idle":
        plan = f"Going out would gain that character nothing now. {plan}"
    return Advice(tuple(moves), plan)


def _plan(judge: Judge, at: Board) -> str:
    if at.phase is Phase.MAGICIANS:
        return "Start with a cheap trick and an Assistant, so as to put on a show early."
    future, week = judge.forecast(at, at.phase in (Phase.PERFORM, Phase.AFTER_SHOWS))
    said = []
    if week and week.show:
        billed = listed(act.trick.name for act in week.billed[week.show.id])
        said.append(f"This week, perform {week.show.id} with {billed}.")
    future.to_the_end()
    acts = [act for act in future.acts if act.shown]
    coming = [act for act in acts if act.learned or future.me.missing(act.trick)]
    if coming:
        said.append(_life_of(min(coming, key=lambda act: act.shown), future))
    elif acts and at.weeks_left and said:
        said.append("Then go on showing the tricks that you have.")
    elif acts and at.weeks_left:
        said.append(f"Go on preparing and showing {listed(act.trick.name for act in acts)}.")
    if not at.weeks_left:
        last = "Special cards" if at.rules.dark_alley else "characters"
        said.append(f"It is the last week, so keep what scores: Shards, Coins and {last}.")
    return " ".join(said) or "No new trick would repay its cost now, so gather what scores."


def _life_of(act: Act, future: Forecast) -> str:
    def when(week: int) -> str:
        return "this week" if week == future.at.turn else f"in week {week}"

    lacking = listed(f"{n} {called(each)}" for each, n in future.me.missing(act.trick).items())
    steps = [f"learn it {when(act.learned)}"] if act.learned else []
    steps += [f"buy {lacking} {when(act.bought)}"] if act.bought and lacking else []
    return (
        f"For {act.trick.name}: {', '.join([*steps, 'prepare it'])}, and show it {when(act.shown)}."
    )
