"""The console's view of the learners: where they are, what they know, and each one's attempts."""

from collections.abc import Mapping
from datetime import UTC, datetime

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import capital, plural
from illusions.games import courses, rule_of
from illusions.rooms.results import Results, truths, what_was_missed
from illusions.rooms.room import RETURN_MINUTES, Learner
from illusions.store.progress import Attempt

from ..base import Part, alert, button, dialog, on_press, on_submit
from .pictures import qr_code
from .watch import Hosted

_ATTEMPTS_SHOWN = 200


class People(Part):
    def __init__(self, hosted: Hosted, pages: Mapping[str, str]) -> None:
        self._places = {**pages, "poll": "The question", "table": "At a table"}
        self._steps = {each.id: each.steps for course in courses() for each in course.lessons}
        self._room, self._hosted = hosted.room, hosted
        self._open: int | None = None  # the learner whose dialog is open
        self._return_code = self._trouble = ""
        self._removing = False

    def overview(self, results: Results) -> Child:
        if not results.learners:
            return tag(
                "div.paper.sheet-of",
                tag("p.gist", "Nobody has joined yet. Put the projector view on the big screen."),
            )
        now = datetime.now(UTC)
        stuck = {each.id: results.stuck(each, now) for each in results.learners}
        order = sorted(
            results.learners, key=lambda each: (not stuck[each.id], each.name.casefold())
        )
        cards = (self._card(each, results.of(each), stuck[each.id]) for each in order)
        return tag("div.two-parts", tag("div.learners", cards), self._misconceptions(results))

    def _card(self, learner: Learner, attempts: list[Attempt], stuck: str) -> Markup:
        done = {each.step for each in attempts if each.lesson == learner.place and each.correct}
        steps = self._steps.get(learner.place)
        progress = tag("progress", value=len(done), max=steps, aria_label=f"{len(done)} of {steps}")
        return tag(
            "button.learner.paper" + ".stuck" * bool(stuck) + ".away" * (not learner.here),
            tag("b", learner.name),
            tag("span.hint", "Away · " * (not learner.here), self._places.get(learner.place, "")),
            tag("span.why", f"Stuck: {stuck}") if stuck else None,
            progress if steps else None,
            type="button",
            data_do="learner",
            data_value=learner.id,
            data_key=learner.id,
        )

    def _misconceptions(self, results: Results) -> Markup:
        rows = [
            tag("li", tag("b", plural(count, "learner")), " ", truths().get(name, name))
            for name, count in results.misconceptions()[:6]
        ]
        listing = tag("ol.mistaken", rows) if rows else tag("p.hint", "None so far.")
        return tag(
            "div.paper.sheet-of", tag("h3.label", "Commonest misconceptions, put right"), listing
        )

    def grid(self, results: Results) -> Child:
        rules = results.rules
        if not rules:
            return tag(
                "div.paper.sheet-of", tag("p.gist", "This fills in as exercises are answered.")
            )
        head = (tag("th", rule, tag("small", rule_of(rule).title), scope="col") for rule in rules)
        rows = (
            tag(
                "tr",
                tag("th", button(each.name, "learner", each.id, "link"), scope="row"),
                map(_known, map(results.by_rule(each).get, rules)),
            )
            for each in sorted(results.learners, key=lambda each: each.name.casefold())
        )
        caption = tag("caption.hint", "Right answers, out of the last four tries on each rule.")
        table = tag(
            "table.grid.by-rule",
            caption,
            tag("thead", tag("tr", tag("td"), head)),
            tag("tbody", rows),
        )
        return tag(
            "div.paper.sheet-of",
            tag("div.scrolls", table, tabindex=0, role="group", aria_label="Learners by rule"),
        )

    def dialog(self, results: Results) -> Child:
        learner = next((each for each in results.learners if each.id == self._open), None)
        if learner is None:
            return None
        field = tag("input", name="name", value=learner.name, aria_label="Name", autocomplete="off")
        rename = tag(
            "form.row.paste", field, tag("button.button", "Rename", type="submit"), data_do="rename"
        )
        remove = "Yes, remove from the room" if self._removing else "Remove"
        actions = button("Move to another device", "offer"), button(remove, "remove", data_once="")
        latest = results.of(learner)[: -_ATTEMPTS_SHOWN - 1 : -1]
        attempts = [_attempt_row(each, results.title(each), self._places) for each in latest]
        head = (tag("th", name, scope="col") for name in ("Exercise", "Answer", "Verdict"))
        table = tag("table.grid.attempts", tag("thead", tag("tr", head)), tag("tbody", attempts))
        return dialog(
            learner.name,
            rename,
            alert(self._trouble),
            tag("div.row", actions),
            self._way_back(),
            table if attempts else tag("p.hint", "No attempts yet."),
        )

    def _way_back(self) -> Child:
        if not self._return_code:
            return None
        link = self._hosted.link(self._return_code)
        text = f"Open this on the new device within {RETURN_MINUTES} minutes."
        text += " It signs the old one out."
        return tag("div.return", qr_code(link), tag("p", text, tag("b", link)))

    @on_press("learner")
    def _on_learner(self, number: str) -> None:
        self._open, self._return_code, self._trouble, self._removing = int(number), "", "", False

    @on_press("close")
    def _on_close(self, _: str) -> None:
        self._open = None

    @on_submit("rename")
    def _on_rename(self, form: Mapping[str, str]) -> None:
        try:
            self._room.rename(self._open or 0, form["name"])
            self._trouble = ""
        except IllusionsError as error:
            self._trouble = capital(str(error).partition(". ")[0].removesuffix(".")) + "."

    @on_press("offer")
    def _on_offer(self, _: str) -> None:
        self._return_code = self._room.offer_return(self._open or 0)

    @on_press("remove")
    def _on_remove(self, _: str) -> None:
        if self._removing:
            self._room.remove(self._open or 0)
        self._removing = True


def _known(counts: tuple[int, int] | None) -> Markup:
    if counts is None:
        return tag("td")
    right, tries = counts
    return tag(
        "td.all" if right == tries else "td.some" if 2 * right >= tries else "td.few",
        f"{right}/{tries}",
    )


def _attempt_row(attempt: Attempt, title: str, places: Mapping[str, str]) -> Markup:
    hints = f", after {plural(attempt.hints, 'hint')}" * bool(attempt.hints)
    return tag(
        "tr",
        tag("td", title, tag("small", places.get(attempt.lesson, ""))),
        tag("td", ", ".join(attempt.answer)),
        tag(
            "td",
            tag("b.gain" if attempt.correct else "b.loss", "Right" if attempt.correct else "Wrong"),
            hints,
            tag("small", what_was_missed(attempt)),
        ),
    )
