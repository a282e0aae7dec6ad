"""The people who share this computer. Each is the owner of their own rows in the store."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core.errors import IllusionsError
from ..core.names import as_seen, person_name
from ..core.words import quoted
from .store import PLAYING, Store

_OWNED = ("games", "attempts", "entries", "reviews", "mistakes")
# Whoever owns anything counts too: the first person has no row until one is needed, and damage
# may have cost anyone theirs.
_OWNERS = " UNION ".join(f"SELECT owner FROM {table}" for table in ("people", *_OWNED))
_EVERYONE = f"""SELECT owner, coalesce(name, '') FROM (SELECT 0 AS owner UNION {_OWNERS})
    LEFT JOIN people USING (owner)
    WHERE typeof(owner) = 'integer' AND owner <= 0 AND NOT coalesce(removed, 0)
    ORDER BY owner DESC"""


@dataclass(frozen=True)
class Person:
    owner: int
    given_name: str  # empty until they choose one

    @property
    def name(self) -> str:
        return self.given_name or f"Player {1 - self.owner}"


def person_of(store: Store) -> Person:
    return _person(store, store.owner)


def _person(store: Store, owner: int) -> Person:
    named = store.rows("SELECT name FROM people WHERE owner = ?", owner)
    return Person(owner, str(named[0][0]) if named else "")


class People:
    def __init__(self, path: Path | None = None) -> None:
        self.store = Store(path)  # nobody's, so that it outlives the removal of anyone

    def everyone(self) -> list[Person]:
        """In the order in which they came."""
        return _people(self.store.rows(_EVERYONE))

    def playing(self) -> Person:
        chosen = self.store.rows(PLAYING)
        return _person(self.store, chosen[0][0] if chosen else 0)

    def add(self, typed: str) -> Person:
        """They are playing from now on."""
        with self._changing() as (db, everyone):
            name = _free_name(typed, everyone)
            query = "INSERT INTO people (owner, name) SELECT min(owner) - 1, ? FROM people"
            db.execute(query, (name,))
            person = _people(db.execute(_EVERYONE))[-1]
            _choose(db, person.owner)
        return person

    def choose(self, owner: int) -> None:
        """Pages that open from now on are theirs."""
        with self._changing(owner) as (db, _):
            _choose(db, owner)

    def rename(self, owner: int, typed: str) -> None:
        with self._changing(owner) as (db, everyone):
            name = _free_name(typed, (each for each in everyone if each.owner != owner))
            db.execute("UPDATE people SET name = ? WHERE owner = ?", (name, owner))

    def remove(self, owner: int) -> None:
        """With all that they own. If they were playing, whoever played before them is."""
        with self._changing(owner) as (db, everyone):
            if len(everyone) == 1:
                raise IllusionsError("The only person on this computer cannot be removed.")
            db.execute("UPDATE people SET name = '', removed = 1 WHERE owner = ?", (owner,))
            for table in _OWNED:
                db.execute(f"DELETE FROM {table} WHERE owner = ?", (owner,))

    @contextmanager
    def _changing(
        self, owner: int | None = None
    ) -> Iterator[tuple[sqlite3.Connection, list[Person]]]:
        """Locked from the start, so that what is checked is still so when it is written."""
        with self.store.transaction() as db:
            db.execute("BEGIN IMMEDIATE")
            everyone = _people(db.execute(_EVERYONE))
            owners = [each.owner for each in everyone]
            if owner is not None and owner not in owners:
                raise IllusionsError("That person has been removed in another tab.")
            db.executemany("INSERT OR IGNORE INTO people (owner) VALUES (?)", zip(owners))
            yield db, everyone


def _people(rows: Iterable[Any]) -> list[Person]:
    return [Person(owner, str(name)) for owner, name in rows]


def _choose(db: sqlite3.Connection, owner: int) -> None:
    latest = "(SELECT max(chosen) + 1 FROM people)"
    db.execute(f"UPDATE people SET chosen = {latest} WHERE owner = ?", (owner,))


def _free_name(typed: str, others: Iterable[Person]) -> str:
    name = person_name(typed)
    if any(as_seen(each.name) == as_seen(name) for each in others):
        raise IllusionsError(f"Someone here is already called {quoted(name)}. Choose another name.")
    return name
