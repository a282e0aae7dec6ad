"""Backups of the data folder. One is a copy of the store, with the user's files in a table."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from ..core.errors import IllusionsError
from ..core.files import write_file
from .damage import columns_by_table, connect, empty_store, failed_with, is_damaged, salvaged
from .schema import MIGRATIONS
from .store import FROM_A_BACKUP, Store, StoreError, data_folder, make_data_folder

_FOLDERS = ("exercises", "notebooks")  # all that a user makes outside the store
_WARNING = """Some of these notebooks came from a backup. Notebooks are programs, so the app
runs none from this folder while this file is here. If you trust the backup, delete this file.
"""
_SIDE_FILES = ("-wal", "-journal")  # SQLite's own, which may hold part of the data
_WORKSHOP_LOCK = "workshop.lock"
_SQLITE_HEADER = b"SQLite format 3\0"
_UNREADABLE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def may_back_up(own: Store) -> bool:
    """Not a learner in a room: the store holds everyone's answers and the console's secret."""
    return not own.is_learners


def may_restore(own: Store) -> bool:
    """Not during a workshop, whose room would vanish from under its learners."""
    return may_back_up(own) and not os.environ.get("ILLUSIONS_ROOM") and not _workshop_is_running()


@contextmanager
def workshop_running() -> Iterator[None]:
    """Meanwhile no process can restore into this data folder. The lock is SQLite's, which works
    on every system and is let go even if this process is killed."""
    lock = make_data_folder() / _WORKSHOP_LOCK
    with closing(connect(lock)) as db:
        db.execute("BEGIN")
        db.execute("SELECT * FROM sqlite_master").fetchall()
        yield
    with suppress(OSError):
        lock.unlink()


def _workshop_is_running() -> bool:
    if not (lock := data_folder() / _WORKSHOP_LOCK).exists():
        return False
    try:
        with closing(sqlite3.connect(lock, timeout=0)) as db:
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return failed_with(error, sqlite3.SQLITE_BUSY)
    return False


def backup(own: Store, path: Path) -> None:
    """Write everything to one file, as it stood at one moment, even while pages are saving.

    Of a damaged store it holds the rows that can be read.
    """
    if not may_back_up(own):
        raise IllusionsError("Only the facilitator can make a backup.")
    path, store = Path(path), own.path
    if path.resolve() in [Path(f"{store.resolve()}{end}") for end in ("", *_SIDE_FILES)]:
        raise IllusionsError(f"{path} is the store itself. Choose another name for the backup.")
    if path.exists() and not path.is_file():  # a device or a pipe would be replaced, not written to
        raise IllusionsError(f"{path} is not a file. Give a file name for the backup.")
    with _explained(f"Cannot back up {store} to {path}"), closing(_readable(store)) as db:
        _write_backup(db, path.resolve())


def restore(own: Store, path: Path, name: str | None = None) -> Path | None:
    """Replace the store with a backup's, and put back its files. Other files stay.

    Returns where the copy of what it replaced is kept, or None if there was nothing.
    `name` is what errors call the file.
    """
    if not may_restore(own):
        raise IllusionsError("A backup cannot be restored while a workshop is running. Stop it.")
    path, store = Path(path), own.path
    name = name or str(path)
    with _explained(f"Cannot restore {name}"), TemporaryDirectory() as folder:
        staged = Path(folder, "staged.sqlite3")
        _copy_bytes(path, staged)
        files = _prepare(staged, name)
        make_data_folder()
        kept = _keep_what_is_there(store)
        for file, content in _with_warning(files).items():
            file.parent.mkdir(parents=True, exist_ok=True)
            write_file(file, content)
        with closing(connect(staged)) as db:
            _replace(store, db)
    return kept


def repair(own: Store) -> Path | None:
    """Rebuild a damaged store from the rows that can be read. Returns where the old one is kept."""
    with _explained("Cannot repair the store"), TemporaryDirectory() as folder:
        backup(own, rest := Path(folder, "rest.sqlite3"))
        return restore(own, rest)


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"{what}: {error.strerror or error}.") from error
    except sqlite3.Error as error:
        raise StoreError(f"{what}: {error}.") from error


# Making a backup


def _own_files() -> dict[str, Path]:
    home = data_folder()
    found = (file for folder in _FOLDERS for file in sorted((home / folder).rglob("*")))
    named = {file.relative_to(home).as_posix(): file for file in found if file.is_file()}
    return {name: file for name, file in named.items() if _is_own_file(name)}


def _is_own_file(name: object) -> bool:
    """Inside one of the user's folders, and neither hidden nor a cache."""
    if not isinstance(name, str) or "\0" in name:
        return False
    folder, *parts = Path(name).parts or ("",)
    plain = (not (p.startswith(".") or p == "__pycache__" or Path(p).drive) for p in parts)
    return folder in _FOLDERS and bool(parts) and all(plain)


