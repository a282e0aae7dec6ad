"""Homework as a teacher sets it: a link to a lesson, an exercise or a deal. It holds no code."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import tomli_w

from ..core.errors import IllusionsError
from ..core.fields import FORMAT, Fields
from ..core.files import decode, naming, parse
from ..core.game import AnyGame
from ..core.link import HOMEWORK, packed, unpacked
from ..core.pages import DEFAULT_GAME
from ..core.seating import seat_names
from ..core.words import plural, quoted
from ..records import loads
from ..store import Entry, Shelf, Store, StoreError
from ..store.progress import Progress
from ..store.steps import noted_steps
from .contents import Page, contents, first_deal, our_lesson, page_for
from .made import MadeCourse, MadeLesson, Step

HOMEWORK_PAGE = "your-homework"  # answers to single exercises are kept under this name
BOT = "steady"  # in every seat of a deal but the first

TO_HAND_IN = "&hand-in"  # at the end of a link
_SHELF = "homework"


@dataclass(frozen=True)
class Homework:
    """It has one of `lesson`, `made` and `deal`."""

    text: str
    title: str
    lesson: str = ""  # a page that the learner's site has
    made: MadeLesson | None = None  # with no title, it is a single exercise
    deal: AnyGame | None = None

    @classmethod
    def read(cls, text: str) -> Self:
        """From a scenario, a course of one lesson, or the name of a lesson."""
        keys = parse(text)
        if "game" in keys:
            deal = loads(text).history[0]
            return cls(text, deal_title(deal), deal=deal)
        if "lessons" in keys:
            course = MadeCourse.read(keys)
            if len(course.lessons) != 1:
                raise IllusionsError("must hold just one lesson.")
            return cls(text, course.name, made=course.lessons[0])
        fields = Fields(keys)
        fields.check_format()
        fields.require("lesson", "title")
        lesson, title = fields.text("lesson"), fields.text("title")
        fields.check()
        return cls(text, title, lesson=lesson)

    @classmethod
    def from_link(cls, link: str) -> Self:
        with naming("The link"):
            return cls.read(decode(unpacked(link, HOMEWORK)))

    def link(self) -> str:
        return f"{HOMEWORK_PAGE}.ipynb{packed(self.text, HOMEWORK)}"

    @property
    def page(self) -> str:
        """What its answers are kept under, or the shelf that its game is on."""
        if self.made:
            return self.made.page if self.made.title else HOMEWORK_PAGE
        return self.lesson or f"{_SHELF} {number_for(self.text)}"


def number_for(text: str) -> int:
    """An id that follows from what it names."""
    return 1 + zlib.crc32(text.encode(errors="replace")) % (10**9 - 1)


def deal_title(game: AnyGame) -> str:
    opening = "Deal" if game.kind == DEFAULT_GAME else f"{game.name}: deal"
    return f"{opening} {game.seed} for {plural(len(game.players), 'player')}"


def lesson_named(name: str) -> Page | None:
    """The teacher's, or else ours."""
    ours = our_lesson(name)
    return contents().pages.get(name) or (page_for(ours) if ours else None)


def of_lesson(page: Page) -> Homework:
    if page.made:  # it goes in the link, so the site need not have it
        steps = [each for each in page.made.steps if not each.is_unfinished]
        lesson = MadeLesson(page.title, steps, page.made.id)
        return Homework.read(MadeCourse(page.title, [lesson], lesson.id).dumps())
    return Homework.read(
        tomli_w.dumps({"format": FORMAT, "lesson": page.name, "title": page.title})
    )


def of_exercise(step: Step, title: str) -> Homework:
    return Homework.read(MadeCourse(title, [MadeLesson("", [step], step.id)], step.id).dumps())


def of_deal(game: str, players: int, seed: object) -> Homework:
    """With the course's edition, if it has one."""
    usual = first_deal(game)
    keys = usual.write_start() | {"players": ["You", *seat_names(players)[1:]], "seed": seed}
    if type(seed) is not int:
        raise IllusionsError(f"A deal's number is a whole number, not {quoted(seed)}.")
    return Homework.read(type(usual)(usual.read_start(Fields(keys))).dumps())


def receive(store: Store, homework: Homework) -> None:
    """It comes first among the learner's homework."""
    shelf = Shelf(_SHELF, store)
    if entry := shelf.holding(homework.text):
        shelf.mark(entry, "")
    else:
        shelf.add(homework.page, homework.text)


def received(store: Store) -> list[Homework]:
    """The one last opened comes first. One for a game that is no longer installed is left out."""
    found = []
    for entry in Shelf(_SHELF, store).entries():
        with suppress(IllusionsError):
            found.append(Homework.read(entry.record))
    return found


def _last_set(store: Store) -> Entry | None:
    with suppress(StoreError):  # the page says so already
        return Shelf(_SHELF, store).latest()
    return None


def page_last_set(store: Store) -> str:
    """That of the homework last opened, if there is any."""
    return entry.title if (entry := _last_set(store)) else ""


def link_if_last_set(store: Store, page: str) -> str:
    """For handing in. It names the homework, since another tab may open a different one."""
    entry = _last_set(store)
    return Homework(entry.record, "").link() + TO_HAND_IN if entry and entry.title == page else ""


def standing(store: Store, homework: Homework) -> tuple[int, int]:
    """How many of its steps are done, out of how many. A deal is one step."""
    if homework.deal:
        saved = None
        with suppress(StoreError):  # the table will say so
            saved = store.latest_game(homework.deal.kind, homework.page)
        return int(bool(saved and saved.game.over)), 1
    page = lesson_named(homework.lesson) or Page(homework.page, homework.title, made=homework.made)
    steps = page.steps(noted_steps(store))
    done = Progress(store).done_on(page.name, as_homework=True)
    return len(done.intersection(steps)), len(steps)
