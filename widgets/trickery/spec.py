"""What Faerie Trickery adds to the shared widgets."""

from illusions.core.markup import tag
from illusions.trickery.cards import read_cards
from illusions.trickery.pictures.cards import card_face

from ..games import GameWidgets
from ..poster import Poster, Tool
from .board import TrickeryBoard
from .exercise_form import TrickeryForm
from .reference import appendix
from .sandbox_tools import TrickeryTools

_POSTER = Poster(
    ("Faerie ", tag("i", "Trickery")),
    "You stack three cards, and your neighbour must keep one, seeing them one at a time. "
    "Where will you hide the good one?",
    [card_face(card) for card in read_cards("Thorn1 Moss2 Dew3 Ember4 Moth5")],
    {"Three short lessons": slice(None)},
    (
        Tool("sandbox", "wand", "Sandbox", "See every card, and try other moves"),
        Tool("orders", "Moth", "The six orders", "The best way to stack any three cards"),
    ),
)

WIDGETS = GameWidgets(
    start_label="Deal the cards",
    board=TrickeryBoard,
    poster=_POSTER,
    exercise_form=lambda: TrickeryForm,
    sandbox_tools=TrickeryTools,
    appendix=appendix,
    player_notes={
        2: "Two players pass their cards to each other.",
        3: "Three players is a good way to start.",
        4: "Four players: the deck runs out in the middle of a deal.",
        5: "Five players: the deck lasts three rounds.",
    },
)
