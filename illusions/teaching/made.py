"""A course made without code. Its file holds only words and positions, and is never run."""

import re
import secrets
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import tomli_w

from ..core.errors import IllusionsError
from ..core.fields import FORMAT, Fields
from ..core.files import LARGEST_FILE, naming, parse, read_file, write_file
from ..core.link import COURSE, packed, unpacked
from ..core.own_exercise import WAYS
from ..core.seating import filled

TEACH_PAGE = "teach"

_IDS = range(1, 10**9)
_MOST_LESSONS, _MOST_STEPS = 100, 100


def new_id() -> int:
    return secrets.choice(_IDS)


@dataclass
class Step:
    """One of: words to read, the text of an exercise file, or a kind of generated exercise."""

    text: str = ""
    exercise: str = ""
    kind: str = ""
    level: int = 1
    id: int = field(default_factory=new_id)  # progress is kept by this, so steps can be moved

    @property
    def keys(self) -> Mapping[str, Any]:
        """Those of its exercise, unchecked."""
        return _keys_in(self.exercise)

    @property
    def question(self) -> str:
        return str(self.keys.get("question", ""))

    @property
    def is_unfinished(self) -> bool:
        """Learners do not see an exercise that has no answer yet."""
        return bool(keys := self.keys) and not any(keys.get(way) for way in WAYS)

    @property
    def is_asked(self) -> bool:
        return bool(self.kind or self.exercise) and not self.is_unfinished


@dataclass
class MadeLesson:
    title: str = ""
    steps: list[Step] = field(default_factory=list)
    id: int = field(default_factory=new_id)

    @property
    def page(self) -> str:
        return f"lesson-{self.id}"

    @property
    def name(self) -> str:
        return " ".join(self.title.split()) or "Untitled lesson"

    def step(self, number: int) -> Step:
        for each in self.steps:
            if each.id == number:
                return each
        raise IllusionsError("That is no longer in this lesson.")


@dataclass
class MadeCourse:
    title: str = ""
    lessons: list[MadeLesson] = field(default_factory=list)
    id: int = field(default_factory=new_id)

    @property
    def name(self) -> str:
        return " ".join(self.title.split()) or "My course"

    @property
    def file_name(self) -> str:
        words = "-".join(re.findall(r"\w+", self.name.lower()))[:40]
        return f"{words}-lessons.toml".lstrip("-")

    def lesson(self, number: int) -> MadeLesson:
        for each in self.lessons:
            if each.id == number:
                return each
        raise IllusionsError("That lesson is no longer in this course.")

    @classmethod
    def load(cls, path: Path) -> Self:
        with naming(path.name):
            return cls.read(read_file(path))

    @classmethod
    def from_link(cls, link: str) -> Self:
        with naming("The link"):
            return cls.read(parse(unpacked(link, COURSE)))

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        if "game" in data:
            raise IllusionsError("is a position, not a course. Open it in the sandbox.")
        fields = Fields(data)
        fields.check_format()
        fields.allow("format", "title", "id", "lessons")
        fields.require("lessons")
        title = fields.text("title")
        tables = _some(fields, "lessons", _MOST_LESSONS)
        lessons = [_lesson(each, title) for each in tables]
        course = cls(title, lessons, _id(fields, title))
        _check_ids(tables, lessons)
        fields.check()
        return course

    def dumps(self) -> str:
        lessons = [
            {"title": each.title, "id": each.id, "steps": list(map(_written, each.steps))}
            for each in self.lessons
        ]
        keys = {"format": FORMAT, "title": self.title, "id": self.id, "lessons": lessons}
        text = tomli_w.dumps(keys, multiline_strings=True)
        if len(text.encode()) > LARGEST_FILE:
            raise IllusionsError("That would take the course over 1 MB. Start another course.")
        self.read(parse(text))  # so that what is saved can always be opened
        return text

    def link(self) -> str:
        return f"{TEACH_PAGE}.ipynb{packed(self.dumps(), COURSE)}"

    def save_in(self, folder: Path) -> Path:
        """As a new file."""
        path, copies = folder / self.file_name, 1
        while path.exists():
            copies += 1
            path = folder / self.file_name.replace(".toml", f"-{copies}.toml")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise IllusionsError(f"{folder}: cannot be made: {error.strerror}.") from error
        write_file(path, self.dumps())
        return path


@contextmanager
def editing(path: Path) -> Iterator[MadeCourse]:
    """The file is read afresh for each change, so that another tab's changes are kept."""
    course = MadeCourse.load(path)
    yield course
    write_file(path, course.dumps())


@lru_cache(maxsize=1024)  # a room looks through every step at each drawing
def _keys_in(exercise: str) -> Mapping[str, Any]:
    try:
        return parse(exercise)
    except IllusionsError:
        return {}


def _written(step: Step) -> dict[str, Any]:
    if step.kind:
        return {"id": step.id, "kind": step.kind, "level": step.level}
    return {"id": step.id} | (filled(exercise=step.exercise) or {"text": step.text})


def _some(fields: Fields, key: str, most: int) -> list[Fields]:
    if len(tables := fields.tables(key)) > most:
        fields.defect(key, f"there are more than the limit of {most}.")
    return tables[:most]


def _id(fields: Fields, of: str) -> int:
    """A file that was typed by hand needs none."""
    usual = zlib.crc32(f"{of} {fields.path}".encode(errors="replace"))
    return fields.whole("id", _IDS, _IDS[usual % len(_IDS)])


def _check_ids(tables: list[Fields], read: list[Step] | list[MadeLesson]) -> None:
    ids = [each.id for each in read]
    for place, table in enumerate(tables):
        if ids[place] in ids[:place]:
            table.defect("id", "is used twice. Leave this one out.")


def _lesson(fields: Fields, course: str) -> MadeLesson:
    fields.allow("title", "id", "steps")
    tables = _some(fields, "steps", _MOST_STEPS)
    steps = [_step(each, course) for each in tables]
    _check_ids(tables, steps)
    return MadeLesson(fields.text("title"), steps, _id(fields, course))


def _step(fields: Fields, course: str) -> Step:
    fields.allow("id", "text", "exercise", "kind", "level")
    if len(given := [key for key in ("text", "exercise", "kind") if key in fields]) > 1:
        fields.defect(given[1], f"needs a step of its own, since this one has `{given[0]}`.")
    text, exercise, kind = map(fields.text, ("text", "exercise", "kind"))
    return Step(text, exercise, kind, fields.whole("level", range(1, 100), 1), _id(fields, course))
