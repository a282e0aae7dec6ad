"""A teacher makes lessons by presses, and learners take them."""

import pytest

import widgets
from illusions import IllusionsError, course, loads_study
from illusions.games import GAMES
from illusions.prepared import prepared
from illusions.rooms.results import Results
from illusions.store import Store
from illusions.store.progress import Progress
from illusions.teaching.contents import contents
from illusions.teaching.made import MadeCourse, MadeLesson, Step
from tests.magician import board_presses
from tests.teacher import KEEP_THE_ACE, POSITION, asking, write_notebook
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import (
    arrive,
    do,
    download,
    enter,
    forge,
    let_bots_move,
    press,
    select,
    text,
    upload,
)
from tests.widgets.test_room import follow_link, seen_by_ada, send_everyone
from widgets.room.console import Console
from widgets.room.learner import RoomPage
from widgets.room.pages import run_page
from widgets.teach.page import TeachPage


def play(panel, card):
    do(panel, "card", card)
    do(panel, "play")


def opened(page, store=None):
    return run_page(page, store or Store())[1][-1]


def made_lesson():
    (page,) = (each for each in contents().pages.values() if each.made)
    return opened(page.name)


def making(study):
    sandbox = widgets.Sandbox(study)
    do(sandbox, "make")
    return sandbox


def bars(home):
    return [(bar["value"], bar["max"]) for bar in select(home, ".path")[0].select("progress")]


def test_right_moves_are_marked_by_playing_them_and_saved_as_one_goes():
    maker = making(loads_study(POSITION))
    assert not contents().made  # looking costs nothing
    do(maker, "try")
    assert "Make the right move" in text(maker, ".notice")
    for card in ("JH", "AH"):
        play(maker, card)
    enter(maker, "reply", 1, HOSTILE)
    enter(maker, "question", "", "Keep the ace.")
    enter(maker, "hint_text", "", "You play last.")

    lesson = made_lesson()  # without Done having been pressed
    assert text(lesson, ".question") == "Keep the ace."
    do(lesson, "hint")
    assert text(lesson, ".verdict") == "Hint: You play last."
    assert text(lesson, '[data-do="hint"]') == "Show the answer"
    play(lesson, "AH")
    assert text(lesson, ".verdict.wrong").startswith(f"Not quite. {HOSTILE} You play the ace")
    assert not select(lesson, "img")
    do(lesson, "retry")
    play(lesson, "JH")
    assert bars(widgets.HomePage()) == [("1", "1")]

    do(maker, "mark_right", "1 AH")
    do(maker, "try")
    play(maker, "AH")
    assert select(maker, ".verdict.right") and len(Progress(Store()).attempts) == 2


def test_a_goal_is_saved_only_once_it_is_known_to_be_reachable():
    maker = making(loads_study(POSITION))
    do(maker, "way", "goal")
    enter(maker, "goal", "", "complete an illusion")
    let_bots_move(maker)
    assert "no sure way" in text(maker, ".notice") and not contents().pages
    enter(maker, "goal", "", "win # tricks")
    enter(maker, "count", "", "1")
    let_bots_move(maker)
    lesson = made_lesson()
    assert text(lesson, ".question") == "Win 1 trick."
    play(lesson, "AH")
    assert select(lesson, ".verdict.right")


def test_faerie_trickery_has_right_moves():
    maker = making(prepared("trickery")[0].study())
    do(maker, "stack")
    lesson = made_lesson()
    for place in (0, 1):
        do(lesson, "lift_card", place)
    do(lesson, "stack")
    assert select(lesson, ".verdict.wrong")
    do(lesson, "retry")
    do(lesson, "stack")
    assert select(lesson, ".verdict.right")
    assert [each.game for each in Progress(Store()).attempts] == ["trickery"] * 2


def test_in_trickerion_a_whole_plan_is_one_answer():
    game = GAMES["trickerion"].deal(["A", "B"], seed=3)
    while not game.bot_move().startswith("assign"):
        game = game.play(game.bot_move())
    plan = game.bot_go("steady", game.to_move).moves[game.move_count :]
    maker = making(game)
    for selector in board_presses(game, plan):
        press(maker, selector)
    assert len(select(maker, ".foreseen li")) == 1
    for moves, verdict in ((["done"], ".wrong"), (plan, ".right")):
        lesson = made_lesson()
        for selector in board_presses(game, moves):
            press(lesson, selector)
        assert select(lesson, f".verdict{verdict}")


