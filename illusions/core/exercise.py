"""Exercises, for any game: how one is judged, how a mistake is diagnosed, how more are made."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from .chance import Chance
from .errors import IllegalMove, IllusionsError
from .words import quoted


class OnShow(Protocol):
    """A game's own description of what an example or an exercise shows."""

    @property
    def game(self) -> Any: ...


S = TypeVar("S", bound=OnShow)

Answer = tuple[str, ...]
Typed = str | int | Iterable[str]

_TRIES = 2000


@dataclass(frozen=True)
class Frame(Generic[S]):
    """One step of a worked example."""

    text: str
    scene: S


class Misconception(Enum):
    """A course's subclass names each belief. Answers are stored with the name, so keep it."""

    def __init__(self, rule: str, truth: str) -> None:
        """`truth` is the rule, put so as to contradict the belief."""
        self.id, self.rule, self.truth = self.name.lower(), rule, truth


class Mistake:
    """The answer that a misconception leads to here, and why it fails with these cards."""

    def __init__(self, misconception: Misconception, answer: Typed, because: str = "") -> None:
        self.misconception, self.answer, self.because = misconception, as_answer(answer), because


def as_answer(typed: Typed) -> Answer:
    return (str(typed),) if isinstance(typed, str | int) else tuple(typed)


@dataclass(frozen=True)
class Verdict:
    right: bool
    text: str
    rule: str
    misconception: str | None = None
    reply: str = ""  # the part of `text` that the exercise's author wrote for this answer


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Exercise(ABC, Generic[S]):
    # Rather than judgement, where a miss is no gap in the rules.
    tests_a_rule: ClassVar[bool] = True

    question: str
    scene: S
    rule: str = ""  # if it is generated, by default the last of those that its level tests
    nudge: str
    mistakes: Sequence[Mistake] = ()
    replies: Mapping[str, str] = field(default_factory=dict)  # an author's, by the first move

    def __repr__(self) -> str:
        return f"<Exercise: {self.question}>"

    @abstractmethod
    def solution(self) -> Answer:
        """One right answer, found by the engine."""

    @abstractmethod
    def in_words(self, answer: Answer) -> str: ...

    @abstractmethod
    def play_out(self, answer: Typed) -> Sequence[Frame[S]]:
        """What really happens, step by step."""

    @abstractmethod
    def _read(self, answer: Typed) -> Answer:
        """The answer in the one spelling by which answers are compared."""

    @abstractmethod
    def _judge(self, answer: Answer) -> Verdict | None: ...

    def _verdict(self, answer: Answer) -> Verdict | None:
        try:
            return self._judge(answer)
        except IllegalMove as refusal:
            return Verdict(False, refusal.reason, refusal.rule)

    def judge(self, answer: Typed) -> Verdict | None:
        """None if the answer is a good start and more moves are needed."""
        read = self._read(answer)
        verdict = self._verdict(read)
        if verdict and len(read) == 1 and (reply := self.replies.get(read[0])):
            return replace(verdict, text=f"{reply}\n{verdict.text}".strip(), reply=reply)
        if verdict is None or verdict.right:
            return verdict
        for mistake in self.mistakes:
            if self._read(mistake.answer) == read:
                belief = mistake.misconception
                text = f"{belief.truth} {mistake.because or verdict.text}"
                return Verdict(False, text, belief.rule, belief.id)
        return verdict

    def rules_missed(self, verdict: Verdict) -> tuple[str, ...]:
        """What a wrong answer is filed under: the rule that it broke, and the one asked about."""
        return tuple(dict.fromkeys(filter(None, (verdict.rule, self.rule))))

    def hints(self) -> tuple[str, str, str]:
        """A nudge, the rule, and the answer. A teacher's exercise may lack the first two."""
        return self.nudge, self._rule_in_words(), self.in_words(self.solution())

    def _rule_in_words(self) -> str:
        return str(self.scene.game.rulebook.by_id[self.rule].text) if self.rule else ""

    def is_telling(self) -> bool:
        """Whether it can be solved, and each misconception leads to a wrong answer of its own."""
        beliefs: dict[Answer, Misconception] = {}
        for mistake in self.mistakes:
            answer = self._read(mistake.answer)
            if beliefs.setdefault(answer, mistake.misconception) != mistake.misconception:
                return False
            verdict = self._verdict(answer)
            if verdict is None or verdict.right:
                return False
        try:
            self.solution()
        except IllusionsError:
            return False
        return True


