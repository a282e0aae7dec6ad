"""The facilitator's console."""

from typing import Any

from illusions.core.game import AnyGame
from illusions.core.markup import Child, tag
from illusions.core.pages import DEFAULT_GAME, link_to_page
from illusions.core.words import quoted
from illusions.games import spec_of
from illusions.rooms.results import Results, tables_csv
from illusions.store.progress import damage_notice
from illusions.teaching.contents import contents
from illusions.teaching.made import TEACH_PAGE

from ..base import Panel, Parts, button, on_edit, on_press, page_link
from ..base.forms import menu, tabs
from ..homework.handed_in import HandedIn
from ..sandbox.view import what_if
from .export import Export
from .gaps import TeachAgain
from .people import People
from .poll_form import PollForm
from .quiz_tab import QuizTab
from .seating import Seating
from .titles import room_pages
from .watch import Hosted, every, hosted, not_hosted

_TABS = {
    "people": "Learners",
    "grid": "Who knows what",
    "gaps": "Teach again",
    "ask": "Ask a question",
    "quiz": "Quiz",
    "tables": "Tables",
    "homework": "Homework",
    "export": "Download results",
}


def _way_in(hosted: Hosted) -> Child:
    if len(hosted.addresses) == 1:
        return tag("b", hosted.link())
    links = {address: f"{address}/{hosted.room.code}" for address in hosted.addresses}
    return menu("address", "", links, hosted.address, aria_label="The link that learners are shown")


class Console(Panel):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._hosted = hosted()
        self._pages = room_pages()
        first_lesson = list(self._pages)[1]
        self._tab, self._destination, self._sent = "people", first_lesson, ""
        if self._hosted:
            room = self._hosted.room
            self._people, self._poll_form = People(room, self._hosted.link), PollForm(room)
            self._quiz, self._gaps = QuizTab(room), TeachAgain(room)
            self._seating = Seating(room, self._explore)
            self._results = Results(room)
            self._export, self._homework = Export(self._files), HandedIn(self._store)
            every(0.7, self._look)
        self._redraw()

    def _files(self, decimal: str) -> dict[str, str]:
        return {
            "learners.csv": self._results.learners_csv(decimal),
            "attempts.csv": self._results.attempts_csv(decimal),
            "quizzes.csv": self._quiz.runs.scores_csv(self._results, decimal),
            "tables.csv": tables_csv(self._seating.tables.all(), decimal),
        }

    def _look(self) -> None:
        if self._cover is None:
            self._redraw()

    def _parts(self) -> Parts:
        if self._hosted is None:
            return ()
        if self._tab == "homework":
            return self._homework, self._quiz.controls
        # Both choose questions by the same actions.
        asking = self._quiz if self._tab == "quiz" else self._poll_form
        return asking, self._people, self._quiz.controls, self._gaps, self._seating, self._export

    def _spoken(self) -> str:
        return self._sent

    def _draw(self) -> Child:
        if self._hosted is None:
            return not_hosted()
        results = self._results
        self._hosted.room.damage.clear()  # what is still there will be met again
        results.refresh()
        self._pages = room_pages()
        self._people.look()
        here = sum(each.here for each in results.learners)
        printing = page_link("Print", "print.ipynb", "button", target="_blank")
        top = tag(
            "div.toolbar",
            tag("h2", "Console"),
            tag(
                "p",
                f"{here} of {len(results.learners)} here · join at ",
                _way_in(self._hosted),
            ),
            page_link("Projector view", "projector.ipynb", "button", target="_blank"),
            page_link("Make lessons", link_to_page(TEACH_PAGE), "button", target="_blank"),
            printing if spec_of(DEFAULT_GAME).printing else None,
        )
        places = self._places()
        send = tag(
            "div.row.send",
            menu("destination", "", places, self._destination, aria_label="Where to send everyone"),
            button("Send everyone there", "send"),
        )
        bar = tag("div.row.sections", tabs("Section", "tab", _TABS, self._tab), send)
        section = self._section(results)  # first, since it may come across damage
        damage = sorted(self._hosted.room.damage)
        damage += [damage_notice(results.damaged)] if results.damaged else []
        notice = tag("p.notice", " ".join(damage), role="status") if damage else None
        console = tag(
            "div.stage.console", top, self._quiz.bar(), bar, notice, self._broken(), section
        )
        opened = (
            self._homework.dialog() if self._tab == "homework" else self._people.dialog(results)
        )
        return console, opened or self._quiz.dialog()

    def _broken(self) -> Child:
        """What is wrong with the teacher's own lessons."""
        broken = self._hosted.room.broken_pages() if self._hosted else {}
        notices = [
            tag(
                "p.notice",
                f"{quoted(self._pages.get(page, page))} did not open for a learner. {cause} ",
                button("Dismiss", "dismiss", page, "link"),
                role="status",
            )
            for page, cause in broken.items()
        ]
        return notices, [tag("p.notice", text, role="status") for text in contents().problems]

    def _places(self) -> dict[str, str]:
        tables = {"table": "Their tables"} if self._seating.tables.current() else {}
        return tables | self._pages

    def _section(self, results: Results) -> Child:
        match self._tab:
            case "grid":
                return self._people.grid(results)
            case "gaps":
                return self._gaps.draw(results)
            case "quiz":
                return self._quiz.draw()
            case "ask":
                return self._poll_form.draw()
            case "tables":
                return self._seating.draw()
            case "homework":
                return self._homework.draw()
            case "export":
                return self._export.draw()
        return self._people.overview(results)

    def _explore(self, game: AnyGame) -> None:
        self._cover = what_if(self._store, game.history[0], game)

    @on_press("dismiss")
    def _on_dismiss(self, page: str) -> None:
        if self._hosted:
            self._hosted.room.note_broken(page, "")

    @on_press("tab")
    def _on_tab(self, name: str) -> None:
        self._tab = name

    @on_edit("destination")
    def _on_destination(self, page: str) -> None:
        self._destination = page if page in self._places() else self._destination

    @on_edit("address")
    def _on_address(self, address: str) -> None:
        if self._hosted and address in self._hosted.addresses:
            self._hosted.room.show_address(address)

    @on_press("send")
    def _on_send(self) -> None:
        if self._hosted and self._destination in self._places():
            self._hosted.room.send_everyone(self._destination)
            self._sent = f"Everyone has been sent to {self._places()[self._destination]}."
