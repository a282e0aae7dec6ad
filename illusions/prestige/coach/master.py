"""The `master` bot: the best move by a quick analysis."""

from ...core.chance import MAX_SEED, Chance
from ...core.coach import unwatched
from ..position import Phase
from ..steady import steady_ranking
from ..view import View
from .knowledge import Knowledge
from .values import Valued

_CANDIDATES = 3


def master_bot(view: View, chance: Chance) -> str:
    if len(view.by_the_rules) == 1:
        return str(view.by_the_rules[0])
    from .fast.estimate import QUICK, estimate  # NumPy takes 0.1 s and 15 MB

    knowledge, seed = Knowledge.of(view), chance.below(MAX_SEED)
    if view.edition.is_quick_to_play:
        return max(estimate(knowledge, view.options, seed, QUICK, unwatched), key=_value).move
    # So few playouts can tell only a clear gain over what `steady` would do.
    ranked = steady_ranking(view)
    if view.phase is Phase.MARK:
        return str(ranked[0])
    moves = estimate(knowledge, ranked[:_CANDIDATES], seed, QUICK, unwatched)
    best = max(moves, key=_value)
    return best.move if best.value - moves[0].value > best.error / 2 else moves[0].move


def _value(valued: Valued) -> float:
    return valued.value
