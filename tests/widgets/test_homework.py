"""From a teacher's link, through a learner's computer, to the teacher's marks."""

import csv
import io
import json
import textwrap
from dataclasses import replace

import pytest

import illusions
import widgets
from illusions.core.link import HANDED_IN, packed
from illusions.games import GAMES, course_of
from illusions.prestige.course.syllabus import LESSONS
from illusions.rooms.homework import Judge
from illusions.rooms.room import Room
from illusions.store import Store
from illusions.store.progress import Attempt, Progress
from illusions.store.site import read_address
from illusions.teaching.hand_in import Given, HandIn
from illusions.teaching.homework import Homework
from illusions.teaching.made import MadeCourse, MadeLesson, Step
from tests.helpers import ROOT
from tests.learner import give
from tests.teacher import KEEP_THE_ACE, asking, write_notebook
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import (
    arrive,
    do,
    download,
    enter,
    let_bots_move,
    move_on,
    press,
    select,
    text,
    upload,
)
from widgets.base.page import NOTEBOOK_PAGE, OpenPage
from widgets.homework.page import HomeworkPage
from widgets.room.console import Console
from widgets.teach.page import TeachPage

TRICKS = LESSONS[1]
NOON = "2026-01-05 12:00:00"


@pytest.fixture
def pupil(tmp_path):
    """The store on a learner's own device."""
    return Store(tmp_path / "pupil.sqlite3")


def link_to(kind, **fields):
    do(teach := TeachPage(), "tab", "set")
    do(teach, "kind_of_work", kind)
    for action, typed in fields.items():
        enter(teach, action, kind if action == "work" else "", typed)
    return select(teach, "[data-link]")[0]["data-link"]


def opened(link, store):
    """The heading, and any work under it."""
    heading, below = HomeworkPage(store=store).children
    if link:
        arrive(heading, link)
    if select(heading, '[data-do="start"]'):
        do(heading, "start")
    return heading, next(iter(below.children), None)


def sign(heading, name="Zoë"):
    press(heading, "dialog form", {"name": name})
    return select(heading, 'dialog [aria-label="Code"]')[0]["value"]


def marked(*codes, page=None):
    do(page := page or TeachPage(), "tab", "homework" if isinstance(page, Console) else "handed_in")
    if codes:
        press(page, ".inbox form", {"text": "\nThanks!\n".join(codes)})
    let_bots_move(page)
    return page


def marks(page):
    """By name, the cells of its row."""
    rows = select(page, ".marks tbody tr")
    cells = (row.select("th, td") for row in rows)
    return {
        name.text: [" / ".join(p.text for p in c.select("b, small")) for c in rest]
        for name, *rest in cells
    }


def answer_to(step, right=True, lesson=TRICKS):
    drill = lesson.drills[step]
    exercise = drill.generate(7)
    answer = exercise.solution() if right else exercise.mistakes[0].answer
    return Given(NOON, lesson.id, step, drill.kind.id, drill.level, 7, answer, 0)


def test_a_lesson_leads_to_handing_in_and_the_teacher_sees_each_mistake(pupil):
    heading, _ = opened(link_to("lesson", work=TRICKS.id), pupil)
    assert select(heading, ".main")[0]["href"] == "02-tricks.ipynb"
    do(heading, "hand_in")
    assert "nothing to hand in yet" in text(heading, "dialog")
    assert "Your homework" in text(widgets.HomePage(store=pupil), ".bill")

    lesson = widgets.Exercises(2, store=pupil)
    mistake = lesson._form.exercise.mistakes[0]
    give(lesson, mistake.answer)
    do(lesson, "retry")
    for step in range(6):
        give(lesson, lesson._form.exercise.solution())
        if step < 5:
            do(lesson, "next")
    assert text(lesson, ".last .main") == "Hand in"
    assert "Your name" in text(opened(select(lesson, ".last .main")[0]["href"], pupil)[0], "dialog")
    Progress(pupil).record(Attempt("practice", 0, "who_wins", 1, 3, ("P7",), False, ("Ada",)))

    heading, _ = opened("", pupil)
    assert "You have done it all" in text(heading)
    do(heading, "hand_in")
    assert "7 answers" in text(heading, "dialog")
    sign(heading, HOSTILE)
    upload(teach := marked(), download(heading), "work.txt")
    let_bots_move(teach)
    assert marks(teach) == {HOSTILE: ["6 of 6 / 5 at first try"]}
    assert mistake.misconception.truth in text(teach, ".mistaken")
    do(teach, "learner")
    assert len(select(teach, ".attempts tbody tr")) == 7
    assert not select(teach, "img")
    do(teach, "close")
    for view, shown in (("grid", "Following suit"), ("gaps", "Nothing to teach again")):
        do(teach, "view_of_work", view)
        assert shown in text(teach)
    do(teach, "view_of_work", "export")
    rows = list(csv.reader(io.StringIO(download(teach, "marks.csv").decode("utf-8-sig"))))
    assert rows[1] == [HOSTILE, "Tricks", "6", "6", "5", "", ""]


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_exercise_is_judged_as_the_learners_page_judged_it(game):
    judge = Judge(None)
    for lesson in course_of(game).lessons:
        for step, drill in enumerate(lesson.drills):
            exercise = drill.generate(lesson.number)
            for answer in (exercise.solution(), *(each.answer for each in exercise.mistakes[:1])):
                asked = lesson.id, step, drill.kind.id, drill.level, lesson.number
                sent = HandIn("Ada", "a", [Given(NOON, *asked, answer, 1)], []).code()
                kept = Attempt(*asked, drill.rules, False)
                kept = kept.answered(exercise, answer, exercise.judge(answer), 1)
                assert judge.judged(HandIn.from_code(sent).answers[0]) == kept


