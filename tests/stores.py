"""Stores in the states that real ones get into."""

import sqlite3
import subprocess
import sys
from contextlib import closing

from illusions.store import Store

# As the first release wrote: in WAL mode, and stopped before the log was folded in.
_KILLED_IN_WAL_MODE = """
import os, sqlite3, sys
from illusions.store.schema import MIGRATIONS
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute("PRAGMA journal_mode = WAL")
for migration in MIGRATIONS[:4]:
    for statement in migration:
        db.execute(statement)
db.execute("PRAGMA user_version = 4")
db.execute("INSERT INTO games (kind, record, bots) VALUES ('prestige', ?, '{}')", sys.argv[2:])
os._exit(0)
"""


def leave_in_wal_mode(path, game):
    path.parent.mkdir(exist_ok=True)
    subprocess.run([sys.executable, "-c", _KILLED_IN_WAL_MODE, path, game.dumps()], check=True)
    assert path.with_name(f"{path.name}-wal").stat().st_size


def spoil(statement, *values):
    """Change the store behind the app's back."""
    with closing(sqlite3.connect(Store().path)) as db, db:
        assert db.execute(statement, values).rowcount


def cut(path, count):
    path.write_bytes(path.read_bytes()[:-count])


def wipe_page_with(path, text):
    """Zero the 4096 bytes around this text, as a failing disk might."""
    content = bytearray(path.read_bytes())
    start = content.index(text.encode()) // 4096 * 4096
    content[start : start + 4096] = bytes(4096)
    path.write_bytes(content)
