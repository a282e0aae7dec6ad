"""The edition editor: the sheet's illusions and each card's props, by pressing or as TOML."""

from collections.abc import Mapping

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import capital, quoted
from illusions.library import Entry, Shelf
from illusions.prestige.cards import DECK, Card, Cards, Suit
from illusions.prestige.edition import PROPS, Edition
from illusions.prestige.edition_draft import EditionDraft
from illusions.prestige.effects import EFFECTS
from illusions.prestige.game import Prestige
from illusions.prestige.layout import NAMES
from illusions.store import StoreError

from ...forms import (
    defect_list,
    download_button,
    labelled,
    menu,
    tabs,
    text_area,
    text_field,
    typed_value,
    upload_button,
    uploaded,
)
from ...panel import Panel, alert, button, dialog, when
from ..picker import card_buttons
from ..rule_form import EDITIONS
from .bench import PrestigeBench

_NEW = "new"
_JOKERS = "-"
_FINISHED = "Choose it under house rules on the Play page."
_UNFINISHED = "It can be played once the problems below are mended."


class EditionEditor(Panel):
    """The user's own editions, which are saved at every change."""

    def __init__(self) -> None:
        super().__init__()
        self._shelf = Shelf(EDITIONS)
        self._card = DECK[0]
        self._toml: str | None = None  # as typed, while its dialog is open
        self._toml_trouble = ""
        self._undo: tuple[str, Entry | None, str] | None = None
        self._show(None)
        try:
            self._show(self._shelf.latest())
        except StoreError as error:
            self._notice = str(error)
        self._redraw()

    def _show(self, entry: Entry | None) -> None:
        """With no entry, a copy of the house edition that is saved from its first change."""
        fresh = Edition.house().write() | {"name": "My edition"}
        self._entry = entry
        self._draft = EditionDraft.loads(entry.record) if entry else EditionDraft(fresh)

    def _keep(self) -> None:
        self._undo = None
        try:
            self._entry = self._shelf.keep(self._entry, self._draft.name, self._draft.dumps())
        except StoreError as error:
            self._notice = f"You can go on, but download it, as it is not being saved. {error}"

    # Drawing

    def _draw(self) -> Child:
        draft, defects = self._draft, ()
        try:
            draft.edition()
        except InvalidSetup as error:
            defects = error.defects  # type: ignore[assignment]
        undo = self._undo and tag("p.undo", self._undo[0], " ", button("Undo", "undo", kind="link"))
        return tag(
            "div.stage.editions",
            self._toolbar(),
            undo,
            tag(
                "div.edition-head.paper",
                labelled("Name", text_field("name", "", draft.name)),
                tag("p.hint", "Saved as you go. " + (_UNFINISHED if defects else _FINISHED)),
                button("Try it in the sandbox", "try", kind="main", disabled=when(defects)),
            ),
            defect_list(defects),
            tag("h3.label", "The illusions on the sheet"),
            tag("div.places", map(self._illusion, range(len(draft.ids)))),
            tag("div.row", button("Add an illusion", "add_illusion")),
            tag("h3.label", "The props on the cards"),
            self._cards(),
        ), self._toml_dialog()

    def _toolbar(self) -> Markup:
        try:
            choices = {str(each.id): each.title for each in self._shelf.entries()}
        except StoreError:
            choices = {}
        choices[_NEW] = "A new edition"
        chosen = self._entry.id if self._entry else _NEW
        return tag(
            "div.toolbar",
            tag("h2", "Editions"),
            menu("choose", "", choices, chosen, aria_label="Your editions"),
            tag(
                "div.tools",
                button("Edit as text", "toml", kind="quiet"),
                upload_button("Upload", "upload"),
                download_button("Download", self._draft.name, self._draft.dumps(), "quiet"),
                button(
                    "Delete",
                    "delete",
                    kind="quiet",
                    disabled=when(self._entry is None),
                    data_once="",
                ),
            ),
        )

    def _illusion(self, place: int) -> Markup:
        keys = self._draft.illusions[place]
        effects = {name: effect.title or effect().describe() for name, effect in EFFECTS.items()}
        effects.setdefault(keys["effect"], keys["effect"])  # written in Python, and unknown here
        parameters = [
            labelled(capital(key), text_field("parameter", f"{place} {key}", str(value)))
            for key, value in keys.items()
            if key not in ("name", "props", "effect")
        ]
        name = text_field("rename", place, keys["name"], aria_label=f"Name of illusion {place + 1}")
        remove = button(
            "Remove", "remove", place, "quiet", aria_label=f"Remove {keys['name']}", data_once=""
        )
        return tag(
            "div.place-card.paper",
            tag("div.row", name, remove),
            self._props(place, keys["name"]),
            labelled("Effect", menu("effect", place, effects, keys["effect"])),
            parameters,
        )

    def _props(self, of: int | Card, name: str) -> Markup:
        def box(prop: str, action: str, value: object, said: str, kind: str = "") -> Markup:
            sent = {"data_do": action, "data_value": f"{of} {value}"}
            return tag(
                f"button.box{kind}", icon(prop), type="button", aria_label=said, title=said, **sent
            )

        shown = [
            box(prop, "take", number, f"Take {prop} from {name}", ".chosen")
            for number, prop in enumerate(self._draft.props(of))
        ]
        offered = (box(prop, "give", prop, f"Add {prop} to {name}") for prop in PROPS)
        return tag(
            "div.prop-picker",
            tag("span.hint", "Has"),
            tag("span.boxes", shown or tag("span.hint", "no props")),
            tag("span.hint", "Add"),
            tag("span.boxes", offered),
        )

    def _cards(self) -> Markup:
        card = self._card
        suits: dict[str, Child] = {str(s): (icon(s), " ", capital(s.plural)) for s in Suit}
        cards = Cards(DECK).of_suit(card.suit)
        faces = Edition("", (), {each: tuple(self._draft.props(each)) for each in cards})
        return tag(
            "div.card-props",
            tabs("Suit", "suit", suits | {_JOKERS: "Jokers"}, card.suit or _JOKERS),
            tag("div.hand", card_buttons("Cards", cards, faces, "card", [card])),
            tag(
                "div.row.paper",
                tag("b", capital(card.name)),
                self._props(card, f"the {card.name}"),
                button("Next card", "next_card"),
                button("Clear all 54", "clear", kind="quiet"),
            ),
        )

    def _toml_dialog(self) -> Child:
        if self._toml is None:
            return None
        text = text_area(
            "toml_text", "", self._toml, rows=18, aria_label="TOML", spellcheck="false"
        )
        apply = tag("div.row", button("Apply", "apply", kind="main"))
        return dialog(
            "The edition as text (TOML)", tag("div.code", text), alert(self._toml_trouble), apply
        )

    # Presses

    def _set_choose(self, _: str, number: str) -> None:
        self._show(None if number == _NEW else self._shelf.entry(int(number)))

    def _set_name(self, _: str, text: str) -> None:
        self._draft.name = text
        self._keep()

    def _set_rename(self, place: str, text: str) -> None:
        self._draft.rename(int(place), text)
        self._keep()

    def _set_effect(self, place: str, effect: str) -> None:
        if effect in EFFECTS:
            self._draft.set_effect(int(place), effect)
            self._keep()

    def _set_parameter(self, where: str, text: str) -> None:
        place, key = where.split()
        keys = self._draft.illusions[int(place)]
        default = getattr(EFFECTS.get(keys["effect"]), key, keys[key])
        keys[key] = text if isinstance(default, str) else typed_value(text)
        self._keep()

    def _on_give(self, change: str) -> None:
        of, prop = _owner(change)
        self._draft.set_props(of, [*self._draft.props(of), prop])
        self._keep()

    def _on_take(self, change: str) -> None:
        of, number = _owner(change)
        props = enumerate(self._draft.props(of))
        self._draft.set_props(of, [prop for place, prop in props if place != int(number)])
        self._keep()

    def _on_add_illusion(self, _: str) -> None:
        self._draft.add_illusion()
        self._keep()

    def _on_remove(self, place: str) -> None:
        before, name = self._draft.dumps(), self._draft.illusions[int(place)]["name"]
        self._draft.remove_illusion(int(place))
        self._keep()
        self._undo = f"Removed {quoted(name)}.", self._entry, before

    def _on_clear(self, _: str) -> None:
        before = self._draft.dumps()
        self._draft.clear_cards()
        self._keep()
        self._undo = "Cleared the cards.", self._entry, before

    def _on_delete(self, _: str) -> None:
        if self._entry:
            self._undo = f"Deleted {quoted(self._draft.name)}.", None, self._draft.dumps()
            self._shelf.remove(self._entry.id)
            self._show(self._shelf.latest())

    def _on_undo(self, _: str) -> None:
        if self._undo:
            self._entry, self._draft = self._undo[1], EditionDraft.loads(self._undo[2])
            self._keep()

    def _on_suit(self, suit: str) -> None:
        self._card = next(card for card in DECK if (card.suit or _JOKERS) == suit)

    def _on_card(self, code: str) -> None:
        self._card = Card(code)

    def _on_next_card(self, _: str) -> None:
        self._card = DECK[(DECK.index(self._card) + 1) % len(DECK)]

    def _submit_upload(self, form: Mapping[str, str]) -> None:
        self._draft, self._entry = EditionDraft(Edition.loads(*uploaded(form)).write()), None
        self._entry = self._shelf.holding(self._draft.dumps())
        self._keep()

    def _on_toml(self, _: str) -> None:
        self._toml, self._toml_trouble = self._draft.dumps(), ""

    def _set_toml_text(self, _: str, text: str) -> None:
        self._toml = text

    def _on_apply(self, _: str) -> None:
        try:
            self._draft = EditionDraft(Edition.loads(self._toml or "", "The text").write())
        except IllusionsError as error:
            self._toml_trouble = str(error)
        else:
            self._toml = None
            self._keep()

    def _on_close(self, _: str) -> None:
        self._toml = None

    def _on_try(self, _: str) -> None:
        game = Prestige.deal(NAMES[:3], edition=self._draft.edition())
        self._cover = PrestigeBench(Study(game, self._draft.name))


def _owner(change: str) -> tuple[int | Card, str]:
    of, rest = change.split()
    return int(of) if of.isdecimal() else Card(of), rest
