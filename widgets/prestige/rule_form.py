"""The fields for the edition as well as the house rules, wherever a game is set up."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from illusions.core.errors import IllusionsError
from illusions.library import Shelf
from illusions.prestige.edition import Edition
from illusions.prestige.house_rules import HouseRules

from ..forms import labelled, menu
from ..rule_form import OptionsForm

EDITIONS = "editions"  # the store's shelf


def own_editions(shelf: Shelf) -> list[Edition]:
    """Those that are finished. A draft stays in the editor."""
    found = []
    with suppress(IllusionsError):
        for entry in shelf.entries():
            with suppress(IllusionsError):
                found.append(Edition.loads(entry.record))
    return found


class RuleForm(OptionsForm[HouseRules]):
    def __init__(
        self, rules: HouseRules, edition: Edition, changed: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(rules, changed)
        self.edition = edition
        self._editions: list[Edition] = []

    def for_deal(self) -> dict[str, Any]:
        return {**super().for_deal(), "edition": self.edition}

    def edition_field(self) -> Markup:
        if not self._editions:
            known = (Edition.house(), self.edition, *own_editions(Shelf(EDITIONS)))
            self._editions = [e for number, e in enumerate(known) if e not in known[:number]]
        choices = {str(number): each.name for number, each in enumerate(self._editions)}
        return labelled("Edition", menu("edition", "", choices, self._editions.index(self.edition)))

    def _set_edition(self, _: str, number: str) -> None:
        self.edition = self._editions[int(number)]
        self._changed()
