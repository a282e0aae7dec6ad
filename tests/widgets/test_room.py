"""A workshop's pages, with the test standing in for the server."""

import json
import time

import pytest

import illusions
from illusions.rooms import questions
from illusions.rooms.polls import Polls
from illusions.rooms.room import digest
from illusions.rooms.tables import Tables
from illusions.store import Shelf, Store
from tests.helpers import MORE_GAMES, table
from tests.illusions.test_rooms import deal, finish
from tests.learner import give
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import do, enter, forge, message_from, press, seat_at, select, send, text
from widgets import HomePage
from widgets.room.console import Console
from widgets.room.learner import RoomPage
from widgets.room.poll import PollPage
from widgets.room.projector import Projector
from widgets.room.titles import room_pages


def seen_by_ada(page):
    """The last panel on her page, once it has caught up with the room."""
    page.look()
    return [each for each in page.children[1].children if hasattr(each, "html")][-1]


def place_of(page):
    page.look()
    return select(page.children[0], "nav")[0]["data-place"]


def follow_link(page, notebook):
    bar = page.children[0]
    send(bar, message_from(select(bar, "nav")[0], "visit", {"text": notebook}))


def ask(console):
    do(console, "tab", "ask")
    do(console, "pose")


def send_everyone(console, place):
    enter(console, "destination", "", place)
    do(console, "send")


def deal_from(console):
    do(console, "tab", "tables")
    do(console, "deal")


def test_sending_everyone_or_dealing_ends_a_poll(room):
    console, page = Console(), RoomPage()
    ask(console)
    send_everyone(console, "02-tricks")
    assert select(Projector(), ".welcome") and place_of(page) == "02-tricks"
    ask(console)
    assert select(Projector(), ".asked") and place_of(page) == "poll"
    deal_from(console)
    assert select(Projector(), ".standings") and place_of(page) == "table"
    assert "Question" not in text(page.children[0])


def test_a_poll_sends_each_learner_back_to_where_they_last_were(room):
    console, page = Console(), RoomPage()
    deal_from(console)
    send_everyone(console, "02-tricks")
    ask(console)
    page.look()
    for notebook in ("table.ipynb", "poll.ipynb"):
        follow_link(page, notebook)
    do(console, "end_poll")
    assert place_of(page) == "table"
    assert select(Projector(), ".welcome")  # the class is at the lesson, wherever Ada is
    send_everyone(console, "table")
    assert select(Projector(), ".standings")


def test_a_latecomer_arrives_where_the_class_is(room):
    console, names = Console(), iter("WXYZ")

    def latecomer():
        room.bind("adas", digest(room.join(next(names))))
        return RoomPage()

    send_everyone(console, "02-tricks")
    assert place_of(latecomer()) == "02-tricks"
    ask(console)
    assert place_of(latecomer()) == "poll"
    do(console, "reveal")
    assert place_of(latecomer()) == "02-tricks"  # too late to answer
    do(console, "end_poll")
    assert [each.place for each in room.learners()] == ["02-tricks"] * 7
    deal_from(console)
    late = latecomer()
    assert "The class is playing Illusions of Prestige" in text(seen_by_ada(late))
    assert "My table" not in text(late.children[0])
    room.note_presence({8})
    for action in ("end_round", "end_round", "plan", "deal"):
        do(console, action)
    assert select(seen_by_ada(late), ".table")


def test_a_learner_is_told_when_a_bot_has_moved_for_her(room):
    tables, page = deal(room, [[1, 2]]), RoomPage()
    assert not select(seen_by_ada(page), ".notice")
    room.note_presence({2})
    for later in (1, 50):
        tables.move_bots(time.time() + later)
    room.note_presence({1, 2})
    for each in (page, RoomPage()):
        assert text(seen_by_ada(each), ".notice").endswith("a bot made one move for you.")
    shared = tables.of(1)
    while shared.game.to_move != "Ada":
        shared.play(1, shared.game.bot_move(), shared.game)
    shared.play(0, shared.game.bot_move(), shared.game)
    assert not select(seen_by_ada(page), ".notice")


def test_every_page_opens_for_a_learner_until_they_are_removed(room):
    page = RoomPage()
    assert page._page.children == ()
    for name in room_pages():
        room.go(1, name)
        page.look()
        assert any(getattr(each, "html", "") for each in page._page.children), name
        panels = [each for each in page._page.children if hasattr(each, "html")]
        assert {each._store.owner for each in panels} == {1}, name
    assert HomePage()._store.owner == 0
    room.remove(1)
    page.look()
    assert page._page.children == ()


@pytest.mark.parametrize("action", ["what_if", "review", "undo", "again", "bot", "lift", "go_on"])
def test_no_press_at_a_live_table_shows_or_moves_anothers_cards(room, action):
    shared = deal(room, [[1, 2]], size=3).of(2)
    shared.play(0, shared.game.legal_moves[0], shared.game)
    panel, before = seat_at(shared, 2), shared.game
    forge(panel, action)
    assert (panel._cover, panel.game, shared.refresh()) == (None, before, before)
    for card in (*before.hands["Ada"], *before.hands["Bot 3"]):
        assert card.name not in panel.html
    assert "game" not in panel.get_state()


