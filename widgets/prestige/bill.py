"""The home page's words and cards."""

from illusions.core.markup import tag
from illusions.prestige.cards import Cards
from illusions.prestige.course.syllabus import ESSENTIALS
from illusions.prestige.edition import Edition
from illusions.prestige.pictures.cards import card_face

from ..course.bill import Bill, Tool

BILL = Bill(
    ("Illusions ", tag("i", "of"), " Prestige"),
    "Win with a card for points, or lose with it to build your magic. "
    "Learn by playing, one idea at a time. You need no experience.",
    [card_face(card, Edition.house()) for card in Cards("3S 10H HI QD KC")],
    {"The twenty-minute path": slice(ESSENTIALS), "Going further": slice(ESSENTIALS, None)},
    (
        Tool("sandbox", "wand", "Sandbox", "Any position, any rule, any branch"),
        Tool("score", "rings", "Score my table", "After a game with real cards"),
        Tool("lab", "dove", "Rule lab", "What would a house rule do?"),
        Tool("print", "rabbit", "On paper", "Sheets, cards and worksheets"),
        Tool("editions", "hat", "Editions", "Your own props and illusions"),
    ),
)
