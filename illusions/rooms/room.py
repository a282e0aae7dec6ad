"""A room, and who is in it. A learner is known by a token that only their device holds."""

import hashlib
import re
import secrets
import sqlite3
import time
from collections.abc import Collection
from dataclasses import dataclass, field

from ..core.errors import IllusionsError
from ..core.fields import as_name
from ..core.names import as_seen, person_name
from ..core.words import folded, quoted
from ..store import Store

_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be misread
CODE_LENGTH, RETURN_CODE_LENGTH = 6, 8
RETURN_MINUTES = 15
# The casts make a damaged value harmless: the learner's next step writes it afresh.
_COLUMNS = """id, name, CAST(place AS TEXT), CAST(placed_at AS REAL), CAST(away_since AS REAL),
    news, folded IS NULL"""
_ROOMS = "SELECT id, CAST(code AS TEXT), CAST(secret AS TEXT) FROM rooms"


@dataclass(frozen=True)
class Learner:
    id: int
    name: str
    place: str  # a page's name, "poll" or "table"
    placed_at: float
    away_since: float | None  # None while connected
    news: int
    removed: bool

    @property
    def here(self) -> bool:
        return self.away_since is None and not self.removed


def tidy_code(typed: str) -> str:
    return re.sub(r"[\s-]", "", folded(typed[:100])).upper()