@pytest.mark.parametrize("kind", ["lesson", "exercise", "file"])
def test_the_teachers_own_work_travels_in_the_link(kind, folder, pupil, monkeypatch):
    steps = [Step("Read this."), Step(exercise=KEEP_THE_ACE, id=5)]
    MadeCourse("Mine", [MadeLesson("Aces", steps, 9)]).save_in(folder)
    (folder / "ace.toml").write_text(KEEP_THE_ACE.replace("Win,", "Now win,"))
    work = {"lesson": "lesson-9", "exercise": "made 5", "file": "file ace.toml"}[kind]
    link = link_to("lesson" if kind == "lesson" else "exercise", work=work)

    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("ILLUSIONS_COURSE", "")
        heading, exercises = opened(link, pupil)
        if kind == "lesson":
            do(exercises, "have_read")
        give(exercises, ["AH"])
        do(exercises, "retry")
        give(exercises, ["JH"])
        do(exercises, "next")
        do(exercises, "hand_in")
        code = sign(heading)
        assert "left out" in text(marked(code), ".inbox")
    teach = marked(code)
    assert marks(teach) == {"Zoë": ["1 of 1 / 0 at first try"]}
    do(teach, "learner")
    assert "The jack would have won too." in text(teach, ".attempts")


def test_one_of_our_exercises_and_earlier_homework(pupil):
    opened(link_to("lesson", work="01-the-deal"), pupil)
    heading, exercises = opened(link_to("exercise", work="going_back 1"), pupil)
    give(exercises, exercises._form.exercise.solution())
    do(heading, "hand_in")
    assert marks(marked(sign(heading))) == {"Zoë": ["1 of 1 / 1 at first try"]}
    do(heading, "close")
    do(heading, "open")
    assert text(opened("", pupil)[0], "h1") == "The goal and the deal"


def test_a_teachers_notebook_is_run_to_find_its_exercises(folder, pupil, monkeypatch):
    (folder / "ace.toml").write_text(KEEP_THE_ACE)
    write_notebook(
        folder / "mine.ipynb", "%matplotlib inline\n1 / 0", asking("ace.toml", "who_wins")
    )
    monkeypatch.chdir(folder)
    before = NOTEBOOK_PAGE.set(OpenPage("mine"))
    give(widgets.Exercises(["ace.toml", "who_wins"], store=pupil), ["JH"])
    NOTEBOOK_PAGE.reset(before)
    monkeypatch.chdir(ROOT)
    heading, _ = opened("", pupil)
    do(heading, "hand_in_all")
    assert marks(marked(sign(heading))) == {"Zoë": ["1 of 2 / 1 at first try, 1 not tried"]}


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_replayed_and_scored_by_the_teachers_engine(game, pupil):
    link = link_to("deal", game=game, players="2", seed="12")
    heading, table = opened(link, pupil)
    assert (table.game.kind, table.game.players, table.game.seed) == (game, ("You", "Ben"), 12)
    move_on(table, table.game.play(table.game.bot_move()))
    do(heading, "hand_in")
    begun = sign(heading)
    heading, table = opened(link, pupil)
    assert table.game.move_count == 1
    move_on(table, end := table.game.play_out(["random", "steady"]))
    do(heading, "hand_in")
    [[cell]] = marks(marked(sign(heading), begun)).values()
    assert cell.split()[0] == str(end.totals["You"])
    assert "not finished" not in cell


def test_nothing_in_a_code_is_taken_on_trust():
    easier = answer_to(1)._replace(level=1)
    nonsense = answer_to(2)._replace(answer=("the moon", "x"))
    absent = answer_to(2)._replace(page="poll")
    rigged = illusions.deal(["You", "Ben", "Cleo"], seed=1).play_out(["steady", "random", "random"])
    answers = [answer_to(0, right=False), easier, nonsense, absent]
    teach = marked(HandIn("Ada", "a", answers, [rigged.dumps(), "hello"]).code())
    assert marks(teach) == {"Ada": ["0 of 6 / 0 at first try, 5 not tried"]}
    for cause in ("changed or removed", "does not fit", "not one of the lessons", "not their own"):
        assert cause in text(teach, ".inbox")