def test_a_guided_lesson_stops_for_each_comment_and_keeps_its_place_after_a_miss():
    maker = making(prepared("prestige")[1].study())
    do(maker, "way", "learner")
    lesson = made_lesson()
    assert text(lesson, ".verdict").startswith("Drawing level is not enough")
    for added, words in ((2, "Not quite. The ten counts as a queen"), (3, "The ten counts as a k")):
        do(lesson, "card", "10H")
        for _ in range(added):
            do(lesson, "add", 1)
        do(lesson, "play")
        assert text(lesson, ".verdict").startswith(words)
        do(lesson, "retry" if added == 2 else "read_on")
    let_bots_move(lesson)
    play(lesson, "4S")
    let_bots_move(lesson)
    assert text(lesson, ".verdict") == "Right. Final score: Ada 10, Ben 4."
    assert [each.correct for each in Progress(Store()).attempts] == [False, True]


def test_a_guided_lesson_goes_back_to_the_sandbox_and_is_updated_in_its_place():
    do(maker := making(prepared("prestige")[1].study()), "way", "learner")
    enter(maker, "question", "", "Beat the queen, Ada.")
    page = TeachPage()
    for action in ("edit_step", "rework"):
        do(page, action)
    enter(page, "comment", select(page, '[data-set="comment"]')[0]["data-value"], "Bravo.")
    do(page, "make")
    do(page, "made")
    (step,) = next(iter(contents().made.values())).lessons[0].steps
    assert step.question == "Beat the queen, Ada." and step.keys["comments"]["8"] == "Bravo."


def test_the_course_page_arranges_edits_and_takes_back():
    page = TeachPage()
    do(page, "new_course")
    ((path, made),) = contents().made.items()
    lesson = made.lessons[0].id

    def steps():
        return MadeCourse.load(path).lessons[0].steps

    do(page, "add_exercise")
    do(page, "from_sandbox", f"{lesson} prestige")
    do(page, "make")
    play(page, "3C")
    do(page, "made")
    do(page, "add_exercise")
    enter(page, "ready_made", lesson, "who_wins 2")
    do(page, "add_text")
    other_tab = TeachPage()
    enter(other_tab, "lesson_title", lesson, HOSTILE)
    enter(page, "text", f"{lesson} {steps()[2].id}", f"Read this.\n\n{HOSTILE}")
    do(page, "move_step", f"{lesson} {steps()[2].id} -1")
    before = steps()
    do(page, "move_step", f"{lesson} {before[0].id} 0")
    assert steps() == before[1:]
    do(page, "put_back")
    do(page, "edit_step")
    assert text(page, ".foreseen b") == "Play the 3 of clubs"
    do(page, "made")
    do(page, "remove_course")
    assert not contents().pages
    do(page, "put_back")
    assert steps() == before

    taken = made_lesson()
    play(taken, "3C")
    do(taken, "next")
    assert [each.text for each in select(taken, "h1, .words p")] == [HOSTILE, "Read this.", HOSTILE]
    do(taken, "have_read")
    assert text(taken, ".question") == "Who wins this trick?"


def test_a_course_travels_as_data_and_is_added_only_when_accepted(folder):
    code = "\"); __import__('pathlib').Path('ran').touch() # $(x) {{ 7*7 }}"
    sent = MadeCourse(code, [MadeLesson(code, [Step(code), Step(exercise=KEEP_THE_ACE)])])
    page = TeachPage()
    arrive(page, sent.link()[:-20])
    assert "cut off" in text(page, "dialog .notice")
    arrive(page, sent.link())
    assert not contents().made
    do(page, "accept")
    assert text(made_lesson(), ".words") == code
    assert [path.suffix for path in folder.iterdir()] == [".toml"]
    do(page, "share_course")
    content = download(page)
    do(page, "close")

    do(page, "open_course")
    upload(page, content)
    assert "already" in text(page, "dialog")
    do(page, "close")
    sent.lessons[0].title = "Mended"
    arrive(page, sent.link())
    do(page, "accept")  # which keeps both
    assert sorted(each.title for each in contents().pages.values()) == sorted([code, "Mended"])
    assert not contents().problems