def digest(token: str) -> str:
    """Only this is stored, so that a copy of the store lets nobody in as a learner."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _new_code(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))


def end_polls(db: sqlite3.Connection, room: int) -> None:
    """Whoever is at the poll goes back to where they were, and every page looks again."""
    db.execute("UPDATE polls SET state = 'closed' WHERE room = ?", (room,))
    db.execute(
        "UPDATE learners SET place = before_poll, placed_at = ? WHERE room = ? AND place = 'poll'",
        (time.time(), room),
    )
    db.execute("UPDATE learners SET news = news + 1 WHERE room = ?", (room,))


@dataclass(frozen=True)
class Room:
    store: Store
    id: int
    code: str
    secret: str  # the console's
    damage: set[str] = field(default_factory=set, compare=False)  # met while reading, in sentences

    @classmethod
    def latest(cls, store: Store) -> "Room | None":
        rows = store.rows(f"{_ROOMS} WHERE code != '' ORDER BY id DESC LIMIT 1")
        return cls(store, *rows[0]) if rows else None

    @classmethod
    def for_homework(cls, store: Store) -> "Room | None":
        """It has no code, and is never hosted."""
        rows = store.rows(f"{_ROOMS} WHERE code = '' ORDER BY id DESC LIMIT 1")
        return cls(store, *rows[0]) if rows else None

    @classmethod
    def numbered(cls, store: Store, number: int) -> "Room":
        return cls(store, *store.rows(f"{_ROOMS} WHERE id = ?", number)[0])

    @classmethod
    def new(cls, store: Store, for_homework: bool = False) -> "Room":
        keys = "" if for_homework else _new_code(CODE_LENGTH), secrets.token_urlsafe(18)
        row = store.write("INSERT INTO rooms (code, secret) VALUES (?, ?)", keys)
        return cls(store, row.lastrowid or 0, *keys)

    def has_code(self, typed: str) -> bool:
        return secrets.compare_digest(digest(tidy_code(typed)), digest(self.code))

    def has_secret(self, typed: str) -> bool:
        return secrets.compare_digest(digest(typed), digest(self.secret))

    @property
    def address(self) -> str:
        """The one that the facilitator chose to show, if any."""
        return str(self.store.rows("SELECT address FROM rooms WHERE id = ?", self.id)[0][0])

    @property
    def place(self) -> str:
        """Where the class was last sent: a page's name, or "table"."""
        return str(self.store.rows("SELECT place FROM rooms WHERE id = ?", self.id)[0][0])

    def show_address(self, address: str) -> None:
        self.store.write("UPDATE rooms SET address = ? WHERE id = ?", (address, self.id))

    def note_broken(self, page: str, cause: str) -> None:
        """Why a page would not run for a learner. With no cause, it runs again."""
        if cause:
            statement = "INSERT OR REPLACE INTO broken_pages VALUES (?, ?, ?)"
            self.store.write(statement, (self.id, page, cause.encode(errors="replace").decode()))
        elif page in self.broken_pages():
            self.store.write(
                "DELETE FROM broken_pages WHERE room = ? AND page = ?", (self.id, page)
            )

    def broken_pages(self) -> dict[str, str]:
        rows = self.store.rows("SELECT page, cause FROM broken_pages WHERE room = ?", self.id)
        return {str(page): str(cause) for page, cause in rows}

    # Finding people

    def learners(self, removed_too: bool = False) -> list[Learner]:
        return self._find("1" if removed_too else "folded IS NOT NULL")

    def learner(self, number: int) -> Learner:
        for found in self._find("id = ? AND folded IS NOT NULL", number):
            return found
        raise IllusionsError("That learner is no longer in the room.")

    def holder_of(self, token_digest: str) -> Learner | None:
        return next(iter(self._find("token = ?", token_digest)), None)

    def served_by(self, kernel: str) -> Learner | None:
        condition = "token = (SELECT token FROM kernels WHERE kernels.id = ?)"
        return next(iter(self._find(condition, kernel)), None)

    def returning(self, typed: str) -> Learner | None:
        condition = "return_code = ? AND return_until > ?"
        return next(iter(self._find(condition, digest(tidy_code(typed)), time.time())), None)

    def spent_return_code(self, typed: str) -> str:
        """Why this return code no longer works: "used", "expired", or nothing if it is not one."""
        code = digest(tidy_code(typed))
        late = self._find("return_code = ? AND return_until <= ?", code, time.time())
        return "expired" if late else self._why_spent(code, "used", "expired")

    def farewell(self, token_digest: str) -> str:
        """Why this token no longer names a learner: "removed", "moved", or nothing."""
        return self._why_spent(token_digest, "removed", "moved")

    def _why_spent(self, key: str, *reasons: str) -> str:
        rows = self.store.rows("SELECT why FROM spent WHERE room = ? AND digest = ?", self.id, key)
        return next((why for (why,) in rows if why in reasons), "")

    def _find(self, condition: str, *values: object) -> list[Learner]:
        query = f"SELECT {_COLUMNS} FROM learners WHERE room = ? AND {condition} ORDER BY id"
        rows = self.store.rows(query, self.id, *values)
        return [
            Learner(number, self._readable(number, name), *rest) for number, name, *rest in rows
        ]

    def _readable(self, number: int, name: object) -> str:
        try:
            return as_name(name)
        except IllusionsError:
            self.damage.add(f"A learner's name is damaged, and shows as Learner {number}.")
            return f"Learner {number}"

    # Coming and going

    def join(self, name: str) -> str:
        """The new learner's token. They arrive where the class is, or at a poll that is open."""
        token = secrets.token_urlsafe(24)
        self._write_name(
            "INSERT INTO learners"
            " (name, folded, room, token, away_since, placed_at, before_poll, place)"
            " SELECT ?1, ?2, id, ?4, ?5, ?5, place,"
            " coalesce((SELECT 'poll' FROM polls WHERE room = ?3 AND state = 'open'), place)"
            " FROM rooms WHERE id = ?3",
            name,
            self.id,
            digest(token),
            time.time(),
        )
        return token

    def rename(self, number: int, name: str) -> None:
        self._write_name(
            "UPDATE learners SET name = ?, folded = ? WHERE id = ?", name, self.learner(number).id
        )
        self.change("1")  # their table shows the name too

    def _write_name(self, statement: str, typed: str, *values: object) -> None:
        name = person_name(typed)
        with self.store.transaction() as db:
            try:
                db.execute(statement, (name, as_seen(name), *values))
            except sqlite3.IntegrityError:
                raise IllusionsError(
                    f"someone here is already called {quoted(name)}. Add an initial; "
                    "or, if that is you, ask the facilitator for a return code."
                ) from None

    def remove(self, number: int) -> None:
        """Their answers and finished games keep their name, which is free again. A seat in a
        game that is still on goes to a bot."""
        self.store.write(
            "UPDATE seats SET learner = NULL"
            " WHERE learner = ? AND at_table IN (SELECT id FROM tables WHERE live)",
            (number,),
        )
        self._note_spent(number, token="removed", return_code="expired")
        self.change("id = ?", number, folded=None, token=None, return_code=None)
        self.change("1")

    def offer_return(self, number: int) -> str:
        """A code that moves this learner to whichever device gives it, once."""
        code, until = _new_code(RETURN_CODE_LENGTH), time.time() + 60 * RETURN_MINUTES
        self._note_spent(self.learner(number).id, return_code="expired")
        self.change("id = ?", number, return_code=digest(code), return_until=until)
        return code

    def come_back(self, number: int) -> str:
        """A new token, which signs the old device out."""
        token = secrets.token_urlsafe(24)
        self._note_spent(number, token="moved", return_code="used")
        self.change("id = ?", number, token=digest(token), return_code=None)
        return token

    def _note_spent(self, number: int, **reasons: str) -> None:
        """By column, why the key that this learner has there is about to stop working."""
        with self.store.transaction() as db:
            for column, why in reasons.items():
                db.execute(
                    f"INSERT INTO spent SELECT room, {column}, ? FROM learners"
                    f" WHERE id = ? AND {column} IS NOT NULL",
                    (why, number),
                )

    def bind(self, kernel: str, token_digest: str) -> None:
        self.store.write("INSERT OR REPLACE INTO kernels VALUES (?, ?)", (kernel, token_digest))

    def note_presence(self, connected: Collection[int]) -> None:
        for each in self.learners():
            if each.here != (each.id in connected):
                self.change(
                    "id = ?", each.id, away_since=None if each.id in connected else time.time()
                )
                self.change("place = 'table'")

    def reopen(self) -> None:
        """After a restart nobody is connected, and nobody has been away for long."""
        self.store.write("DELETE FROM kernels")
        self.store.write("DELETE FROM broken_pages")
        self.change("1", away_since=time.time())

    # Getting about

    def go(self, number: int, place: str) -> None:
        before = self.learner(number).place
        if place != before:
            self.change("id = ?", number, place=place, placed_at=time.time(), before_poll=before)

    def send_everyone(self, place: str) -> None:
        """This ends a poll. Latecomers will arrive there too."""
        with self.store.transaction() as db:
            end_polls(db, self.id)
            db.execute("UPDATE rooms SET place = ? WHERE id = ?", (place, self.id))
            db.execute(
                "UPDATE learners SET place = ?1, placed_at = ?2 WHERE room = ?3 AND place != ?1",
                (place, time.time(), self.id),
            )

    def change(self, condition: str, *values: object, **columns: object) -> None:
        """Set columns of the learners who meet the condition, and have their pages look again."""
        settings = "".join(f"{column} = ?, " for column in columns)
        self.store.write(
            f"UPDATE learners SET {settings}news = news + 1 WHERE room = ? AND {condition}",
            (*columns.values(), self.id, *values),
        )
