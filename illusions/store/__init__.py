"""What the app remembers: games, studies, progress and backups, in one SQLite file."""

from .shelves import Entry, Note, Shelf, reading
from .store import Overtaken, SavedGame, Store, StoreError, data_folder

__all__ = [
    "Entry", "Note", "Overtaken", "SavedGame", "Shelf", "Store", "StoreError", "data_folder",
    "reading",
]  # fmt: skip
