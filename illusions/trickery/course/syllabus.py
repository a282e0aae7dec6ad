"""The lessons in order, and the exercises of each."""

from ...core.exercise import Course, Drill, Lesson, misconceptions_in
from . import exercises as on
from . import misconceptions

# Progress is stored by lesson id and step, so add new drills at the end of a lesson.
LESSONS = (
    Lesson("trickery-1-stack-and-pass", 1, "Stack and pass", "Your cards are for a neighbour",
        (Drill(on.whose_cards, 1), Drill(on.make_a_stack, 1), Drill(on.whose_cards, 2),
         Drill(on.who_gets_my_stack, 1))),
    Lesson("trickery-2-keep-or-dismiss", 2, "Keep or dismiss", "One card at a time, and Favor",
        (Drill(on.going_back, 1), Drill(on.score_collection, 1), Drill(on.favor_if_kept, 1),
         Drill(on.going_back, 2), Drill(on.score_collection, 2), Drill(on.favor_if_kept, 2))),
    Lesson("trickery-3-the-bluff", 3, "The bluff", "Who knows what, and how to use it",
        (Drill(on.who_knows, 1), Drill(on.who_knows, 2), Drill(on.worst_card, 1),
         Drill(on.lay_the_bait, 1), Drill(on.lay_the_bait, 2))),
)  # fmt: skip

COURSE = Course("trickery", LESSONS, misconceptions_in(misconceptions))
