"""A quiz or a lesson plan, from lining it up to what should be taught again."""

import time

import pytest

import widgets
from illusions.prepared import prepared
from illusions.rooms import questions
from illusions.rooms.polls import Polls
from illusions.rooms.quizzes import Quiz, QuizStep, plans
from illusions.rooms.runs import Runs
from illusions.rooms.tables import Tables
from illusions.store import Shelf, Store
from tests.learner import give
from tests.magician import board_presses
from tests.teacher import KEEP_THE_ACE
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import do, download, enter, message_from, press, select, send, text
from widgets.room.console import Console
from widgets.room.poll import PollPage
from widgets.room.projector import Projector
from widgets.room.titles import room_pages
from widgets.teach.page import TeachPage

WHO_WINS = QuizStep("Who wins?", ask=questions.generated("who_wins", 1, 11))


def poll_page(room, learner):
    polls = Polls(room)
    return PollPage(polls, polls.current(), Store(owner=learner))


def answer(room, learner, given=None):
    page = poll_page(room, learner)
    give(page, given or page._form.exercise.solution())


def go_on(projector):
    projector._redraw()
    press(projector, ".run-controls .main")


def test_a_quiz_made_beforehand_is_run_from_the_projector(room, folder):
    (folder / "ace.toml").write_text(KEEP_THE_ACE)
    page = TeachPage()
    do(page, "tab", "quizzes")
    for action in ("new_quiz", "choose_questions", "add_question"):
        do(page, action)
    enter(page, "source", "", "file ace.toml")
    do(page, "add_question")
    do(page, "close")
    enter(page, "quiz_title", "", "Friday")

    console, projector = Console(), Projector()
    do(console, "tab", "quiz")
    do(console, "open_quiz")
    do(console, "run")
    go_on(projector)
    mistake = poll_page(room, 1)._form.exercise.mistakes[0]
    for learner, given in ((1, None), (2, None), (3, mistake.answer), (4, mistake.answer)):
        answer(room, learner, given)
    projector._redraw()
    assert not select(projector, ".commonest, .podium")
    go_on(projector)
    assert text(projector, ".commonest").endswith(f"2 learners{mistake.misconception.truth}")

    go_on(projector)
    for learner, card in ((1, "AH"), (2, "JH"), (3, "JH")):
        answer(room, learner, [card])
    go_on(projector)
    assert "The jack would have won too." in text(projector, ".commonest")
    go_on(projector)
    rows = [[cell.text for cell in row.select("td, th")] for row in select(projector, "tbody tr")]
    assert rows == [["1", HOSTILE, "2"], ["2", "Ada", "1"], ["2", "Cleo", "1"]]
    do(projector, "run_standings")
    assert "Ada" not in text(projector)

    console._look()
    do(console, "tab", "gaps")
    gaps = [[e.text for e in gap.select(".gist, .toggle")] for gap in select(console, ".gaps > *")]
    assert gaps == [["Winning a trick", "Cleo", "Dev"], ["Win, and keep your best card.", "Ada"]]
    do(console, "send_some")
    assert [each.place for each in room.learners()] == ["home", "home", "02-tricks", "02-tricks"]


def scores(console):
    console._look()
    return download(console, "quizzes.csv").decode("utf-8-sig").splitlines()


def test_the_export_has_each_learners_score_in_each_quiz(room):
    runs, console = Runs(room), Console()
    do(console, "tab", "export")
    do(console, "decimal", ".")
    runs.start(Quiz("=Friday", [WHO_WINS, WHO_WINS]))
    for at, wrong in ((-1, False), (0, True)):
        runs.go_on(at)
        mistake = poll_page(room, 1)._form.exercise.mistakes[0].answer
        answer(room, 1, mistake if wrong else None)
    runs.start(Quiz("Monday", [WHO_WINS]))
    runs.go_on(-1)
    answer(room, 3)
    head, *friday = scores(console)  # Monday's question is still open
    assert head == "Run,Quiz,Name,Questions,Answered,Right"
    assert friday[0] == "1,'=Friday,Ada,2,2,1"
    assert friday[1:] == [f"1,'=Friday,{name},2,0,0" for name in (HOSTILE, "Cleo", "Dev")]

    runs.polls.reveal()
    room.remove(3)
    room.store.write("UPDATE runs SET quiz = '{' WHERE NOT live")
    rows = scores(console)
    assert "1,A damaged quiz,Ada,2,2,1" in rows and "2,Monday,Cleo (removed),1,1,1" in rows


