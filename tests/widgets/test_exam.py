"""The final exam: its one try, its report, its star, and what a reload keeps."""

import pytest

import widgets
from illusions.prestige.course.syllabus import EXAM
from illusions.store import Store
from illusions.store.progress import Attempt, Progress
from tests.learner import give
from tests.widgets.page import do, select, text


def exercise_at(step, seed=100):
    return EXAM.drills[step].generate(seed + step)


def answer(steps, missed=(), seed=100):
    """As the first release stored them: a miss under its misconception's rule alone."""
    progress = Progress(Store())
    for step, drill in enumerate(EXAM.drills[:steps]):
        rules = drill.rules
        if step in missed:
            exercise = exercise_at(step, seed)
            rules = (exercise.judge(exercise.mistakes[-1].answer).rule,)
        what = (EXAM.id, step, drill.kind.id, drill.level, seed + step)
        progress.record(Attempt(*what, rules, step not in missed))


def step_of(kind, level):
    return [(drill.kind.id, drill.level) for drill in EXAM.drills].index((kind, level))


@pytest.mark.parametrize(
    ("missed", "lesson"),
    [
        ([("who_wins", 5), ("legal_cards", 3)], "7. Jokers"),
        ([("fewest_apprentices", 2)], "3. Apprentices"),
    ],
)
def test_a_missed_questions_own_lesson_is_to_be_revisited(missed, lesson):
    answer(EXAM.steps, [step_of(*each) for each in missed])
    mastered, revisit = (part.text for part in select(widgets.Exam(), ".report .paper"))
    assert lesson in revisit
    assert lesson not in mastered


def test_a_miss_brings_back_both_the_rule_broken_and_the_rule_asked_about():
    step = step_of("fewest_apprentices", 2)
    answer(step)
    give(widgets.Exam(), exercise_at(step).mistakes[0].answer)
    listed = text(widgets.Practice(), ".aside")
    assert "Winning a trick" in listed and "Spending apprentices" in listed


def has_star():
    return bool(select(widgets.HomePage(), f'.finished[href="{EXAM.id}.ipynb"]'))


@pytest.mark.parametrize(("right", "star"), [(0, False), (10, False), (11, True)])
def test_the_star_takes_three_quarters(right, star):
    answer(EXAM.steps, range(right, EXAM.steps))
    assert has_star() == star
    assert ("earned the star" if star else "It takes 11 to pass") in text(widgets.Exam())


def test_the_star_comes_from_one_whole_sitting_and_then_stays():
    answer(EXAM.steps, range(7), seed=100)
    answer(EXAM.steps, range(7, 14), seed=200)
    answer(12, seed=300)
    assert not has_star()
    answer(EXAM.steps, seed=400)
    answer(EXAM.steps, range(14), seed=500)
    assert has_star()


def test_a_reload_after_take_the_exam_again_shows_the_same_first_question():
    answer(EXAM.steps)
    exam = widgets.Exam()
    do(exam, "again")
    shown = [each.html for each in select(exam, ".quiz > *")]
    assert [each.html for each in select(widgets.Exam(), ".quiz > *")] == shown
    give(exam, ["0"])
    assert "Question 2 of" in text(widgets.Exam())


@pytest.mark.parametrize("step", range(1, EXAM.steps))
def test_a_second_enter_on_next_question_answers_nothing(step):
    answer(step - 1)
    exam = widgets.Exam()
    give(exam, exam._form.exercise.solution())
    do(exam, "next")
    assert select(exam, "[data-focus]")[0].name in ("p", "input")  # where the focus goes


@pytest.mark.parametrize(
    ("kind", "level", "said"),
    [
        ("legal_cards", 1, "Pick a card first."),
        ("mark_props", 2, "Press a box first."),
        ("who_takes_suit", 2, "Pick an answer first."),
    ],
)
def test_check_with_nothing_picked_keeps_the_try(kind, level, said):
    answer(step := step_of(kind, level))
    exam = widgets.Exam()
    do(exam, "check")
    assert text(exam, "[role=alert]") == said
    give(exam, exercise_at(step).solution())
    assert select(exam, ".verdict.right") and not select(exam, "[role=alert]")


def test_a_card_pressed_twice_is_not_played():
    answer(step := step_of("fewest_apprentices", 2))
    exam, (move,) = widgets.Exam(), exercise_at(step).solution()
    for _ in range(2):
        do(exam, "card", move.split()[0])
    assert not select(exam, ".verdict")
    give(exam, [move])
    assert select(exam, ".verdict.right")
