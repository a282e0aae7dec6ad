"""What a user has made in the app, on shelves of the store: studies, editions and drafts."""

from dataclasses import dataclass

from .store import Overtaken, Store


@dataclass(frozen=True)
class Entry:
    id: int
    title: str
    record: str
    bookmark: str = ""
    revision: int = 0
    saved_at: str = ""  # in UTC


class Shelf:
    def __init__(self, name: str, store: Store | None = None) -> None:
        self.name = name
        self.store = store or Store()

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
        with self.store.transaction() as db:
            row = db.execute(
                "INSERT INTO entries (owner, shelf, title, record, touched)"
                f" VALUES (?, ?, ?, ?, {_NEXT})",
                (self.store.owner, self.name, title, record),
            )
        return Entry(row.lastrowid or 0, title, record)

    def update(self, entry: Entry, title: str, record: str) -> Entry:
        """Names the revision that it follows, so that two tabs never overwrite each other."""
        with self.store.transaction() as db:
            changed = db.execute(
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
        with self.store.transaction() as db:
            db.execute(
                f"UPDATE entries SET bookmark = ?, touched = {_NEXT} WHERE id = ? AND revision = ?",
                (bookmark, entry.id, entry.revision),
            )

    def remove(self, number: int) -> None:
        with self.store.transaction() as db:
            db.execute(
                "DELETE FROM entries WHERE owner = ? AND shelf = ? AND id = ?",
                (self.store.owner, self.name, number),
            )

    def _read(self, condition: str, *values: object) -> list[Entry]:
        query = "SELECT id, title, record, bookmark, revision, saved_at FROM entries"
        query += f" WHERE owner = ? AND shelf = ? AND {condition}"
        return [Entry(*row) for row in self.store.rows(query, self.store.owner, self.name, *values)]


_NEXT = "(SELECT coalesce(max(touched), 0) + 1 FROM entries)"
