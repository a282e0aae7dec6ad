"""The teacher's page: lessons and quizzes, made without code."""

from typing import Any

from illusions.core.link import COURSE
from illusions.core.markup import Child, tag

from ..base import ANY_MOMENT, Panel, Parts, Screen, on_press
from ..base.forms import tabs
from .course import CourseEditor
from .quizzes import QuizEditor

_TABS = {"lessons": "Lessons", "quizzes": "Quizzes"}


class TeachPage(Panel):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._tab = "lessons"
        self._course = CourseEditor(self._store, self._cover_with)
        self._quizzes = QuizEditor(self._store)
        self._redraw()

    def _cover_with(self, screen: Screen | None) -> None:
        self._cover = screen

    def _parts(self) -> Parts:
        if self._store.is_learners:
            return ()
        return (self._course if self._tab == "lessons" else self._quizzes,)

    def _draw(self) -> Child:
        if self._store.is_learners:
            return tag("div.stage.piece", tag("p.question", "This page is for the teacher."))
        top = tag("div.toolbar", tag("h2", "Teach"), tabs("Section", "tab", _TABS, self._tab))
        if self._tab == "quizzes":
            return tag("div.stage.teach", top, self._quizzes.draw()), self._quizzes.dialog()
        door = tag("i", data_arrive="arrive", data_value=f"#{COURSE}", data_moment=ANY_MOMENT)
        return tag("div.stage.teach", top, self._course.draw()), door

    @on_press("tab")
    def _on_tab(self, name: str) -> None:
        self._tab = name
