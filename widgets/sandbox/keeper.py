"""Autosave for one study at a time."""

import json

from illusions.core.words import listed
from illusions.library import Entry, Shelf
from illusions.records import AnyStudy, loads_study
from illusions.store import Store


class Keeper:
    def __init__(self, store: Store) -> None:
        self.shelf = Shelf("studies", store)
        self.entry: Entry | None = None  # until the study is first saved

    def open(self, entry: Entry) -> tuple[AnyStudy, str | None]:
        """The study where it was left, and through whose eyes."""
        study, eyes = loads_study(entry.record, entry.title), None
        if entry.bookmark:
            line, moves, eyes = json.loads(entry.bookmark)
            study.go(study.lines[line])
            study.forward(moves - study.game.move_count)
        self.entry = entry
        return study, eyes

    def save(self, study: AnyStudy) -> None:
        title, record = study.title or listed(study.game.players), study.dumps()
        # Opening a link or a prepared position twice makes one entry.
        self.entry = self.shelf.keep(self.entry or self.shelf.holding(record), title, record)

    def mark(self, study: AnyStudy, eyes: str | None) -> None:
        if self.entry:
            self.shelf.mark(self.entry, json.dumps([*study.bookmark, eyes]))
