"""One seat's sheet in the position editor."""

from collections.abc import Callable

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.markup import flag, tag
from illusions.core.words import whose
from illusions.prestige.editions.edition import Edition, Illusion
from illusions.prestige.what_if.layout import Place

from ...base import Part, button, dialog, on_press


class SheetForm(Part):
    def __init__(self, place: Place, edition: Edition, changed: Callable[[], None]) -> None:
        self._place, self._edition, self._keep = place, edition, changed

    def draw(self) -> Markup:
        lines = (self._line(self._place, each) for each in self._edition.illusions)
        hint = tag("p.hint", "Press a box to mark it, and again to clear it.")
        title = f"{whose(self._place.name, opening=True)} sheet"
        return dialog(title, hint, tag("div.sheet", lines))

    def _line(self, place: Place, illusion: Illusion) -> Markup:
        marked = place.marked.get(illusion.id, [])
        boxes = (
            tag(
                "button.box" + ".marked" * (number in marked),
                icon(prop),
                type="button",
                data_do="box",
                data_value=f"{illusion.id} {number}",
                aria_pressed=flag(number in marked),
                aria_label=f"{prop} in {illusion.name}",
                title=prop,
            )
            for number, prop in enumerate(illusion.props)
        )
        used = flag(illusion.id in place.used)
        toggle = button(
            "Used",
            "used",
            illusion.id,
            "toggle",
            aria_pressed=used,
            aria_label=f"{illusion.name} is used",
        )
        return tag(
            "div.illusion",
            tag("b.name", illusion.name),
            tag("span.boxes", boxes),
            tag("span.does", button("Mark all", "all", illusion.id, "quiet"), toggle),
        )

    @on_press("box")
    def _on_box(self, key: str) -> None:
        illusion, number = key.split()
        marked = self._place.marked
        marked[illusion] = sorted(set(marked.get(illusion, ())) ^ {int(number)})
        self._keep()

    @on_press("all")
    def _on_all(self, illusion: str) -> None:
        boxes = self._edition.illusion(illusion).props
        self._place.marked[illusion] = list(range(len(boxes)))
        self._keep()

    @on_press("used")
    def _on_used(self, illusion: str) -> None:
        place = self._place
        place.used = sorted(set(place.used) ^ {illusion})
        self._keep()
