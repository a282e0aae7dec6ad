"""The `master` bot: the best move by a quick analysis."""

from ...core.chance import MAX_SEED, Chance
from ...core.coach import unwatched
from ..view import View
from .knowledge import Knowledge


def master_bot(view: View, chance: Chance) -> str:
    if len(view.options) == 1:
        return str(view.options[0])
    from .fast.estimate import QUICK, estimate  # NumPy takes 0.1 s and 15 MB

    moves = estimate(Knowledge.of(view), view.options, chance.below(MAX_SEED), QUICK, unwatched)
    return max(moves, key=lambda each: each.value).move
