"""Any position as a question: what would you do? The coach or a teacher has judged the moves."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.choice import Verdicts, usual_question
from ...core.exercise import Answer, Frame, Typed, Verdict
from ..game import Prestige
from ..position import Phase
from .questions import OneMove
from .scene import Scene, Show
from .walkthrough import walk_moves


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Opinion(OneMove):
    verdicts: Verdicts

    def solution(self) -> Answer:
        return (next(iter(self.verdicts)),)

    def play_out(self, answer: Typed) -> Sequence[Frame[Scene]]:
        return walk_moves(self.scene.game, self._read(answer))

    def _judge(self, answer: Answer) -> Verdict:
        self.after(answer)  # an illegal move is refused
        passes, why = self.verdicts[answer[0]]
        return Verdict(passes, why, self.rule)


def opinion(game: Prestige, open_hands: bool, verdicts: Verdicts) -> Opinion:
    player = game.to_move or ""
    show = Show.HAND | Show.RESERVES | Show.PILES | Show.SHEET
    if game.position.phase in (Phase.DRAFT, Phase.CHOOSE):
        show = Show.HAND  # the piles would show what the rival has set aside
    else:
        show |= Show.TRICK
    return Opinion(
        question=usual_question(game),
        scene=Scene(game, show | Show.HANDS if open_hands else show, player=player),
        rule="P5",
        nudge="",
        verdicts=verdicts,
    )
