"""The words and cards on the home page of Trickerion."""

from illusions.core.markup import tag
from illusions.trickerion.cards import tricks
from illusions.trickerion.pictures.signs import sign

from ..course.bill import Bill, Tool

_POSTER = map(tricks().get, ("walled", "levitation", "spirit-hand", "paper-shred", "linking-rings"))

BILL = Bill(
    "Trickerion",
    "Learn a trick, buy its parts, prepare it and take it to the stage. "
    "The board game is known for being hard to teach, so here a referee explains every step.",
    [tag(f"span.playbill.of-{t.category}", sign(t.category), t.name) for t in _POSTER if t],
    {"The idea, and the start of a week": slice(4), "From the market to the stage": slice(4, None)},
    (Tool("sandbox", "wand", "Sandbox", "Edit a position, branch, and compare shows"),),
)
