"""The lessons in order, and the exercises of each."""

from ...core.exercise import Course, lesson
from .challenge import challenge
from .goals import goals_for
from .misconceptions import Believes
from .on_cards import could_hold, draws_left, highest_card, left_over, pick_suit, sure_pick
from .on_illusions import use_illusion
from .on_losing import complete_illusion, fewest_apprentices, mark_props, reserve_after, who_gains
from .on_scoring import game_winner, score_table, who_takes_suit
from .on_solo import solo_discards, solo_follow, solo_lead
from .on_strategy import best_move
from .on_tricks import legal_cards, spot_illegal, who_wins, win_trick, won_pile
from .opinion import opinion
from .reference import example_of

LESSONS = (
    lesson("01-the-deal", "The goal and the deal", "Suits, values and hands",
        (pick_suit, 1), (highest_card, 1), (left_over, 1)),
    lesson("02-tricks", "Tricks", "Following suit, and who wins",
        (legal_cards, 1), (legal_cards, 2), (who_wins, 1), (won_pile, 1),
        (win_trick, 1), (spot_illegal, 1)),
    lesson("03-apprentices", "Apprentices", "Lose now, win later",
        (who_gains, 1), (who_wins, 2), (fewest_apprentices, 1), (reserve_after, 1)),
    lesson("04-props", "Props and the sheet", "What a lost card marks",
        (mark_props, 1), (mark_props, 3), (complete_illusion, 1), (complete_illusion, 2)),
    lesson("05-illusions", "Illusions", "Ways to turn a trick",
        *((use_illusion, level) for level in range(1, 7))),
    lesson("06-scoring", "Scoring", "Tricks, illusions and suits",
        (score_table, 1), (who_takes_suit, 1), (who_takes_suit, 2), (game_winner, 1),
        (score_table, 2)),
    lesson("07-jokers", "Jokers", "Read this before your first game",
        (legal_cards, 3), (legal_cards, 4), (who_wins, 4), (who_wins, 5),
        (spot_illegal, 3), (win_trick, 2)),
    lesson("08-the-draft", "Two players", "Draw two, keep one",
        (draws_left, 1), (could_hold, 1), (sure_pick, 1)),
    lesson("09-solo", "Solo", "Against a deck of cards",
        (solo_follow, 1), (solo_lead, 1), (solo_discards, 1), (solo_follow, 2), (solo_follow, 3)),
    lesson("10-first-hand", "Your first round", "All 13 tricks, with a guide",
        (who_gains, 2), (fewest_apprentices, 2), (use_illusion, 7), has_game=True),
    lesson("11-exam", "The final exam", "What you know, and what to revisit",
        (left_over, 1), (legal_cards, 1), (who_wins, 3), (spot_illegal, 2),
        (fewest_apprentices, 2), (mark_props, 2), (use_illusion, 7), (use_illusion, 5),
        (who_takes_suit, 2), (score_table, 2), (who_wins, 5), (legal_cards, 3),
        (could_hold, 1), (solo_follow, 2)),
    lesson("12-strategy", "Strategy", "When to lose, and what to keep",
        (best_move, 1), (best_move, 2), (best_move, 3)),
)  # fmt: skip
FIRST_HAND, EXAM, STRATEGY = LESSONS[-3:]

# Which lesson teaches each rule.
TAUGHT_IN = {
    f"P{rule}": LESSONS[number - 1]
    for number, rules in {
        1: (1, 2, 3), 2: (6, 7), 3: (9, 10), 4: (11,), 5: (12, 13), 6: (5, 14, 15, 16),
        7: (8,), 8: (4,), 9: (17, 18, 19, 20, 21),
    }.items()
    for rule in rules
}  # fmt: skip

COURSE = Course(
    "prestige", LESSONS, Believes, TAUGHT_IN, EXAM, STRATEGY, example_of,
    goals_for, challenge, opinion,
)  # fmt: skip
