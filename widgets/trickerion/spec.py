"""What Trickerion adds to the shared widgets."""

from illusions.core.markup import tag
from illusions.trickerion.cards import tricks
from illusions.trickerion.pictures.signs import sign

from ..games import GameWidgets
from ..poster import Poster, Tool
from .board import TrickerionBoard
from .exercise_form import TrickerionForm
from .reference import appendix
from .sandbox.tools import TrickerionTools

_SHOWN = map(tricks().get, ("walled", "levitation", "spirit-hand", "paper-shred", "linking-rings"))

_POSTER = Poster(
    "Trickerion",
    "Learn a trick, buy its parts, prepare it and take it to the stage. "
    "The board game is known for being hard to teach, so here a referee explains every step.",
    [tag(f"span.playbill.of-{t.category}", sign(t.category), t.name) for t in _SHOWN if t],
    {
        "The idea, and the start of a week": slice(4),
        "From the market to the stage": slice(4, 8),
        "The Dark Alley, for your second game": slice(8, None),
    },
    (
        Tool("sandbox", "wand", "Sandbox", "Set up any position, and try other moves"),
        Tool("aid", "t-special", "Player aid", "The rules on one page, to print"),
    ),
)

WIDGETS = GameWidgets(
    board=TrickerionBoard,
    poster=_POSTER,
    exercise_form=lambda: TrickerionForm,
    sandbox_tools=TrickerionTools,
    appendix=appendix,
    player_notes={
        2: "Two players is the quickest way to learn.",
        3: "Three players: the best places begin to run short.",
        4: "Four players: the Theater can be booked on every day.",
    },
    length_rule="turns",
    start_label="Set up the game",
)
