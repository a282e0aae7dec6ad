"""The kinds of prop: their names and pictures."""

from illusions.core.markup import Child, tag
from illusions.core.words import quoted
from illusions.prestige.editions.props import ICONS, PICTURES
from illusions.prestige.pictures.cards import prop_icon

from ...base import Part, button, on_edit, on_press
from ...base.forms import menu, text_field
from .desk import Desk

_PICTURES = {each: each.capitalize() if each in ICONS else f"Letter {each}" for each in PICTURES}
_HERE = "kinds"


class KindsForm(Part):
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def draw(self) -> Child:
        draft = self._desk.draft()
        alone = len(draft.icons) == 1
        rows = (
            tag(
                "div.kind",
                tag("span.box", prop_icon(prop)),
                text_field("prop_name", place, prop, aria_label=f"Name of prop {place + 1}"),
                menu(
                    "picture", place, _PICTURES, draft.icons[prop], aria_label=f"Picture of {prop}"
                ),
                button(
                    "×",
                    "remove_prop",
                    prop,
                    "quiet",
                    aria_label=f"Remove {prop}",
                    disabled=alone,
                    data_once=True,
                ),
            )
            for place, prop in enumerate(draft.prop_kinds)
        )
        foot = tag("div.row", button("Add a prop", "add_prop"), self._desk.refusal(_HERE))
        return tag("div.kinds.paper", tag("div.all-kinds", rows), foot)

    @on_edit("prop_name")
    def _on_name(self, place: int, text: str) -> None:
        with self._desk.change(_HERE):
            draft = self._desk.draft()
            draft.rename_prop(draft.prop_kinds[place], text)

    @on_edit("picture")
    def _on_picture(self, place: int, picture: str) -> None:
        with self._desk.change(_HERE):
            draft = self._desk.draft()
            if picture in PICTURES:
                draft.set_picture(draft.prop_kinds[place], picture)

    @on_press("add_prop")
    def _on_add(self) -> None:
        with self._desk.change(_HERE):
            self._desk.draft().add_prop_kind()

    @on_press("remove_prop")
    def _on_remove(self, prop: str) -> None:
        with self._desk.undoable(f"Removed {quoted(prop)} from every card and illusion."):
            self._desk.draft().remove_prop_kind(prop)
