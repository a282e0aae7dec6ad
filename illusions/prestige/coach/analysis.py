"""Puts a value on each legal move: exactly if it can, and otherwise from playouts."""

from contextlib import suppress
from dataclasses import replace
from importlib import import_module

from ...core.coach import Coach, Progress
from ..game import Prestige
from ..moves import is_by_hand
from ..position import Phase
from .knowledge import Knowledge
from .reasons import Analysis

_BEFORE_PLAY = (Phase.DRAFT, Phase.CHOOSE)


class PrestigeCoach(Coach):
    meaning = "Each number is your likely lead in points over your rivals' average this round."

    def estimate(
        self, game: Prestige, player: str | None, open_hands: bool, seed: int, progress: Progress
    ) -> Analysis:
        return estimated(game, open_hands, seed, progress)

    def clears(self, game: Prestige, player: str, move: str, progress: Progress) -> bool:
        if is_by_hand(game.view(player).check(move)):
            return True
        if game.position.phase is Phase.MARK and move == game.bot_move():
            return True  # it may have been "Mark for me", and so no decision of theirs
        return estimated(game, False, 0, progress, quick=True).beside(move).as_good(move)

    def get_ready(self) -> None:
        import_module(".fast.estimate", __package__)

    def can_solve(self, game: Prestige) -> bool:
        from .endgame import can_search  # the search is loaded when first needed
        from .exact import MOST_CARDS

        few = len(game.view(game.to_move).hand) <= MOST_CARDS[len(game.players)]
        return few and can_search(game.position) and game.position.phase not in _BEFORE_PLAY

    def solve(self, game: Prestige, progress: Progress) -> Analysis | None:
        from .exact import TooLarge, solve

        view, position = game.view(game.to_move), game.position
        if game.over:
            return Analysis(view, (), exact=True)
        if self.can_solve(game):
            with suppress(TooLarge):
                table = replace(Knowledge.with_open_hands(position).table, seed=position.seed)
                return Analysis(view, solve(table, progress), exact=True, open_hands=True)
        return None


COACH = PrestigeCoach()


def estimated(
    game: Prestige, open_hands: bool, seed: int, progress: Progress, quick: bool = False
) -> Analysis:
    from .fast.estimate import FULL, QUICK, estimate  # NumPy takes 0.1 s and 15 MB

    view = game.view(game.to_move)
    knowledge = Knowledge.with_open_hands(game.position) if open_hands else Knowledge.of(view)
    moves = estimate(knowledge, view.by_the_rules, seed, QUICK if quick else FULL, progress)
    return Analysis(view, moves, exact=False, open_hands=open_hands)
