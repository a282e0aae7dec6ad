"""The words and cards on the home page of Faerie Trickery."""

from illusions.core.markup import tag
from illusions.trickery.cards import read_cards
from illusions.trickery.pictures.cards import card_face

from ..course.bill import Bill, Tool

BILL = Bill(
    ("Faerie ", tag("i", "Trickery")),
    "You stack three cards, and your neighbour must keep one, seeing them one at a time. "
    "Where will you hide the good one?",
    [card_face(card) for card in read_cards("Thorn1 Moss2 Dew3 Ember4 Moth5")],
    {"Three short lessons": slice(None)},
    (
        Tool("sandbox", "wand", "Sandbox", "Turn up every card, and branch"),
        Tool("orders", "Moth", "The six orders", "The best way to stack any three cards"),
    ),
)
