"""A game's home page: the path through the course, and how far the learner has come."""

from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.exercise import Lesson
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, IN_BROWSER, link_to_page, page_of
from illusions.core.words import whose
from illusions.games import SPECS, course_or_empty, installed, spec_of
from illusions.store import Store
from illusions.store.backups import may_back_up
from illusions.store.exam import steps_earned
from illusions.store.progress import Progress
from illusions.store.steps import noted_steps
from illusions.teaching.contents import Contents, Page, contents, page_for
from illusions.teaching.homework import HOMEWORK_PAGE, page_last_set
from illusions.teaching.made import TEACH_PAGE

from ..base import Panel, Part, alert, button, dialog, on_press, page_link
from ..games import WIDGETS, widgets_of
from ..poster import Tool
from .people import WhoIsPlaying
from .your_data import YourData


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
    def __init__(self, game: str = DEFAULT_GAME, **traits: Any) -> None:
        self._spec, self._poster = spec_of(game), widgets_of(game).poster
        self._course = course_or_empty(game)
        super().__init__(game, **traits)
        self._data = YourData(self._store, self._start_afresh)
        self._people = WhoIsPlaying(self._start_afresh)
        self._asking_to_reset = False
        self._read_progress()
        self._redraw()

    def _start_afresh(self) -> None:
        """The store has been replaced, or someone else is playing."""
        self._store.close()
        self._store = Store.of_whoever_plays(self._store.path)
        self._read_progress()

    def _read_progress(self) -> None:
        self._people.read(self._store)
        self._progress, self._noted = Progress(self._store), noted_steps(self._store)
        self._own = contents() if self._spec.id == DEFAULT_GAME else Contents()
        # Thirty learners need not each read the whole of a workshop's store.
        own = may_back_up(self._store)
        self._damage = self._store.damage(search=own, advise=not own)
        self._notice = "" if self._damage else self._progress.trouble

    def _parts(self) -> Iterable[Part]:
        return self._data, self._people

    def _standing(self, page: Page) -> tuple[int, int]:
        """How many of its steps are done, out of how many."""
        if page.ours and page.ours is self._course.exam:
            return steps_earned(self._progress, page.ours), page.ours.steps
        steps = page.steps(self._noted)
        return len(self._progress.done_on(page.name).intersection(steps)), len(steps)

    def _next_lesson(self) -> Page | None:
        """In the teacher's lessons before ours: the first unfinished one from the one last worked
        on, and round again."""
        for pages in (list(self._own.pages.values()), list(map(page_for, self._course.lessons))):
            names = [page.name for page in pages]
            worked = [names.index(a.lesson) for a in self._progress.attempts if a.lesson in names]
            start = worked[-1] if worked else 0
            for page in (*pages[start:], *pages[:start]):
                done, count = self._standing(page)
                if done < count or (not self._progress.attempts and not count):
                    return page
        return None

    def _draw(self) -> Child:
        spec, poster, lessons = self._spec, self._poster, self._course.lessons
        self._next = self._next_lesson()
        cards = (tag("span", card, style=f"--nth:{n - 2}") for n, card in enumerate(poster.cards))
        look = "button" if lessons else "button.main"
        play = page_link("Play a game", f"{page_of(spec.id, 'play')}.ipynb", look)
        words = (
            tag("p.label", spec.summary),
            tag("h1", poster.title or spec.name),
            tag("p.lead", poster.lead) if poster.lead else None,
            tag("div.row", self._continue() if lessons else None, play, self._homework()),
        )
        spread = tag("div.spread", cards if poster.cards else icon(spec.emblem), aria_hidden="true")
        others = [
            (each.id, Tool("home", each.emblem, each.name, each.summary))
            for each in installed()
            if each is not spec
        ]
        return tag(
            "div.stage.home",
            self._data.warning(self._damage),
            self._people.button(),
            tag("div.poster", tag("div.bill", words), spread),
            None if self._store.is_learners else map(alert, self._own.problems),
            (self._path(title, pages) for title, pages in self._own.courses),
            (
                self._our_path(title, lessons[part])
                for title, part in poster.paths.items()
                if lessons
            ),
            _tools("Try things out", ((spec.id, tool) for tool in poster.tools)),
            _tools("More games", others),
            map(alert, [*SPECS.problems.values(), *WIDGETS.problems.values()]),
            tag(
                "footer",
                tag("div.row", self._for_teachers(), self._data.link(), self._reset()),
                tag(
                    "p.credit",
                    spec.credit,
                    IN_BROWSER and (" ", tag("a", "Licences", href="licences.html")),
                ),
            ),
        ), self._confirmation() or self._data.draw() or self._people.draw()

    @property
    def _begun(self) -> bool:
        return bool(self._progress.in_course(self._course))

    def _continue(self) -> Markup:
        if (page := self._next) is None:
            practice = page_of(self._spec.id, "practice")
            return page_link("Keep in practice", f"{practice}.ipynb", "button.main")
        label = f"Continue: {page.title}" if self._begun else "Start learning"
        seen = page.ours and self._progress.of(page.ours)  # its example, that is
        place = "#Your-turn" if seen else ""
        return page_link(label, link_to_page(page.name) + place, "button.main")

    def _our_path(self, title: str, lessons: Sequence[Lesson[Any]]) -> Markup:
        return self._path(title, list(map(page_for, lessons)), lessons[0].number if lessons else 1)

    def _path(self, title: str, pages: Sequence[Page], first: int = 1) -> Markup:
        tickets = (tag("li", self._ticket(page, n)) for n, page in enumerate(pages, first))
        return tag("section.path.lessons", tag("h2.label", title), tag("ol", tickets))

    def _ticket(self, page: Page, number: int) -> Markup:
        done, count = self._standing(page)
        finished, is_next = 0 < count <= done, self._next and page.name == self._next.name
        bar = tag("progress", value=done, max=count, aria_label=f"{done} of {count} done")
        content = (
            tag("span.seal", icon("star", "finished") if finished else number),
            tag("b", page.title),
            tag("span.hint", page.summary),
            bar if count else None,
        )
        state = ".finished" if finished else ".next" if is_next else ""
        return page_link(content, link_to_page(page.name), f"ticket.paper{state}")

    def _for_teachers(self) -> Child:
        links = (
            page_link("Make lessons and set homework", link_to_page(TEACH_PAGE), "button.link"),
            self._begun
            and page_link("Hand in your work", link_to_page(HOMEWORK_PAGE), "button.link"),
        )
        return None if self._store.is_learners else links

    def _homework(self) -> Child:
        link = page_link("Your homework", link_to_page(HOMEWORK_PAGE), "button")
        return link if page_last_set(self._store) else None

    def _reset(self) -> Child:
        return button("Reset my progress", "ask", look="link") if self._begun else None

    def _confirmation(self) -> Child:
        owners = whose(self._people.name or "you")
        text = f"This forgets all {owners} answers on {self._spec.name}. Saved games stay."
        if self._store.is_learners:
            text += " The facilitator keeps a record of your answers."
        erase = tag("div.row", button("Reset my progress", "reset", look="main"))
        return self._asking_to_reset and dialog("Start the course again?", tag("p", text), erase)

    @on_press("ask")
    def _on_ask(self, _: str) -> None:
        self._asking_to_reset = True

    @on_press("close")
    def _on_close(self, value: str) -> None:
        self._asking_to_reset = False
        for part in self._parts():
            part.handle("close", value, {})

    @on_press("reset")
    def _on_reset(self, _: str) -> None:
        self._asking_to_reset = False
        self._progress.reset(self._course)
