import re

import pytest

import illusions
from illusions import trickery
from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Overtaken, Store
from tests.illusions.trickery.test_rules import HANDS, STACKS, passed
from tests.widgets.page import (
    do,
    enter,
    forge,
    let_bots_move,
    move_on,
    press,
    seat_at,
    select,
    text,
    upload,
)
from widgets import Sandbox
from widgets.trickery import PlayPage, SixOrders, Table

BOTS = {"Ben": "steady", "Cleo": "steady"}
NEXT = '[data-do="go_on"], [data-do="lift"], [data-do="stack"], [data-value="keep"]'


def hand(panel):
    return [each["aria-label"].replace("\xa0", "") for each in select(panel, ".stacker svg")]


def test_cards_are_swapped_by_tapping_or_dropping_and_then_passed():
    table = Table(trickery.set_up(HANDS), BOTS)
    do(table, "lift_card", 0)
    do(table, "lift_card", 2)
    assert hand(table) == ["Ember3", "Dew5", "Moss1"]
    forge(table, "drop", "1", {"text": "0"})
    do(table, "stack")
    assert table.game.moves == ["stack Dew5 Ember3 Moss1"]
    do(table, "undo")
    assert table.game.moves == []


def test_the_pass_and_each_announcement_wait_to_be_seen():
    table = Table(trickery.set_up(HANDS, rounds=1), {})
    for move in (*STACKS, "keep", "dismiss", "dismiss", "keep", "dismiss"):
        move_on(table, table.game.play(move))
    seen = []
    while select(table, '[data-do="go_on"]'):
        seen.append((text(table, ".speech"), text(table, '[data-do="go_on"]')))
        do(table, "go_on")
    assert seen == [
        ("", "To the first card"),
        ("Dismiss! Dismiss! Keep!", "To the second card"),
        ("Keep! Dismiss!", "Turn the cards up"),
        ("+5 +3 +1", "See who won"),
    ]
    assert "Ben wins with 5" in text(table, ".finale")


def test_nothing_under_a_kept_card_reaches_the_page_until_the_game_is_over():
    pages = []
    for under in ("Ember2 Thorn4", "Moth5 Moth1"):
        game = trickery.set_up(HANDS | {"Cleo": f"Dew1 {under}"}, rounds=1)
        table = Table(game.play(f"stack Dew1 {under}", by="Cleo").play(STACKS[1], by="Ben"), {})
        table._session.seat(table.game, {"Ben": "random", "Cleo": "random"})
        table._redraw()
        pages.append([])
        while not table.game.over:
            for action, value in (("what_if", ""), ("open", "underneath"), ("open", "log")):
                forge(table, action, value)
                pages[-1].append(table.html)
                forge(table, "close")
            press(table, NEXT)
            let_bots_move(table)
    assert pages[0] == pages[1] and len(pages[0]) == 12


def test_people_on_one_screen_see_no_card_until_the_curtain_lifts():
    table = Table(passed())
    for name, card in (("Ada", "Dew\xa01"), ("Ben", "Moss\xa01")):
        assert text(table, ".prompt") == f"Pass the device to {name}."
        assert not select(table, ".faerie:not(.back)")
        do(table, "lift")
        assert select(table, ".turning svg")[0]["aria-label"] == card
        do(table, "say", "keep")


def test_a_game_is_set_up_saved_resumed_and_looked_into():
    page = PlayPage()
    press(page, "form", {"count": "5", "name1": "<img>"})
    do(page, "stack")
    page = PlayPage()
    assert page.game.move_count == 1 and not select(page, "img")
    sandbox = Sandbox(game="trickery")
    do(sandbox, "dialog", "open")
    do(sandbox, "played")
    assert "Finish it first" in text(sandbox, ".notice")
    while let_bots_move(page) or not select(page, ".finale"):
        press(page, NEXT)
    do(page, "open", "underneath")
    assert len(select(page, ".underneath li")) == 25
    do(page, "branch", page.game.choice_of("You", 2).move_count)
    do(page, "say", "dismiss")
    do(page, "finish")
    do(page, "compare")
    assert len(select(page, ".cover .standing-by-favor")) == 2


def test_six_orders_follow_the_chosen_cards():
    panel = SixOrders()
    do(panel, "add_card", "Moss2")
    assert len(select(panel, ".orders tbody tr")) == 3
    do(panel, "take_card", "cards 0")
    assert text(panel, ".gist") == "Add cards until you have three."
    do(panel, "adding_to", "collection")
    assert "disabled" in select(panel, '[data-value="Moss2"]')[0]


def test_any_games_file_opens_at_any_sandbox_and_each_page_resumes_its_own():
    sandbox = Sandbox()
    do(sandbox, "dialog", "open")
    upload(sandbox, passed().dumps().encode())
    assert select(sandbox, ".ring") and "trickery" in sandbox._assets.art
    enter(sandbox, "eyes", "", "Ben")
    do(sandbox, "say", "keep")
    assert re.match(r"trickery-sandbox.ipynb#s1=", sandbox.study.link())
    assert Sandbox(game="trickery").study.game.last_mover == "Ben"
    assert isinstance(Sandbox().study.game, illusions.Prestige)


@pytest.fixture
def tables():
    room = Room.new(Store())
    for name in ("Ada", "Ben"):
        room.join(name)
    room.note_presence({1, 2})
    Tables(room).deal([[1, 2]], 3, lambda names, seed: trickery.deal(names, seed=seed), True)
    return Tables(room).of(1), Tables(room).of(2)


def test_learners_choose_at_once_and_a_bot_waits_for_neither(tables):
    ada, ben = seat_at(tables[0], 1), seat_at(tables[1], 2)
    start, moment = ben.game, ben._moment()
    Tables(tables[0].room).move_bots(now=tables[0].moved_at + 1)
    tables[1].refresh()
    ben.follow()
    assert ben.game.waiting == ("Ada", "Ben") and ben._moment() == moment
    do(ada, "stack")
    do(ben, "stack")  # his page has not yet heard of Ada's move
    assert text(ben, '[data-do="go_on"]') == "To the first card" and not select(ben, ".notice")
    with pytest.raises(Overtaken):
        tables[1].play(1, start.view("Ben").legal_moves[0], start)


def test_the_curtain_hides_the_order_from_a_screen_reader_too():
    table = Table(trickery.set_up(HANDS))
    for action, value in (("lift", None), ("lift_card", 0), ("lift_card", 1), ("stack", None)):
        do(table, action, value)
    assert text(table, '[role="status"]') == "Pass the device to Ben."
