"""What a class has handed in, shown as a room's results are."""

from illusions.core.markup import Child, tag
from illusions.rooms.marks import Mark, Played, in_words, marks, marks_csv
from illusions.rooms.results import Results
from illusions.rooms.room import Room
from illusions.store import Store, StoreError

from ..base import Part, Parts, alert, button, on_press
from ..base.forms import tabs
from ..base.layout import data_table, table_row
from ..base.part import Form
from ..room.export import Export
from ..room.gaps import TeachAgain
from ..room.people import People
from .inbox import Inbox

_VIEWS = {"marks": "Marks", "grid": "Who knows what", "gaps": "Teach again", "export": "Download"}
_EMPTY = "Add the files or codes that learners send you. Their answers are judged again here."


class _Class(Part):
    def __init__(self, room: Room) -> None:
        self._room, self.results = room, Results(room)
        self._people, self._gaps = People(room), TeachAgain(None)
        self._export = Export(self._files)
        self._view = "marks"

    def _parts(self) -> Parts:
        return self._people, self._export

    def _files(self, decimal: str) -> dict[str, str]:
        results = self.results
        return {
            "marks.csv": marks_csv(marks(self._room, results), results, decimal),
            "learners.csv": results.learners_csv(decimal),
            "attempts.csv": results.attempts_csv(decimal),
        }

    def draw(self) -> Child:
        self._people.look()
        return tabs("View", "view_of_work", _VIEWS, self._view), self._section()

    def dialog(self) -> Child:
        return self._people.dialog(self.results)

    def _section(self) -> Child:
        match self._view:
            case "grid":
                return self._people.grid(self.results)
            case "gaps":
                return self._gaps.draw(self.results)
            case "export":
                return self._export.draw()
        return self._marks(), self._people.misconceptions(self.results)

    def _marks(self) -> Child:
        found = marks(self._room, self.results)
        rows = (
            table_row(
                button(each.name, "learner", each.id, "link"),
                (_cell(column.get(each.id)) for column in found.values()),
            )
            for each in sorted(self.results.learners, key=lambda each: each.name.casefold())
        )
        table = data_table(
            "grid.by-rule.marks", [None, *found], rows, "Press a name to see each answer."
        )
        return tag(
            "div.paper.sheet-of",
            tag("div.scrolls", table, tabindex=0, role="group", aria_label="Marks"),
        )

    @on_press("view_of_work")
    def _on_view(self, view: str) -> None:
        self._view = view


class HandedIn(Part):
    def __init__(self, store: Store) -> None:
        self._store, self._inbox = store, Inbox(self._room)
        self._class: _Class | None = None
        self._clearing = False

    def _room(self) -> Room:
        return Room.for_homework(self._store) or Room.new(self._store, for_homework=True)

    def _parts(self) -> Parts:
        return self._inbox, self._class

    def draw(self) -> Child:
        try:
            if self._class is None and (room := Room.for_homework(self._store)):
                self._class = _Class(room)
            if self._class:
                self._class.results.refresh()
            return self._inbox.draw(), self._results()
        except StoreError as error:
            return alert(str(error))

    def _results(self) -> Child:
        if not (self._class and self._class.results.learners):
            return tag("p.hint", _EMPTY)
        label = "Yes, clear all that was handed in" if self._clearing else "Start a new class"
        return self._class.draw(), tag(
            "div.row", button(label, "new_class", look="quiet", data_once=True)
        )

    def dialog(self) -> Child:
        return self._class.dialog() if self._class else None

    def handle(self, action: str, value: str, form: Form) -> bool:
        self._clearing &= action == "new_class"
        return super().handle(action, value, form)

    @on_press("new_class")
    def _on_new_class(self) -> None:
        if self._clearing:
            Room.new(self._store, for_homework=True)
            self._class, self._inbox = None, Inbox(self._room)
        self._clearing = not self._clearing


def _cell(mark: Mark | Played | None) -> Child:
    if mark is None:
        return tag("td")
    gist, detail = in_words(mark)
    look = ""
    if isinstance(mark, Mark):
        look = (
            ".all"
            if mark.solved == mark.out_of
            else ".some"
            if 2 * mark.solved >= mark.out_of
            else ".few"
        )
    return tag(f"td{look}", tag("b", gist), tag("small", detail))
