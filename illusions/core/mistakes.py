"""The few decisions of a game that cost one player most, by any game's coach."""

from .coach import AnyAnalysis, Coach, Progress, unwatched
from .game import AnyGame

_FEW = 3
_WORTH_PRACTISING = 1  # points
_CLEARLY = 2  # times the error


def ranking_for(coach: Coach, after: AnyGame, progress: Progress = unwatched) -> AnyAnalysis:
    """That by which the last move is judged, from what its player knew before making it."""
    analysis = coach.analyse(after.undo(), by=after.last_mover, progress=progress)
    return analysis.beside(after.last_move)


def costliest(
    coach: Coach, game: AnyGame, player: str, progress: Progress = unwatched
) -> list[AnyGame]:
    """The moment after each, the worst first. One at most from a go of several small moves."""
    made = [each for each in game.history[1:] if each.last_mover == player]
    worst: dict[int, tuple[float, AnyGame]] = {}  # by where its go began
    go = done = 0

    def going(_: float) -> None:
        progress(done / len(made))

    for done, after in enumerate(made):
        before, move = after.undo(), after.last_move or ""
        go = go if before.goes_on else done
        if not before.view(player).legal_moves[1:] or coach.clears(before, player, move, going):
            continue
        ranking = ranking_for(coach, after, going)
        cost = ranking.cost(move)
        if cost >= max(_WORTH_PRACTISING, _CLEARLY * ranking.cost_error(move)):
            worst[go] = max(worst.get(go, (0, after)), (cost, after), key=lambda pair: pair[0])
    return [after for _, after in sorted(worst.values(), key=lambda pair: -pair[0])[:_FEW]]
