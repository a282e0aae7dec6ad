"""A position of any game as a question: which move would you make?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .errors import IllegalMove, IllusionsError
from .exercise import Answer, Exercise, Frame, Typed, Verdict, as_answer
from .game import AnyGame
from .walk import walk
from .words import capital, is_you, listed

Verdicts = Mapping[str, Sequence[Any]]  # by move, the best first: whether it passes, and why

THEN = "; "  # joins the small moves of one choice, as when a marker is taken and then put down

_MOST_SENTENCES = 3
_LOOK_AHEAD = 60  # moves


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
        return f"{in_words(self.scene.game, answer[0])}."

    def play_out(self, answer: Typed) -> Sequence[Frame[AtTheBoard]]:
        return self.scene.walk(self._read(answer)[0].split(THEN))

    def _read(self, answer: Typed) -> Answer:
        if len(moves := as_answer(answer)) != 1:
            raise IllusionsError("This is answered by one move.")
        # An author who names only how a choice begins means every way of finishing it.
        whole = spelt(self.scene.game, moves[0])
        foreseen = (m for m in (*self.replies, *self.solution()) if f"{whole};".startswith(f"{m};"))
        return (max(foreseen, key=len, default=whole),)

    def _judge(self, answer: Answer) -> Verdict:
        game, move = self.scene.game, answer[0]
        _moments(game, move)  # an illegal move is refused
        passes, why = self.verdicts.get(move) or (False, what_follows(game, move))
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
        return move in self._right, what_follows(self._game, move)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self._right, *self._game.legal_moves]))

    def __len__(self) -> int:
        return len(list(iter(self)))


def _moments(game: AnyGame, choice: str, by: str | None = None) -> list[AnyGame]:
    after = game.play(*map(str.strip, choice.split(";")), by=by or game.to_move)
    return after.history[game.move_count + 1 :]


def spelt(game: AnyGame, choice: str, by: str | None = None, strictly: bool = False) -> str:
    """As the game writes it. One that the rules refuse is left as typed, unless `strictly`."""
    try:
        return THEN.join(str(each.last_move) for each in _moments(game, choice, by))
    except IllegalMove:
        if strictly:
            raise
        return choice


def in_words(game: AnyGame, choice: str) -> str:
    return ". ".join(capital(game.spoken(move)) for move in choice.split(THEN))


@lru_cache(maxsize=64)  # a projector asks again at each drawing
def what_follows(before: AnyGame, choice: str, by: str | None = None) -> str:
    """A choice as the engine tells it to its player, and what next comes of it for them."""
    moments = _moments(before, choice, by)
    game, player = moments[-1], moments[-1].last_mover or ""
    told = (str(event.as_told_to(player)) for moment in moments for event in moment.events)
    story = " ".join([text for text in told if text][:_MOST_SENTENCES])
    if _outcome(game, before, player):
        return story
    for _ in range(_LOOK_AHEAD):
        if game.over:
            break
        game = game.play(game.bot_move())
        if outcome := _outcome(game, moments[-1], player):
            return f"{story} Suppose that play goes on as the bots would. {outcome}"
    return story


def _outcome(game: AnyGame, earlier: AnyGame, player: str) -> str:
    """The end of a trick, or else everyone's points once they have changed for this player."""
    if trick := [event.text for event in game.events if event.kind == "trick"]:
        return trick[0]
    if game.totals[player] == earlier.totals[player] and not game.over:
        return ""
    points = listed(f"{name} {total}" for name, total in game.totals.items())
    return f"The game ends with {points}." if game.over else f"The points come to {points}."
