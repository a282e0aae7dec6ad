"""The facilitator's record: what stays in it, how it is exported, and what damage costs."""

import csv
import io
import shutil
from pathlib import Path

import pytest

from illusions.prestige.course.syllabus import COURSE
from illusions.rooms import questions, results
from illusions.rooms.polls import Polls
from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Shelf, Store
from illusions.store.progress import Attempt, Progress, read_attempts
from tests.helpers import table
from tests.illusions.test_rooms import deal, finish, store_of
from tests.learner import give
from tests.widgets.page import do, download, enter, select, text
from tests.widgets.test_room import seen_by_ada
from widgets.room.console import Console
from widgets.room.learner import RoomPage
from widgets.room.projector import Projector

MISS = Attempt("02-tricks", 0, "who_wins", 1, 1, ("P6",), False, ("Ben",))
TABS = ("people", "grid", "ask", "tables", "export")


def exported(console, name, separator=","):
    do(console, "tab", "export")
    content = download(console, f"{name}.csv")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def column(console, name, head):
    return [row[head] for row in exported(console, name)]


def test_a_reset_or_a_removal_leaves_the_facilitators_record(room):
    for learner in (1, 3):
        Progress(store_of(learner)).record(MISS)
    finish(deal(room, [[1, 3]]).of(1))
    page = RoomPage()
    room.go(1, "home")
    home = seen_by_ada(page)
    do(home, "ask")
    assert "facilitator keeps" in text(home, "dialog")
    do(home, "reset")
    assert "Start learning" in text(home) and Progress(store_of(1)).attempts == []
    room.remove(3)
    room.rename(1, "Cleo")  # the name is free again, even at the same table
    console = Console()
    assert column(console, "attempts", "Name") == ["Cleo", "Cleo (removed)"]
    assert column(console, "learners", "Attempts") == ["1", "0", "1", "0"]
    assert column(console, "tables", "Name") == ["Cleo (1)", "Cleo (2)"]


def test_a_reset_outside_a_room_really_deletes():
    progress = Progress(Store())
    progress.record(MISS)
    progress.reset(COURSE)
    assert Store().rows("SELECT * FROM attempts") == []


def test_the_console_names_what_was_missed_and_keeps_up_with_new_attempts(room):
    console = Console()
    Progress(Store()).record(MISS)  # the facilitator's own, whose id is then used again
    Progress(store_of(1)).record(MISS)
    Progress(Store()).record(MISS)
    assert column(console, "attempts", "What was missed") == ["Following suit (rule P6)"]
    Progress(Store()).reset(COURSE)
    Progress(store_of(1)).record(MISS)
    assert column(console, "learners", "P6 Following suit (% right)")[0] == "0"
    assert len(exported(console, "attempts")) == 2
    do(console, "tab", "people")
    do(console, "learner", 1)
    assert text(console, ".attempts tbody").count("Following suit (rule P6)") == 2


def test_the_console_reads_each_attempt_once_and_writes_out_only_who_has_changed(room, monkeypatch):
    read, written = [], []

    def reading(*question):
        rows, damaged = read_attempts(*question)
        read.extend(row.id for row in rows)
        return rows, damaged

    monkeypatch.setattr(results, "read_attempts", reading)
    monkeypatch.setattr(results, "what_was_missed", lambda miss: written.append(miss) or "")
    for _ in range(5):
        Progress(store_of(1)).record(MISS)
    console = Console()
    assert len(exported(console, "attempts")) == 5
    Progress(store_of(2)).record(MISS)
    for tab in TABS:
        do(console, "tab", tab)
    assert len(exported(console, "attempts")) == len(read) == len(written) == 6


def test_the_exports_name_the_game_and_the_question(room):
    entry = Shelf("studies", Store()).add("Ace or two?", table("AH 2C", "KH 3C").dumps())
    console, page = Console(), RoomPage()
    for source in (f"study {entry.id}", "who_wins 1"):
        do(console, "tab", "ask")
        enter(console, "source", "", source)
        do(console, "pose")
        give(seen_by_ada(page), questions.exercise_of(Polls(room).current().question).solution())
        do(console, "end_poll")
    assert column(console, "attempts", "Title") == ["Ace or two?", "Who wins?"]
    do(console, "tab", "tables")
    enter(console, "game", "", "trickery")
    do(console, "deal")
    assert set(column(console, "tables", "Game")) == {"Faerie Trickery"}


def test_the_exports_suit_a_spreadsheet_with_a_decimal_comma(room):
    room.rename(1, "a;b,=1")
    for each in deal(room, [[1, 2], [3, 4]]).current():
        finish(each)
    console = Console()
    do(console, "tab", "export")
    do(console, "decimal", ",")
    first = exported(console, "tables", ";")[0]
    assert (first["Name"], first["Above the seat's average"]) == ("a;b,'=1", "0,0")
    assert exported(console, "learners", ";")[0]["Attempts"] == "0"
    do(console, "decimal", ".")
    assert column(console, "tables", "Above the seat's average")[0] == "0.0"


