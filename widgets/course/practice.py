"""Endless exercises, drawn more often on the rules that were missed."""

from typing import Any

from illusions.core.chance import Chance, new_seed
from illusions.core.exercise import Drill
from illusions.core.markup import Child, flag, tag
from illusions.core.pages import HEADLINE, page_of
from illusions.core.rulebook import rulebook
from illusions.games import course_of
from illusions.prestige.course.challenge import load_challenge
from illusions.store import own_exercises

from ..panel import button
from ..reference import rule_link
from .quiz import RecordedQuiz, asking, onward


class Practice(RecordedQuiz):
    """Draws from the lessons that have been begun, or from all of them on request."""

    def __init__(self, game: str = HEADLINE) -> None:
        self._course = course_of(game)
        super().__init__()
        self._everything = self._puzzles = False
        self._drill: Drill[Any] | None = None
        self._own = {path.stem: path for path in own_exercises() if game == HEADLINE}
        self._on_next("")
        self._redraw()

    def _drills(self) -> list[Drill[Any]]:
        course, lessons = self._course, self._course.lessons
        if self._puzzles and course.puzzles:
            return list(course.puzzles.drills)
        begun = [lesson for lesson in lessons if self._everything or self._progress.of(lesson)]
        if course.exam in begun:
            begun = list(lessons)
        drills = {(d.kind.id, d.level): d for lesson in begun or lessons[:2] for d in lesson.drills}
        return list(drills.values())

    def _draw(self) -> Child:
        head = (
            tag("b.label", self._drill.kind.title if self._drill else self._title),
            tag(
                "div.row",
                button(
                    "All lessons", "everything", kind="toggle", aria_pressed=flag(self._everything)
                ),
                bool(self._course.puzzles)
                and button("Puzzles", "puzzles", kind="toggle", aria_pressed=flag(self._puzzles)),
            ),
        )
        skip = button("Skip", "next", kind="quiet", data_key="skip")
        body = self._asking.draw(onward("Next"), skip) if self._asking else None
        return self._frame(head, body), self._weak_spots(), self._own_exercises()

    def _weak_spots(self) -> Child:
        misses = self._progress.misses()
        rules = rulebook(self._course.game)
        items = []
        for rule in sorted(misses.keys() & rules, key=lambda rule: (-misses[rule], rule)):
            lesson = self._course.lesson_on(rule)
            where = f" (lesson {lesson.number})" if lesson else None
            items.append(tag("li", rule_link(rule, rules[rule].title), where))
        none = tag("p", "None at the moment. A rule that you miss shows up here.")
        return tag(
            "div.aside",
            tag("h2.part", "Rules that come up more often"),
            tag("ul", items) if items else none,
        )

    def _own_exercises(self) -> Child:
        if not self._own:
            return None
        buttons = (button(name, "own", name) for name in self._own)
        return tag("div.aside", tag("h2.part", "From your teacher"), tag("div.row", buttons))

    def _on_next(self, _: str) -> None:
        seed = new_seed()
        self._drill = self._progress.draw(self._drills(), Chance(seed, "practice"))
        self._ask(page_of(self._course.game, "practice"), 0, self._drill, seed)

    def _on_everything(self, _: str) -> None:
        self._everything, self._puzzles = not self._everything, False
        self._on_next("")

    def _on_puzzles(self, _: str) -> None:
        self._everything, self._puzzles = False, not self._puzzles
        self._on_next("")

    def _on_own(self, name: str) -> None:
        self._pose(asking(load_challenge(self._own[name])))
        self._drill, self._title = None, name
