"""The home page: the path through the course, and how far the learner has come."""

from collections.abc import Sequence

from markupsafe import Markup

from illusions.core.exercise import Lesson
from illusions.core.markup import Child, tag
from illusions.prestige.cards import Cards
from illusions.prestige.course.scene import Scene
from illusions.prestige.course.syllabus import ESSENTIALS, EXAM, LESSONS
from illusions.prestige.edition import Edition
from illusions.prestige.pictures.art import icon
from illusions.prestige.pictures.cards import card_face
from illusions.progress import Progress

from ..panel import Panel, button, dialog, page_link

_POSTER = Cards("3S 10H HI QD KC")
_CREDIT = (
    "Illusions of Prestige is a game by Benny Sperling, from Lagniappe Games. "
    "This is an unofficial teaching aid. "
    "The props on its cards and its six illusions are our own house edition."
)
_TOOLS = (
    ("sandbox", "wand", "Sandbox", "Any position, any rule, any branch"),
    ("score", "rings", "Score my table", "After a game with real cards"),
    ("lab", "dove", "Rule lab", "What would a house rule do?"),
    ("print", "rabbit", "On paper", "Sheets, cards and worksheets"),
    ("editions", "hat", "Editions", "Your own props and illusions"),
)


def _tool(tool: tuple[str, str, str, str]) -> Markup:
    page, emblem, title, summary = tool
    content = tag("span.seal", icon(emblem)), tag("b", title), tag("span.hint", summary)
    return tag("li", page_link(content, f"{page}.ipynb", "ticket.paper.tool"))


class HomePage(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._progress = Progress()
        self._notice = self._progress.trouble
        self._asking_to_reset = False
        self._redraw()

    def _done(self, lesson: Lesson[Scene]) -> int:
        return len(self._progress.steps_done(lesson, exam=lesson is EXAM))

    def _next_lesson(self) -> Lesson[Scene] | None:
        """The first unfinished lesson from the one last worked on, and round again."""
        ids = [lesson.id for lesson in LESSONS]
        worked = [ids.index(each.lesson) for each in self._progress.attempts if each.lesson in ids]
        start = worked[-1] if worked else 0
        ahead = (*LESSONS[start:], *LESSONS[:start])
        return next((lesson for lesson in ahead if self._done(lesson) < lesson.steps), None)

    def _draw(self) -> Child:
        cards = (
            tag("span", card_face(card, Edition.house()), style=f"--nth:{nth - 2}")
            for nth, card in enumerate(_POSTER)
        )
        return tag(
            "div.stage.home",
            tag(
                "div.poster",
                tag(
                    "div.bill",
                    tag("p.label", "The card game in which losing pays"),
                    tag("h1", "Illusions ", tag("i", "of"), " Prestige"),
                    tag(
                        "p.lead",
                        "Win with a card for points, or lose with it to build your magic. "
                        "Learn by playing, one idea at a time. You need no experience.",
                    ),
                    tag(
                        "div.row",
                        self._continue(),
                        page_link("Play a game", "play.ipynb", "button"),
                    ),
                ),
                tag("div.spread", cards, aria_hidden="true"),
            ),
            self._path("The twenty-minute path", LESSONS[:ESSENTIALS]),
            self._path("Going further", LESSONS[ESSENTIALS:]),
            tag("section.path", tag("h2.label", "Try things out"), tag("ol", map(_tool, _TOOLS))),
            tag("p.credit", _CREDIT, " ", self._reset()),
        ), self._confirmation()

    def _continue(self) -> Markup:
        lesson = self._next_lesson()
        if lesson is None:
            return page_link("Keep in practice", "practice.ipynb", "button.main")
        label = f"Continue: {lesson.title}" if self._progress.attempts else "Start learning"
        return page_link(label, f"{lesson.id}.ipynb", "button.main")

    def _path(self, title: str, lessons: Sequence[Lesson[Scene]]) -> Markup:
        tickets = (tag("li", self._ticket(lesson)) for lesson in lessons)
        return tag("section.path", tag("h2.label", title), tag("ol", tickets))

    def _ticket(self, lesson: Lesson[Scene]) -> Markup:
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
        return button("Reset my progress", "ask", kind="link") if self._progress.attempts else None

    def _confirmation(self) -> Child:
        text = "This forgets every answer in the lessons, the exam and practice. Your games stay."
        erase = tag("div.row", button("Reset my progress", "reset", kind="main"))
        return self._asking_to_reset and dialog("Start the course again?", tag("p", text), erase)

    def _on_ask(self, _: str) -> None:
        self._asking_to_reset = True

    def _on_close(self, _: str) -> None:
        self._asking_to_reset = False

    def _on_reset(self, _: str) -> None:
        self._asking_to_reset = False
        self._progress.reset(LESSONS)
