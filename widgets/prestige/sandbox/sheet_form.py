"""One seat's sheet in the position editor."""

from markupsafe import Markup

from illusions.core.markup import tag
from illusions.core.words import whose
from illusions.prestige.editions.edition import Edition, Illusion
from illusions.prestige.what_if.layout import Place

from ...base import Part, button, dialog, on_press, toggle
from ..marker import tick_box


class SheetForm(Part):
    def __init__(self, place: Place, edition: Edition, seat: int) -> None:
        self._place, self._edition, self._seat = place, edition, seat

    def draw(self) -> Markup:
        lines = (self._line(each) for each in self._edition.sheet_of(self._seat))
        hint = tag("p.hint", "Press a box to mark it, and again to clear it.")
        title = f"{whose(self._place.name, opening=True)} sheet"
        return dialog(title, hint, tag("div.sheet", lines))

    def _line(self, illusion: Illusion) -> Markup:
        marked, used = self._place.marked.get(illusion.id, []), self._place.used.count(illusion.id)
        boxes = (
            tick_box(illusion, prop, "box", f"{illusion.id} {number}", number in marked)
            for number, prop in enumerate(illusion.props)
        )
        count = f" {used} of {illusion.uses}" if illusion.uses > 1 else ""
        said = f"{illusion.name} is used{count}"
        use = toggle(f"Used{count}", "used", illusion.id, on=bool(used), aria_label=said)
        return tag(
            "div.illusion",
            tag("b.name", illusion.name),
            tag("span.boxes", boxes),
            tag("span.does", button("Mark all", "all", illusion.id, "quiet"), use),
        )

    @on_press("box")
    def _on_box(self, illusion: str, number: int) -> None:
        marked = self._place.marked
        marked[illusion] = sorted(set(marked.get(illusion, ())) ^ {number})

    @on_press("all")
    def _on_all(self, illusion: str) -> None:
        boxes = self._edition.illusion(illusion).props
        self._place.marked[illusion] = list(range(len(boxes)))

    @on_press("used")
    def _on_used(self, illusion: str) -> None:
        used = self._place.used
        times = (used.count(illusion) + 1) % (self._edition.illusion(illusion).uses + 1)
        self._place.used = sorted([each for each in used if each != illusion] + [illusion] * times)
