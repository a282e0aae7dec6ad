"""The lessons in order, and the exercises of each."""

from ...core.exercise import Course, lesson
from . import on_level_three as three
from . import on_the_alley as alley
from . import on_the_theater as theater
from . import on_the_town as town
from . import on_the_week as week
from .misconceptions import Believes

LESSONS = (
    lesson("trickerion-1-a-trick", "The life of a trick", "Learn, buy, prepare, set up, perform",
        (week.next_step, 1), (week.left_after_preparing, 1), (week.next_step, 3),
        (week.next_step, 2)),
    lesson("trickerion-2-setup", "Setup and initiative", "Your start, turn order and advertising",
        (week.first_trick, 1), (week.who_goes_first, 1), (week.price_of_a_poster, 1),
        (week.who_goes_first, 2)),
    lesson("trickerion-3-assignments", "Assignments", "Who goes where, with how many points",
        (week.count_points, 1), (week.count_points, 2), (week.plan_a_week, 1)),
    lesson("trickerion-4-downtown", "Downtown", "Tricks, hiring and the Bank",
        (town.open_categories, 1), (town.cost_of_learning, 1), (town.hire_against_the_dice, 1)),
    lesson("trickerion-5-market", "Market Row and Workshop", "Buying, ordering and preparing",
        (town.price_to_pay, 1), (town.go_shopping, 1), (town.go_shopping, 2),
        (town.price_to_pay, 2), (town.markers_prepared, 1), (town.markers_prepared, 2)),
    lesson("trickerion-6-theater", "The Theater and Links", "Days, markers and matching corners",
        (theater.open_days, 1), (theater.count_the_links, 1), (theater.make_a_link, 1),
        (theater.open_days, 2), (week.count_points, 3), (theater.make_a_link, 2)),
    lesson("trickerion-7-the-show", "Show, wages and scoring", "What you earn, and what you owe",
        (theater.show_takings, 1), (theater.show_takings, 2), (theater.wages_due, 1),
        (theater.wages_due, 2), (theater.final_fame, 1)),
    lesson("trickerion-8-first-week", "Your first week", "A whole week, with a guide",
        (week.count_points, 1), (theater.make_a_link, 1), (theater.show_takings, 2), has_game=True),
    lesson("trickerion-9-dark-alley", "The Alley and its cards", "Drawing and laying Special cards",
        (alley.cards_from_a_visit, 1), (alley.lay_a_card, 1), (alley.effect_or_point, 1),
        (alley.effect_or_point, 2), (alley.cards_after_the_week, 1)),
    lesson("trickerion-10-prophecies", "Prophecies and Magicians", "Rules that bend",
        (alley.next_prophecy, 1), (alley.cost_under_a_prophecy, 1),
        (alley.cost_under_a_prophecy, 2), (alley.use_your_ability, 1), (alley.use_your_ability, 2)),
    lesson("trickerion-11-level-three", "Level 3 and the final score", "The greatest tricks",
        (three.cost_of_level_three, 1), (three.bonus_at_the_end, 1), (three.bonus_at_the_end, 2),
        (three.final_fame_with_the_alley, 1)),
)  # fmt: skip
FIRST_WEEK = LESSONS[7]

COURSE = Course("trickerion", LESSONS, Believes)
