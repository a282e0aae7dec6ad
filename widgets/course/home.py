"""A game's home page: the path through the course, and how far the learner has come."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from illusions.backups import may_back_up
from illusions.core.art import icon
from illusions.core.exercise import Lesson
from illusions.core.markup import Child, tag
from illusions.core.pages import HEADLINE, page_of
from illusions.exam import steps_earned
from illusions.games import LISTINGS, course_of
from illusions.progress import Progress

from ..games import bill_of
from ..panel import Panel, Part, button, dialog, page_link
from ..your_data import YourData
from .bill import Tool


def _tools(heading: str, tools: Iterable[tuple[str, Tool]]) -> Markup:
    """Each tool comes with its game."""
    tickets = (
        tag(
            "li",
            page_link(
                (tag("span.seal", icon(t.emblem)), tag("b", t.title), tag("span.hint", t.summary)),
                f"{page_of(game, t.page)}.ipynb",
                "ticket.paper.tool",
            ),
            data_game=game,
        )
        for game, t in tools
    )
    return tag("section.path", tag("h2.label", heading), tag("ol", tickets))


class HomePage(Panel):
    def __init__(self, game: str = HEADLINE) -> None:
        self._game, self._course, self._bill = game, course_of(game), bill_of(game)
        super().__init__()
        self._data = YourData(self._read_progress)
        self._asking_to_reset = False
        self._read_progress()
        self._redraw()

    def _read_progress(self) -> None:
        self._progress = Progress()
        # Thirty learners need not each read the whole of a workshop's store.
        own = may_back_up()
        self._damage = self._progress.store.damage(search=own, advise=not own)
        self._notice = "" if self._damage else self._progress.trouble

    def _parts(self) -> Iterable[Part]:
        return (self._data,)

    def _done(self, lesson: Lesson[Any]) -> int:
        if lesson is self._course.exam:
            return steps_earned(self._progress, lesson)
        return len(self._progress.steps_done(lesson))

    def _next_lesson(self) -> Lesson[Any] | None:
        """The first unfinished lesson from the one last worked on, and round again."""
        lessons = self._course.lessons
        ids = [lesson.id for lesson in lessons]
        worked = [ids.index(each.lesson) for each in self._progress.attempts if each.lesson in ids]
        start = worked[-1] if worked else 0
        ahead = (*lessons[start:], *lessons[:start])
        return next((lesson for lesson in ahead if self._done(lesson) < lesson.steps), None)

    def _draw(self) -> Child:
        game, bill, listing = self._game, self._bill, LISTINGS[self._game]
        cards = (tag("span", card, style=f"--nth:{n - 2}") for n, card in enumerate(bill.cards))
        play = page_link("Play a game", f"{page_of(game, 'play')}.ipynb", "button")
        words = (
            tag("p.label", listing.summary),
            tag("h1", bill.title),
            tag("p.lead", bill.lead),
            tag("div.row", self._continue(), play),
        )
        others = (
            (other, Tool("home", other, each.name, each.summary))
            for other, each in LISTINGS.items()
            if other != game
        )
        return tag(
            "div.stage.home",
            self._data.warning(self._damage),
            tag("div.poster", tag("div.bill", words), tag("div.spread", cards, aria_hidden="true")),
            (self._path(title, self._course.lessons[part]) for title, part in bill.paths.items()),
            _tools("Try things out", ((game, tool) for tool in bill.tools)),
            _tools("More games", others),
            tag(
                "footer",
                tag("div.row", self._data.link(), self._reset()),
                tag("p.credit", listing.credit),
            ),
            data_game=game,
        ), self._confirmation() or self._data.draw()

    @property
    def _begun(self) -> bool:
        return bool(self._progress.in_course(self._course))

    def _continue(self) -> Markup:
        lesson = self._next_lesson()
        if lesson is None:
            practice = page_of(self._game, "practice")
            return page_link("Keep in practice", f"{practice}.ipynb", "button.main")
        label = f"Continue: {lesson.title}" if self._begun else "Start learning"
        return page_link(label, f"{lesson.id}.ipynb", "button.main")

    def _path(self, title: str, lessons: Sequence[Lesson[Any]]) -> Markup:
        tickets = (tag("li", self._ticket(lesson)) for lesson in lessons)
        return tag("section.path", tag("h2.label", title), tag("ol", tickets))

    def _ticket(self, lesson: Lesson[Any]) -> Markup:
        done = self._done(lesson)
        finished, is_next = done >= lesson.steps, lesson is self._next_lesson()
        content = (
            tag("span.seal", icon("star", "finished") if finished else lesson.number),
            tag("b", lesson.title),
            tag("span.hint", lesson.summary),
            tag(
                "progress",
                value=done,
                max=lesson.steps,
                aria_label=f"{done} of {lesson.steps} done",
            ),
        )
        kind = "ticket.paper" + ".finished" * finished + ".next" * is_next
        return page_link(content, f"{lesson.id}.ipynb", kind)

    def _reset(self) -> Child:
        return button("Reset my progress", "ask", kind="link") if self._begun else None

    def _confirmation(self) -> Child:
        text = f"This forgets all your answers on {LISTINGS[self._game].name}. Your games stay."
        if self._progress.store.owner:
            text += " The facilitator keeps a record of your answers."
        erase = tag("div.row", button("Reset my progress", "reset", kind="main"))
        return self._asking_to_reset and dialog("Start the course again?", tag("p", text), erase)

    def _on_ask(self, _: str) -> None:
        self._asking_to_reset = True

    def _on_close(self, value: str) -> None:
        self._asking_to_reset = False
        self._data._on_close(value)

    def _on_reset(self, _: str) -> None:
        self._asking_to_reset = False
        self._progress.reset(self._course)
