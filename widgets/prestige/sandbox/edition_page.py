"""The edition editor: the sheet's illusions and each card's props, by pressing or as TOML."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.cards import DECK, Card, Cards, Suit
from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import capital, quoted
from illusions.prestige.editions.draft import EditionDraft
from illusions.prestige.editions.edition import PROPS, Edition
from illusions.prestige.editions.effects import EFFECTS
from illusions.prestige.game import Prestige
from illusions.prestige.what_if.layout import NAMES
from illusions.store import Entry, Note, Shelf, StoreError, reading

from ...base import (
    Panel,
    Parts,
    alert,
    button,
    custom_button,
    on_edit,
    on_press,
    on_submit,
)
from ...base.forms import (
    defect_list,
    distinct_names,
    download_button,
    labelled,
    menu,
    tabs,
    text_field,
    typed_value,
    upload_button,
    uploaded,
)
from ...sandbox.view import SandboxView
from ..own_editions import EDITIONS
from ..picker import card_buttons
from .edition_text import EditionText

_NEW = "new"
_JOKERS = "-"
_SHEET = "sheet"
_FINISHED = "Choose it under house rules on the Play page."
_UNFINISHED = "It can be played once the problems below are mended."


class _Undo(NamedTuple):
    said: str
    record: str  # the edition as it was
    over: list[int] | None  # the id and revision that it would replace; None if it was deleted
    typed: str | None = None  # a deleted edition's text that had not been applied


class EditionEditor(Panel):
    """The user's own editions, which are saved at every change."""

    def __init__(self, **traits: Any) -> None:
        super().__init__("prestige", **traits)
        self._shelf = Shelf(EDITIONS, self._store)
        self._card = DECK[0]
        self._text = EditionText(self._store, self._saved_as, self._replace)
        self._refused: dict[object, str] = {}  # why the last press failed, by where it was made
        self._undo: _Undo | None = None
        self._kept_undo = Note("undo on Editions", self._store)
        self._show(None)
        try:
            self._show(self._shelf.latest())
            if (undo := self._kept_undo.read_recent()) and undo[2] in (None, self._version()):
                self._undo = _Undo(*undo)
            self._notice = self._store.damage()
        except StoreError as error:
            self._notice = str(error)
        self._redraw()

    def _show(self, entry: Entry | None) -> None:
        """With no entry, a copy of the house edition that is saved from its first change."""
        fresh = Edition.house().write() | {"name": "My edition"}
        self._draft = _read(entry) if entry else EditionDraft(fresh)
        self._entry = entry
        self._text.show(entry)

    def _version(self) -> list[int]:
        return [self._entry.id, self._entry.revision] if self._entry else []

    def _offer(self, undo: _Undo | None) -> None:
        if undo != self._undo:
            self._undo = undo
            with suppress(StoreError):
                self._kept_undo.write(undo)

    def _keep(self) -> None:
        self._offer(None)
        before = self._entry
        try:
            self._entry = self._shelf.keep(self._entry, self._draft.name, self._draft.dumps())
        except StoreError as error:
            self._notice = f"You can go on, but download it, as it is not being saved. {error}"
        if before and self._entry and self._entry.id != before.id:
            self._notice = "Another tab has changed this edition, so this one now edits a copy."

    def _saved_as(self) -> Entry | None:
        if self._entry is None:
            self._keep()
        return self._entry

    @contextmanager
    def _undoable(self, said: str) -> Iterator[None]:
        before = self._draft.dumps()
        yield
        self._keep()
        self._offer(_Undo(said, before, self._version()))

    @contextmanager
    def _refusable(self, where: object) -> Iterator[None]:
        try:
            yield
        except IllusionsError as error:
            self._refused[where] = str(error)
        else:
            self._keep()

    def _replace(self, edition: Edition) -> None:
        with self._undoable("Applied the text."):
            self._draft = EditionDraft(edition.write())

    def _parts(self) -> Parts:
        return (self._text,)

    def _before_press(self) -> None:
        self._refused = {}

    # Drawing

    def _draw(self) -> Child:
        draft, defects = self._draft, ()
        try:
            draft.edition()
        except InvalidSetup as error:
            defects = error.defects  # type: ignore[assignment]
        back = button("Undo", "undo", look="link")
        undo = self._undo and tag("p.undo", self._undo.said, " ", back)
        return tag(
            "div.stage.editions",
            self._toolbar(),
            undo,
            self._text.reminder(),
            tag(
                "div.edition-head.paper",
                labelled("Name", text_field("name", "", draft.name)),
                tag("p.hint", "Saved as you go. " + (_UNFINISHED if defects else _FINISHED)),
                button("Try it in the sandbox", "try", look="main", disabled=bool(defects)),
            ),
            defect_list(defects),
            tag("h3.label", "The illusions on the sheet"),
            tag("div.places", map(self._illusion, range(len(draft.ids)))),
            tag("div.row", button("Add an illusion", "add_illusion"), self._refusal(_SHEET)),
            tag("h3.label", "The props on the cards"),
            self._cards(),
        ), self._text.draw(draft)

    def _refusal(self, where: object) -> Markup | None:
        return alert(self._refused.get(where, ""))

    def _toolbar(self) -> Markup:
        try:
            entries = sorted(self._shelf.entries(), key=lambda entry: entry.id)
        except StoreError:
            entries = []
        names = distinct_names(each.title for each in entries)
        choices = {str(each.id): name for each, name in zip(entries, names, strict=True)}
        choices[_NEW] = "A new edition"
        chosen = self._entry.id if self._entry else _NEW
        tools = tag(
            "div.tools",
            button("Edit as text", "toml", look="quiet"),
            upload_button("Upload", "upload"),
            download_button("Download", self._draft.name, self._draft.dumps(), "quiet"),
            button("Delete", "delete", look="quiet", disabled=not self._entry, data_once=True),
        )
        choose = menu("choose", "", choices, chosen, aria_label="Your editions")
        return tag("div.toolbar", tag("h2", "Editions"), choose, tools)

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
            "Remove", "remove", place, "quiet", aria_label=f"Remove {keys['name']}", data_once=True
        )
        return tag(
            "div.place-card.paper",
            tag("div.row", name, remove),
            self._props(place, keys["name"]),
            labelled("Effect", menu("effect", place, effects, keys["effect"])),
            parameters,
        )

    def _props(self, of: int | Card, name: str) -> Markup:
        def box(prop: str, action: str, value: object, said: str, look: str = "box") -> Markup:
            return custom_button(
                icon(prop), action, f"{of} {value}", look, aria_label=said, title=said
            )

        shown = [
            box(prop, "take", number, f"Take {prop} from {name}", "box.chosen")
            for number, prop in enumerate(self._draft.props(of))
        ]
        offered = (box(prop, "give", prop, f"Add {prop} to {name}") for prop in PROPS)
        return tag(
            "div.prop-picker",
            tag("span.hint", "Has"),
            tag("span.boxes", shown or tag("span.hint", "no props")),
            tag("span.hint", "Add"),
            tag("span.boxes", offered),
            self._refusal(of),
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
                button("Clear all 54", "clear", look="quiet"),
            ),
        )

    # Presses

    @on_edit("choose")
    def _on_choose(self, number: str) -> None:
        self._show(None if number == _NEW else self._shelf.entry(int(number)))
        if self._undo and self._undo.over is not None:
            self._offer(None)  # it is for the edition that was on show
        if self._entry:
            self._shelf.mark(self._entry, "")  # so that a reload shows this one

    @on_edit("name")
    def _on_name(self, text: str) -> None:
        self._draft.name = text
        self._keep()

    @on_edit("rename")
    def _on_rename(self, place: int, text: str) -> None:
        self._draft.rename(place, text)
        self._keep()

    @on_edit("effect")
    def _on_effect(self, place: int, effect: str) -> None:
        if effect in EFFECTS:
            self._draft.set_effect(place, effect)
            self._keep()

    @on_edit("parameter")
    def _on_parameter(self, place: int, key: str, text: str) -> None:
        keys = self._draft.illusions[place]
        default = getattr(EFFECTS.get(keys["effect"]), key, keys[key])
        keys[key] = text if isinstance(default, str) else typed_value(text)
        self._keep()

    @on_press("give")
    def _on_give(self, to: str, prop: str) -> None:
        with self._refusable(owner := _owner(to)):
            self._draft.set_props(owner, [*self._draft.props(owner), prop])

    @on_press("take")
    def _on_take(self, of: str, number: int) -> None:
        props = enumerate(self._draft.props(owner := _owner(of)))
        self._draft.set_props(owner, [prop for place, prop in props if place != number])
        self._keep()

    @on_press("add_illusion")
    def _on_add_illusion(self) -> None:
        with self._refusable(_SHEET):
            self._draft.add_illusion()

    @on_press("remove")
    def _on_remove(self, place: int) -> None:
        with self._undoable(f"Removed {quoted(self._draft.illusions[place]['name'])}."):
            self._draft.remove_illusion(place)

    @on_press("clear")
    def _on_clear(self) -> None:
        with self._undoable("Cleared the cards."):
            self._draft.clear_cards()

    @on_press("delete")
    def _on_delete(self) -> None:
        if self._entry:
            self._shelf.remove(self._entry.id)
            said = f"Deleted {quoted(self._draft.name)}."
            self._offer(_Undo(said, self._draft.dumps(), None, self._text.typed))
            self._show(None)  # in case the next is damaged
            self._show(self._shelf.latest())

    @on_press("undo")
    def _on_undo(self) -> None:
        if undo := self._undo:
            self._entry = None if undo.over is None else self._entry
            self._draft = EditionDraft.loads(undo.record)
            self._keep()
            self._text.show(self._entry)
            if undo.typed is not None:
                self._text.keep(undo.typed)

    @on_press("suit")
    def _on_suit(self, suit: str) -> None:
        self._card = next(card for card in DECK if (card.suit or _JOKERS) == suit)

    @on_press("card")
    def _on_card(self, code: str) -> None:
        self._card = Card(code)

    @on_press("next_card")
    def _on_next_card(self) -> None:
        self._card = DECK[(DECK.index(self._card) + 1) % len(DECK)]

    @on_submit("upload")
    def _on_upload(self, form: Mapping[str, str]) -> None:
        self._draft, self._entry = EditionDraft(Edition.loads(*uploaded(form)).write()), None
        self._entry = self._shelf.holding(self._draft.dumps())
        self._keep()
        self._text.show(self._entry)

    @on_press("try")
    def _on_try(self) -> None:
        game = Prestige.deal(NAMES[:3], edition=self._draft.edition())
        self._cover = SandboxView(self._store, Study(game, self._draft.name))


def _read(entry: Entry) -> EditionDraft:
    with reading(f"The edition {quoted(entry.title)}"):
        draft = EditionDraft.loads(entry.record)
        texts = [each[key] for each in draft.illusions for key in ("name", "props", "effect")]
        if not all(isinstance(each, str) for each in (draft.name, *texts)):
            raise TypeError
    return draft


def _owner(key: str) -> int | Card:
    """What has props: an illusion, by its place on the sheet, or a card."""
    return int(key) if key.isdecimal() else Card(key)
