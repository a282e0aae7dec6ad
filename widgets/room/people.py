"""The console's view of the learners: where they are, what they know, and each one's attempts."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import capital, plural
from illusions.games import courses, rule_of
from illusions.rooms.results import Results, truths, what_was_missed
from illusions.rooms.room import RETURN_MINUTES, Learner, Room
from illusions.store.progress import Attempt
from illusions.store.steps import noted_steps
from illusions.teaching.contents import contents, page_for

from ..base import Part, alert, button, custom_button, dialog, on_press, on_submit
from ..base.layout import data_table, table_row
from .pictures import qr_code
from .titles import room_pages

_ATTEMPTS_SHOWN = 200


class People(Part):
    def __init__(self, room: Room, link: Callable[[str], str] | None = None) -> None:
        """`link` makes the address for a return code, if the room is hosted."""
        self._ours = {each.id: page_for(each) for course in courses() for each in course.lessons}
        self.look()
        self._room, self._link = room, link
        self._open: int | None = None  # the learner whose dialog is open
        self._return_code = self._trouble = ""
        self._removing = False

    def look(self) -> None:
        """The teacher may have changed the course."""
        self._places = {**room_pages(), "poll": "The question", "table": "At a table"}
        self._lessons = self._ours | contents().pages

    def overview(self, results: Results) -> Child:
        if not results.learners:
            return _nothing_yet("Nobody has joined yet. Put the projector view on the big screen.")
        now = datetime.now(UTC)
        stuck = {each.id: results.stuck(each, now) for each in results.learners}
        order = sorted(
            results.learners, key=lambda each: (not stuck[each.id], each.name.casefold())
        )
        cards = (self._card(each, results.of(each), stuck[each.id]) for each in order)
        return tag("div.two-parts", tag("div.learners", cards), self.misconceptions(results))

    def _card(self, learner: Learner, attempts: list[Attempt], stuck: str) -> Markup:
        done = {each.step for each in attempts if each.lesson == learner.place and each.correct}
        lesson = self._lessons.get(learner.place)
        steps = lesson.steps(noted_steps(self._room.store, learner.id)) if lesson else []
        solved, count = len(done.intersection(steps)), len(steps)
        progress = tag("progress", value=solved, max=count, aria_label=f"{solved} of {count}")
        content = (
            tag("b", learner.name),
            tag("span.hint", None if learner.here else "Away · ", self._places.get(learner.place)),
            tag("span.why", f"Stuck: {stuck}") if stuck else None,
            progress if steps else None,
        )
        look = "learner.paper" + (".stuck" if stuck else "") + ("" if learner.here else ".away")
        return custom_button(content, "learner", learner.id, look, data_key=learner.id)

    def misconceptions(self, results: Results) -> Markup:
        rows = [
            tag("li", tag("b", plural(count, "learner")), " ", truths().get(name, name))
            for name, count in results.misconceptions()[:6]
        ]
        listing = (
            tag("ol.mistaken", rows) if rows else tag("p.hint", "None that we recognise so far.")
        )
        return tag(
            "div.paper.sheet-of",
            tag("h3.label", "The commonest mistakes, and what is true"),
            listing,
        )

    def grid(self, results: Results) -> Child:
        rules = results.rules
        if not rules:
            return _nothing_yet("This fills in as exercises are answered.")
        heads = [None, *((rule, tag("small", rule_of(rule).title)) for rule in rules)]
        rows = []
        for each in sorted(results.learners, key=lambda each: each.name.casefold()):
            cells = (_known(results.by_rule(each).get(rule)) for rule in rules)
            rows.append(table_row(button(each.name, "learner", each.id, "link"), cells))
        caption = "Right answers, out of the last four tries on each rule."
        table = data_table("grid.by-rule", heads, rows, caption)
        scrolls = tag("div.scrolls", table, tabindex=0, role="group", aria_label="Learners by rule")
        return tag("div.paper.sheet-of", scrolls)

    def dialog(self, results: Results) -> Child:
        learner = next((each for each in results.learners if each.id == self._open), None)
        if learner is None:
            return None
        field = tag("input", name="name", value=learner.name, aria_label="Name", autocomplete="off")
        rename = tag(
            "form.row.paste", field, tag("button.button", "Rename", type="submit"), data_do="rename"
        )
        remove = (
            f"Yes, remove from the {'room' if self._link else 'class'}"
            if self._removing
            else "Remove"
        )
        actions = (
            button("Move to another device", "offer") if self._link else None,
            button(remove, "remove", data_once=True),
        )
        latest = results.of(learner)[: -_ATTEMPTS_SHOWN - 1 : -1]
        attempts = [_attempt_row(each, results.title(each), self._places) for each in latest]
        table = data_table("grid.attempts", ("Exercise", "Answer", "Verdict"), attempts)
        return dialog(
            learner.name,
            rename,
            alert(self._trouble),
            tag("div.row", actions),
            self._way_back(),
            table if attempts else tag("p.hint", "No attempts yet."),
        )

    def _way_back(self) -> Child:
        if not (self._return_code and self._link):
            return None
        link = self._link(self._return_code)
        text = f"Open this on the new device within {RETURN_MINUTES} minutes."
        text += " It signs the old one out."
        return tag("div.return", qr_code(link), tag("p", text, tag("b", link)))

    @on_press("learner")
    def _on_learner(self, number: int) -> None:
        self._open, self._return_code, self._trouble, self._removing = number, "", "", False

    @on_press("close")
    def _on_close(self) -> None:
        self._open = None

    @on_submit("rename")
    def _on_rename(self, form: Mapping[str, str]) -> None:
        try:
            self._room.rename(self._open or 0, form["name"])
            self._trouble = ""
        except IllusionsError as error:
            self._trouble = capital(str(error).partition(". ")[0].removesuffix(".")) + "."

    @on_press("offer")
    def _on_offer(self) -> None:
        self._return_code = self._room.offer_return(self._open or 0)

    @on_press("remove")
    def _on_remove(self) -> None:
        if self._removing:
            self._room.remove(self._open or 0)
        self._removing = True


def _nothing_yet(text: str) -> Markup:
    return tag("div.paper.sheet-of", tag("p.gist", text))


def _known(counts: tuple[int, int] | None) -> Markup:
    if counts is None:
        return tag("td")
    right, tries = counts
    cell = "td.all" if right == tries else "td.some" if 2 * right >= tries else "td.few"
    return tag(cell, f"{right}/{tries}")


def _attempt_row(attempt: Attempt, title: str, places: Mapping[str, str]) -> Markup:
    verdict = tag("b.gain", "Right") if attempt.correct else tag("b.loss", "Wrong")
    hints = f", after {plural(attempt.hints, 'hint')}" if attempt.hints else None
    return tag(
        "tr",
        tag("td", title, tag("small", places.get(attempt.lesson, ""))),
        tag("td", ", ".join(attempt.answer)),
        tag("td", verdict, hints, tag("small", what_was_missed(attempt))),
    )
