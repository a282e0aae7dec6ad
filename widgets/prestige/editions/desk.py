"""What the forms of the Editions page share."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from markupsafe import Markup

from illusions.core.cards import Card
from illusions.core.markup import Child, tag
from illusions.prestige.editions.draft import EditionDraft
from illusions.prestige.pictures.cards import prop_icon

from ...base import custom_button


@dataclass(frozen=True)
class Desk:
    draft: Callable[[], EditionDraft]
    # Around a change, which is then saved. If it is refused, `refusal` says why for that place.
    change: Callable[[object], AbstractContextManager[None]]
    undoable: Callable[[str], AbstractContextManager[None]]
    refusal: Callable[[object], Child]

    def prop_picker(self, of: int | Card, name: str) -> Markup:
        """For a card, or for an illusion by its place on the sheet."""

        def box(prop: str, action: str, value: object, said: str, look: str = "box") -> Markup:
            named = {"aria_label": said, "title": said}
            return custom_button(prop_icon(prop), action, f"{of} {value}", look, **named)

        shown = [
            box(prop, "take", number, f"Take {prop} from {name}", "box.chosen")
            for number, prop in enumerate(self.draft().props(of))
        ]
        kinds = self.draft().prop_kinds
        offered = (box(prop, "give", prop, f"Add {prop} to {name}") for prop in kinds)
        return tag(
            "div.prop-picker",
            tag("span.hint", "Has"),
            tag("span.boxes", shown or tag("span.hint", "no props")),
            tag("span.hint", "Add"),
            tag("span.boxes", offered),
            self.refusal(of),
        )
