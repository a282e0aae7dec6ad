"""The order of play (T2): after each go, on to the next decision."""

from . import advertising, assignment, opening, performance, placement, scoring, setup
from .board import Phase
from .end_turn import end_turn
from .play import Play

_ORDER = list(Phase)


def advance(play: Play) -> None:
    while play.board.phase is not Phase.OVER:
        play.change(mover=_next_mover(play))
        if play.board.waiting:
            return
        _next_phase(play)


def _next_mover(play: Play) -> int | None:
    match play.board.phase:
        case Phase.ADVERTISE:
            return advertising.next_to_advertise(play)
        case Phase.ASSIGN:
            return None
        case Phase.PLACE:
            return placement.next_to_place(play.board)
        case Phase.PERFORM:
            return performance.next_to_perform(play)
    return setup.next_to_choose(play.board)


def _next_phase(play: Play) -> None:
    ended = play.board.phase
    play.change(phase=_ORDER[_ORDER.index(ended) + 1])
    if ended is Phase.ENGINEERS:
        setup.finish(play)
        _open_week(play, 1)
    elif ended is Phase.ASSIGN:
        assignment.turn_up(play)
    elif ended is Phase.PERFORM:
        end_turn(play)
        if play.board.weeks_left:
            _open_week(play, play.board.turn + 1)  # T69
        else:
            scoring.score(play)


def _open_week(play: Play, turn: int) -> None:
    play.change(turn=turn, phase=Phase.ADVERTISE)
    opening.roll_dice(play)
    opening.set_initiative(play)
