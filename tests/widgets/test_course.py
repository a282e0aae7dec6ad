import pytest

import widgets
from illusions import course
from illusions.prestige.course.syllabus import COURSE, EXAM, FIRST_HAND, LESSONS
from illusions.store import Store
from illusions.store.progress import Progress
from tests.helpers import seat, table
from tests.learner import is_typed, presses
from tests.widgets.page import do, forge, let_bots_move, move_on, press, select, text

LEVELS = [(name, level) for name, kind in COURSE.kinds.items() for level in kind.levels]


def give(quiz, right=True):
    exercise = quiz._form.exercise
    answer = exercise.solution() if right else exercise.mistakes[0].answer
    if is_typed(exercise):
        press(quiz, "form.number", {"number": answer[0]})
    else:
        for selector in presses(exercise, answer):
            press(quiz, selector)
    assert select(quiz, ".verdict.right" if right else ".verdict.wrong")


@pytest.mark.parametrize(("kind", "level"), LEVELS)
def test_each_exercise_gives_nothing_away_and_can_be_answered_wrongly_and_rightly(kind, level):
    exercise = course.exercise(kind, level, seed=1)
    quiz = widgets.ExerciseView(exercise)
    assert select(quiz, ".dim, .spark, .wins, .out, .wanted, .idle, .most, .score") == []
    give(quiz, right=False)
    assert exercise.mistakes[0].misconception.truth in text(quiz, ".verdict")
    assert select(quiz, '.verdict a[href^="rules.ipynb#P"]')
    do(quiz, "play_out")
    for _ in range(6):
        forge(quiz, "step", "1")
        assert text(quiz, ".telling p")
    do(quiz, "leave_example")
    do(quiz, "retry")
    give(quiz)


def test_a_chosen_card_shows_no_outcome_while_the_question_is_open():
    quiz = widgets.ExerciseView(course.exercise("fewest_apprentices", seed=1))
    card = quiz._form.exercise.solution()[0].split()[0]
    do(quiz, "card", card)
    for _ in range(3):
        do(quiz, "add", 1)
    assert text(quiz, ".result").endswith("with three apprentices")
    assert "Wins" not in quiz.html


def test_hints_come_in_steps_and_follow_the_moves_made():
    quiz = widgets.ExerciseView(course.exercise("complete_illusion", 2, seed=1))
    exercise = quiz._form.exercise
    for count in (1, 2, 3):
        do(quiz, "hint")
        assert [line.text.split(": ", 1)[1] for line in select(quiz, ".verdict p")] == list(
            exercise.hints()[:count]
        )
    for selector in presses(exercise, exercise.solution()[:1]):
        press(quiz, selector)
    assert "The answer: Mark" in text(quiz, ".verdict")


def test_what_is_not_a_number_is_no_attempt():
    quiz = widgets.Exercises(6)
    press(quiz, "form.number", {"number": "lots"})
    assert "whole number" in text(quiz, ".notice")
    assert Progress(Store()).attempts == []


@pytest.mark.parametrize(
    ("number", "absent"),
    [(2, ".ribbon, .apprentices, .sheet"), (3, ".ribbon, .sheet"), (4, ".does")],
)
def test_a_lesson_draws_nothing_that_is_not_yet_taught(number, absent):
    quiz = widgets.Exercises(number)
    for _ in LESSONS[number - 1].drills:
        assert select(quiz, absent) == []
        assert "pts" not in text(quiz)
        give(quiz)
        do(quiz, "next")
    assert "Bravo" in text(quiz)


def test_a_lesson_resumes_and_home_continues_and_resets():
    assert text(widgets.HomePage(), ".bill .main") == "Start learning"
    quiz = widgets.Exercises(2)
    give(quiz)
    do(quiz, "next")
    do(quiz, "another")
    give(quiz, right=False)
    again = widgets.Exercises(2)
    assert "Exercise 2 of" in text(again, ".quiz-head")
    assert again._form.exercise.solution() == quiz._form.exercise.solution()
    home = widgets.HomePage()
    assert select(home, ".bill .main")[0]["href"] == "02-tricks.ipynb"
    assert [bar["value"] for bar in select(home, "progress")][:3] == ["0", "1", "0"]
    do(home, "ask")
    assert Progress(Store()).attempts
    do(home, "reset")
    assert Progress(Store()).attempts == []
    assert text(home, ".bill .main") == "Start learning"


def test_the_exam_allows_one_try_survives_a_reload_and_sums_up():
    for drill in EXAM.drills:
        exam = widgets.Exam()
        assert select(exam, '[data-do="hint"]') == []
        give(exam, right=drill.kind.id != "mark_props")
        assert select(exam, '[data-do="retry"]') == []
    do(exam, "next")
    count = len(EXAM.drills)
    assert text(exam, ".question") == f"You got {count - 1} of {count} right."
    mastered, revisit = (part.text for part in select(exam, ".report .paper"))
    assert "4. Props and the sheetRule: Marking props" in revisit
    assert "Tricks" in mastered
    assert "Props" not in mastered
    do(exam, "again")
    assert "Question 1 of" in text(exam)


def test_practice_keeps_to_the_lessons_begun_and_lists_misses():
    give(widgets.Exercises(3), right=False)
    practice = widgets.Practice()
    assert "Gaining an apprentice (lesson 3)" in text(practice, ".aside")
    for _ in range(10):
        assert practice._drill in LESSONS[2].drills
        do(practice, "next")


def test_practice_offers_a_teachers_files(home):
    (home / "exercises").mkdir(parents=True)
    scenario = table("QH", seat("10H", apprentices=3)).play("QH").dumps()
    (home / "exercises/good.toml").write_text(
        'question = "<b>?"\ngoal = "win the trick"\n' + scenario
    )
    (home / "exercises/bad.toml").write_text(scenario)
    practice = widgets.Practice()
    do(practice, "own", "bad")
    assert "bad.toml" in text(practice, ".notice")
    do(practice, "own", "good")
    assert text(practice, ".question") == "<b>?"
    give(practice)


def test_the_guided_hand_recalls_rules_resumes_and_counts_as_a_step():
    hand = widgets.GuidedHand()
    assert "You lead, so play any card" in text(hand, ".guide")
    for _ in range(2):
        press(hand, ".hand button")
    let_bots_move(hand)
    assert "You lead, so" not in text(hand, ".guide")
    assert select(hand, '[data-do="mark_for_me"]') == []
    hand = widgets.GuidedHand()
    assert hand.game.move_count >= 3
    while not hand.game.over:
        move_on(hand, hand.game.play(hand.game.bot_move()))
    assert Progress(Store()).steps_done(FIRST_HAND) == {len(FIRST_HAND.drills)}
    assert select(widgets.PlayPage(), "form.new-game")


def test_the_rules_page_searches_and_steps_through_an_example():
    page = widgets.RulesPage()
    press(page, "form", {"query": "void"})
    assert [word.text for word in select(page, "dt")] == ["Void"]
    assert [rule["data-key"] for rule in select(page, ".rule")] == ["P6"]
    do(page, "jump", "P6")
    for _ in range(2):
        do(page, "step", 1)
    assert "you must follow suit" in text(page, ".telling p")
    press(page, "form", {"query": "<zzz>"})
    assert "Nothing matches" in text(page)
