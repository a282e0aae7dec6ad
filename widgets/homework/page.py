"""A learner's homework: what their teacher's link asks, and the way to hand it in."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import ipywidgets
from markupsafe import Markup

from illusions.core.game import AnyGame
from illusions.core.link import HOMEWORK
from illusions.core.markup import Child, tag
from illusions.core.pages import link_to_page
from illusions.store import Store, StoreError
from illusions.teaching.hand_in import work_of
from illusions.teaching.homework import (
    BOT,
    TO_HAND_IN,
    Homework,
    lesson_named,
    receive,
    received,
    standing,
)

from ..base import ANY_MOMENT, Panel, Parts, button, on_press, on_submit, page_link
from ..base.panel import store_for
from ..course.made_lesson import MadeLessonView
from ..table.saved import SavedSession
from ..table.table import TableView
from .handing_in import HandingIn

_NONE_YET = "When your teacher sends you a link, the homework appears here."
_NOT_HERE = "This site does not have that lesson. Tell your teacher, or try again later."


def _hand_in_button() -> Markup:
    return button("Hand in", "hand_in", look="main", data_focus=True)


class _Exercises(MadeLessonView):
    _opens_the_page = True

    def __init__(self, homework: Homework, hand_in: Callable[[], None], store: Store) -> None:
        assert homework.made
        self._hand_in = hand_in
        super().__init__(homework.page, "", homework.made, store=store)

    def _hand_in_early(self) -> Child:
        return None  # the heading has the button

    def _way_on(self) -> Markup:
        return _hand_in_button()

    @on_press("hand_in")
    def _on_hand_in(self) -> None:
        self._hand_in()


class _OneDeal(SavedSession[AnyGame]):
    def __init__(self, homework: Homework, hand_in: Callable[[], None], store: Store) -> None:
        assert homework.deal
        self._hand_in, bots = hand_in, dict.fromkeys(homework.deal.players[1:], BOT)
        super().__init__(store, homework.page, homework.deal, bots)

    def after_the_game(self) -> Child:
        return _hand_in_button()

    @on_press("hand_in")
    def _on_hand_in(self) -> None:
        self._hand_in()


class _Table(TableView[AnyGame]):
    def _draw(self) -> Child:
        return tag("div", super()._draw(), data_whole=True, data_opens=True)


class _Heading(Panel):
    def __init__(self, show: Callable[[Panel | None], None], store: Store) -> None:
        """`show` puts an exercise or a table under this."""
        super().__init__(store=store)
        self._show, self._handing_in = show, HandingIn(store)
        self._all: list[Homework] = []  # the first is open
        self._started = False
        try:
            self._all = received(store)
        except StoreError as error:
            self._notice = str(error)
        self._redraw()

    def _parts(self) -> Parts:
        return (self._handing_in,)

    def _draw(self) -> Child:
        door = tag(
            "i",
            data_arrive="arrive",
            data_value=f"#{HOMEWORK}",
            data_stays=True,
            data_moment=ANY_MOMENT,
        )
        if self._store.is_learners:
            return tag("p.question", "In a workshop the teacher sees your answers already.")
        everything = button("Hand in all my answers", "hand_in_all", look="link")
        if not self._all:
            body: Child = tag("h1", "Your homework"), tag("p", _NONE_YET), tag("p", everything)
            return tag("div.homework", body), self._handing_in.draw(), door
        homework = self._all[0]
        title = tag("div", tag("b.label", "Homework"), tag("h1", homework.title))
        others = (button(h.title, "open", n, "link") for n, h in enumerate(self._all) if n)
        more = tag("details", tag("summary", "Other work"), tag("div.others", others, everything))
        body = title, self._standing(homework), more
        return tag("div.homework", body), self._handing_in.draw(), door

    def _standing(self, homework: Homework) -> Child:
        if self._started:  # the work is below, and says how far it has come
            return tag("div.row", button("Hand in", "hand_in"))
        if homework.lesson and lesson_named(homework.lesson) is None:
            return tag("p.notice", _NOT_HERE)
        done, count = standing(self._store, homework)
        begun = False
        with suppress(StoreError):  # the work itself will say so
            begun = any(work_of(self._store, homework))
        label, looks = "Go on" if done or begun else "Start", ("main", "")
        if homework.deal:
            words = "Play this deal against the bots, and then hand it in."
        else:
            words = (
                f"You have solved {done} of {count}."
                if done
                else "Do the exercises, and then hand them in."
            )
        if done == count:
            words, label, looks = (
                "You have done it all. Now hand it in.",
                "See it again",
                ("", "main"),
            )
        way_in = button(label, "start", look=looks[0])
        if homework.lesson:
            way_in = page_link(
                label, link_to_page(homework.lesson), f"button.{looks[0]}".rstrip(".")
            )
        actions = tag("div.row.actions", way_in, button("Hand in", "hand_in", look=looks[1]))
        return tag("div.stage.piece", tag("p.question", words), actions)

    @on_press("start")
    def _on_start(self) -> None:
        homework = self._all[0]
        if homework.made:
            self._show(_Exercises(homework, self._on_hand_in, self._store))
        elif homework.deal:
            session = _OneDeal(homework, self._on_hand_in, self._store)
            self._show(_Table(session, store=self._store))
        self._started = True

    @on_submit("arrive")
    def _on_arrive(self, form: Mapping[str, str]) -> None:
        self._take(Homework.from_link(form["text"]))
        if form["text"].endswith(TO_HAND_IN):
            self._handing_in.open(self._all[0])

    @on_press("open")
    def _on_open(self, place: int) -> None:
        self._take(self._all[place % len(self._all)])

    def _take(self, homework: Homework) -> None:
        self._all = [homework, *(each for each in self._all if each.text != homework.text)]
        self._started = False
        self._handing_in.close()
        self._show(None)
        try:
            receive(self._store, homework)
        except StoreError as error:
            self._notice = f"This homework cannot be kept, so keep its link. {error}"

    @on_press("hand_in")
    def _on_hand_in(self) -> None:
        self._handing_in.open(self._all[0])
        self._redraw()  # the press may have been on the panel below

    @on_press("hand_in_all")
    def _on_hand_in_all(self) -> None:
        self._handing_in.open(None)


class HomeworkPage(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, **traits: Any) -> None:
        heading, self._work = _Heading(self._show, store_for(traits)), ipywidgets.VBox()
        del traits["store"]
        super().__init__([heading, self._work], **traits)

    def __repr__(self) -> str:
        return "HomeworkPage()"

    def _show(self, work: Panel | None) -> None:
        self._work.children = (work,) if work else ()
