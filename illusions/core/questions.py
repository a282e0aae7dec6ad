"""Two forms of exercise that any game can use: a question, and a task done by making moves."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from .cards import Cards, named
from .errors import IllusionsError
from .exercise import Answer, Exercise, Frame, S, Typed, Verdict, as_answer
from .words import capital, folded, is_you, listed, quoted, suggestion, whom

NOBODY = "Nobody"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Question(Exercise[S]):
    """It has one right answer, which its generator reads off the engine."""

    right: Typed
    why: str
    offered: Sequence[str] = ()  # names or `Cards`; with none, the answer is a number
    label: str = "Your hand"  # of the cards offered
    several: bool = False
    walk: Callable[[Answer], Sequence[Frame[S]]]

    @property
    def form(self) -> Literal["cards", "names", "number"]:
        return "cards" if isinstance(self.offered, Cards) else "names" if self.offered else "number"

    def solution(self) -> Answer:
        return self._read(self.right)

    def in_words(self, answer: Answer) -> str:
        return capital(self._named(answer)) + "."

    def play_out(self, answer: Typed) -> Sequence[Frame[S]]:
        return self.walk(self._read(answer))

    def _named(self, options: Sequence[str]) -> str:
        if self.form == "cards":
            return named(Cards(options))
        return listed(re.sub("^The ", "the ", whom(each)) for each in options)

    def _read(self, answer: Typed) -> Answer:
        given = as_answer(answer)
        if self.form == "cards":
            given = Cards(answer if isinstance(answer, str) else given)
        if self.form == "number":
            text = "".join(given).strip()
            if not (text.isdecimal() and len(text) < 6):
                raise IllusionsError("Type a whole number, such as 12.")
            return (str(int(text)),)
        by_fold = {folded(each): each for each in self.offered}
        chosen = set(map(folded, given))
        for each in chosen - set(by_fold):
            raise IllusionsError(
                f"{quoted(each)} is not on offer. {suggestion(each, self.offered)}"
            )
        return tuple(each for key, each in by_fold.items() if key in chosen)

    def _judge(self, answer: Answer) -> Verdict:
        right = self.solution()
        if self.several and not answer and right:
            return Verdict(False, f"You picked nothing. {self.why}", self.rule)
        missing = ["yourself" if is_you(each) else each for each in right if each not in answer]
        if self.several and missing and set(answer) & set(right):
            return Verdict(False, f"{self.why} You left out {self._named(missing)}.", self.rule)
        return Verdict(answer == right, self.why, self.rule)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Task(Exercise[S]):
    """Any moves that reach the goal are right."""

    # Of the game after the moves: whether it is reached and why, or None while it is still open.
    goal: Callable[[Any], tuple[bool, str] | None]
    one_way: Answer
    spell: Callable[[str], str]  # a move as the game writes it
    describe: Callable[[Answer], str]
    walk: Callable[[Answer], Sequence[Frame[S]]]

    def solution(self) -> Answer:
        verdict = self._verdict(moves := self._read(self.one_way))
        if verdict is None or not verdict.right:
            raise IllusionsError("This task cannot be done.")
        return moves

    def in_words(self, answer: Answer) -> str:
        return self.describe(answer)

    def play_out(self, answer: Typed) -> Sequence[Frame[S]]:
        return self.walk(self._read(answer))

    def _read(self, answer: Typed) -> Answer:
        return tuple(map(self.spell, as_answer(answer)))

    def _judge(self, answer: Answer) -> Verdict | None:
        outcome = self.goal(self.scene.game.play(*answer))
        return outcome and Verdict(*outcome, self.rule)