def test_a_list_mixes_kinds_files_and_challenges_and_keeps_progress_when_rearranged(folder):
    (folder / "ace.toml").write_text(KEEP_THE_ACE)
    code = "from illusions import course, load\nfrom widgets import Exercises\n"
    code += 'mine = course.challenge(load("ace.toml"), "Lose.", "lose the trick")\n'
    write_notebook(folder / "mine.ipynb", code + 'Exercises(["ace.toml", mine, ("who_wins", 2)])')
    quiz = opened("mine")
    for card in ("JH", "3H"):
        play(quiz, card)
        do(quiz, "next")
    assert bars(widgets.HomePage()) == [("2", "3")]
    write_notebook(
        folder / "mine.ipynb", code + 'Exercises(["pick_suit", mine])', asking("keep.toml")
    )
    (folder / "keep.toml").write_text(KEEP_THE_ACE)
    first, second = run_page("mine", Store())[1]
    assert [len(select(each, ".dot.solved")) for each in (first, second)] == [1, 1]
    assert bars(widgets.HomePage()) == [("2", "3")]


def test_our_lesson_keeps_its_progress_by_place_and_leads_on_through_the_teachers_course(folder):
    write_notebook(folder / "mine & yours.ipynb", "# Mine")
    (folder / "course.toml").write_text('lessons = ["01-the-deal", "mine & yours"]')
    quiz = next(e for e in run_page("01-the-deal", Store())[1] if isinstance(e, widgets.Exercises))
    for _ in range(3):
        quiz._form._hand_in(quiz._form.exercise.solution())
        forge(quiz, "next")
    assert [(a.lesson, a.step) for a in Progress(Store()).attempts] == [
        ("01-the-deal", step) for step in range(3)
    ]
    assert select(quiz, "a.main")[0]["href"] == "mine%20%26%20yours.ipynb"


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([], "is empty"),
        ("who_wins", "takes a list"),
        ([("who_wins", 9)], "Exercise 1: who_wins has levels 1 to 5, not 9"),
        (["pick_suit", 3], "Exercise 2: must be a kind"),
        (["nowhere.toml"], "nowhere.toml: cannot be opened"),
    ],
)
def test_a_bad_list_names_its_cause(given, cause):
    with pytest.raises(IllusionsError, match=cause):
        widgets.Exercises(given)


def test_a_list_works_where_nothing_names_the_notebook():
    quiz = widgets.Exercises([course.exercise("who_wins", seed=1)])
    do(quiz, "pick")
    assert [each.lesson for each in Progress(Store()).attempts] == ["notebook"]


def test_a_notebook_dropped_in_reaches_the_room_and_the_export(room, folder):
    console, page = Console(), RoomPage()
    (folder / "ace.toml").write_text(KEEP_THE_ACE)
    write_notebook(folder / "new one.ipynb", "# New", asking("ace.toml", "who_wins"))
    console._look()
    send_everyone(console, "new one")
    for card in ("AH", "JH"):
        play(quiz := seen_by_ada(page), card)
        do(quiz, "retry" if card == "AH" else "next")
    console._look()
    assert select(console, '.learner[data-value="1"] progress')[0]["aria-label"] == "1 of 2"
    row = Results(room).attempts_csv().splitlines()[1]
    assert row.startswith("Ada,") and ",new one,own," in row
    assert row.endswith('"Win, and keep your best card.",The jack would have won too.')


def test_a_broken_lesson_gives_the_learner_a_sentence_and_the_teacher_the_cause(room, folder):
    write_notebook(folder / "odds.ipynb", "# Odds", "1 / 0")
    console, page = Console(), RoomPage()
    page.look()
    follow_link(page, "odds.ipynb")
    assert "not working" in text(seen_by_ada(page)) and "Zero" not in text(seen_by_ada(page))
    console._look()
    assert "odds.ipynb, cell 2: ZeroDivisionError: division by zero" in text(console, ".notice")
    write_notebook(folder / "odds.ipynb", "# Odds", asking("who_wins"))
    do(seen_by_ada(page), "again")
    console._look()
    assert select(seen_by_ada(page), ".question") and not select(console, ".notice")


def test_a_learner_cannot_change_the_course(room, folder):
    learner = Store(owner=1)
    sandbox, page = widgets.Sandbox(store=learner), TeachPage(store=learner)
    forge(sandbox, "make")
    forge(page, "new_course")
    assert not select(sandbox, '.maker, [data-do="make"]') and list(folder.iterdir()) == []
    assert "Make your own" not in text(widgets.HomePage(store=learner))
