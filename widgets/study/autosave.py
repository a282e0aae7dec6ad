"""Autosave for one study at a time."""

import json
from textwrap import shorten

from illusions.core.words import listed, quoted
from illusions.records import AnyStudy, loads_study
from illusions.store import Entry, Shelf, Store, StoreError, reading


class Autosave:
    def __init__(self, store: Store) -> None:
        self.shelf = Shelf("studies", store)
        self.entry: Entry | None = None  # until the study is first saved
        self.trouble = ""  # if the study last opened had lost its place

    def open(self, entry: Entry) -> tuple[AnyStudy, str | None]:
        """The study where it was left, and through whose eyes. See `trouble`."""
        study = loads_study(entry.record, f"The saved study {quoted(entry.title)} cannot be opened")
        self.entry, self.trouble = entry, ""
        try:
            with reading(f"Your place in {quoted(entry.title)}"):
                return study, _go_to(study, entry.bookmark) if entry.bookmark else None
        except StoreError as error:
            self.trouble = str(error)
            return study, None

    def save(self, study: AnyStudy) -> None:
        title, record = study.title or _in_brief(study), study.dumps()
        # Opening a link or a prepared position twice makes one entry.
        self.entry = self.shelf.keep(self.entry or self.shelf.holding(record), title, record)

    def mark(self, study: AnyStudy, eyes: str | None) -> None:
        if self.entry:
            self.shelf.mark(self.entry, json.dumps([*study.bookmark, eyes]))


def _go_to(study: AnyStudy, bookmark: str) -> str | None:
    line, moves, eyes = json.loads(bookmark)
    study.go(study.lines[line])
    study.forward(moves - study.game.move_count)
    if eyes not in (None, *study.game.players):
        raise LookupError(eyes)
    return None if eyes is None else str(eyes)


def _in_brief(study: AnyStudy) -> str:
    """For a study with no title: who plays, and the last moves that are no secret."""
    seen = (game.move_seen_by(None) for game in study.start.end.game.history[1:][-3:])
    moves = shorten(", ".join(filter(None, seen)), 50, placeholder="…")
    return listed(study.game.players) + (f", after {moves}" if moves else "")
