"""The lessons in order, and the exercises of each."""

from ...core.exercise import Course, Drill, Kind, Lesson, misconceptions_in
from . import misconceptions
from .on_the_theater import (
    count_the_links,
    final_fame,
    make_a_link,
    open_days,
    show_takings,
    wages_due,
)
from .on_the_town import (
    cost_of_learning,
    go_shopping,
    hire_against_the_dice,
    markers_prepared,
    open_categories,
    price_to_pay,
)
from .on_the_week import (
    count_points,
    first_trick,
    left_after_preparing,
    next_step,
    plan_a_week,
    price_of_a_poster,
    who_goes_first,
)
from .scene import Scene


def _lesson(
    name: str, title: str, summary: str, *drills: tuple[Kind[Scene], int], has_game: bool = False
) -> Lesson[Scene]:
    steps = tuple(Drill(*each) for each in drills)
    return Lesson(f"trickerion-{name}", int(name[0]), title, summary, steps, has_game)


# Progress is stored by lesson id and step, so add new drills at the end of a lesson.
LESSONS = (
    _lesson("1-a-trick", "The life of a trick", "Learn, buy, prepare, set up, perform",
        (next_step, 1), (left_after_preparing, 1), (next_step, 3), (next_step, 2)),
    _lesson("2-setup", "Setup and initiative", "Your start, turn order and advertising",
        (first_trick, 1), (who_goes_first, 1), (price_of_a_poster, 1), (who_goes_first, 2)),
    _lesson("3-assignments", "Assignments", "Who goes where, with how many points",
        (count_points, 1), (count_points, 2), (plan_a_week, 1)),
    _lesson("4-downtown", "Downtown", "Tricks, hiring and the Bank",
        (open_categories, 1), (cost_of_learning, 1), (hire_against_the_dice, 1)),
    _lesson("5-market", "Market Row and Workshop", "Buying, ordering and preparing",
        (price_to_pay, 1), (go_shopping, 1), (go_shopping, 2), (price_to_pay, 2),
        (markers_prepared, 1), (markers_prepared, 2)),
    _lesson("6-theater", "The Theater and Links", "Days, markers and matching corners",
        (open_days, 1), (count_the_links, 1), (make_a_link, 1), (open_days, 2),
        (count_points, 3), (make_a_link, 2)),
    _lesson("7-the-show", "Show, wages and scoring", "What you earn, and what you owe",
        (show_takings, 1), (show_takings, 2), (wages_due, 1), (wages_due, 2), (final_fame, 1)),
    _lesson("8-first-week", "Your first week", "A whole week, with a guide",
        (count_points, 1), (make_a_link, 1), (show_takings, 2), has_game=True),
)  # fmt: skip
FIRST_WEEK = LESSONS[-1]

COURSE = Course("trickerion", LESSONS, misconceptions_in(misconceptions))
