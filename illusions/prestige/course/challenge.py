"""Exercises that are answered by playing. A search judges them, so every way to the goal passes.

The other seats answer with their best defence, and mark as the `steady` bot would.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, cast

from ...core.errors import IllegalMove, IllusionsError
from ...core.exercise import Answer, Course, Frame, Typed, Verdict
from ...core.fields import Fields
from ...core.files import naming, read_file
from ...core.own_exercise import exercise_in
from ...core.record import read_study
from ..game import Prestige
from ..moves import Mark
from ..position import Phase
from .goals import Goal, read_goal
from .questions import Playing
from .scene import Scene, Show, Taught
from .walkthrough import told, walk_moves

MOST_POSITIONS = 30_000


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Challenge(Playing):
    goal: Goal
    own_marks: bool = True  # if not, the learner's props are marked for them
    why: str = ""  # the idea that reaches the goal, where the play alone does not show it
    _known: dict[tuple[str, ...], bool] = field(default_factory=dict, init=False)

    @property
    def player(self) -> str | None:
        return self.scene.game.to_move

    def after(self, moves: Typed) -> Prestige:
        game = self.scene.game
        for move in self._read(moves):
            if self._status(game) is not None:
                raise IllusionsError(f"The exercise was over before {move}.")
            game = self._replied(game.play(move))
        return game

    @property
    def is_possible(self) -> bool:
        return self._reachable(self.scene.game)

    def solution(self) -> Answer:
        return self.way_on(())

    def solutions(self, moves: Answer = ()) -> Iterator[Answer]:
        """Every way to the goal that begins with these moves."""
        game = self.after(moves)
        if self._status(game):
            yield moves
        elif self._reachable(game):
            for move in self._tries(game):
                yield from self.solutions((*moves, move))

    def way_on(self, moves: Answer) -> Answer:
        game, way = self.after(moves), []
        if not self._reachable(game):
            raise IllusionsError("There is no sure way to reach the goal from this position.")
        while self._status(game) is None:
            way.append(next(m for m in self._tries(game) if self._reachable(game.play(m))))
            game = self._replied(game.play(way[-1]))
        return tuple(way)

    def play_out(self, answer: Typed) -> Sequence[Frame[Scene]]:
        start, moves = self.scene.game, self._read(answer)
        try:
            steps = self._to_the_end(self.after(moves)).moves[start.move_count :]
        except IllegalMove:
            steps = [*self.after(moves[:-1]).moves[start.move_count :], *moves[-1:]]
        return walk_moves(start, steps, "Back to the start.", self.scene.taught)

    def _judge(self, answer: Answer) -> Verdict | None:
        game = self.after(answer)
        status = self._status(game)
        if status is None and self._reachable(game):
            return None
        end = self._to_the_end(game)
        moments = end.history[self.scene.game.move_count + 1 :]
        mine = "P11" if self.goal.rule == "P11" else "P13"
        news = [
            event
            for moment in moments
            for event in moment.events
            if event.kind in ("trick", "complete")
            or (event.rule, event.player) == (mine, self.player)
            or (status and moment is end and (event.rule, event.player) == ("P10", self.player))
        ]
        story = told(news, self.scene.taught)
        if status and self.why:
            return Verdict(True, f"{self.why} {told(news[-1:], self.scene.taught)}", self.rule)
        if status:
            return Verdict(True, story, self.rule)
        return Verdict(False, f"{story} {self.goal.shortfall(end)}".strip(), self.rule)

    def _status(self, game: Prestige) -> bool | None:
        status = self.goal.status(game)
        return False if status is None and game.over else status

    def _learner_moves(self, game: Prestige) -> bool:
        marking = game.position.phase is Phase.MARK
        return game.to_move == self.player and (self.own_marks or not marking)

    def _tries(self, game: Prestige) -> Iterator[str]:
        if game.position.phase is not Phase.MARK:
            yield from map(str, game.view(game.to_move).by_the_rules)
        elif not self._learner_moves(game):
            yield game.bot_move()
        else:  # the order of the marks makes no difference
            first = game.position.props_to_mark[0]
            marks = game.view(game.to_move).options
            yield from (
                str(mark) for mark in marks if isinstance(mark, Mark) and mark.prop == first
            )

    def _reachable(self, game: Prestige) -> bool:
        if (status := self._status(game)) is not None:
            return status
        key = tuple(game.moves)
        if key not in self._known:
            if len(self._known) > MOST_POSITIONS:
                raise IllusionsError("This position is too large to solve. Use fewer cards.")
            ways = (self._reachable(game.play(move)) for move in self._tries(game))
            self._known[key] = any(ways) if game.to_move == self.player else all(ways)
        return self._known[key]

    def _replied(self, game: Prestige) -> Prestige:
        while self._status(game) is None and not self._learner_moves(game):
            game = min((game.play(move) for move in self._tries(game)), key=self._reachable)
        return game

    def _to_the_end(self, game: Prestige) -> Prestige:
        while self._status(game) is None:
            game = self._replied(game.play(game.bot_move()))
        return game


def pose(
    game: Prestige,
    question: str,
    goal: str | Callable[[Prestige], bool],
    *,
    taught: Taught = Taught.JOKERS,
    **details: Any,
) -> Challenge:
    """A challenge for whoever is to move, showing as much as it takes to be fair."""
    player, position = game.to_move, game.position
    if (
        player is None
        or position.hands_in_game > 1
        or position.phase in (Phase.DRAFT, Phase.CHOOSE)
    ):
        raise IllusionsError("An exercise needs a single round in which cards are being played.")
    target = read_goal(goal, game, player)
    show = Show.TRICK | Show.HAND
    if game.rules.apprentice_limit:  # even if they are empty: the losers are about to gain
        show |= Show.RESERVES
    plays_last = len(position.trick.plays) == len(position.seats) - 1
    settled = plays_last and all(target.status(game.play(m)) is not None for m in game.legal_moves)
    settled &= game.edition.is_plain  # a built illusion may count what is in a pile
    if not settled and not (target.rule == "P11" and (plays_last or position.phase is Phase.MARK)):
        show |= Show.HANDS | Show.PILES
    if target.rule == "P11" or any(line.marked for line in game.sheets[player]):
        show |= Show.SHEET
    nudge = "Go through your choices one by one, and ask what each would lead to."
    details = {"rule": target.rule, "nudge": nudge} | details
    return Challenge(
        question=question, scene=Scene(game, show, taught, player), goal=target, **details
    )


def challenge(
    game: Prestige, question: str, goal: str | Callable[[Prestige], bool], hint: str = ""
) -> Challenge:
    """An exercise of your own. It is refused unless the goal can surely be reached."""
    exercise = pose(game, question, goal)
    if not exercise.solution():
        raise IllusionsError("The goal is reached before any move is made.")
    return replace(exercise, nudge=hint) if hint else exercise


def load_challenge(path: str | os.PathLike[str]) -> Challenge:
    """An exercise from a scenario file that has a `question` and a `goal`."""
    with naming(path):
        fields = Fields(read_file(path))
        fields.require("question", "goal")
        study = read_study(fields, {Prestige.kind: Prestige})
        return cast(Challenge, exercise_in(study, Course("", (), (), challenge=challenge)))
