"""The edition editor: which edition is open, how it is saved, and what can be done with it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from illusions.core.cards import Card
from illusions.core.errors import IllusionsError, InvalidSetup
from illusions.core.link import EDITION
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import quoted
from illusions.prestige.editions.draft import EditionDraft
from illusions.prestige.editions.edition import Edition
from illusions.prestige.game import Prestige
from illusions.prestige.what_if.layout import NAMES
from illusions.store import Entry, Note, Shelf, StoreError, reading

from ...base import (
    ANY_MOMENT,
    Panel,
    Parts,
    alert,
    button,
    dialog,
    on_edit,
    on_press,
    on_submit,
)
from ...base.forms import (
    defect_list,
    distinct_names,
    download_button,
    labelled,
    link_field,
    menu,
    text_field,
    upload_button,
    uploaded,
)
from ...sandbox.view import SandboxView
from ..own_box import OwnBox
from ..own_editions import EDITIONS, OwnEditions
from .cards import CardsForm
from .desk import Desk
from .illusions import SheetOfIllusions
from .kinds import KindsForm
from .text import EditionText

_NEW = "new"
_FINISHED = "As your box, it is what the lessons teach and new games use."
_IS_BOX = "The lessons teach it, and new games use it."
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
        desk = Desk(lambda: self._draft, self._refusable, self._undoable, self._refusal)
        self._desk, self._kinds = desk, KindsForm(desk)
        self._sheet, self._cards = SheetOfIllusions(desk), CardsForm(desk)
        self._box, self._sharing = OwnBox(self._store), False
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
        self._draft = _read(entry, self._desk) if entry else EditionDraft(fresh)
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
            if self._is_box:
                with suppress(InvalidSetup):  # the box stays as it last was playable
                    self._box.choose(self._entry.id, self._draft.edition())
        except StoreError as error:
            self._notice = f"You can go on, but download it, as it is not being saved. {error}"
        if before and self._entry and self._entry.id != before.id:
            self._notice = "Another tab has changed this edition, so this one now edits a copy."

    @property
    def _is_box(self) -> bool:
        return self._entry is not None and self._entry.id == self._box.entry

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
        return self._text, self._kinds, self._sheet, self._cards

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
        is_box = self._is_box
        state = _UNFINISHED if defects else _IS_BOX if is_box else _FINISHED
        stuck = bool(defects) and not is_box
        return (
            tag(
                "div.stage.editions",
                self._toolbar(),
                undo,
                self._text.reminder(),
                tag(
                    "div.edition-head.paper",
                    labelled("Name", text_field("name", "", draft.name)),
                    tag("p.hint", f"Saved as you go. {state}"),
                    button(
                        "✓ My box" if is_box else "Make this my box",
                        "my_box",
                        aria_pressed=is_box,
                        disabled=stuck,
                    ),
                    button("Share", "share", disabled=bool(defects)),
                    button("Try it in the sandbox", "try", look="main", disabled=bool(defects)),
                ),
                defect_list(defects),
                tag("h3.label", "The kinds of prop"),
                self._kinds.draw(),
                tag("h3.label", "The illusions on the sheet"),
                self._sheet.draw(all_finished=not defects),
                tag("h3.label", "The props on the cards"),
                self._cards.draw(),
            ),
            self._text.draw(draft) or self._cards.dialog() or self._link(),
            tag("i", data_arrive="arrive", data_value=f"#{EDITION}", data_moment=ANY_MOMENT),
        )

    def _link(self) -> Child:
        if not self._sharing:
            return None
        words = tag("p", "The link holds the whole edition. Whoever opens it gets their own copy.")
        field = tag("input", name="text", aria_label="Someone's link", placeholder="Paste it here")
        paste = tag(
            "form.row.paste",
            field,
            tag("button.button", "Open", type="submit"),
            data_do="paste_link",
        )
        theirs = tag("h3.label", "Or open someone's link"), paste, self._refusal("link")
        link = link_field(self._draft.edition().link())
        return dialog("Share this edition", words, link, theirs)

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

    @on_press("give")
    def _on_give(self, to: str, prop: str) -> None:
        with self._refusable(owner := _owner(to)):
            self._draft.set_props(owner, [*self._draft.props(owner), prop])

    @on_press("take")
    def _on_take(self, of: str, number: int) -> None:
        props = enumerate(self._draft.props(owner := _owner(of)))
        self._draft.set_props(owner, [prop for place, prop in props if place != number])
        self._keep()

    @on_press("delete")
    def _on_delete(self) -> None:
        if self._entry:
            if self._is_box:
                self._box.forget()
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

    def _take_in(self, edition: Edition) -> None:
        self._draft, self._entry = EditionDraft(edition.write()), None
        same = (n for n, each in OwnEditions(self._store).finished().items() if each == edition)
        self._entry = next(map(self._shelf.entry, same), None)
        self._keep()
        self._text.show(self._entry)
        self._sharing = False

    @on_submit("upload")
    def _on_upload(self, form: Mapping[str, str]) -> None:
        self._take_in(Edition.loads(*uploaded(form)))

    @on_submit("arrive")
    def _on_arrive(self, form: Mapping[str, str]) -> None:
        self._take_in(Edition.loads(form["text"]))

    @on_submit("paste_link")
    def _on_paste_link(self, form: Mapping[str, str]) -> None:
        try:
            self._take_in(Edition.loads(form["text"].strip(), "What you pasted"))
        except IllusionsError as error:
            self._refused["link"] = str(error)

    @on_press("share")
    def _on_share(self) -> None:
        self._draft.edition()
        self._sharing = True

    @on_press("close")
    def _on_close(self) -> None:
        self._text.close()
        self._cards.close()
        self._sharing = False

    @on_press("my_box")
    def _on_my_box(self) -> None:
        if self._is_box:
            self._box.forget()
        elif entry := self._saved_as():
            self._box.choose(entry.id, self._draft.edition())

    @on_press("try_illusion")
    def _on_try_illusion(self, place: int) -> None:
        from illusions.prestige.course.matters import showcase  # not on the way to the page

        edition = self._draft.for_trying(place) or self._draft.edition()  # which says what is amiss
        found = showcase(edition, self._draft.ids[place])
        name = self._draft.illusions[place]["name"]
        study = Study(found.game, name)
        study.comment(f"You need {name} to {found.task}." if found.task else f"{name} is complete.")
        self._cover = SandboxView(self._store, study)

    @on_press("try")
    def _on_try(self) -> None:
        game = Prestige.deal(NAMES[:3], edition=self._draft.edition())
        self._cover = SandboxView(self._store, Study(game, self._draft.name))


def _read(entry: Entry, desk: Desk) -> EditionDraft:
    with reading(f"The edition {quoted(entry.title)}"):
        draft = EditionDraft.loads(entry.record)
        texts = [each[key] for each in draft.illusions for key in ("name", "props", "effect")]
        if not all(isinstance(each, str) for each in (draft.name, *texts)):
            raise TypeError
        SheetOfIllusions(replace(desk, draft=lambda: draft)).draw(False)  # shows damaged words
    return draft


def _owner(key: str) -> int | Card:
    """What has props: an illusion, by its place on the sheet, or a card."""
    return int(key) if key.isdecimal() else Card(key)
