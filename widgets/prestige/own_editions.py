"""The user's own editions, and the way from a copy of one to what it has been edited into."""

import json
import zlib
from contextlib import suppress
from functools import lru_cache

from illusions.core.errors import IllusionsError
from illusions.prestige.editions.edition import Edition
from illusions.store import Note, Shelf, Store

EDITIONS = "editions"  # the store's shelf
_COPIES_REMEMBERED = 200


@lru_cache(maxsize=32)
def finished(record: str) -> Edition | None:
    try:
        return Edition.loads(record)
    except IllusionsError:
        return None


class OwnEditions:
    """A game holds a copy of its edition, so which entry each copy came from is noted here."""

    def __init__(self, store: Store) -> None:
        self._shelf, self._origins = Shelf(EDITIONS, store), Note("origin of editions", store)

    def finished(self) -> dict[int, Edition]:
        """By entry, the oldest first. A draft stays in the editor."""
        with suppress(IllusionsError):
            entries = sorted(self._shelf.entries(), key=lambda entry: entry.id)
            return {e.id: edition for e in entries if (edition := finished(e.record))}
        return {}

    def up_to_date(self, copy: Edition) -> Edition:
        """The edition as it is now, or the copy itself if that is unfinished or deleted."""
        if copy == Edition.house():
            return copy
        own = self.finished()
        origins: dict[str, int] = {}
        with suppress(IllusionsError):
            origins = self._origins.read() or {}
        same = [number for number, each in own.items() if each == copy]
        namesakes = [number for number, each in own.items() if each.name == copy.name]
        # Games from the first release have no note, so their editions are known by name.
        entry = same[0] if same else origins.get(_fingerprint(copy), max(namesakes, default=0))
        if edition := own.get(entry):
            origins[_fingerprint(edition)] = entry
            with suppress(IllusionsError):
                self._origins.write(dict(list(origins.items())[-_COPIES_REMEMBERED:]))
        return edition or copy


def _fingerprint(edition: Edition) -> str:
    return str(zlib.crc32(json.dumps(edition.write(), sort_keys=True).encode()))
