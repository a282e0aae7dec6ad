"""Tells whether a store's file is damaged, and reads what is left of one that is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from typing import Any

from .schema import MIGRATIONS

_LONGEST_GAP = 5000  # row numbers tried in vain before a damaged table is taken to have ended


def connect(path: Path | str) -> sqlite3.Connection:
    # A kernel may run cells on one thread and handle clicks on another, one at a time.
    db = sqlite3.connect(path, timeout=10, check_same_thread=False)
    db.text_factory = lambda text: text.decode(errors="replace")  # or one byte fails a whole query
    return db


def failed_with(error: BaseException | None, *codes: int) -> bool:
    """The low byte of SQLite's code is the kind of failure, and the rest is detail."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in codes


def is_cut_short(db: sqlite3.Connection, path: Path) -> bool:
    """SQLite reads the missing end of a page as zeros, and often notices nothing."""
    return bool(path.stat().st_size % db.execute("PRAGMA page_size").fetchone()[0])


def is_sound(db: sqlite3.Connection) -> bool:
    """Reads the whole file."""
    try:
        return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage
        return False
    except sqlite3.Error as error:
        if failed_with(error, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return False
        raise


def is_damaged(path: Path) -> bool:
    with closing(connect(path)) as db:
        return not is_sound(db) or is_cut_short(db, path)


def empty_store(version: int) -> sqlite3.Connection:
    """In memory."""
    db = connect(":memory:")
    for statement in chain.from_iterable(MIGRATIONS[:version]):
        db.execute(statement)
    db.commit()
    db.execute(f"PRAGMA user_version = {version}")
    return db


def columns_by_table(db: sqlite3.Connection) -> dict[str, list[str]]:
    tables = db.execute(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    ).fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in db.execute(query, (table,))] for (table,) in tables}


def salvaged(path: Path) -> sqlite3.Connection:
    """A store in memory with every row of this file that can be read. The file is left alone."""
    with closing(connect(path)) as damaged:
        # Without this, SQLite refuses all of a file that is shorter than its header says.
        damaged.execute("PRAGMA writable_schema = ON")
        damaged.execute("BEGIN")
        version = damaged.execute("PRAGMA user_version").fetchone()[0]
        with empty_store(min(version, len(MIGRATIONS))) as copy:
            for table, columns in columns_by_table(copy).items():
                marks = ", ".join("?" * len(columns))
                for row in _readable_rows(damaged, table, columns):
                    with suppress(sqlite3.IntegrityError):
                        copy.execute(f"INSERT INTO {table} VALUES ({marks})", row)
    return copy


def _readable_rows(db: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[list[Any]]:
    query, last = f"SELECT rowid, {', '.join(columns)} FROM {table}", 0
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        for number, *row in db.execute(query):
            last = number
            yield row
        return
    # The scan stopped at the damage, so ask for each later row by its number.
    number = last
    while (number := number + 1) <= last + _LONGEST_GAP:
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError, OverflowError):
            for _, *row in db.execute(f"{query} WHERE rowid = ?", (number,)).fetchall():
                last = number
                yield row
