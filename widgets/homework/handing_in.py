"""The dialog in which a learner signs their work, and gets it as a file or a code."""

import re
from collections.abc import Mapping

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import capital, plural
from illusions.store import Store
from illusions.store.people import person_of
from illusions.teaching.hand_in import signature, signed, work_of
from illusions.teaching.homework import Homework

from ..base import Part, alert, dialog, on_press, on_submit
from ..base.forms import copy_field, download_link, labelled

_SOMEONE_ELSE = (
    "Not {0}? Then some of this work may be theirs. Press Add a person on the home page, and "
    "open your link again."
)


class HandingIn(Part):
    def __init__(self, store: Store) -> None:
        self._store = store
        self._homework: Homework | None = None  # None for all of the learner's work
        self._is_open = False
        self._name = self._signed_as = self._what = self._trouble = self._code = ""

    def open(self, homework: Homework | None) -> None:
        self._homework, self._is_open = homework, True
        self._what = self._trouble = self._code = ""
        try:
            answers, games = work_of(self._store, homework)
            self._signed_as = signature(self._store)["name"]
            self._name = self._signed_as or person_of(self._store).given_name
        except IllusionsError as error:
            self._trouble = str(error)
            return
        counts = (len(answers), "answer"), (len(games), "game")
        self._what = " and ".join(plural(count, noun) for count, noun in counts if count)

    def draw(self) -> Child:
        if not self._is_open:
            return None
        if not self._what:
            nothing = tag("p", "There is nothing to hand in yet. Do some of it first.")
            return dialog("Hand in", alert(self._trouble) or nothing)
        return dialog("Hand in", self._sending() if self._code else self._signing())

    def _signing(self) -> Child:
        field = tag("input", name="name", value=self._name, autocomplete="name", autofocus=True)
        go_on = tag("button.button.main", "Next", type="submit")
        return (
            tag(
                "p",
                f"Your teacher will see your name and {self._what}, with any hints that you took.",
            ),
            tag("form.row.paste", labelled("Your name", field), go_on, data_do="sign"),
            self._signed_as and tag("p.hint", _SOMEONE_ELSE.format(self._signed_as)),
            alert(self._trouble),
        )

    def _sending(self) -> Child:
        title = self._homework.title if self._homework else "All answers"
        text = f"Homework from {self._name}: {title}\n\n{self._code}\n"
        name = "-".join(re.findall(r"\w+", f"{self._name} {title}".lower()))[:60]
        return (
            tag("p", f"{title}, from {self._name}."),
            tag("p", tag("b", "Nothing has been sent yet."), " Send your teacher one of these."),
            tag("h3.label", "A code, to paste into a message"),
            copy_field(self._code, "Code"),
            tag("h3.label", "Or a file, to attach"),
            tag("div.row", download_link("Download", f"{name}.txt", text)),
        )

    @on_submit("sign")
    def _on_sign(self, form: Mapping[str, str]) -> None:
        self._name, self._trouble = form["name"], ""
        try:
            work = signed(self._store, self._name, self._homework)
            self._name, self._code = work.name, work.code()
        except IllusionsError as error:
            self._trouble = capital(str(error))

    @on_press("close")
    def close(self) -> None:
        self._is_open = False
