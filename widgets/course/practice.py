"""Endless exercises, drawn more often on the rules that were missed."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from illusions.core.chance import Chance, new_seed
from illusions.core.errors import IllusionsError
from illusions.core.exercise import Drill
from illusions.core.files import read_file
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, page_of
from illusions.games import GAMES, course_of, spec_of
from illusions.teaching.contents import contents
from illusions.teaching.steps import exercise_file

from ..base import Parts, Screen, button, on_press, toggle
from ..base.rules import rule_link
from ..forms import form_for
from ..table.own_mistakes import OwnMistakes
from .quiz import RecordedQuiz, next_button


def _game_of(path: Path) -> str:
    """A file that cannot be read is listed under the default game, to say what is wrong."""
    with suppress(IllusionsError):
        if isinstance(game := read_file(path).get("game"), str) and game in GAMES:
            return game
    return DEFAULT_GAME


class Practice(RecordedQuiz):
    """Draws from the lessons that have been begun, or from all of them on request."""

    def __init__(self, game: str = DEFAULT_GAME, **traits: Any) -> None:
        self._course = course_of(game)
        super().__init__(**traits)
        self._everything = self._puzzles = False
        self._drill: Drill[Any] | None = None
        self._own = {path.stem: path for path in contents().exercises if _game_of(path) == game}
        coach, store = spec_of(game).coach, self._store
        self._mistakes = OwnMistakes(store, game, coach, self._cover_with) if coach else None
        self._on_next()
        self._redraw()

    def _cover_with(self, screen: Screen) -> None:
        self._cover = screen

    def _parts(self) -> Parts:
        return *super()._parts(), self._mistakes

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
        everything = toggle("From all lessons", "everything", on=self._everything)
        puzzles = toggle("Puzzles", "puzzles", on=self._puzzles) if self._course.puzzles else None
        title = self._drill.kind.title if self._drill else self._title
        head = tag("b.label", title), tag("div.row", everything, puzzles)
        skip = button("Skip", "next", look="quiet", data_key="skip")
        body = self._form.draw(next_button("Next"), skip) if self._form else None
        mistakes = self._mistakes.in_practice() if self._mistakes else None
        return mistakes, self._frame(head, body), self._weak_spots(), self._own_exercises()

    def _weak_spots(self) -> Child:
        misses = self._progress.misses()
        rules = GAMES[self._course.game].rulebook.by_id
        items = []
        for rule in sorted(misses.keys() & rules, key=lambda rule: (-misses[rule], rule)):
            lesson = self._course.lesson_on(rule)
            where = f" (lesson {lesson.number})" if lesson else None
            items.append(tag("li", rule_link(self._course.game, rule, rules[rule].title), where))
        none = tag("p", "None at the moment.")
        return tag(
            "div.aside",
            tag("h2.part", "Rules that you have missed"),
            tag("ul", items) if items else none,
        )

    def _own_exercises(self) -> Child:
        if not self._own:
            return None
        buttons = (button(name, "own", name) for name in self._own)
        return tag("div.aside", tag("h2.part", "From your teacher"), tag("div.row", buttons))

    @on_press("next")
    def _on_next(self) -> None:
        seed = new_seed()
        self._drill = self._progress.draw(self._drills(), Chance(seed, "practice"))
        self._ask(page_of(self._course.game, "practice"), 0, self._drill, seed)

    @on_press("everything")
    def _on_everything(self) -> None:
        self._everything, self._puzzles = not self._everything, False
        self._on_next()

    @on_press("puzzles")
    def _on_puzzles(self) -> None:
        self._everything, self._puzzles = False, not self._puzzles
        self._on_next()

    @on_press("own")
    def _on_own(self, name: str) -> None:
        self._pose(form_for(exercise_file(self._own[name])))
        self._drill, self._title = None, name
