"""The lessons in order, and the exercises of each."""

from ...core.exercise import Course, lesson
from . import exercises as on
from .misconceptions import Believes

LESSONS = (
    lesson("trickery-1-stack-and-pass", "Stack and pass", "Your cards are for a neighbour",
        (on.whose_cards, 1), (on.make_a_stack, 1), (on.whose_cards, 2),
        (on.who_gets_my_stack, 1)),
    lesson("trickery-2-keep-or-dismiss", "Keep or dismiss", "One card at a time, and Favor",
        (on.going_back, 1), (on.score_collection, 1), (on.favor_if_kept, 1),
        (on.going_back, 2), (on.score_collection, 2), (on.favor_if_kept, 2)),
    lesson("trickery-3-the-bluff", "The bluff", "Who knows what, and how to use it",
        (on.who_knows, 1), (on.who_knows, 2), (on.worst_card, 1),
        (on.lay_the_bait, 1), (on.lay_the_bait, 2)),
)  # fmt: skip

COURSE = Course("trickery", LESSONS, Believes)
