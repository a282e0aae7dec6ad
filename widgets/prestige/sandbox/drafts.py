"""The position that is being edited, as JSON data and back."""

from dataclasses import asdict
from typing import Any

from illusions.prestige.editions.edition import Edition
from illusions.prestige.house_rules import HouseRules
from illusions.prestige.what_if.layout import Layout, Place


def write_draft(layout: Layout, conditions: str) -> dict[str, Any]:
    return {
        "places": [asdict(place) for place in layout.places],
        "opponent": asdict(layout.opponent),
        "leader": layout.leader,
        "rules": layout.rules.changes,
        "edition": layout.edition.write(),
        "conditions": conditions,
    }


def read_draft(keys: dict[str, Any]) -> tuple[Layout, str]:
    """The layout, and the conditions for dealing the rest."""
    return Layout(
        [Place(**place) for place in keys["places"]],
        Place(**keys["opponent"]),
        keys["leader"],
        HouseRules(**keys["rules"]),
        Edition.checked(keys["edition"]),
    ), keys["conditions"]
