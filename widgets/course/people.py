"""Who is playing: the button on a home page, and the dialog in which people take turns."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.words import capital
from illusions.store import Store, StoreError
from illusions.store.people import People, Person

from ..base import Part, alert, button, dialog, on_press, on_submit
from ..base.forms import labelled

_WHY = "Each person on this computer has their own lessons, games and settings."


class WhoIsPlaying(Part):
    def __init__(self, switched: Callable[[], object]) -> None:
        """`switched` is called when the page is to be someone else's. It calls `read`."""
        self._switched = switched
        self._people: People | None = None  # none in a workshop, or if the store cannot be read
        self._everyone: list[Person] = []
        self._owner = self._playing = self._looks = 0  # the page's person, and the computer's
        self._open = False
        self._renaming: Person | None = None
        self._removing: Person | None = None
        self._trouble = ""

    def read(self, store: Store) -> None:
        self._people, self._everyone = None, []
        if not (store.is_learners or os.environ.get("ILLUSIONS_ROOM")):
            with suppress(StoreError):  # the page says so
                people = People(store.path)
                self._owner, self._everyone, self._people = store.owner, people.everyone(), people

    @property
    def name(self) -> str:
        """Empty for someone who is alone, and has given none."""
        me = self._person(self._owner)
        return "" if me is None else me.name if self._everyone[1:] else me.given_name

    def _person(self, owner: int) -> Person | None:
        return next((each for each in self._everyone if each.owner == owner), None)

    # Drawing

    def button(self) -> Child:
        if self._people is None:
            return None
        named = tag("span.name", "Playing as ", tag("b", self.name)), tag("u", "Change")
        label = named if self.name else "Add a person"
        return button((icon("person"), label), "people", look="playing"), self._watch()

    def _watch(self) -> Child:
        """Links lead to the pages of whoever is playing, and another tab can change who that is."""
        if not (self._people and self._everyone[1:]):
            return None
        self._looks += 1
        timer = tag("i.unseen", data_do="poll", data_after=2000, data_value=self._looks)
        with suppress(StoreError):
            if (now := self._people.playing()).owner != self._owner:
                news = f"{now.name} has taken over in another tab, so pages open as theirs."
                return tag("p.notice", news, role="status"), timer
        return timer

    def draw(self) -> Child:
        if not self._open:
            return None
        if self._renaming:
            title, content = "Rename", self._rename_form(self._renaming)
        elif self._removing:
            title, content = f"Remove {self._removing.name}?", self._confirmation(self._removing)
        else:
            rows = tag("ul", map(self._row, self._everyone))
            adding = _name_form("add_person", "Name of a new person", "", "Add")
            title, content = "Who is playing?", (tag("p", _WHY), rows, adding)
        return dialog(title, tag("div.people", content, alert(self._trouble)))

    def _row(self, person: Person) -> Markup:
        name, playing = person.name, person.owner == self._playing
        note = tag("small", "Playing now" if playing else "Press to switch")
        content = tag("span.seal", icon("person")), tag("span", tag("b", name), note)

        def tool(label: str, action: str) -> Markup:
            return button(label, action, person.owner, "quiet", aria_label=f"{label} {name}")

        return tag(
            "li",
            button(content, "choose_person", person.owner, "person", aria_current=playing),
            tool("Rename", "ask_name"),
            tool("Remove", "ask_removal") if self._everyone[1:] else None,
            data_key=person.owner,
        )

    def _rename_form(self, person: Person) -> Child:
        label = f"New name for {person.name}"
        form = _name_form("rename_person", label, person.given_name, "Save", focus=True)
        return form, tag("div.row", button("Cancel", "people", data_once=True))

    def _confirmation(self, person: Person) -> Child:
        text = (
            f"This deletes {person.name}'s progress, saved games, studies and settings, in every "
            "game. Only a backup can bring them back."
        )
        keep = button("Cancel", "people", look="main", data_focus=True, data_once=True)
        remove = button(f"Remove {person.name}", "remove_person", person.owner, data_once=True)
        return tag("p", text), tag("div.row", keep, remove)

    # Presses

    @contextmanager
    def _trying(self) -> Iterator[None]:
        """A refusal is shown in the dialog, which stays as it is."""
        self._trouble = ""
        try:
            yield
        except IllusionsError as error:
            self._trouble = capital(str(error))
        if self._people:
            self._everyone, self._playing = self._people.everyone(), self._people.playing().owner

    @on_press("people")
    def _on_people(self) -> None:
        with self._trying():
            self._open, self._renaming, self._removing = self._people is not None, None, None

    @on_press("close")
    def _on_close(self) -> None:
        self._open = False

    @on_press("choose_person")
    def _on_choose_person(self, owner: int) -> None:
        with self._trying():
            if self._people:
                self._people.choose(owner)
                self._open = False
                self._switched()

    @on_submit("add_person")
    def _on_add_person(self, form: Mapping[str, str]) -> None:
        with self._trying():
            if self._people and self._open:
                self._people.add(form.get("name", ""))
                self._open = False
                self._switched()

    @on_press("ask_name")
    def _on_ask_name(self, owner: int) -> None:
        self._renaming, self._trouble = self._person(owner), ""

    @on_submit("rename_person")
    def _on_rename_person(self, form: Mapping[str, str]) -> None:
        with self._trying():
            if self._people and self._renaming:
                self._people.rename(self._renaming.owner, form.get("name", ""))
                self._renaming = None

    @on_press("ask_removal")
    def _on_ask_removal(self, owner: int) -> None:
        self._removing, self._trouble = self._person(owner), ""

    @on_press("remove_person")
    def _on_remove_person(self, owner: int) -> None:
        with self._trying():
            if self._people and self._removing and self._removing.owner == owner:
                self._removing = None
                self._people.remove(owner)
                self._switched()


def _name_form(action: str, label: str, name: str, verb: str, focus: bool = False) -> Markup:
    field = tag("input", name="name", value=name, autocomplete="off", dir="auto", data_focus=focus)
    submit = tag("button.button.main", verb, type="submit")
    return tag("form", labelled(label, field), submit, data_do=action)
