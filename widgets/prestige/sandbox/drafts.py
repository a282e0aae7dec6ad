"""Keeps the position that is being edited, coherent or not, across a reload."""

import json
from contextlib import suppress
from dataclasses import asdict

from illusions.library import Shelf
from illusions.prestige.edition import Edition
from illusions.prestige.house_rules import HouseRules
from illusions.prestige.layout import Layout, Place
from illusions.store import Store, StoreError


class Drafts:
    def __init__(self, store: Store) -> None:
        self._shelf = Shelf("position being edited", store)

    def latest(self) -> tuple[Layout, str] | None:
        """The layout, and the conditions for dealing the rest."""
        if (entry := self._shelf.latest()) is None:
            return None
        keys = json.loads(entry.record)
        return Layout(
            [Place(**place) for place in keys["places"]],
            Place(**keys["opponent"]),
            keys["leader"],
            HouseRules(**keys["rules"]),
            Edition.checked(keys["edition"]),
        ), keys["conditions"]

    def keep(self, layout: Layout, conditions: str) -> None:
        keys = {
            "places": [asdict(place) for place in layout.places],
            "opponent": asdict(layout.opponent),
            "leader": layout.leader,
            "rules": layout.rules.changes,
            "edition": layout.edition.write(),
            "conditions": conditions,
        }
        self._shelf.keep(self._shelf.latest(), "", json.dumps(keys))

    def clear(self) -> None:
        with suppress(StoreError):
            for entry in self._shelf.entries():
                self._shelf.remove(entry.id)
