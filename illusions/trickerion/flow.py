"""The order of play (T2): after each go, on to the next decision."""

from . import advertising, assignment, opening, scoring, setup
from .alley import location, week
from .board import Phase
from .end_turn import end_turn
from .play import Play

_ORDER = list(Phase)


def advance(play: Play) -> None:
    while play.board.phase is not Phase.OVER:
        mover = _next_mover(play)
        play.change(mover=mover)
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
            return week.next_to_place(play)
        case Phase.BEFORE_SHOWS:
            return week.next_to_break_free(play.board)
        case Phase.PERFORM:
            return week.next_to_perform(play)
        case Phase.AFTER_SHOWS:
            return week.next_to_recover(play.board)
    return setup.next_to_choose(play.board)


def _next_phase(play: Play) -> None:
    ended, alley = play.board.phase, play.board.rules.dark_alley
    play.change(phase=_ORDER[_ORDER.index(ended) + 1])
    if ended is Phase.ENGINEERS:
        setup.finish(play)
        if alley:
            location.foretell(play)
        _open_week(play, 1)
    elif ended is Phase.ASSIGN:
        assignment.turn_up(play)
    elif ended is Phase.AFTER_SHOWS:
        (week.end_the_week if alley else end_turn)(play)
        if play.board.weeks_left:
            _open_week(play, play.board.turn + 1)  # T69
        else:
            scoring.score(play)


def _open_week(play: Play, turn: int) -> None:
    play.change(turn=turn, phase=Phase.ADVERTISE)
    opening.roll_dice(play)
    opening.set_initiative(play)
