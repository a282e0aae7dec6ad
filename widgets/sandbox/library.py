"""The Open dialog: prepared positions, saved studies, the user's games, files and links."""

import re
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.core.words import listed, plural, quoted
from illusions.games import installed, spec_of
from illusions.prepared import prepared
from illusions.records import loads_study
from illusions.store import Entry, Note, Shelf, StoreError

from ..base import Part, button, on_edit, on_press, on_submit
from ..base.forms import distinct_names, entry_row, local_time, text_area, upload_button, uploaded
from ..study.session import StudySession

_AT_FIRST = 6  # rows of each list
_STILL_SECRET = (
    "That game has secrets until it is over. Finish it first, "
    "or give it up under New game on its Play page."
)


class Library(Part):
    def __init__(self, session: StudySession[Any], open_draft: Callable[[Entry], None]) -> None:
        self._session, self._open_draft = session, open_draft
        self._autosave, self._store = session.autosave, session.store
        self._kept_paste = Note("text pasted in the sandbox", self._store)
        self._last_deleted = Note("last deleted in the sandbox", self._store)
        self._pasted = ""
        self._in_full = False
        self._deleted: list[tuple[Shelf, Entry]] = []

    def look(self) -> None:
        """As the dialog opens, take in what was done before a reload or in another tab."""
        with suppress(StoreError):
            self._pasted = self._kept_paste.read() or self._pasted
        with suppress(StoreError):
            if not self._deleted and (gone := self._last_deleted.read_recent()):
                self._deleted.append((Shelf(gone["shelf"], self._store), Entry(**gone["entry"])))

    def draw(self, starts: Child) -> Child:
        positions = (
            entry_row(each.title, each.point, "prepared", number)
            for number, each in enumerate(prepared(self._session.game.kind))
        )
        paste = text_area(
            "pasted",
            "",
            self._pasted,
            rows=1,
            aria_label="A link or the text of a scenario file",
            placeholder="Or paste a link or a file's text",
        )
        upload = upload_button("Upload a file", "upload")
        return (
            tag("h3.label", "Something new"),
            tag("div.row", starts),
            tag("h3.label", "A file or a link"),
            tag("div.row.paste", upload, paste, button("Open", "paste")),
            self._stored(),
            tag("h3.label", "Prepared positions"),
            tag("ul.entries", positions),
        )

    def _stored(self) -> Child:
        try:
            drafts, studies = self._session.drafts.shelf.entries(), self._autosave.shelf.entries()
            games = self._store.played()
        except StoreError as error:
            return tag("p.notice", str(error))
        most = None if self._in_full else _AT_FIRST
        lists = {
            "Saved here": self._rows(studies, most, "saved", self._about),
            "Positions you were setting up": self._rows(
                drafts, most, "draft", lambda entry: local_time(entry.saved_at)
            ),
            "Games you played": [_game_row(*game) for game in games[:most]],
        }
        undo = bool(self._deleted) and tag(
            "p",
            f"Deleted {quoted(self._deleted[-1][1].title)}. ",
            button("Undo", "restore", look="link"),
            data_reveal="nearest",
        )
        more = len(drafts) + len(studies) + len(games) > sum(map(len, lists.values()))
        return (
            undo,
            [(tag("h3.label", h), tag("ul.entries", rows)) for h, rows in lists.items() if rows],
            tag("p", button("Show the older ones too", "older", look="link")) if more else None,
        )

    def _rows(
        self, entries: list[Entry], most: int | None, action: str, note: Callable[[Entry], str]
    ) -> list[Markup]:
        by_age = sorted(entries, key=lambda entry: entry.id)  # so that each keeps its number
        names = distinct_names(entry.title or "A position" for entry in by_age)
        titles = {entry.id: name for entry, name in zip(by_age, names, strict=True)}
        return [
            entry_row(titles[each.id], note(each), action, each.id, _delete(each, titles[each.id]))
            for each in entries[:most]
        ]

    def _about(self, study: Entry) -> str:
        lines = 1 + len(re.findall(r"^(?:\[\[branches\]\]$| +\{ from = )", study.record, re.M))
        games = [each.name for each in installed() if f'\ngame = "{each.id}"\n' in study.record]
        on_show = self._autosave.entry and self._autosave.entry.id == study.id
        facts = ", ".join([*games[:1], plural(lines, "line"), local_time(study.saved_at)])
        return f"Open now. {facts}" if on_show else facts

    def _entry(self, number: int) -> tuple[Shelf, Entry]:
        for shelf in (self._autosave.shelf, self._session.drafts.shelf):
            if entry := shelf.entry(number):
                return shelf, entry
        raise IllusionsError("That has been deleted in another tab.")

    @on_press("older")
    def _on_older(self) -> None:
        self._in_full = True

    @on_press("prepared")
    def _on_prepared(self, number: int) -> None:
        self._session.open(prepared(self._session.game.kind)[number].study())

    @on_press("saved")
    def _on_saved(self, number: int) -> None:
        self._session.resume(self._entry(number)[1])

    @on_press("draft")
    def _on_draft(self, number: int) -> None:
        self._open_draft(self._entry(number)[1])

    @on_press("played")
    def _on_played(self, number: int) -> None:
        """A game in play opens through the eyes of its person, or of the one who is to move."""
        if (saved := self._store.game(number)) is None:
            return
        game = saved.game
        people = [name for name in (*game.waiting, *game.players) if name not in saved.bots]
        if game.over or not people:
            self._session.open(Study(game))
        elif game.open_during_play or saved.id not in self._store.games_on(game.kind):
            self._session.open(Study(game), people[0])
        else:
            raise IllusionsError(_STILL_SECRET)

    @on_press("forget")
    def _on_forget(self, number: int) -> None:
        shelf, entry = self._entry(number)
        shelf.remove(entry.id)
        self._deleted.append((shelf, entry))
        with suppress(StoreError):
            self._last_deleted.write({"shelf": shelf.name, "entry": asdict(entry)})

    @on_press("restore")
    def _on_restore(self) -> None:
        if self._deleted:
            shelf, gone = self._deleted[-1]
            entry = shelf.add(gone.title, gone.record)
            self._deleted.pop()
            self._last_deleted.write(None)
            shelf.mark(entry, gone.bookmark)
            if self._autosave.entry and self._autosave.entry.id == gone.id:
                self._autosave.entry = entry

    @on_submit("upload")
    def _on_upload(self, form: Mapping[str, str]) -> None:
        self._session.open(loads_study(*uploaded(form)))

    @on_edit("pasted")
    def _on_pasted(self, text: str) -> None:
        self._pasted = text
        with suppress(StoreError):
            self._kept_paste.write(text)

    @on_press("paste")
    def _on_paste(self) -> None:
        self._session.open(loads_study(self._pasted, "The pasted text"))
        self._on_pasted("")


def _delete(entry: Entry, title: str) -> Markup:
    return button(
        "Delete", "forget", entry.id, "quiet", aria_label=f"Delete {title}", data_once=True
    )


def _game_row(number: int, record: str, saved_at: str) -> Markup:
    try:
        keys = tomllib.loads(record)  # replaying every game would make the list slow
        title = listed(keys["players"])
        moves = f"{spec_of(keys['game']).name}, {plural(len(keys['moves']), 'move')}"
    except (ValueError, KeyError, TypeError):
        title, moves = f"Game {number}", "damaged"
    return entry_row(title, f"{moves}, {local_time(saved_at)}", "played", number)
