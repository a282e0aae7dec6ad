"""The teacher's lessons and exercises as they are on the disk now, and what is wrong with them."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from textwrap import shorten
from typing import Any, TypeVar, cast

from ..core.errors import IllusionsError
from ..core.exercise import Lesson
from ..core.fields import Fields, as_texts
from ..core.files import naming, read_file
from ..core.game import AnyGame
from ..core.own_exercise import WAYS
from ..core.pages import DEFAULT_GAME, IN_BROWSER
from ..core.words import quoted, suggestion
from ..games import GAMES, course_or_empty, game_of_page, placeholder
from ..shipped import Notebook, is_edited, is_held_back, is_shipped, read_notebook, shipped
from ..store.store import FROM_A_BACKUP, data_folder
from .folders import SETTINGS, course_folder, files_in, notebook_folder
from .made import MadeCourse, MadeLesson

T = TypeVar("T")

_PLACES_IN_A_ROOM = ("poll", "table")


@dataclass(frozen=True)
class Page:
    """A lesson in a teacher's course."""

    name: str  # in its address, and in the store
    title: str
    summary: str = ""
    has_exercises: bool = True
    path: Path | None = None  # if it is the teacher's notebook
    made: MadeLesson | None = None
    ours: Lesson[Any] | None = None

    def steps(self, noted: Mapping[str, list[int]]) -> list[int]:
        """What there is to solve. A notebook that has not yet been run counts as one step."""
        if self.made:
            return [step.id for step in self.made.steps if step.is_asked]
        if not self.has_exercises:
            return []
        return noted.get(self.name) or list(range(self.ours.steps if self.ours else 1))


def page_for(lesson: Lesson[Any]) -> Page:
    return Page(lesson.id, lesson.title, lesson.summary, ours=lesson)


@dataclass
class Contents:
    courses: list[tuple[str, list[Page]]] = field(default_factory=list)  # each with its title
    made: dict[Path, MadeCourse] = field(default_factory=dict)
    exercises: list[Path] = field(default_factory=list)
    edition: Path | None = None
    problems: list[str] = field(default_factory=list)

    @property
    def pages(self) -> dict[str, Page]:
        return {page.name: page for _, pages in self.courses for page in pages}

    def after(self, name: str) -> list[Page] | None:
        """The rest of this page's course, if it is in one."""
        for _, pages in self.courses:
            if name in (names := [page.name for page in pages]):
                return pages[names.index(name) + 1 :]
        return None

    @contextmanager
    def noting(self) -> Iterator[None]:
        """One bad file must not cost the rest."""
        try:
            yield
        except IllusionsError as error:
            self.problems.append(str(error))


def contents() -> Contents:
    found, folder = Contents(), course_folder()
    pages = _notebooks(found)
    for place in (*([folder, folder / "exercises"] if folder else []), data_folder() / "exercises"):
        for path in files_in(place, ".toml"):
            with found.noting():
                _sort_file(path, found, is_exercise=place.name == "exercises")
    title, order = _settings(found, folder) if folder else ("Your lessons", [])
    _arrange(found, title, order, pages)
    return found


def first_deal(game: str) -> AnyGame:
    """What a form for a new game starts from: the course's edition, if it has one."""
    usual = placeholder(game)
    edition = contents().edition if game == DEFAULT_GAME and course_folder() else None
    return _remembered(_dealt_with, edition) if edition else usual


def our_lesson(name: str) -> Lesson[Any] | None:
    if game_of_page(name) not in GAMES:
        return None
    lessons = course_or_empty(game_of_page(name)).lessons
    return next((each for each in lessons if each.id == name), None)


def _remembered(read: Callable[[Path], T], path: Path) -> T:
    """Pages look again and again, so a file is read only when it has changed."""
    try:
        stamp = path.stat()
    except OSError:
        return read(path)
    return cast(T, _read_once(read, path, stamp.st_mtime_ns, stamp.st_size, stamp.st_ino))


@lru_cache(maxsize=512)
def _read_once(read: Callable[[Path], object], path: Path, *stamp: int) -> object:
    return read(path)


def _notebooks(found: Contents) -> dict[str, Page]:
    pages, held_back = {}, course_folder() is None and is_held_back()
    has_own = False
    for path in files_in(notebook_folder(), ".ipynb"):
        with found.noting():
            if page := _remembered(_notebook_page, path):
                pages[page.name] = page
            has_own = has_own or bool(page) or (held_back and is_edited(path.name))
    if held_back and has_own and not IN_BROWSER:  # a site only carries them to the next backup
        advice = f"If you trust the backup, delete {notebook_folder() / FROM_A_BACKUP}."
        found.problems.append(f"Your notebooks came from a backup, so they are not run. {advice}")
    return {} if held_back else pages


