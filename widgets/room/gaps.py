"""The console's part that says what to teach again, and to whom."""

from illusions.core.markup import Child, tag
from illusions.core.words import listed
from illusions.rooms.gaps import Gap, gaps
from illusions.rooms.results import Results
from illusions.rooms.room import Room

from ..base import Part, button, on_press
from .titles import room_pages

_HOW = (
    "These are the learners whose latest first try on each point was wrong, or needed the answer."
)


class TeachAgain(Part):
    def __init__(self, room: Room | None) -> None:
        """With no room, nobody can be sent anywhere."""
        self._room = room

    def draw(self, results: Results) -> Child:
        found, pages = gaps(results), room_pages()
        silent = [each.name for each in results.learners if not results.of(each)]
        unheard = tag("p.hint", f"No answers yet from {listed(silent)}.") if silent else None
        if not found:
            return tag(
                "div.paper.sheet-of", tag("p.gist", "Nothing to teach again so far."), unheard
            )
        cards = (self._card(gap, pages.get(gap.page, "")) for gap in found)
        return tag("div.gaps", cards), tag("p.hint", _HOW), unheard

    def _card(self, gap: Gap, lesson: str) -> Child:
        names = (button(each.name, "learner", each.id, "toggle") for each in gap.learners)
        whom = ",".join(str(each.id) for each in gap.learners)
        there = all(each.place == gap.page for each in gap.learners)
        label = f"They are in {lesson}" if there else f"Send them to {lesson}"
        send = button(label, "send_some", f"{whom} {gap.page}", disabled=there)
        return tag(
            "section.paper.sheet-of",
            tag(
                "div.row",
                tag("p.gist", gap.title),
                tag("b.share", f"{len(gap.learners)} of {gap.tried_by}"),
            ),
            (tag("p", text) for text in gap.advice),
            tag("div.row", names),
            (tag("div.row", send) if self._room else tag("p.hint", f"Taught in {lesson}"))
            if lesson
            else None,
            data_key=gap.title,
        )

    @on_press("send_some")
    def _on_send_some(self, learners: str, page: str) -> None:
        if self._room and page in room_pages():
            for learner in learners.split(","):
                self._room.go(int(learner), page)
