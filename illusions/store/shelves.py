"""What a user has made in the app, on shelves of the store: studies, editions and drafts."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from .store import Overtaken, Store, StoreError


@dataclass(frozen=True)
class Entry:
    id: int
    title: str
    record: str
    bookmark: str = ""
    revision: int = 0
    saved_at: str = ""  # in UTC


class Shelf:
    def __init__(self, name: str, store: Store) -> None:
        self.name = name
        self.store = store

    def entries(self, most: int = -1) -> list[Entry]:
        """The one last saved or looked at comes first."""
        return self._read("1 ORDER BY touched DESC LIMIT ?", most)

    def latest(self) -> Entry | None:
        return next(iter(self.entries(1)), None)

    def studies(self, game: str, most: int = -1) -> list[Entry]:
        """The entries whose record, as the app writes it, is of this game."""
        head = f'\ngame = "{game}"\n'
        return self._read("instr(record, ?) > 0 ORDER BY touched DESC LIMIT ?", head, most)

    def entry(self, number: int) -> Entry | None:
        return next(iter(self._read("id = ?", number)), None)

    def holding(self, record: str) -> Entry | None:
        return next(iter(self._read("record = ?", record)), None)

    def add(self, title: str, record: str) -> Entry:
        row = self.store.write(
            "INSERT INTO entries (owner, shelf, title, record, touched)"
            f" VALUES (?, ?, ?, ?, {_NEXT})",
            (self.store.owner, self.name, title, record),
        )
        return Entry(row.lastrowid or 0, title, record)

    def update(self, entry: Entry, title: str, record: str) -> Entry:
        """Names the revision that it follows, so that two tabs never overwrite each other."""
        changed = self.store.write(
            "UPDATE entries SET title = ?, record = ?, bookmark = '', revision = revision + 1,"
            f" saved_at = CURRENT_TIMESTAMP, touched = {_NEXT} WHERE id = ? AND revision = ?",
            (title, record, entry.id, entry.revision),
        ).rowcount
        if not changed:
            raise Overtaken("This was changed or deleted in another tab.")
        return Entry(entry.id, title, record, "", entry.revision + 1)

    def keep(self, entry: Entry | None, title: str, record: str) -> Entry:
        """Save over `entry`; or beside it, if another tab has changed it meanwhile."""
        try:
            return self.update(entry, title, record) if entry else self.add(title, record)
        except Overtaken:
            return self.add(title, record)

    def mark(self, entry: Entry, bookmark: str) -> None:
        """Note the reader's place, which is much cheaper than saving."""
        self.store.write(
            f"UPDATE entries SET bookmark = ?, touched = {_NEXT} WHERE id = ? AND revision = ?",
            (bookmark, entry.id, entry.revision),
        )

    def remove(self, number: int) -> None:
        self.store.write(
            "DELETE FROM entries WHERE owner = ? AND shelf = ? AND id = ?",
            (self.store.owner, self.name, number),
        )

    def _read(self, condition: str, *values: object) -> list[Entry]:
        query = "SELECT id, title, record, bookmark, revision, saved_at FROM entries"
        query += f" WHERE owner = ? AND shelf = ? AND {condition}"
        rows = self.store.rows(query, self.store.owner, self.name, *values)
        # Damage can leave any type in any column.
        return [
            Entry(number, str(title), str(record), str(bookmark), revision, str(saved_at))
            for number, title, record, bookmark, revision, saved_at in rows
        ]


class Note:
    """One JSON value that a page keeps about itself, such as a setting or a half-filled form."""

    def __init__(self, name: str, store: Store) -> None:
        self._shelf = Shelf(name, store)

    def read(self) -> Any:
        """None if there is none."""
        entry = self._shelf.latest()
        with reading(f"The saved {self._shelf.name}"):
            return entry and unpack(entry.record)

    def read_recent(self) -> Any:
        """None too if it was written over an hour ago. For an Undo that outlasts a reload."""
        entry, since = self._shelf.latest(), datetime.now(UTC) - timedelta(hours=1)
        return self.read() if entry and entry.saved_at > f"{since:%Y-%m-%d %H:%M:%S}" else None

    def write(self, value: object) -> None:
        entry, record = self._shelf.latest(), pack(value)
        if entry is None or entry.record != record:
            self._shelf.keep(entry, "", record)


def pack(value: object) -> str:
    """As JSON with a checksum, since most damage leaves JSON that can still be read."""
    return json.dumps({"checksum": zlib.crc32(json.dumps(value).encode()), "value": value})


def unpack(record: str) -> Any:
    keys = json.loads(record)
    if "checksum" not in keys and "value" not in keys:
        return keys  # the first release wrote the bare value
    if pack(keys["value"]) != record:
        raise ValueError("wrong checksum")
    return keys["value"]


@contextmanager
def reading(what: str) -> Iterator[None]:
    """Around code that reads an entry. Whatever damage makes it raise becomes a `StoreError`."""
    try:
        yield
    except StoreError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise StoreError(f"{what} is damaged, and has been skipped.") from error


_NEXT = "(SELECT coalesce(max(touched), 0) + 1 FROM entries)"