def test_a_room_stored_with_schema_4_opens_whole(home, monkeypatch):
    """The file was written by the last release that had that schema."""
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "saved/schema-4-room.sqlite3", Store().path)
    monkeypatch.setenv("ILLUSIONS_ROOM", "1 http://127.0.0.1:1")
    room, console = Room.latest(Store()), Console()
    assert len(Progress(store_of(1)).attempts) == 2
    assert column(console, "attempts", "Name")[::2] == ["Ada", "Zoé", "Cleo (removed)"]
    assert column(console, "tables", "Name") == ["Ada", "Cleo", "Zoé", "Bot 2"]
    assert column(console, "tables", "Points")[:2] == ["10", "4"]
    assert Tables(room).of(2).game.moves == ["keep 2D"]
    do(console, "tab", "ask")
    assert text(console, ".gist") == "1 of 1 have answered"
    assert not select(console, ".notice")
    room.join("Late")
    do(console, "end_poll")
    assert [each.place for each in room.learners()] == ["02-tricks"] * 4


# Damage


def spoil(table, column, value, which="min"):
    with Store().transaction() as db:
        row = f"rowid = (SELECT {which}(rowid) FROM {table})"
        db.execute(f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {row}", (value,))


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("rules", '["P6"'),
        ("rules", '["Q6"]'),
        ("answer", "7"),
        ("made_at", "2026-1x"),
        ("hints", ""),
    ],
)
def test_a_damaged_attempt_costs_that_attempt_and_is_reported(room, column, value):
    for _ in range(2):
        Progress(store_of(1)).record(MISS)
    spoil("attempts", column, value)
    console, page = Console(), RoomPage()
    assert "1 saved answer is damaged" in text(console, ".notice")
    assert len(exported(console, "attempts")) == 1
    for place in ("home", "practice"):
        room.go(1, place)
        assert "1 saved answer is damaged" in text(seen_by_ada(page), ".notice")
    Progress(store_of(1)).record(MISS)  # they have been told
    room.go(1, "home")
    assert not select(seen_by_ada(page), ".notice") and len(Progress(store_of(1)).attempts) == 2


def busy(room):
    """Something in every table of the store."""
    Progress(store_of(1)).record(MISS)
    for each in deal(room, [[1, 2], [3, 4]]).current():
        for _ in range(2):
            each.play(each.game.players.index(each.game.to_move), each.game.bot_move(), each.game)
    polls = Polls(room)
    polls.pose(questions.generated("who_wins", 1, 1))
    for learner in (1, 3):
        polls.answer(polls.current(), learner, ("Ben",), False)


@pytest.mark.parametrize(
    ("table", "column", "tab", "notice", "rest"),
    [
        ("learners", "name", "people", "shows as Learner 1", "Cleo"),
        ("tables", "start", "tables", "Table 1 of sitting 1 is damaged", "Table 2"),
        ("moves", "move", "tables", "stops after move 0", "Table 2"),
        ("polls", "question", "ask", "A question to the room is damaged", "Ask the room"),
        ("answers", "answer", "ask", "An answer to the question is damaged", "1 of 4"),
    ],
)
def test_a_damaged_row_of_a_room_costs_that_row(room, table, column, tab, notice, rest):
    busy(room)
    spoil(table, column, "{\1")
    console = Console()
    do(console, "tab", tab)
    assert notice in text(console, ".notice") and rest in text(console, ".console > :last-child")
    Tables(room).move_bots(2e9)
    assert seen_by_ada(RoomPage()).html


@pytest.mark.slow
@pytest.mark.parametrize("value", ["{\1", b"\xff", 99, '["x"]', "{}"])
@pytest.mark.parametrize(
    "table", ["attempts", "rooms", "learners", "tables", "seats", "moves", "polls", "answers"]
)
def test_no_damaged_value_takes_a_page_down(room, table, value):
    busy(room)
    store = Store()
    for (name,) in store.rows("SELECT name FROM pragma_table_info(?) WHERE name != 'id'", table):
        before = store.rows(f"SELECT {name} FROM {table} ORDER BY rowid")[0][0]
        spoil(table, name, value)
        console = Console()
        for tab in TABS:
            do(console, "tab", tab)
        do(console, "tab", "people")
        assert "Cleo" in text(console, ".learners"), name
        assert select(Projector(), ".qr")
        Tables(room).move_bots(0)
        page = RoomPage()
        page.look()
        for place in ("table", "home", "02-tricks", "poll") * bool(room.served_by("adas")):
            room.go(1, place)
            assert seen_by_ada(page).html, name
        spoil(table, name, before)
