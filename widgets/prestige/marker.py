"""The illusion sheet, with boxes to press."""

from markupsafe import Markup

from illusions.core.markup import tag
from illusions.core.words import signed
from illusions.prestige.editions.edition import Illusion
from illusions.prestige.moves import Mark
from illusions.prestige.pictures.advice import value_badge
from illusions.prestige.pictures.cards import prop_icon
from illusions.prestige.pictures.sheet import (
    ALL_DETAILS,
    Details,
    NameButton,
    plain_box,
    sheet_picture,
)
from illusions.prestige.position import Phase
from illusions.prestige.sheet import Line

from ..base import custom_button, on_press
from ..base.controls import Attribute
from .chooser import Chooser
from .scenery import lost_card


def tick_box(
    illusion: Illusion, prop: str, action: str, value: str, ticked: bool, **attributes: Attribute
) -> Markup:
    """A box of the sheet that one press marks and the next clears."""
    attributes |= {"aria_pressed": ticked, "aria_label": f"{prop} in {illusion.name}"}
    look = "box.marked" if ticked else "box"
    return custom_button(prop_icon(prop), action, value, look, title=prop, **attributes)


class Marker(Chooser):
    @property
    def active(self) -> bool:
        return self.view.my_turn and self.view.phase is Phase.MARK

    def draw(
        self, details: Details = ALL_DETAILS, name_button: NameButton = lambda line: None
    ) -> Markup:
        view, box = self.view, self._box if self.active else plain_box
        sheet = sheet_picture(view.sheet, box, details, name_button, lost_card(view, view.seat))
        naming = {"role": "group", "aria_label": "Illusion sheet"}
        look = "div.marker.with-values" if self.active and self.advice else "div.marker"
        return tag(look, sheet, data_arrows=self.active, data_scope=view.seat, **naming)

    def _box(self, line: Line, prop: str) -> Markup:
        mark = Mark(prop, line.illusion)
        legal = not self.guides or mark in self.view.options
        label = f"Mark {prop} in {line.illusion.name}"
        for valued in self.advice or ():
            if valued.option == mark:
                label += f", worth {signed(valued.value)} ±{valued.error:.1f}"
        look = "box.wanted" if legal else "box.idle"
        return custom_button(
            (prop_icon(prop), value_badge(self.advice, lambda move: move == mark)),
            "mark",
            mark,
            look if self.guides else "box",
            # A box that is no longer wanted is drawn anew, which sends the focus to one that is.
            data_key=f"{prop} {legal}",
            data_focus=legal,
            tabindex=None if legal else -1,
            aria_label=label,
            title=label,
        )

    @on_press("mark")
    def _on_mark(self, move: str) -> None:
        self.offer(move)
