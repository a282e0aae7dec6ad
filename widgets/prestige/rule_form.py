"""The fields for the edition as well as the house rules, wherever a game is set up."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from illusions.prestige.edition import Edition
from illusions.prestige.house_rules import HouseRules

from ..forms import labelled, menu, told_apart
from ..rule_form import OptionsForm
from .own_editions import OwnEditions


class RuleForm(OptionsForm[HouseRules]):
    def __init__(
        self, rules: HouseRules, edition: Edition, changed: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(rules, changed)
        self.edition = edition
        self._own = OwnEditions()
        self._editions: list[Edition] = []  # as in the menu that was last drawn

    def follow_edits(self) -> None:
        """If the chosen edition has been edited since it was chosen, take it as it is now."""
        self.edition = self._own.up_to_date(self.edition)

    def for_deal(self) -> dict[str, Any]:
        self.follow_edits()
        return {**super().for_deal(), "edition": self.edition}

    def entered(self) -> dict[str, Any]:
        return {**super().entered(), "edition": self.edition.write()}

    def enter(self, entered: Mapping[str, Any]) -> None:
        super().enter(entered)
        self.edition = Edition.checked(entered["edition"])
        self.follow_edits()

    def edition_field(self) -> Markup:
        self._editions = list(dict.fromkeys([Edition.house(), *self._own.finished().values()]))
        names = told_apart(each.name for each in self._editions)
        if self.edition not in self._editions:
            self._editions.append(self.edition)
            names.append(self.edition.name + " (earlier version)" * (self.edition.name in names))
        choices = {str(number): name for number, name in enumerate(names)}
        return labelled("Edition", menu("edition", "", choices, self._editions.index(self.edition)))

    def _set_edition(self, _: str, number: str) -> None:
        self.edition = self._editions[int(number)]
        self.follow_edits()
        self._changed()