def test_a_finished_table_opens_its_deal_only_when_the_others_have_finished(room):
    first, second = deal(room, [[1, 2], [3, 4]]).current()
    finish(first)
    panel = seat_at(first, 1)
    forge(panel, "what_if")
    assert not select(panel, ".cover")
    finish(second)
    panel.follow()
    do(panel, "what_if")
    assert select(panel, ".cover .sandbox")


@pytest.mark.parametrize("stride", [24, pytest.param(1, marks=pytest.mark.slow)])
def test_any_exercise_can_be_posed_answered_and_revealed(room, stride):
    console, projector, polls = Console(), Projector(), Polls(room)
    do(console, "tab", "ask")
    sources = [option["value"] for option in select(console, '[data-set="source"] option')]
    assert len(sources) > 50
    for source in sources[::stride]:
        enter(console, "source", "", source)
        do(console, "pose")
        exercise, page = (
            questions.exercise_of(polls.current().question),
            PollPage(polls, polls.current(), Store(owner=1)),
        )
        give(page, exercise.solution())
        projector._redraw()
        assert text(page, ".verdict b") == "Your answer is in.", source
        assert not select(projector, ".tally-of") and not select(page, ".right, .solution")
        do(console, "reveal")
        page.follow()
        assert text(page, ".verdict b") == "Right.", source
        do(console, "end_poll")


def test_a_sandbox_position_is_posed_in_the_view_in_which_it_was_left(room):
    shelf = Shelf("studies", Store())
    entry = shelf.add("Mine", table("AH 2C", "KH 3C").dumps())
    shelf.mark(entry, json.dumps([0, 0, "Ada"]))
    console = Console()
    do(console, "tab", "ask")
    enter(console, "source", "", f"study {entry.id}")
    do(console, "pose")
    for panel in (PollPage(Polls(room), Polls(room).current(), Store(owner=1)), Projector()):
        assert "ace of hearts" in panel.html and "king of hearts" not in panel.html


def test_the_console_switches_the_address_that_learners_are_shown(room, monkeypatch):
    near, far = "http://10.0.0.9:8867", "https://school.example/magic"
    monkeypatch.setenv("ILLUSIONS_ROOM", f"{room.id} {near} {far}/")
    console = Console()
    assert select(Projector(), ".qr")[0]["aria-label"].endswith(f"{near}/{room.code}")
    enter(console, "address", "", far)
    assert select(Projector(), ".qr")[0]["aria-label"].endswith(f"{far}/{room.code}")
    assert text(Projector(), ".address") == f"{far}/{room.code}"
    do(console, "learner", 1)
    do(console, "offer")
    assert text(console, ".return b").startswith(f"{far}/")
    assert not select(console, '[href^="/"]')
    monkeypatch.setenv("ILLUSIONS_ROOM", f"{room.id} {near}")  # restarted without the other
    assert text(Projector(), ".address") == f"10.0.0.9:8867/{room.code}"


def test_the_qr_code_has_the_quiet_zone_that_scanners_need(room):
    (code,) = select(Projector(), ".qr svg")
    dark = code.select('path[stroke="#000"]')[0]["d"]
    side = int(code["viewBox"].split()[-1])
    # The first stroke is the top of a finder pattern, and a code is 17 + 4n modules wide.
    assert dark.startswith("M4 4.5h7") and (side - 2 * 4) % 4 == 1


def test_a_bad_exercise_file_is_refused_at_the_console(room, home):
    (home / "exercises").mkdir()
    (home / "exercises/mine.toml").write_text(illusions.deal(["Ada"]).dumps())
    console = Console()
    do(console, "tab", "ask")
    enter(console, "source", "", "file mine.toml")
    assert "mine.toml" in text(console, ".notice") and "question" in text(console, ".notice")


def test_the_console_seats_renames_and_removes_and_names_stay_text(room):
    console = Console()
    do(console, "tab", "tables")
    do(console, "size", 3)
    do(console, "deal")
    assert [each.game.players[-1] for each in Tables(room).current()] == ["Bot 3"] * 2
    for tab in ("tables", "export", "grid", "people"):
        do(console, "tab", tab)
        assert not select(console, "img")
    assert HOSTILE in text(Projector(), ".standings")
    do(console, "learner", 2)
    press(console, "dialog form", {"name": "ada"})
    assert "already called" in text(console, "dialog .notice")
    press(console, "dialog form", {"name": "Ben"})
    assert Tables(room).of(1).game.players[1] == "Ben"
    for _ in range(2):
        do(console, "remove")
    assert [each.name for each in room.learners()] == ["Ada", "Cleo", "Dev"]


@pytest.mark.parametrize("game", MORE_GAMES)
def test_the_console_deals_another_game_and_a_learner_sits_down_to_it(room, game):
    console, page = Console(), RoomPage()
    do(console, "tab", "tables")
    enter(console, "game", "", game)
    do(console, "deal")
    page.look()
    (seat,) = page._page.children
    assert select(seat, f'[data-game="{game}"] .table') and not select(seat, "img")
    finish(Tables(room).of(1))
    console._redraw()
    do(console, "explore")
    assert select(console, f'[data-game="{game}"] .cover .sandbox')


def test_the_first_question_on_offer_is_who_wins(room):
    console = Console()
    do(console, "tab", "ask")
    assert select(console, '[data-set="source"] [selected]')[0]["value"] == "who_wins 1"
