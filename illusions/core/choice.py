"""A position of any game as a question: which move would you make?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .errors import IllusionsError
from .exercise import Answer, Exercise, Frame, Typed, Verdict, as_answer
from .game import AnyGame
from .walk import walk
from .words import capital, is_you

Verdicts = Mapping[str, Sequence[Any]]  # by move, the best first: whether it passes, and why

_MOST_SENTENCES = 3


@dataclass(frozen=True)
class AtTheBoard:
    """A scene that the game's own board draws."""

    game: AnyGame
    player: str
    open_hands: bool = False

    def walk(self, moves: Sequence[str]) -> list[Frame["AtTheBoard"]]:
        def scene(game: AnyGame) -> AtTheBoard:
            return AtTheBoard(game, self.player, self.open_hands)

        hearer = None if self.open_hands else self.player
        return walk(self.game, moves, "This is the position.", scene, hearer)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Choice(Exercise[AtTheBoard]):
    tests_a_rule = False

    verdicts: Verdicts

    def solution(self) -> Answer:
        return (next(iter(self.verdicts)),)

    def in_words(self, answer: Answer) -> str:
        return capital(", then ".join(map(self.scene.game.spoken, answer))) + "."

    def play_out(self, answer: Typed) -> Sequence[Frame[AtTheBoard]]:
        return self.scene.walk(self._read(answer))

    def _read(self, answer: Typed) -> Answer:
        if len(moves := as_answer(answer)) != 1:
            raise IllusionsError("This is answered by one move.")
        return (self.scene.game.spelt(moves[0]),)

    def _judge(self, answer: Answer) -> Verdict:
        after = self.scene.game.play(*answer)  # an illegal move is refused
        passes, why = self.verdicts.get(answer[0]) or (False, what_follows(after))
        return Verdict(passes, why, self.rule)


def usual_question(game: AnyGame) -> str:
    player = game.to_move or ""
    return ("" if is_you(player) else f"You are {player}. ") + "What is your best move?"


def choice(game: AnyGame, open_hands: bool, verdicts: Verdicts) -> Choice:
    scene = AtTheBoard(game, game.to_move or "", open_hands)
    return Choice(question=usual_question(game), scene=scene, nudge="", verdicts=verdicts)


class RightMoves(Verdicts):
    """The verdicts on every legal move, if an author has named the right ones."""

    def __init__(self, game: AnyGame, right: Sequence[str]) -> None:
        self._game, self._right = game, right

    def __getitem__(self, move: str) -> tuple[bool, str]:
        return move in self._right, what_follows(self._game.play(move))

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._right, *self._game.legal_moves]))

    def __len__(self) -> int:
        return len(list(iter(self)))


def what_follows(after: AnyGame) -> str:
    """The last move as the engine tells it to its player, and who then takes an open trick."""
    player = after.last_mover
    told = [text for event in after.events if (text := str(event.as_told_to(player)))]
    story, game = " ".join(told[:_MOST_SENTENCES]), after
    if any(event.kind == "trick" for event in game.events):
        return story
    for _ in game.players[1:]:
        if game.to_move in (None, player):
            break
        game = game.play(game.bot_move())
        if ending := [event.text for event in game.events if event.kind == "trick"]:
            return f"{story} Suppose that the others play as the bots would. {ending[0]}"
    return story
