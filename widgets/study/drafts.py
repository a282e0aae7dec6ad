"""Keeps a position that is being set up, coherent or not, until it is played from."""

from collections.abc import Iterable
from contextlib import suppress

from illusions.core.pages import DEFAULT_GAME
from illusions.core.words import listed
from illusions.store import Entry, Shelf, Store, StoreError
from illusions.store.shelves import pack

_ASIDE = "put aside"  # as its bookmark


class Drafts:
    def __init__(self, store: Store, game: str) -> None:
        name = "position being edited" + ("" if game == DEFAULT_GAME else f" ({game})")
        self.shelf = Shelf(name, store)
        self.entry: Entry | None = None  # the one in the editor, from its first change

    def left_open(self) -> Entry | None:
        """The one that was in the editor when the page was last left."""
        entry = self.shelf.latest()
        return entry if entry and not entry.bookmark else None

    def take_up(self, entry: Entry) -> None:
        self.entry = entry
        with suppress(StoreError):
            self.shelf.mark(entry, "")

    def keep(self, players: Iterable[str], keys: object) -> None:
        self.entry = self.shelf.keep(self.entry, listed(players), pack(keys))

    def put_aside(self) -> bool:
        """It stays under Open. False if there was nothing to keep."""
        entry, self.entry = self.entry, None
        if entry:
            with suppress(StoreError):
                self.shelf.mark(entry, _ASIDE)
        return entry is not None

    def drop(self) -> None:
        entry, self.entry = self.entry, None
        if entry:
            with suppress(StoreError):
                self.shelf.remove(entry.id)
