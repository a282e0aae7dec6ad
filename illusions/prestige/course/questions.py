"""Exercises whose answers are moves."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence

from ...core.errors import IllegalMove, IllusionsError
from ...core.exercise import Answer, Exercise, Frame, Typed, Verdict, as_answer
from ...core.words import capital, counted, listed
from ..game import Prestige
from ..moves import Mark
from ..notation import read_move
from ..position import Phase
from .scene import Scene
from .walkthrough import told, walk_moves


class OfMoves(Exercise[Scene], ABC):
    def in_words(self, answer: Answer) -> str:
        steps = (self.scene.game.spoken(move) for move in answer)
        return capital(", then ".join(steps)) + "."

    def _read(self, answer: Typed) -> Answer:
        return tuple(str(read_move(move, self.scene.game.edition)) for move in as_answer(answer))


class Playing(OfMoves, ABC):
    """It is answered at a table, one move at a time."""

    @abstractmethod
    def after(self, moves: Typed) -> Prestige:
        """The game after the learner's moves and any replies to them."""

    @abstractmethod
    def way_on(self, moves: Answer) -> Answer:
        """The moves that finish it after these."""


class OneMove(Playing, ABC):
    """A matter of judgement: which move is best here?"""

    tests_a_rule = False

    def way_on(self, moves: Answer) -> Answer:
        return self.solution()

    def after(self, moves: Typed) -> Prestige:
        return self.scene.game.play(*self._read(moves))

    def _read(self, answer: Typed) -> Answer:
        moves = super()._read(answer)
        if len(moves) != 1:
            raise IllusionsError("This is answered by one move.")
        return moves


class Marking(OfMoves):
    """The answer is all the marks at once, so that too few or too many can be tried."""

    def solution(self) -> Answer:
        return tuple(self._rest_of_marks(self.scene.game))

    def in_words(self, answer: Answer) -> str:
        return f"One way: {super().in_words(answer)}"

    def play_out(self, answer: Typed) -> Sequence[Frame[Scene]]:
        game, steps = self.scene.game, []
        for move in self._read(answer):
            if not self._still_marking(game):
                break
            steps.append(move)
            if move in game.legal_moves:
                game = game.play(move)
        steps += self._rest_of_marks(game)
        return walk_moves(self.scene.game, steps, self._shown(), self.scene.taught)

    def _read(self, answer: Typed) -> Answer:
        return tuple(sorted(super()._read(answer)))

    def _still_marking(self, game: Prestige) -> bool:
        return game.position.phase is Phase.MARK and game.to_move == self.scene.game.to_move

    def _rest_of_marks(self, game: Prestige) -> Iterator[str]:
        while self._still_marking(game):
            yield (move := game.bot_move())
            game = game.play(move)

    def _shown(self) -> str:
        start = self.scene.game
        card = start.view(start.to_move).lost[-1]
        return f"Your {card.name} shows {listed(start.edition.props_on(card))}."

    def _surplus(self, answer: Answer) -> str:
        """The referee would ask for the next prop, which may be further on in this answer."""
        start = self.scene.game
        shown = start.edition.props_on(start.view(start.to_move).lost[-1])
        moves = (read_move(move, start.edition) for move in answer)
        for prop, count in Counter(m.prop for m in moves if isinstance(m, Mark)).items():
            if prop not in shown:
                return f"{self._shown()} It shows no {prop}, so no {prop} box is marked."
            if count > (has := shown.count(prop)):
                some = counted(has, f"set of {prop}" if prop.endswith("s") else prop)
                return f"Your card shows {some}, but you marked {count} {prop} boxes."
        return ""

    def _judge(self, answer: Answer) -> Verdict:
        game, news = self.scene.game, [e for e in self.scene.game.events if e.kind == "spare"]
        if surplus := self._surplus(answer):
            return Verdict(False, surplus, self.rule)
        for move in answer:
            if not self._still_marking(game):
                return Verdict(False, f"{self._shown()} That is too many marks.", self.rule)
            try:
                game = game.play(move)
            except IllegalMove as refusal:
                return Verdict(False, f"{self._shown()} {refusal.reason}", refusal.rule)
            news += game.events
        if self._still_marking(game):
            left = listed(game.position.props_to_mark)
            return Verdict(False, f"{self._shown()} You have not marked {left}.", self.rule)
        mine = (event for event in news if event.player == self.scene.game.to_move)
        return Verdict(True, told(mine, self.scene.taught), self.rule)
