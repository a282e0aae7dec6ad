"""A hint at the table, in three steps: what to think about, where to look, and the figures."""

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.prestige.coach.analysis import analyse
from illusions.prestige.coach.reasons import hints
from illusions.prestige.coach.values import Analysis
from illusions.prestige.game import Prestige
from illusions.prestige.moves import Move
from illusions.prestige.pictures.advice import advice_picture, leading

from ...panel import button
from ...thinking import Thinking

MEANING = "A figure is your expected lead over your rivals' average when this hand ends."

_ONWARD = ("Where to look", "Show the values")


def advice(analysis: Analysis, chosen: Move | None, rows: int = 4) -> Markup:
    """With the reasons for the move that is being put together, if it is legal."""
    about = next((each for each in analysis if each.option == chosen), None)
    return advice_picture(analysis, leading(analysis, rows, about), about)


class Hint:
    def __init__(self, game: Prestige) -> None:
        self.step = 0
        self.thinking = Thinking(lambda progress: analyse(game, progress=progress))

    @property
    def values(self) -> Analysis | None:
        return self.thinking.result if self.step >= len(_ONWARD) else None

    @property
    def spoken(self) -> str:
        if (analysis := self.thinking.result) is None:
            return self.thinking.trouble
        return (
            f"{analysis.best.move}. {analysis.reason()}"
            if self.values
            else hints(analysis)[self.step]
        )

    def draw(self, chosen: Move | None) -> Markup:
        content: Child
        if (analysis := self.thinking.result) is None:
            content = self.thinking.waiting("Thinking…")
        elif self.values:
            content = advice(analysis, chosen), tag("p.hint", MEANING)
        else:
            texts = (tag("p", text) for text in hints(analysis)[: self.step + 1])
            content = texts, tag("p", button(_ONWARD[self.step], "hint", kind="toggle"))
        return tag("div.guide.paper", tag("b.label", "Hint"), content, tabindex=0, role="note")