def _notebook_page(path: Path) -> Page | None:
    notebook, name = read_notebook(path), path.stem
    in_a_course = path.parent == course_folder()
    if not in_a_course and is_shipped(path, notebook):
        return None  # first, since looking for our lesson loads its game
    has_our_name = (shipped() / f"{name}.ipynb").exists()
    ours = our_lesson(name) if has_our_name else None
    if in_a_course and has_our_name and not ours:
        raise IllusionsError(f"{path.name}: the app has a page of this name. Rename the file.")
    if name in _PLACES_IN_A_ROOM:
        raise IllusionsError(f"{path.name}: a workshop has a page of this name. Rename the file.")
    title, summary = _opening(notebook)
    code = (cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code")
    asks = bool(ours) or any("Exercises" in each for each in code)
    return Page(name, title or name, summary, asks, path, ours=ours)


def _opening(notebook: Notebook) -> tuple[str, str]:
    """Its first heading, and the first sentence of its prose."""
    shown = (cell for cell in notebook["cells"] if "lab-only" not in cell["metadata"]["tags"])
    prose = "\n\n".join(cell["source"] for cell in shown if cell["cell_type"] == "markdown")
    plain = re.sub(r"!\[.*?\]\(.*?\)|\]\(.*?\)|[*`\[]", "", prose[:5000])
    heading = re.search(r"^#+ +(?:\d+\. )?(.+)", plain, re.M)
    sentence = re.search(r"^[^#\s<].*?(?:[.?!](?=\s|\Z)|\n\n|\Z)", plain, re.M | re.S)
    title, summary = heading[1] if heading else "", sentence[0] if sentence else ""
    return shorten(title, 80, placeholder="…"), shorten(summary, 70, placeholder="…").rstrip(".")


def _sort_file(path: Path, found: Contents, is_exercise: bool) -> None:
    """Other TOML files, such as editions, are left alone."""
    if path.name == SETTINGS and path.parent == course_folder():
        return
    try:
        kind = _remembered(_kind_of_file, path)
    except IllusionsError:
        if is_exercise:  # its own button says what is wrong with it
            found.exercises.append(path)
            return
        raise
    if kind == "course":
        found.made[path] = _remembered(MadeCourse.load, path)
    elif kind == "exercise" or is_exercise:
        found.exercises.append(path)


def _kind_of_file(path: Path) -> str:
    with naming(path.name):
        keys = read_file(path)
    if "lessons" in keys:
        return "course"
    return "exercise" if keys.keys() & {"question", *WAYS} else ""


def _dealt_with(edition: Path) -> AnyGame:
    usual = placeholder(DEFAULT_GAME)
    with naming(edition.name):
        keys = {"players": usual.players, "seed": usual.seed, "edition": read_file(edition)}
        return type(usual)(usual.read_start(Fields(keys)))


def _settings(found: Contents, folder: Path) -> tuple[str, list[str]]:
    """The course's title, and the lessons that it puts first."""
    title = folder.name
    order: list[str] = []
    if (folder / SETTINGS).exists():
        with found.noting(), naming(SETTINGS):
            fields = Fields(read_file(folder / SETTINGS))
            fields.check_format()
            fields.allow("format", "title", "lessons", "edition")
            title, order = fields.text("title") or title, fields.read("lessons", as_texts, [])
            if edition := fields.text("edition"):
                _remembered(_dealt_with, folder / edition)
                found.edition = folder / edition
            fields.check()
    return title, order


def _arrange(found: Contents, title: str, order: list[str], notebooks: dict[str, Page]) -> None:
    made = {path: _made_pages(course) for path, course in found.made.items()}
    by_title = {page.title: page for pages in made.values() for page in pages}
    first: dict[str, Page] = {}
    for written in order:
        name = written.strip().removesuffix(".ipynb")
        if page := notebooks.get(name) or by_title.get(name) or _our_page(name):
            first[page.name] = page
        else:
            ours = [each.id for each in course_or_empty(game_of_page(name)).lessons]
            advice = suggestion(name, [*notebooks, *by_title, *ours])
            found.problems.append(f"{SETTINGS}: there is no lesson {quoted(written)}. {advice}")
    taken = first | notebooks
    courses = [(title, list(taken.values()))]
    for path, pages in made.items():
        courses.append((found.made[path].name, [p for p in pages if p.name not in taken]))
        if any(page.name in taken and page.name not in first for page in pages):
            found.problems.append(f"{path.name}: repeats lessons of another file. Remove one.")
        taken |= {page.name: page for page in pages}
    found.courses = [(name, pages) for name, pages in courses if pages]


def _made_pages(course: MadeCourse) -> list[Page]:
    """A lesson with nothing in it is not shown yet."""
    pages = []
    for lesson in course.lessons:
        words = [step.text.strip() for step in lesson.steps if step.text.strip()]
        asked = [step for step in lesson.steps if step.is_asked]
        if words or asked:
            summary = shorten(words[0] if words else asked[0].question, 70, placeholder="…")
            pages.append(Page(lesson.page, lesson.name, summary, bool(asked), made=lesson))
    return pages


def _our_page(name: str) -> Page | None:
    ours = our_lesson(name)
    return page_for(ours) if ours else None
