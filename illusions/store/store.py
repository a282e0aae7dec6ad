"""What the app remembers: one SQLite file in the user's data folder."""

import json
import os
import random
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path

from ..core.errors import IllusionsError
from ..core.fields import seat_of
from ..core.game import AnyGame
from ..records import loads
from .damage import connect, failed_with, is_cut_short, is_sound, salvaged
from .schema import MIGRATIONS

_TRIES_TO_LEAVE_WAL = 20
FROM_A_BACKUP = "FROM-A-BACKUP.txt"  # beside notebooks that the app must not run
PLAYING = "SELECT owner FROM people WHERE owner <= 0 AND NOT removed ORDER BY chosen DESC LIMIT 1"


class StoreError(IllusionsError):
    """The store cannot be read or written. It is left as it was."""


class Overtaken(StoreError):
    """Another tab or process has saved this game since it was read."""


@dataclass(frozen=True)
class SavedGame:
    id: int
    revision: int
    game: AnyGame
    bots: Mapping[str, str]  # by player; the other seats are people
    saved_at: str = ""  # in UTC, as it was read


def data_folder() -> Path:
    chosen = os.environ.get("ILLUSIONS_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("illusions", False)


def make_data_folder() -> Path:
    """Only its user may enter it, since others may have accounts on this machine."""
    folder = data_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder == user_data_path("illusions", False):  # a folder chosen by hand keeps its mode
        with suppress(OSError):
            folder.chmod(0o700)  # earlier releases left it open
    return folder


class Store:
    """Opened at first use, so that a page can come up and say why it cannot be."""

    def __init__(self, path: Path | None = None, owner: int | None = None) -> None:
        """`owner` is a learner in a workshop if above 0, and otherwise a person at this computer.
        By default it is whoever is playing when that is first needed, and stays so."""
        self._owner = owner
        self.path = path or data_folder() / "illusions.sqlite3"
        self._db: sqlite3.Connection | None = None
        self._stamp: int | None = None  # as it was when this first opened the file
        self._met_damage = False

    @classmethod
    def of_whoever_plays(cls, path: Path | None = None) -> Self:
        """For a page, which stays with this person even if another takes over in another tab."""
        with closing(cls(path)) as store, suppress(StoreError):  # the page will say so
            _ = store.owner
        return store

    @property
    def owner(self) -> int:
        if self._owner is None:
            # Merely showing a widget makes no file. `Path.exists` could raise.
            playing = self.rows(PLAYING) if os.path.exists(self.path) else []  # noqa: PTH110
            self._owner = playing[0][0] if playing else 0
        return self._owner

    @owner.setter
    def owner(self, owner: int) -> None:
        self._owner = owner

    @property
    def is_learners(self) -> bool:
        """Whether its owner is a learner in a workshop."""
        return (self._owner or 0) > 0

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._db = self._db or self._open()
            with self._db:
                yield self._db
                if self._db.in_transaction:
                    self._check_may_write(self._db)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use {self.path}: {error}.") from error
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage
            raise StoreError(f"Cannot use {self.path}: its list of tables is damaged.") from error

    def _check_may_write(self, db: sqlite3.Connection) -> None:
        """While the write lock is held, so that a restore or a removal cannot slip in between."""
        if _restore_stamp(db) != self._stamp:
            raise StoreError(
                "A backup has been restored since this page was opened. Reload the page."
            )
        if db.execute("SELECT 1 FROM people WHERE owner = ? AND removed", [self._owner]).fetchall():
            raise StoreError(
                "The person whom this page was opened for has been removed. Reload the page."
            )

    def write(self, statement: str, values: Sequence[object] = ()) -> sqlite3.Cursor:
        """One statement, as a transaction of its own."""
        with self.transaction() as db:
            return db.execute(statement, values)

    def rows(self, query: str, *values: object) -> list[Any]:
        """If part of the file is damaged, the rows of the rest. `damage` then says so."""
        try:
            with self.transaction() as db:
                return db.execute(query, values).fetchall()
        except StoreError as error:
            if not failed_with(error.__cause__, sqlite3.SQLITE_CORRUPT):
                raise
            self._met_damage = True
            try:
                rest = _rest_of(self.path, self.path.stat().st_mtime_ns)
                return rest.execute(query, values).fetchall()
            except (sqlite3.Error, OSError):
                raise error from error.__cause__

    def damage(self, *, search: bool = False, advise: bool = True) -> str:
        """What is known to be wrong with the file, if anything. `search` reads all of it."""
        try:
            with self.transaction() as db:
                if is_cut_short(db, self.path):
                    fault = "has been cut short"
                elif self._met_damage or (search and not is_sound(db)):
                    fault = "is damaged"
                else:
                    return ""
        except StoreError as error:
            if not failed_with(error.__cause__, sqlite3.SQLITE_CORRUPT):
                return str(error)
            fault = "is damaged"
        found = f"The file that holds your work {fault}, so some of it may be missing."
        mend = "You can repair it on the home page."
        advice = "Tell the facilitator." if self.is_learners else mend
        return f"{found} {advice}" if advise else found

    def add_game(self, game: AnyGame, bots: Mapping[str, str], shelf: str = "play") -> SavedGame:
        row = self.write(
            "INSERT INTO games (kind, record, bots, shelf, owner) VALUES (?, ?, ?, ?, ?)",
            (game.kind, game.dumps(), json.dumps(dict(bots)), shelf, self.owner),
        )
        return SavedGame(row.lastrowid or 0, 0, game, bots)

    def update_game(self, saved: SavedGame, game: AnyGame, shelf: str | None = None) -> SavedGame:
        """Names the revision that it follows, so that two tabs never overwrite each other."""
        changed = self.write(
            "UPDATE games SET record = ?, shelf = coalesce(?, shelf), revision = revision + 1,"
            " saved_at = CURRENT_TIMESTAMP WHERE owner = ? AND id = ? AND revision = ?",
            (game.dumps(), shelf, self.owner, saved.id, saved.revision),
        ).rowcount
        if not changed:
            raise Overtaken("This game has moved on in another tab.")
        return replace(saved, revision=saved.revision + 1, game=game)

    def game(self, number: int) -> SavedGame | None:
        return self._read_game("id = ?", number)

    def latest_game(self, kind: str, shelf: str = "play") -> SavedGame | None:
        return self._read_game("kind = ? AND shelf = ?", kind, shelf)

    def played(self) -> list[tuple[int, str, str]]:
        """Every game's id, record and time of saving in UTC, the newest first."""
        query = "SELECT id, record, saved_at FROM games WHERE owner = ? ORDER BY id DESC"
        return [(n, str(record), str(at)) for n, record, at in self.rows(query, self.owner)]

    def games_on(self, kind: str, shelf: str = "play") -> list[int]:
        """The ids of the games on this shelf, the one last saved first."""
        query = "SELECT id FROM games WHERE owner = ? AND kind = ? AND shelf = ?"
        rows = self.rows(f"{query} ORDER BY saved_at DESC, id DESC", self.owner, kind, shelf)
        return [number for (number,) in rows]

    def move_game(self, number: int, shelf: str) -> None:
        self.write(
            "UPDATE games SET shelf = ? WHERE owner = ? AND id = ?", (shelf, self.owner, number)
        )

    def _read_game(self, condition: str, *values: object) -> SavedGame | None:
        query = "SELECT id, revision, kind, record, bots, saved_at FROM games"
        query += f" WHERE owner = ? AND {condition} ORDER BY id DESC LIMIT 1"
        rows = self.rows(query, self.owner, *values)
        if not rows:
            return None
        number, revision, kind, record, bots, saved_at = rows[0]
        try:
            game = loads(str(record))
            if game.kind != kind or not isinstance(revision, int):
                raise IllusionsError("it is not the game that was saved.")
            return SavedGame(number, revision, game, _read_bots(str(bots), game), str(saved_at))
        except ValueError as error:
            raise StoreError(f"Saved game {number} in {self.path} is damaged: {error}") from error

    def _open(self) -> sqlite3.Connection:
        if self.path.parent == data_folder():
            make_data_folder()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        _leave_wal(self.path)
        db = connect(self.path)
        try:
            # Like FULL, and it also waits until the journal's removal is on the disk.
            db.execute("PRAGMA synchronous = EXTRA")
            self._migrate(db)
            if self._stamp is None:
                self._stamp = _restore_stamp(db)
        except BaseException:
            db.close()
            raise
        return db

    def _migrate(self, db: sqlite3.Connection) -> None:
        if db.execute("PRAGMA user_version").fetchone()[0] == len(MIGRATIONS):
            return
        with db:
            db.execute("BEGIN IMMEDIATE")
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > len(MIGRATIONS):
                raise StoreError(
                    f"{self.path} was written by a newer Illusions (schema {version}). "
                    "Upgrade to open it."
                )
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    db.execute(statement)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _leave_wal(path: Path) -> None:
    """Earlier releases kept recent work in a `-wal` file beside the store. This folds it in."""
    for _ in range(_TRIES_TO_LEAVE_WAL):
        with closing(connect(path)) as db:
            if db.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
                return  # not ours to change
            try:
                db.execute("PRAGMA journal_mode = DELETE")
                return
            except sqlite3.OperationalError as error:
                if not failed_with(error, sqlite3.SQLITE_BUSY):
                    raise
        # It needs the file to itself, and SQLite does not wait for that. If an earlier release
        # is still running, the store goes on working in WAL mode until that has stopped.
        time.sleep(random.uniform(0, 0.03))


def _restore_stamp(db: sqlite3.Connection) -> int:
    """A number in the file's header, which every restore changes."""
    return int(db.execute("PRAGMA application_id").fetchone()[0])


@lru_cache(maxsize=1)
def _rest_of(path: Path, _changed_at: int) -> sqlite3.Connection:
    db = salvaged(path)
    version = db.execute("PRAGMA user_version").fetchone()[0]
    for statement in chain.from_iterable(MIGRATIONS[version:]):  # the file could not take them
        db.execute(statement)
    db.commit()
    db.execute("PRAGMA query_only = ON")
    return db


def _read_bots(text: str, game: AnyGame) -> dict[str, str]:
    bots = json.loads(text)
    if not isinstance(bots, dict):
        raise IllusionsError("it does not say which seats are bots.")
    for name, bot in bots.items():
        seat_of(name, game.players)
        game.bot(bot)
    return bots
