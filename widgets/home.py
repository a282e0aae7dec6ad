"""The home page."""

from illusions.core.markup import Child, tag
from illusions.prestige.cards import Cards
from illusions.prestige.edition import Edition
from illusions.prestige.pictures.cards import card_face

from .panel import Panel, page_link

_POSTER = Cards("3S 10H HI QD KC")
_CREDIT = (
    "Illusions of Prestige is a game by Benny Sperling, from Lagniappe Games. "
    "This is an unofficial teaching aid. "
    "The props on its cards and its six illusions are our own house edition."
)


class HomePage(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._redraw()

    def _draw(self) -> Child:
        cards = (
            tag("span", card_face(card, Edition.house()), style=f"--nth:{nth - 2}")
            for nth, card in enumerate(_POSTER)
        )
        return tag(
            "div.stage.home",
            tag(
                "div.poster",
                tag(
                    "div.bill",
                    tag("p.label", "The card game in which losing is half the trick"),
                    tag("h1", "Illusions ", tag("i", "of"), " Prestige"),
                    tag(
                        "p.lead",
                        "Win tricks for points. Lose them to gain apprentices and props, "
                        "and build the illusions that turn the next trick your way.",
                    ),
                    tag(
                        "div.row",
                        page_link("Play a game", "play.ipynb", "button.main"),
                        page_link("Read the rules", "rules.ipynb", "button"),
                    ),
                ),
                tag("div.spread", cards, aria_hidden="true"),
            ),
            tag("p.credit", _CREDIT),
        )
