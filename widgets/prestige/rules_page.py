"""The rules page."""

from illusions.core.markup import Child, tag
from illusions.prestige.edition import Edition
from illusions.prestige.house_rules import HouseRules

from ..panel import Panel
from .reference import all_rules


class RulesPage(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._redraw()

    def _draw(self) -> Child:
        return tag("div.rules-page", all_rules(HouseRules(), Edition.house()))
