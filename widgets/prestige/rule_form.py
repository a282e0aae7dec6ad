"""The fields for the edition as well as the house rules, wherever a game is set up."""

from collections.abc import Mapping
from typing import Any, Self, cast

from markupsafe import Markup

from illusions.prestige.editions.edition import Edition
from illusions.prestige.game import Prestige
from illusions.prestige.house_rules import HouseRules
from illusions.store import Store
from illusions.teaching.contents import first_deal

from ..base import on_edit
from ..base.forms import distinct_names, labelled, menu
from ..base.rule_form import OptionsForm
from .own_editions import OwnEditions


class RuleForm(OptionsForm[HouseRules]):
    def __init__(
        self, store: Store, rules: HouseRules | None = None, edition: Edition | None = None
    ) -> None:
        super().__init__(rules or HouseRules())
        self.edition = edition or Edition.house()
        self._own = OwnEditions(store)
        self._editions: list[Edition] = []  # as in the menu that was last drawn
        self._names: list[str] = []

    def follow_edits(self) -> Self:
        """If the chosen edition has been edited since it was chosen, take it as it is now."""
        self.edition = self._own.up_to_date(self.edition)
        return self

    def up_to_date(self, game: Prestige) -> Prestige:
        edition = self._own.up_to_date(game.edition)
        if edition == game.edition:
            return game
        return Prestige.deal(game.players, seed=game.seed, rules=game.rules, edition=edition)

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
        courses = cast(Prestige, first_deal(Prestige.kind)).edition
        known = Edition.house(), courses, *self._own.finished().values()
        self._editions = list(dict.fromkeys(known))
        self._names = distinct_names(each.name for each in self._editions)
        return self.edition_menu("Edition (the props and illusions)", "edition", self.edition)

    def edition_menu(self, label: str, action: str, chosen: Edition) -> Markup:
        """Of those in the `edition_field`."""
        if chosen not in self._editions:
            self._editions.append(chosen)
            name = chosen.name
            self._names.append(f"{name} (earlier version)" if name in self._names else name)
        choices = dict(enumerate(self._names))
        return labelled(label, menu(action, "", choices, self._editions.index(chosen)))

    def listed(self, number: int) -> Edition:
        return self._editions[number]

    @on_edit("edition")
    def _on_edition(self, number: int) -> None:
        self.edition = self._editions[number]
        self.follow_edits()
