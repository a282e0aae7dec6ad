"""Edit as text. What is typed is kept until it is applied or discarded."""

from collections.abc import Callable
from contextlib import suppress

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.prestige.editions.draft import EditionDraft
from illusions.prestige.editions.edition import Edition
from illusions.store import Entry, Note, Store, StoreError

from ...base import Part, alert, button, dialog, on_edit, on_press
from ...base.forms import text_area


class EditionText(Part):
    def __init__(
        self, store: Store, saved_as: Callable[[], Entry | None], apply: Callable[[Edition], None]
    ) -> None:
        """`saved_as` gives the entry of the edition on show, and saves it first if it has none."""
        self._store, self._saved_as, self._apply = store, saved_as, apply
        self.show(None)

    def show(self, entry: Entry | None) -> None:
        self._open, self._trouble, self._entry = False, "", entry
        self.typed: str | None = None  # while there is nothing to apply
        self.typed = self._note(entry).read() if entry else None

    def _note(self, entry: Entry) -> Note:
        return Note(f"text of edition {entry.id}", self._store)

    @on_edit("toml_text")
    def keep(self, text: str | None) -> None:
        self.typed = text
        if entry := self._saved_as():
            self._entry = entry
            with suppress(StoreError):  # the editor says when nothing is being saved
                self._note(entry).write(text)

    def reminder(self) -> Markup | None:
        if self.typed is None or self._open:
            return None
        back = button("Go back to it", "toml", look="link")
        return tag("p.aside-note", "The text that you typed has not been applied. ", back)

    def draw(self, draft: EditionDraft) -> Child:
        if not self._open:
            return None
        shown = draft.dumps() if self.typed is None else self.typed
        text = text_area("toml_text", "", shown, rows=18, aria_label="TOML", spellcheck="false")
        discard = None if self.typed is None else button("Discard my changes", "discard")
        actions = tag("div.row", button("Apply", "apply", look="main"), discard)
        return dialog(
            "The edition as text (TOML)", tag("div.code", text), alert(self._trouble), actions
        )

    @on_press("toml")
    def _on_toml(self) -> None:
        self._open, self._trouble = True, ""
        if self._entry and self.typed is None:  # go on from what another tab has typed
            with suppress(StoreError):
                self.typed = self._note(self._entry).read()

    def close(self) -> None:
        self._open = False

    @on_press("apply")
    def _on_apply(self) -> None:
        if self.typed is not None:
            try:
                self._apply(Edition.loads(self.typed, "The text"))
            except IllusionsError as error:
                self._trouble = str(error)
                return
            self.keep(None)
        self._open = False

    @on_press("discard")
    def _on_discard(self) -> None:
        self.keep(None)
        self._open = False
