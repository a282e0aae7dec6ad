"""Questions and other steps that a teacher lines up beforehand. A lesson plan is one too."""

import json
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any, Self

from ..core.files import read_file
from ..games import installed
from ..store import Entry, Shelf, Store, reading
from ..store.shelves import pack, unpack
from .questions import Question


@dataclass
class QuizStep:
    """It does at most one thing. With none, it only reminds the teacher what to `say`."""

    title: str
    say: str = ""
    minutes: str = ""  # into the lesson, such as "3-9"
    ask: Question | None = None  # with no seed, new cards are dealt when it is asked
    position: str = ""  # the title of a prepared one to ask about
    revisit: bool = False  # ask about the room's commonest misconception
    send: str = ""  # everyone to this page
    seats: int = 0  # deal to tables of so many
    rules: dict[str, Any] = field(default_factory=dict)  # for those tables

    @property
    def asks(self) -> bool:
        return bool(self.ask or self.position or self.revisit)


@dataclass
class Quiz:
    title: str = ""
    steps: list[QuizStep] = field(default_factory=list)
    seconds: int = 0  # for each question, or 0 for no timer
    standings: bool = True

    @property
    def name(self) -> str:
        return self.title.strip() or "Untitled quiz"

    @classmethod
    def read(cls, keys: dict[str, Any]) -> Self:
        steps = [QuizStep(**each) for each in keys["steps"]]
        return cls(keys["title"], steps, keys.get("seconds", 0), keys["standings"])

    @classmethod
    def loads(cls, text: str) -> Self:
        with reading("A quiz"):
            return cls.read(unpack(text))

    def dumps(self) -> str:
        return pack(asdict(self))


@cache
def _plans() -> str:
    files = (spec.plans for spec in installed() if spec.plans)
    return json.dumps([plan for file in files for plan in read_file(file)["plans"]])


def plans() -> list[Quiz]:
    """The ready-made ones, as copies that may be changed."""
    return list(map(Quiz.read, json.loads(_plans())))


class Quizzes:
    """The teacher's own."""

    def __init__(self, store: Store) -> None:
        self.shelf = Shelf("quizzes", store)

    def keep(self, entry: Entry | None, quiz: Quiz) -> Entry:
        return self.shelf.keep(entry, quiz.name, quiz.dumps())
