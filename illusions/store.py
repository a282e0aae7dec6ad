"""What the app remembers: one SQLite file in the user's data folder."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from .core.errors import IllusionsError
from .games import AnyGame
from .records import loads
from .schema import MIGRATIONS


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


def data_folder() -> Path:
    chosen = os.environ.get("ILLUSIONS_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("illusions", False)


def own_exercises() -> list[Path]:
    return sorted(data_folder().glob("exercises/*.toml"))


class Store:
    """Opened at first use, so that a page can come up and say why it cannot be."""

    # A workshop's kernel serves one learner, and sets this before it opens any page for them.
    owner = 0

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "illusions.sqlite3"
        self._db: sqlite3.Connection | None = None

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
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use {self.path}: {error}.") from error

    def rows(self, query: str, *values: object) -> list[Any]:
        with self.transaction() as db:
            return db.execute(query, values).fetchall()

    def add_game(self, game: AnyGame, bots: Mapping[str, str], shelf: str = "play") -> SavedGame:
        with self.transaction() as db:
            row = db.execute(
                "INSERT INTO games (kind, record, bots, shelf, owner) VALUES (?, ?, ?, ?, ?)",
                (game.kind, game.dumps(), json.dumps(dict(bots)), shelf, self.owner),
            )
        return SavedGame(row.lastrowid or 0, 0, game, bots)

    def update_game(self, saved: SavedGame, game: AnyGame) -> SavedGame:
        """Names the revision that it follows, so that two tabs never overwrite each other."""
        with self.transaction() as db:
            changed = db.execute(
                "UPDATE games SET record = ?, revision = revision + 1,"
                " saved_at = CURRENT_TIMESTAMP WHERE id = ? AND revision = ?",
                (game.dumps(), saved.id, saved.revision),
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
        return self.rows(query, self.owner)

    def _read_game(self, condition: str, *values: object) -> SavedGame | None:
        query = f"SELECT id, revision, record, bots FROM games WHERE owner = ? AND {condition}"
        rows = self.rows(f"{query} ORDER BY id DESC LIMIT 1", self.owner, *values)
        if not rows:
            return None
        number, revision, record, bots = rows[0]
        try:
            return SavedGame(number, revision, loads(record), json.loads(bots))
        except ValueError as error:
            raise StoreError(f"Saved game {number} in {self.path} is damaged: {error}") from error

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A kernel may run cells on one thread and handle clicks on another, one at a time.
        db = sqlite3.connect(self.path, timeout=5, check_same_thread=False)
        try:
            self._migrate(db)
            db.execute("PRAGMA journal_mode = WAL")
            # In WAL mode this survives a killed process without waiting for the disk at each move.
            db.execute("PRAGMA synchronous = NORMAL")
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
