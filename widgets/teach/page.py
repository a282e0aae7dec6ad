"""The teacher's page: lessons, quizzes and homework, made without code."""

from typing import Any

from illusions.core.link import COURSE
from illusions.core.markup import Child, tag
from illusions.core.pages import IN_BROWSER

from ..base import ANY_MOMENT, Panel, Parts, Screen, on_press
from ..base.forms import tabs
from ..homework.handed_in import HandedIn
from ..homework.setting import SetHomework
from .course import CourseEditor
from .quizzes import QuizEditor

_TABS = {"lessons": "Lessons", "quizzes": "Quizzes", "set": "Homework", "handed_in": "Handed in"}
if IN_BROWSER:
    del _TABS["quizzes"]  # they are for a room


class TeachPage(Panel):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._tab = "lessons"
        self._course = CourseEditor(self._store, self._cover_with)
        self._quizzes = QuizEditor(self._store)
        self._homework, self._handed_in = SetHomework(), HandedIn(self._store)
        self._redraw()

    def _cover_with(self, screen: Screen | None) -> None:
        self._cover = screen

    def _parts(self) -> Parts:
        if self._store.is_learners:
            return ()
        parts = {"quizzes": self._quizzes, "set": self._homework, "handed_in": self._handed_in}
        return (parts.get(self._tab, self._course),)

    def _draw(self) -> Child:
        if self._store.is_learners:
            return tag("div.stage.piece", tag("p.question", "This page is for the teacher."))
        top = tag("div.toolbar", tag("h2", "Teach"), tabs("Section", "tab", _TABS, self._tab))
        if self._tab == "quizzes":
            return tag("div.stage.teach", top, self._quizzes.draw()), self._quizzes.dialog()
        if self._tab == "set":
            return tag("div.stage.teach", top, self._homework.draw())
        if self._tab == "handed_in":
            return tag("div.stage.teach", top, self._handed_in.draw()), self._handed_in.dialog()
        door = tag("i", data_arrive="arrive", data_value=f"#{COURSE}", data_moment=ANY_MOMENT)
        return tag("div.stage.teach", top, self._course.draw()), door

    @on_press("tab")
    def _on_tab(self, name: str) -> None:
        self._tab = name
