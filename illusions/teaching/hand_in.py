"""What a learner hands in: a name, answers and games. It says nothing of what was right."""

import json
import re
import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, Self

from ..core.errors import IllusionsError, UnreadableFile
from ..core.fields import as_text, as_texts
from ..core.files import LARGEST_FILE
from ..core.link import HANDED_IN, packed, unpacked
from ..core.names import person_name
from ..games import courses
from ..store import Note, Store
from ..store.progress import read_attempts
from .homework import HOMEWORK_PAGE, Homework, received

_MOST_ANSWERS = 5000
_CODE = re.compile(rf"(?=(?:#|%23|%2523){HANDED_IN}\d)")


class Given(NamedTuple):
    """One answer, and what it was to."""

    time: str  # in UTC
    page: str
    step: int
    kind: str
    level: int
    seed: int
    answer: tuple[str, ...]
    hints: int


@dataclass(frozen=True)
class HandIn:
    name: str
    sender: str  # made by chance, to tell two learners of one name apart
    answers: list[Given]
    games: list[str]  # as scenario files

    def code(self) -> str:
        keys = {"name": self.name, "sender": self.sender, "answers": self.answers}
        text = json.dumps(keys | {"games": self.games}, separators=(",", ":"))
        if len(text) > LARGEST_FILE:
            raise IllusionsError("That is too much for one file. Hand in one piece at a time.")
        return packed(text, HANDED_IN)

    @classmethod
    def from_code(cls, code: str) -> Self:
        content = unpacked(code, HANDED_IN)
        try:
            keys = json.loads(content)
            answers = [_given(*each) for each in keys["answers"][-_MOST_ANSWERS:]]
            sender, games = as_text(keys["sender"]), as_texts(keys["games"])
            return cls(person_name(keys["name"]), sender, answers, games)
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise UnreadableFile("is damaged. Ask for it again.") from error


def codes_in(text: str) -> list[str]:
    """A mail or a chat may hold many, with words between them."""
    if not (codes := _CODE.split(text)[1:]):
        raise UnreadableFile(f"holds no homework. A learner's code starts with #{HANDED_IN}1=")
    return codes


def work_of(store: Store, homework: Homework | None) -> tuple[list[Given], list[str]]:
    """The answers and games for this homework, or else all that there are."""
    rows, _ = read_attempts(store, "owner = ? AND NOT forgotten", store.owner)
    answers = [
        Given(time, a.lesson, a.step, a.kind, a.level, a.seed, a.answer, a.hints)
        for _, _, a, time in rows
        if a.kind != "hand" and not a.own_box  # a finished game goes as its moves
    ]
    lessons = [(c.game, each.id) for c in courses() for each in c.lessons if each.has_game]
    shelves = lessons + [(each.deal.kind, each.page) for each in received(store) if each.deal]
    if homework:
        answers = [each for each in answers if each.page == homework.page]
        shelves = [each for each in shelves if each[1] == homework.page]
    if homework and homework.made and homework.page == HOMEWORK_PAGE:
        steps = [step.id for step in homework.made.steps]
        answers = [each for each in answers if each.step in steps]
    saved = filter(None, (store.latest_game(*each) for each in shelves))
    return answers[-_MOST_ANSWERS:], [each.game.dumps() for each in saved if each.game.move_count]


def signed(store: Store, name: str, homework: Homework | None) -> HandIn:
    """The name is remembered for next time."""
    kept = {"name": person_name(name), "sender": signature(store)["sender"]}
    _note(store).write(kept)
    return HandIn(kept["name"], kept["sender"], *work_of(store, homework))


def signature(store: Store) -> dict[str, str]:
    return _note(store).read() or {"name": "", "sender": secrets.token_hex(6)}


def _note(store: Store) -> Note:
    return Note("name for homework", store)


def _given(
    time: Any, page: Any, step: Any, kind: Any, level: Any, seed: Any, answer: Any, hints: Any
) -> Given:
    """Anyone can write a code, so nothing in it is taken on trust."""
    if not all(type(each) is int and 0 <= each < 2**63 for each in (step, level, seed, hints)):
        raise TypeError
    "".join(as_texts([page, kind, *as_texts(answer)])).encode()  # refuses half of an emoji
    when = f"{datetime.fromisoformat(time):%Y-%m-%d %H:%M:%S}".rjust(19, "0")
    return Given(when, page, step, kind, level, seed, tuple(answer), min(hints, 3))