def test_a_later_right_answer_closes_a_gap_and_a_second_try_does_not(room):
    quiz, console = widgets.Exercises(["who_wins"], store=Store(owner=1)), Console()
    exercise = quiz._form.exercise
    give(quiz, exercise.mistakes[0].answer)
    do(quiz, "retry")
    give(quiz, exercise.solution())
    do(console, "tab", "gaps")
    assert text(console, ".gaps .toggle") == "Ada"
    do(quiz, "another")
    give(quiz, quiz._form.exercise.solution())
    console._look()
    assert "Nothing to teach again" in text(console)


def test_the_timer_reveals_the_answer_and_shuts_out_late_ones(room):
    runs = Runs(room)
    runs.start(Quiz(steps=[WHO_WINS], seconds=20))
    runs.go_on(-1)
    late = poll_page(room, 1)
    assert text(late, ".clock") in ("20 s", "19 s")
    runs.polls.reveal_if_due(time.time() + 10)
    assert not runs.polls.current().revealed
    runs.polls.reveal_if_due(time.time() + 21)
    do(late, "pick")
    assert "did not answer in time" in text(late) and not runs.polls.answers(runs.polls.current())


def test_a_card_tapped_twice_answers_as_it_does_in_a_lesson(room):
    Polls(room).pose(questions.written(KEEP_THE_ACE))
    page = poll_page(room, 1)
    for _ in range(2):
        do(page, "card", "JH")
    assert "Your answer is in" in text(page)


@pytest.mark.parametrize(
    "wrong, said",
    [("Ada", "You said: Ada."), ("Cleo", "A card of another suit never wins, however high it is.")],
)
def test_a_phone_says_that_the_answer_is_in_and_then_gives_the_reason_once(room, wrong, said):
    (polls := Polls(room)).pose(WHO_WINS.ask)
    give(page := poll_page(room, 1), [wrong])
    assert "Watch the big screen.Who wins" in text(page)  # with nothing between
    polls.reveal()
    page.follow()
    assert text(page, ".verdict").strip() == f"Not quite. {said}"
    assert text(page, ".solution").startswith("Ben. Ben wins the trick")


def test_next_pressed_on_two_screens_moves_on_once(room):
    runs = Runs(room)
    runs.start(Quiz(steps=[WHO_WINS, WHO_WINS]))
    screens = Console(), Projector()
    presses = [message_from(select(each, '[data-do="run_on"]')[0], "run_on") for each in screens]
    for screen, message in zip(screens, presses, strict=True):
        send(screen, message)
    assert runs.current().at == 0


@pytest.mark.parametrize("number", range(len(plans())))
def test_every_step_of_a_lesson_plan_does_what_it_says(room, number):
    console, runs = Console(), Runs(room)
    do(console, "tab", "quiz")
    do(console, "open_plan", number)
    do(console, "run")
    for step in plans()[number].steps:
        do(console, "run_on")
        assert not select(console, ".notice") and step.say in text(console, ".run-bar")
        if step.asks:
            exercise = poll_page(room, 1)._form.exercise
            answer(room, 1, exercise.mistakes[0].answer if exercise.mistakes else None)
            assert not step.revisit or exercise.question == "Who wins this trick?"
            do(console, "run_reveal")
        elif step.send:
            assert step.send in room_pages() and room.learner(1).place == step.send
        elif step.seats:
            games = [table.game for table in Tables(room).current()]
            assert {len(game.players) for game in games} == {step.seats}
            assert games[0].rules.changes == step.rules and room.learner(4).place == "table"
    do(console, "run_on")
    do(console, "run_stop")
    assert runs.current() is None


@pytest.mark.parametrize("kind", ["trickery", "trickerion"])
def test_a_position_of_another_game_can_be_asked(room, kind):
    study = prepared(kind)[0].study()
    entry = Shelf("studies", Store()).add("Mine", study.dumps())
    console = Console()
    do(console, "tab", "ask")
    enter(console, "source", "", f"study {entry.id}")
    do(console, "pose")
    page = poll_page(room, 1)
    if kind == "trickery":
        do(page, "stack")
    else:
        for selector in board_presses(study.game, [study.forward().last_move]):
            press(page, selector)
    do(console, "reveal")
    page.follow()
    assert select(page, ".verdict.right" if kind == "trickerion" else ".verdict.wrong")
    assert select(Projector(), ".asked .inert")


def test_a_game_with_no_coach_says_how_to_give_the_answer():
    game = prepared("trickerion")[0].study().game
    with pytest.raises(ValueError, match="make the right move and then step back"):
        questions.position(game, open_hands=True)