@dataclass(frozen=True)
class Kind(Generic[S]):
    """A family of exercises. `make` may miss, and is then asked again."""

    id: str
    title: str
    levels: Mapping[int, tuple[str, ...]]  # the rules that each level tests
    make: Callable[[Chance, int], Exercise[S] | None]

    def generate(self, level: int, seed: int) -> Exercise[S]:
        if (found := self._search(level, seed, _TRIES)) is None:
            raise RuntimeError(f"no telling position for {self.id} at level {level}, seed {seed}")
        return found

    def _search(self, level: int, seed: int, tries: int) -> Exercise[S] | None:
        if level not in self.levels:
            raise IllusionsError(f"{self.id} has levels 1 to {len(self.levels)}, not {level!r}.")
        chance = Chance(seed, "exercise", self.id, level)
        for _ in range(tries):
            if made := self.make(chance, level):
                exercise = replace(made, rule=made.rule or self.levels[level][-1])
                if exercise.is_telling():
                    return exercise
        return None


@dataclass(frozen=True)
class Drill(Generic[S]):
    """A kind of exercise at one level."""

    kind: Kind[S]
    level: int

    @property
    def rules(self) -> tuple[str, ...]:
        return self.kind.levels[self.level]

    def generate(self, seed: int) -> Exercise[S]:
        return self.kind.generate(self.level, seed)


@dataclass(frozen=True)
class Lesson(Generic[S]):
    id: str  # also its notebook's name, and its key in the store
    number: int
    title: str
    summary: str
    drills: tuple[Drill[S], ...]
    has_game: bool = False  # a game to finish, which counts as one more step

    @property
    def steps(self) -> int:
        return len(self.drills) + self.has_game


@dataclass(frozen=True)
class Course(Generic[S]):
    """All that a game teaches."""

    game: str
    lessons: tuple[Lesson[S], ...]
    misconceptions: Iterable[Misconception]
    taught_in: Mapping[str, Lesson[S]] = field(default_factory=dict)  # by rule
    exam: Lesson[S] | None = None
    puzzles: Lesson[S] | None = None
    example_of: Callable[[str], Sequence[Frame[S]]] | None = None  # a rule
    goals: Callable[[Any], Sequence[str]] = lambda game: ()  # that a teacher can set in a position
    challenge: Callable[[Any, str, str], Exercise[S]] | None = None  # from a game, question, goal
    # "What is your best move?", from a game, whether its hands are open, and each move's verdict.
    ask_opinion: Callable[[Any, bool, Any], Exercise[S]] | None = None

    @property
    def kinds(self) -> dict[str, Kind[S]]:
        return {drill.kind.id: drill.kind for each in self.lessons for drill in each.drills}

    def lesson(self, number: int) -> Lesson[S]:
        if number not in range(1, len(self.lessons) + 1):
            raise IllusionsError(f"The lessons are 1 to {len(self.lessons)}, not {quoted(number)}.")
        return self.lessons[number - 1]

    def lesson_on(self, rule: str) -> Lesson[S] | None:
        """The one that teaches this rule, or else the first that tests it."""
        testing = (each for each in self.lessons if any(rule in d.rules for d in each.drills))
        return self.taught_in.get(rule) or next(testing, None)


def lesson(
    name: str, title: str, summary: str, *drills: tuple[Kind[S], int], has_game: bool = False
) -> Lesson[S]:
    """Its number is in its name. Progress is stored by step, so add new drills at the end."""
    number = int(re.findall(r"\d+", name)[0])
    return Lesson(name, number, title, summary, tuple(Drill(*each) for each in drills), has_game)


def kind(
    title: str, *levels: str
) -> Callable[[Callable[[Chance, int], Exercise[S] | None]], Kind[S]]:
    """Turns a generator into a kind of exercise. Each level is given by the rules that it tests."""
    rules = {level: tuple(text.split()) for level, text in enumerate(levels, 1)}
    return lambda make: Kind(make.__name__, title, rules, make)
