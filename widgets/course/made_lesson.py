"""A lesson that was made without code: the teacher's words, and exercises between them."""

import re
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.teaching.contents import contents
from illusions.teaching.made import MadeLesson
from illusions.teaching.steps import made_steps

from ..base import Parts, button, on_press
from ..base.page import open_page
from .lesson import StepByStep


def _paragraphs(text: str) -> Child:
    return tag("div.words.paper", (tag("p", each) for each in re.split(r"\n\s*\n", text)))


class MadeLessonView(StepByStep):
    def __init__(self, page: str, title: str, lesson: MadeLesson, **traits: Any) -> None:
        self._title = title
        steps, self._closing = made_steps(lesson)
        self._reading = False
        super().__init__(page, steps, 1, **traits)

    def _go(self, place: int, seed: int | None = None) -> None:
        self._reading = bool(self._steps[place].words) and place != self._step
        super()._go(place, seed)

    def _parts(self) -> Parts:
        return () if self._reading else super()._parts()

    def _draw(self) -> Child:
        body: Child
        if not self._steps:
            body = self._frame(None, (_paragraphs(self._closing), self._foot(self._way_on())))
        elif self._reading and self._form:
            go_on = button("Go on", "have_read", look="main", data_focus=True, data_once=True)
            words = _paragraphs(self._steps[self._step].words)
            body = self._frame(self._head(), (words, self._foot(go_on)))
        else:
            body = super()._draw()
        return tag("h1.lesson-title", self._title) if self._title else None, body

    def _foot(self, way_on: Child) -> Child:
        return tag("div.row.actions", way_on)

    def _last_words(self) -> Child:
        return _paragraphs(self._closing) if self._closing else super()._last_words()

    def _spoken(self) -> str:
        if self._reading and self._form:
            return self._steps[self._step].words
        return super()._spoken() if self._steps else ""

    @on_press("have_read")
    def _on_have_read(self) -> None:
        self._reading = False
        self._pose(self._form)


class MadeLessonPage(MadeLessonView):
    def __init__(self, **traits: Any) -> None:
        page = contents().pages.get(open_page().name)
        if page is None or page.made is None:
            raise IllusionsError("That lesson is no longer in the course.")
        super().__init__(page.name, page.title, page.made, **traits)
