"""Puts a value on each legal move: exactly if it can, and otherwise from playouts."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ...core.chance import MAX_SEED, Chance
from ...core.errors import IllusionsError
from ...core.fields import Fields
from ..position import Phase, Position
from ..view import View
from .endgame import can_search
from .exact import MOST_CARDS, TooLarge, solve
from .knowledge import Knowledge
from .values import Analysis, Progress, Valued

if TYPE_CHECKING:
    from ..game import Prestige

_BEFORE_PLAY = (Phase.DRAFT, Phase.CHOOSE)


def analyse(
    game: Prestige, *, open_hands: bool = False, seed: int = 0, progress: Progress | None = None
) -> Analysis:
    """Every move of whoever is to move, from what that seat knows, or with all hands open."""
    if not isinstance(getattr(game, "position", None), Position):
        raise IllusionsError(f"The coach takes a game of Illusions of Prestige, not {game!r:.60}.")
    fields = Fields({"seed": seed})
    fields.whole("seed", range(MAX_SEED + 1), 0)
    fields.check()
    progress = progress or _quiet
    exact = solved(game, progress) if open_hands or game.over else None
    return exact or estimated(game, open_hands, seed, progress)


def solved(game: Prestige, progress: Progress) -> Analysis | None:
    """With open hands, if the search fits its budget."""
    view, position = game.view(game.to_move), game.position
    if game.over:
        return Analysis(view, (), exact=True)
    if can_solve(game):
        with suppress(TooLarge):
            table = replace(Knowledge.with_open_hands(position).table, seed=position.seed)
            return Analysis(view, solve(table, progress), exact=True, open_hands=True)
    return None


def can_solve(game: Prestige) -> bool:
    few = len(game.view(game.to_move).hand) <= MOST_CARDS[len(game.players)]
    return few and can_search(game.edition) and game.position.phase not in _BEFORE_PLAY


def estimated(
    game: Prestige, open_hands: bool, seed: int, progress: Progress, quick: bool = False
) -> Analysis:
    view = game.view(game.to_move)
    knowledge = Knowledge.with_open_hands(game.position) if open_hands else Knowledge.of(view)
    moves = _estimate(view, knowledge, seed, progress, quick)
    return Analysis(view, moves, exact=False, open_hands=open_hands)


def master_bot(view: View, chance: Chance) -> str:
    """The best move by a quick analysis."""
    if len(view.options) == 1:
        return str(view.options[0])
    moves = _estimate(view, Knowledge.of(view), chance.below(MAX_SEED), _quiet, quick=True)
    return Analysis(view, moves, exact=False).best.move


def _estimate(
    view: View, knowledge: Knowledge, seed: int, progress: Progress, quick: bool
) -> list[Valued]:
    from .fast.estimate import FULL, QUICK, estimate  # NumPy takes 0.1 s and 15 MB

    return estimate(knowledge, view.options, seed, QUICK if quick else FULL, progress)


def _quiet(_done: float) -> None:
    """For work that nobody is watching."""
