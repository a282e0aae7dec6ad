import ipywidgets
import pytest

import widgets
from illusions import Card, course
from illusions.core.pages import page_of
from illusions.games import course_of
from illusions.prestige.course.syllabus import COURSE, EXAM, FIRST_HAND, LESSONS
from illusions.store import Store
from illusions.store.progress import Progress
from tests.helpers import MORE_GAMES, seat, table
from tests.learner import give as give_answer
from tests.learner import is_typed, presses
from tests.widgets.page import do, forge, let_bots_move, move_on, press, select, text, unanswered
from widgets.room.pages import run_page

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
    assert select(home, ".bill .main")[0]["href"] == "02-tricks.ipynb#Your-turn"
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
    assert text(practice, ".question") == "You are Ben. <b>?"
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


def steps_of(lesson):
    (example,) = (w for w in run_page(lesson, Store())[1] if isinstance(w, widgets.Example))
    return example._frames


def tricks_in(lesson):
    return [trick for frame in steps_of(lesson) for trick in frame.scene.game.tricks]


def test_the_lesson_on_illusions_shows_all_six_and_what_the_table_will_ask():
    games = [frame.scene.game for frame in steps_of("05-illusions")]
    used = {line.illusion for game in games for line in game.sheets["Ben"] if line.used}
    assert used == set(games[0].edition.illusions)
    tricks = tricks_in("05-illusions")
    assert any(play.illusion and play.apprentices for trick in tricks for play in trick.plays)
    assert any(trick.plays[0].vanished and trick.winning is trick.plays[-1] for trick in tricks)
    changed = next(game for game in games if "metamorphosis" in (game.last_move or ""))
    assert changed.hands["Ben"].of_suit(changed.tricks[-1].suit)  # he could have followed


def test_the_lessons_show_a_tie_of_cards_of_suits_and_of_totals():
    assert any(t.ranking[0].value == t.ranking[1].value for t in tricks_in("03-apprentices"))
    frames = steps_of("06-scoring")
    end = frames[-1].scene.game
    assert end.winners[1:]
    assert any(race.leaders[1:] for race in end.score.races)
    assert sum(frames[-2].scene.tally.values()) == end.totals["You"]


@pytest.mark.parametrize("game", ["prestige", *MORE_GAMES])
def test_every_part_of_a_lesson_leads_to_the_next(game):
    course_ = course_of(game)
    ways_on = [*(each.id for each in course_.lessons[1:]), page_of(game, "play")]
    for lesson, way_on in zip(course_.lessons, ways_on, strict=True):
        if lesson is course_.exam:
            continue
        shown = [w for w in run_page(lesson.id, Store())[1] if not isinstance(w, ipywidgets.HTML)]
        example, *between, quiz = shown
        for _ in example._frames[1:]:
            assert not select(example, "[data-onward]")
            press(example, ".steps .main")
        assert select(example, "[data-onward]"), lesson.id
        for last in between[-1:]:
            assert select(getattr(last, "children", [last])[-1], "[data-onward]"), lesson.id
        if lesson in (course_.lessons[0], course_.lessons[-1]):
            for step in range(len(lesson.drills)):
                assert not select(quiz, "a.main")
                if step:
                    do(quiz, "next")
                give_answer(quiz, quiz._form.exercise.solution())
            assert select(quiz, "a.main")[0]["href"] == f"{way_on}.ipynb"


def test_misdirection_says_why_it_helped_and_its_loser_takes_an_apprentice():
    exercise = course.exercise("use_illusion", 4, seed=5)
    quiz, (first, last) = widgets.ExerciseView(exercise), exercise.solution()
    assert select(quiz, ".apprentices") and not select(quiz, ".figure.here")
    for selector in presses(exercise, [first]):
        press(quiz, selector)
    assert "You take an apprentice" in text(quiz, ".foot")
    assert len(select(quiz, '.sitter[data-seat="0"] .figure.here')) == 1
    for selector in presses(exercise, [last]):
        press(quiz, selector)
    assert f"Misdirection saved your {Card(last).name}" in text(quiz, ".verdict.right")


def test_an_illusions_name_on_the_sheet_uses_it_in_an_exercise():
    quiz = widgets.ExerciseView(exercise := course.exercise("use_illusion", 1, seed=5))
    press(quiz, '.sheet [data-do="illusion"]')
    do(quiz, "card", exercise.solution()[0].split()[0])
    do(quiz, "play")
    assert quiz.verdict.right


@pytest.mark.parametrize("game", ["prestige", *MORE_GAMES])
def test_what_if_from_a_lesson_is_simple_until_all_tools_is_pressed(game):
    for lesson in course_of(game).lessons[:10]:
        quiz = widgets.Exercises(lesson.number, game=game)
        do(quiz, "what_if")
        assert select(quiz, ".cover .play-area *") and select(quiz, '[data-value="back"]')
        assert not select(quiz, '.cover :is(.side, .move-list, [data-set="title"])')
        assert not unanswered(quiz)
    do(quiz, "all_tools")
    assert select(quiz, ".cover .move-list")


def test_in_the_simple_view_any_card_can_be_played_and_taken_back():
    example = widgets.Example(table("AH 3H", "KH 9S"), ["AH", "KH"])
    do(example, "what_if")
    for card in ("3H", "3H", "KH", "KH"):
        do(example, "card", card)
    assert "Ben wins the trick" in text(example, ".cover")
    press(example, '.cover [data-value="back"]')
    assert "Ben wins the trick" not in text(example, ".cover")
    do(example, "uncover")
    assert example.game.move_count == 0
