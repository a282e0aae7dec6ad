"""The sandbox: a game's board beside a study's moves, with its toolbar and dialogs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Self

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.pages import link_to_page
from illusions.core.seating import seat_names
from illusions.core.study import Study
from illusions.core.words import whose
from illusions.games import placeholder, spec_of
from illusions.prepared import prepared
from illusions.records import AnyStudy
from illusions.store import Store
from illusions.teaching.draft import Draft
from illusions.teaching.made import TEACH_PAGE
from illusions.teaching.places import Place

from ..base import (
    ANY_MOMENT,
    Part,
    Parts,
    Screen,
    alert,
    button,
    dialog,
    on_edit,
    on_press,
    page_link,
)
from ..base.forms import menu, text_field
from ..games import widgets_of
from ..study.session import Dialog, StudySession
from .adviser import Adviser
from .library import Library
from .lines import Lines
from .move_list import move_list
from .pair import LinePair
from .share import sharing
from .side import plain_steps, side_panel, steps_bar

_BOT_PAUSE = 450  # milliseconds


class SandboxView(Screen):
    name = "Sandbox"

    def __init__(
        self, store: Store, study: AnyStudy, eyes: str | None = None, simple: bool = False
    ) -> None:
        """If `simple`, it starts with only the board and a way to step back."""
        self._simple, self._has_made = simple, False
        self.place: Place | None = None  # the lesson that a new exercise goes into
        self._reworking: tuple[AnyStudy, Place | None, int] | None = None
        self.after_making: Callable[[], None] = lambda: None
        self.session = StudySession(store, study, eyes)
        self._library = Library(self.session, lambda entry: self._tools.resume_draft(entry))
        self._followed: AnyStudy | None = None
        self._adviser: Adviser | None = None
        self._follow_study()

    def _follow_study(self) -> None:
        """Any game's file can be opened in any sandbox, so the parts follow the study."""
        session, study = self.session, self.session.study
        if study is self._followed:
            return
        if self._followed is None or self._followed.game.kind != study.game.kind:
            self.leave()
            coach = spec_of(study.game.kind).coach
            self._adviser = Adviser(coach) if coach else None
        widgets = widgets_of(study.game.kind)
        self._board, self._tools = widgets.board(session), widgets.sandbox_tools(session)
        self._followed, self._lines = study, Lines(session)

    @classmethod
    def as_left(cls, store: Store, game: str) -> Self:
        view = cls(store, first_study(game))
        view.resume()
        return view

    def resume(self) -> None:
        """The study that was last worked on, and any position that was being set up."""
        session = self.session
        with self.guarded():
            for entry in session.autosave.shelf.studies(self.game_id(), 1):
                session.resume(entry)
        with self.guarded():
            if draft := session.drafts.left_open():
                self._tools.resume_draft(draft)
        session.notice = session.notice or session.store.damage()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Around anything that may fail, or may open another study."""
        try:
            yield
        except IllusionsError as error:
            self.session.notice = str(error)
        self._follow_study()

    def handle(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        self.session.notice = self.session.news = ""
        self._has_made = False
        with self.guarded():
            return super().handle(action, value, form)
        return True

    def _front(self) -> Part | None:
        return self.session.editor

    def _parts(self) -> Parts:
        opened = self.session.dialog
        return self._tools, self._board, self._adviser, self._lines, opened.part if opened else None

    def leave(self) -> bool:
        if self._adviser:
            self._adviser.rest()
        return self.session.editor is None

    def game_id(self) -> str:
        return str(self.session.game.kind)

    def moment(self) -> str:
        return f"study {self.session.changes}"

    def spoken(self) -> str:
        session, eyes = self.session, self.session.eyes
        if session.editor:
            return session.editor.spoken()
        heard = (each if eyes is None else each.as_told_to(eyes) for each in session.game.events)
        return self._board.feedback or " ".join(map(str, heard))

    def draw(self, way_back: Child = None) -> Child:
        session, board, adviser = self.session, self._board, self._adviser
        if session.editor:
            return session.editor.draw(alert(session.notice))
        session.look()
        board.catch_up()
        board.simple = self._simple
        if adviser:
            board.analysis = adviser.look(session.game, board.mover, session.eyes is None)
        next_move = button("Next move", "bot", look="main", data_focus=True)
        shown = board.draw_study(session.eyes, next_move if session.hidden_mover else None)
        study, simple = session.study, self._simple
        beside = plain_steps(study) if simple else (self._side(), steps_bar(study))
        opened = self._dialog() or board.dialog()
        replies = session.replying and session.hidden_mover and not opened
        stage = tag(
            "div.stage.sandbox.simple" if simple else "div.stage.sandbox",
            self._short_toolbar(way_back) if simple else self._toolbar(way_back),
            None if session.dialog else alert(session.notice),
            self._news(),
            tag("p.remark.paper", study.here.comment, aria_hidden="true"),
            tag("div.work", tag("div.play-area", shown), beside),
        )
        return stage, tag("i", data_do="bot", data_after=_BOT_PAUSE) if replies else None, opened

    def _news(self) -> Child:
        course = page_link("See your course", link_to_page(TEACH_PAGE)) if self._has_made else None
        return self.session.news and tag("p.aside-note", self.session.news, " ", course)

    def _make_button(self, look: str) -> Child:
        """A phone has no room for it in the toolbar, unless that is what the user came for."""
        return (
            None
            if self.session.store.is_learners
            else button("Make an exercise", "make", look=look)
        )

    def _side(self) -> Markup:
        board, study, eyes = self._board, self.session.study, self.session.eyes
        advice = self._adviser.draw(board) if self._adviser else None
        moves = move_list(study, board.move_label, eyes)
        return side_panel(
            study,
            eyes,
            advice,
            moves,
            bool(self._lines.deleted),
            self._make_button("toggle.if-narrow"),
        )

    def _short_toolbar(self, way_back: Child) -> Child:
        tools = button("All tools", "all_tools", look="quiet")
        return (
            tag("div.toolbar", way_back, tag("h2", "What if?"), tools, data_moment=ANY_MOMENT),
            tag("p.caption", "Play for each player in turn, and see what follows."),
        )

    def _toolbar(self, way_back: Child) -> Markup:
        session = self.session
        views = {"": "Cards face up"}
        views |= {name: f"{whose(name, opening=True)} view" for name in session.game.players}
        title = session.study.title
        return tag(
            "div.toolbar",
            way_back,
            text_field("title", "", title, aria_label="Title", placeholder="Untitled what-if"),
            menu("eyes", "", views, session.eyes or "", aria_label="Through whose eyes"),
            tag(
                "div.tools",
                button("Open", "dialog", "open", "quiet"),
                self._adviser.button() if self._adviser else None,
                self._tools.buttons(),
                button("Share", "dialog", "share", "quiet"),
                self._make_button("main" if self.place else "quiet.if-wide"),
            ),
            data_moment=ANY_MOMENT,
        )

    def _dialog(self) -> Child:
        opened = self.session.dialog
        return opened and dialog(opened.title, alert(self.session.notice), opened.draw())

    def _starts(self) -> Child:
        counts = self.session.game.player_counts
        deals = (button(f"A game for {count}", "deal", count, "toggle") for count in counts)
        return self._tools.starts(), deals

    @on_press("all_tools")
    def _on_all_tools(self) -> None:
        self._simple = False

    @on_press("make")
    def _on_make(self) -> None:
        from ..teach.maker import ExerciseMaker  # few who come to the sandbox need it

        session = self.session

        def done(news: str) -> None:
            session.editor, session.news, self._has_made = None, news, bool(news)
            self.after_making()

        if not session.store.is_learners:  # it writes to the teacher's course
            again = (
                self._reworking if self._reworking and self._reworking[0] is session.study else None
            )
            if again:
                maker = ExerciseMaker(Draft.loads(again[0].dumps()), done, self.rework, *again[1:])
            else:
                draft = Draft(session.study, player=session.eyes or "")
                maker = ExerciseMaker(draft, done, self.rework, self.place)
            session.editor, session.replying = maker, False

    def rework(self, lesson: AnyStudy, place: Place | None, step: int) -> None:
        """Open a guided lesson, so that the next exercise made of it takes its place."""
        with self.guarded():
            self.session.open(lesson)
        self._reworking = lesson, place, step
        self.session.news = "When you are ready, press Make an exercise to update the lesson."

    @on_press("dialog")
    def _on_dialog(self, name: str) -> None:
        session, library = self.session, self._library
        if name == "open":
            library.look()
            session.dialog = Dialog("Open", lambda: library.draw(self._starts()), library)
        elif name == "share":
            session.dialog = Dialog("Keep and share", lambda: sharing(session.study))

    @on_press("close")
    def _on_close(self) -> None:
        if opened := self.session.dialog:
            self.session.dialog = None
            opened.closed()
        else:
            self._board.handle("close", "", {})

    @on_press("deal")
    def _on_deal(self, count: int) -> None:
        self.session.open(Study(self.session.game.deal(seat_names(count))))

    @on_edit("eyes")
    def _on_eyes(self, player: str) -> None:
        session = self.session
        session.eyes = player if player in session.game.players else None
        session.moved()
        session.replying = session.study.here is session.study.line

    @on_press("compare")
    def _on_compare(self) -> None:
        if self.session.study.lines[1:]:
            pair = LinePair(self.session, self._board)
            self.session.dialog = Dialog("Two lines compared", pair.draw, pair)


def first_study(game: str) -> AnyStudy:
    return next((each.study() for each in prepared(game)), None) or Study(placeholder(game))


@lru_cache(maxsize=1)  # so that coming back to the same moment finds it as it was left
def what_if(
    store: Store,
    game: AnyGame,
    line: AnyGame | None = None,
    eyes: str | None = None,
    simple: bool = False,
) -> SandboxView:
    """The sandbox at `game`, to cover a page. `line` is how play went on from there, if it did."""
    study = Study(line if line and game in line.history else game)
    study.back(study.game.move_count - game.move_count)
    return SandboxView(store, study, eyes, simple)