def _readable(store: Path) -> sqlite3.Connection:
    if not store.exists() or not store.stat().st_size:
        return empty_store(len(MIGRATIONS))
    if not is_damaged(store):
        return connect(store)
    try:
        return salvaged(store)
    except sqlite3.DatabaseError as error:
        if not failed_with(error, *_UNREADABLE):
            raise
        raise StoreError(
            f"Nothing in {store} can be read. Restore a backup, or move that file elsewhere "
            "to start afresh."
        ) from error


def _write_backup(db: sqlite3.Connection, path: Path) -> None:
    """Whole or not at all, so that a full disk never costs an earlier backup."""
    with TemporaryDirectory(dir=path.parent, prefix=".illusions-") as folder:
        draft = Path(folder, "draft.sqlite3")
        draft.touch(0o600)  # it holds the console's secret
        with closing(connect(draft)) as copy:
            _copy_pages(db, copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            with copy:
                copy.execute("DROP TABLE IF EXISTS files")  # if a backup was copied in by hand
                copy.execute("CREATE TABLE files (name TEXT PRIMARY KEY, content BLOB NOT NULL)")
                files = ((name, file.read_bytes()) for name, file in _own_files().items())
                copy.executemany("INSERT INTO files VALUES (?, ?)", files)
        draft.replace(path)


def _copy_pages(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """In one transaction on each side."""

    def give_up_if_locked(status: int, _left: int, _total: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever
            raise sqlite3.OperationalError("another program has locked the store")

    source.backup(target, progress=give_up_if_locked)


def _copy_bytes(source: Path, target: Path) -> None:
    shutil.copyfile(source, target)
    for end in _SIDE_FILES:
        if Path(f"{source}{end}").exists():
            shutil.copyfile(f"{source}{end}", f"{target}{end}")


# Restoring one


def _with_warning(files: dict[Path, bytes]) -> dict[Path, bytes]:
    """A backup is a file that anyone could have sent, so its notebooks must not run unasked."""
    folder = data_folder() / "notebooks"
    for file, content in files.items():
        if file.is_relative_to(folder) and not (file.is_file() and file.read_bytes() == content):
            return {folder / FROM_A_BACKUP: _WARNING.encode()} | files
    return files


def _prepare(staged: Path, name: str) -> dict[Path, bytes]:
    """Check a copy of a backup, and make it a store of today's schema. Returns its files."""
    with staged.open("rb") as file:
        header = file.read(len(_SQLITE_HEADER))
    with closing(connect(staged)) as db:
        fault = _fault(db, staged) if header == _SQLITE_HEADER else "is not a backup of Illusions."
        if fault:
            raise IllusionsError(f"{name} {fault} Nothing has been changed.")
        files = _files_in(db)
        db.execute("DROP TABLE IF EXISTS files")
        # Pages that are open notice this, and stop saving. See `Store.transaction`.
        db.execute(f"PRAGMA application_id = {1 + secrets.randbelow(2**31 - 1)}")
    with closing(Store(staged)) as store, store.transaction():
        pass  # opening it applies the migrations that it lacks
    return {data_folder() / file: content for file, content in files}


def _fault(db: sqlite3.Connection, path: Path) -> str:
    if is_damaged(path):
        return "is damaged, or has been cut short."
    version = db.execute("PRAGMA user_version").fetchone()[0]
    tables = columns_by_table(db)
    if version < 1 or "games" not in tables:
        return "is not a backup of Illusions."
    if version > len(MIGRATIONS):
        return f"was written by a newer Illusions (schema {version}). Upgrade to restore it."
    with closing(empty_store(version)) as model:
        if any(tables.get(table) != columns for table, columns in columns_by_table(model).items()):
            return "is not a backup of Illusions."
    if not all(_is_own_file(file) and isinstance(data, bytes) for file, data in _files_in(db)):
        return "holds a file that does not belong in the data folder."
    return ""


def _files_in(db: sqlite3.Connection) -> list[tuple[str, bytes]]:
    """A plain copy of a store has none."""
    if "files" not in columns_by_table(db):
        return []
    return db.execute("SELECT name, content FROM files").fetchall()


def _keep_what_is_there(store: Path) -> Path | None:
    if not (store.exists() or _own_files()):
        return None
    folder = store.with_name("replaced")
    folder.mkdir(exist_ok=True)
    now = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (folder / f"{now}-{number}.sqlite3" for number in count(1))
    kept = next(each for each in names if not each.exists())
    if not (store.exists() and is_damaged(store)):
        backup(Store(store), kept)
        return kept
    # Byte for byte, since a better tool may get more out of it. The files go beside it.
    _copy_bytes(store, kept)
    for name, file in _own_files().items():
        copy = kept.with_suffix("") / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return kept


def _replace(store: Path, source: sqlite3.Connection) -> None:
    """Within the same file: open pages hold on to it, and Windows would not let it be moved."""
    try:
        with closing(connect(store)) as db:
            _copy_pages(source, db)
    except sqlite3.DatabaseError as error:
        if not failed_with(error, *_UNREADABLE, sqlite3.SQLITE_READONLY):
            raise
        os.truncate(store, 0)  # SQLite will not write over what it cannot read
        with closing(connect(store)) as db:
            _copy_pages(source, db)