@pytest.mark.parametrize(
    "change",
    [
        {"name": ""},
        {"name": 3},
        {"answers": [[1, 2]]},
        {"answers": [answer_to(0)._replace(seed=2**70)]},
        {"answers": [answer_to(0)._replace(time="soon")]},
        {"answers": [answer_to(0)._replace(page="\ud83d")]},
        {"games": None},
    ],
)
def test_a_bad_code_is_named_and_the_others_are_taken(change):
    keys = {"name": "Ada", "sender": "a", "answers": [], "games": []} | change
    good = HandIn("Ben", "b", [answer_to(0)], []).code()
    teach = marked(packed(json.dumps(keys), HANDED_IN), good[:-9], good)
    assert "code 1: is damaged" in text(teach, ".inbox")
    assert "code 2: is cut off" in text(teach, ".inbox")
    assert list(marks(teach)) == ["Ben"]


def test_work_adds_up_once_and_two_learners_of_one_name_stay_apart():
    first = HandIn("Sam", "a", [answer_to(0, right=False)] * 2, [])
    later = replace(first, answers=[*first.answers, answer_to(0), answer_to(1)])
    other = HandIn("sam", "b", [answer_to(3)], [])
    mailed = textwrap.indent(textwrap.fill(later.code().replace("#", "%23"), 60), "> ")
    teach = marked(first.code(), mailed, later.code(), other.code())
    assert marks(teach) == {
        "Sam": ["2 of 6 / 1 at first try, 4 not tried"],
        "sam (2)": ["1 of 6 / 1 at first try, 5 not tried"],
    }
    assert Store().rows("SELECT count(*) FROM attempts") == [(5,)]
    assert Progress(Store()).attempts == []
    do(teach, "new_class")
    assert marks(teach)
    do(teach, "new_class")
    assert not marks(teach) and not marks(marked())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_and_one_that_is_not_homework(encoding):
    code = HandIn("Ada", "a", [answer_to(0)], []).code()
    upload(teach := marked(), f"From Ada\r\n{code}\r\n".encode(encoding), "ada.txt")
    upload(teach, b"Dear teacher", "letter.txt")
    let_bots_move(teach)
    assert "letter.txt: holds no homework" in text(teach, ".inbox")
    assert list(marks(teach)) == ["Ada"]


def test_the_console_keeps_homework_apart_from_its_room(room):
    console = marked(HandIn("Ada", "a", [answer_to(0)], []).code(), page=Console())
    assert marks(console) == marks(marked()) == {"Ada": ["1 of 6 / 1 at first try, 5 not tried"]}
    assert Room.latest(Store()).id == room.id
    assert not any(console._results.attempts.values())


def test_links_and_codes_of_format_1_still_open():
    saved = (ROOT / "tests" / "saved" / "homework-format-1.txt").read_text().split()
    assert [Homework.from_link(each).title for each in saved[:3]] == [
        "Tricks",
        "Who wins?",
        "Deal 12 for 3 players",
    ]
    assert marks(marked(saved[3])) == {"Ada": ["1 of 6 / 0 at first try, 5 not tried"]}


def test_once_the_sites_address_is_known_every_shared_link_leads_there():
    do(teach := TeachPage(), "tab", "set")
    press(teach, '[data-do="site"]', {"address": "my cards"})
    assert "looks like https://" in text(teach, ".notice")
    press(teach, '[data-do="site"]', {"address": "school.example/cards/play.html"})
    assert link_to("deal").startswith("https://school.example/cards/your-homework.html#h1=")
    do(sandbox := widgets.Sandbox(), "dialog", "share")
    link = select(sandbox, "[data-link]")[0]["data-link"]
    assert link.startswith("https://school.example/cards/sandbox.html#s1=")
    assert illusions.loads_study(link).dumps() == sandbox.study.dumps()
    press(teach, '[data-do="site"]', {"address": " "})
    assert link_to("deal").startswith("your-homework.ipynb#h1=")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" https://a.example ", "https://a.example/"),
        ("http://localhost:8000/x/y", "http://localhost:8000/x/y/"),
        ("a.example/cards/02-tricks.html#Your-turn", "https://a.example/cards/"),
    ],
)
def test_an_address_as_people_paste_it(typed, address):
    assert read_address(typed) == address


def test_a_page_keeps_to_its_own_homework_and_says_whose_work_it_holds(pupil):
    lesson_link, deal_link = link_to("lesson", work=TRICKS.id), link_to("deal", seed="7")
    heading, _ = opened(lesson_link, pupil)
    assert "data-stays" in select(heading, "[data-arrive]")[0]  # so a reload opens the same
    lesson = widgets.Exercises(2, store=pupil)
    give(lesson, lesson._form.exercise.mistakes[0].answer)
    assert select(lesson, ".quiz-head a")[0]["href"] == f"{lesson_link}&hand-in"
    heading, _ = opened(lesson_link, pupil)
    assert text(heading, ".main") == "Go on"
    do(heading, "hand_in")
    assert marks(marked(sign(heading, "Sam")))["Sam"][0].endswith("not tried")
    do(heading, "hand_in")
    assert "Not Sam?" in text(heading, "dialog")
    arrive(heading, deal_link)
    assert not select(heading, "dialog")
