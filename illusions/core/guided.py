"""A commented study as a lesson: the learner plays one seat along its main line."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from .choice import THEN, AtTheBoard, in_words, spelt, what_follows
from .errors import IllusionsError
from .exercise import Answer, Exercise, Frame, Typed, Verdict, as_answer
from .study import Moment, Study
from .words import does


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Guided(Exercise[AtTheBoard]):
    """The comment on a branch is the author's reply to a learner who takes it."""

    tests_a_rule = False

    line: Sequence[Moment[Any]]  # from the lesson's first moment to its last

    @cached_property
    def turns(self) -> list[int]:
        """The places in `line` from which the learner moves."""
        return _turns(self.line, self.scene.player)

    def solution(self) -> Answer:
        return tuple(self.line[turn + 1].game.last_move for turn in self.turns)

    def in_words(self, answer: Answer) -> str:
        return f"{in_words(self.scene.game, THEN.join(answer))}."

    def play_out(self, answer: Typed) -> Sequence[Frame[AtTheBoard]]:
        return self.scene.walk([moment.game.written_move for moment in self.line[1:]])

    def _read(self, answer: Typed) -> Answer:
        if len(moves := as_answer(answer)) > len(self.turns):
            raise IllusionsError("The lesson is over before that.")
        asked = (self.line[turn].game for turn in self.turns)
        return tuple(
            spelt(g, move, self.scene.player) for g, move in zip(asked, moves, strict=False)
        )

    def _judge(self, answer: Answer) -> Verdict | None:
        player = self.scene.player
        for turn, move, right in zip(self.turns, answer, self.solution(), strict=False):
            if move != right:
                here = self.line[turn]
                story = what_follows(here.game, move, player)
                made = ((each.game.last_move, each.game.last_mover) for each in here.after)
                reply = dict(zip(made, here.after, strict=True)).get((move, player))
                words = reply.comment if reply else ""
                text = f"{words}\n{story}" if words else f"{story} Look for another move."
                return Verdict(False, text.strip(), "", reply=words)
        if len(answer) < len(self.turns):
            return None
        return Verdict(
            True, self.line[-1].comment or "You have followed the lesson to its end.", ""
        )


def _turns(line: Sequence[Moment[Any]], player: str) -> list[int]:
    """Small moves, such as marks, are made for the learner unless the author dwells on them."""

    def matters(before: Moment[Any], after: Moment[Any]) -> bool:
        within_a_choice = before.game.is_midway or after.game.is_midway
        return bool(
            after.comment or before.after[1:] or within_a_choice or not after.game.is_detail
        )

    moves = enumerate(pairwise(line))
    return [n for n, (a, b) in moves if b.game.last_mover == player and matters(a, b)]


def _opening(line: Sequence[Moment[Any]]) -> int:
    return next((n for n, each in enumerate(line) if each.comment or each.after[1:]), 0)


def first_to_move(study: Study[Any]) -> str:
    """The seat that a lesson is most likely for: the one that chooses at the first branch."""
    line = study.start.end.path
    first = next((each for each in line if each.after[1:]), line[_opening(line)])
    game = first.after[0].game if first.after else first.game
    return str(game.last_mover or game.players[0])


def guided(study: Study[Any], player: str, question: str, open_hands: bool) -> Guided:
    """It begins at the first comment or branch, if the player has a move to make after that."""
    whole = study.start.end.path
    first = _opening(whole)
    for line in (whole[first:], whole[max(first - 1, 0) :], whole):
        if _turns(line, player):
            scene = AtTheBoard(line[0].game, player, open_hands)
            return Guided(question=question, scene=scene, nudge="", line=line)
    raise IllusionsError(f"{does(player, 'make')} no move on the main line, so pick another seat.")
