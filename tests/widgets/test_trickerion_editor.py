"""Trickerion's position editor, through its menus."""

import re

import pytest

from illusions import trickerion
from illusions.core.chance import Chance
from tests.helpers import advance
from tests.widgets.page import do, enter, forge, select, text
from tests.widgets.test_trickerion import backstage
from widgets import Sandbox


def editing(game):
    sandbox = Sandbox(game)
    do(sandbox, "edit")
    return sandbox


def used(sandbox):
    do(sandbox, "use")
    return sandbox.study.game


def chosen(sandbox, action, key):
    return text(sandbox, f'[data-set="{action}"][data-value="{key}"] [selected]')


def defects(sandbox):
    return [each.text for each in select(sandbox, ".defects li")]


def test_defects_are_told_in_the_forms_own_words():
    name = 'Dr. "X": 2'
    seats = {"You": {"tricks": {"walled": 1}}, name: {"tricks": {"levitation": 0}}}
    cards = [{"card": "R01"}, {"card": "R02", "A1": {"trick": "walled"}}]
    sandbox = editing(trickerion.set_up(seats, theater=cards))
    enter(sandbox, "trick", "0 0", "levitation")
    do(sandbox, "part", 1)
    enter(sandbox, "stock", "1 fame", "-1")
    enter(sandbox, "favourite", 1, "mechanical")
    do(sandbox, "part", "theater")
    enter(sandbox, "card", 0, "R02")
    assert defects(sandbox) == [
        f"{name}'s Fame must be a whole number from 0 to 999, not -1.",
        f"{name}'s favourite category: no two players share one (rule T11).",
        "Card R02 is in the Theater twice.",
        "Card R02, slot A1: nobody has learned Walled.",
        f"{name}'s tricks: the one copy of Levitation has gone to you (rule T7).",
    ]
    assert chosen(sandbox, "marker", "1 A1") == "Walled"
    assert select(sandbox, '[data-do="use"][disabled]')


def test_taking_away_the_show_that_is_about_to_be_performed_is_explained():
    you = {"tricks": {"walled": 0}, "placed": {"magician": "friday stage"}}
    card = {"card": "R02", "A1": {"trick": "walled"}}
    sandbox = editing(trickerion.set_up({"You": you, "Ben": {}}, phase="perform", theater=[card]))
    do(sandbox, "part", "theater")
    enter(sandbox, "marker", "0 A1", "")
    assert defects(sandbox) == ["You must have a marker in the Theater, to perform now (rule T60)."]


@pytest.mark.parametrize(
    "moves", ["", "favourite escape, favourite optical, pick trick barricaded-barrels"]
)
def test_editing_during_setup_keeps_the_choices_made_and_starts_week_one(moves):
    game = trickerion.deal(["Ada", "Ben"], seed=1).play(*filter(None, moves.split(", ")))
    sandbox = editing(game)
    assert "left in setup" in text(sandbox, "dialog")
    enter(sandbox, "stock", "0 coins", "30")
    edited = used(sandbox)
    assert (edited.board.turn, edited.board.phase) == (1, "advertise")
    assert edited.player("Ada").coins == 30 and edited.player("Ben").tricks
    assert not moves or edited.player("Ada").held("barricaded-barrels")


def test_specialists_join_with_their_slots():
    sandbox = editing(trickerion.set_up({"You": {"hired": "manager"}, "Ben": {}}))
    for character in ("engineer", "manager", "assistant"):
        do(sandbox, "member", f"0 {character}")
    enter(sandbox, "trick", "0 3", "walled")
    enter(sandbox, "tokens", "0 cog", "1 manager")
    enter(sandbox, "lodger", 0, "apprentice1")
    you = used(sandbox).player("You")
    assert you.team == ("magician", "engineer", "manager", "assistant", "apprentice1")
    assert (you.held("walled").store, you.components) == ("engineer", {"cog": 2})
    assert (you.lodger, you.hired) == ("apprentice1", ())


def test_specialists_leave_what_they_held_in_the_workshop():
    you = {
        "team": "engineer manager assistant apprentice1",
        "tricks": {"walled": 2, "levitation": 0, "mind-reading": 0, "linking-rings": 0},
        "components": {"cog": 1},
        **{"engineer": "walled", "manager": "cog", "lodger": "apprentice1"},
    }
    sandbox = editing(trickerion.set_up({"You": you, "Ben": {}}))
    for character in ("engineer", "manager", "assistant"):
        do(sandbox, "member", f"0 {character}")
    assert "1 trick for the Engineer, who is not on the team" in text(sandbox, ".defects")
    enter(sandbox, "trick", "0 0", "")
    for _ in range(2):
        do(sandbox, "member", "0 engineer")
    you = used(sandbox).player("You")
    assert (you.team, you.lodger, you.components) == (("magician", "apprentice1"), "", {"cog": 1})
    assert you.held("walled")[2:4] == (2, "workshop")


def test_whoever_has_a_card_stays_on_the_team():
    you = {"team": "manager", "assigned": {"manager": "market"}}
    sandbox = editing(trickerion.set_up({"You": you, "Ben": {}}, phase="place"))
    assert select(sandbox, '[data-value="0 manager"][disabled]')
    forge(sandbox, "member", "0 manager")
    assert "manager" in used(sandbox).player("You").team


def test_a_card_is_removed_once_and_a_marker_is_turned_to_fit_a_new_card():
    sandbox = editing(backstage())
    do(sandbox, "part", "theater")
    for _ in range(2):
        do(sandbox, "add_card")
    assert not select(sandbox, '[data-do="add_card"]')
    for _ in range(2):
        forge(sandbox, "remove_card", "1 R01")
    assert len(select(sandbox, ".card-form")) == 2
    do(sandbox, "remove_card", "1 R03")
    enter(sandbox, "corner", "0 A2", "right")
    for card, corner in (("R03", "Right"), ("R01", "Up")):
        enter(sandbox, "card", 0, card)
        assert chosen(sandbox, "corner", "0 A2") == corner and not defects(sandbox)


def test_a_half_edited_position_outlasts_a_closed_dialog_and_a_reload():
    sandbox = editing(backstage())
    enter(sandbox, "stock", "0 coins", "lots")
    do(sandbox, "close")
    do(sandbox, "edit")
    enter(sandbox, "trick", "0 2", "levitation")
    again = Sandbox(game="trickerion")
    assert '"lots"' in text(again, ".defects") and "Levitation" in chosen(again, "trick", "0 2")
    do(again, "close")
    again = Sandbox(game="trickerion")
    do(again, "dialog", "open")
    assert len(select(again, '[data-do="draft"]')) == 1
    do(again, "draft")
    enter(again, "stock", "0 coins", "3")
    assert used(again).player("You").coins == 3
    do(again, "dialog", "open")
    assert not select(again, '[data-do="draft"]')


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["advertise", "assign", "place", "perform"])
def test_no_run_of_edits_shows_a_key_of_the_file(phase):
    start = trickerion.deal(["You", "Mary Ann"], seed=3)
    sandbox = editing(advance(start, lambda g: g.board.turn > 2 and g.board.phase == phase))
    chance, met = Chance(1, phase), set()
    for _ in range(80):
        controls = 'select:not([disabled]), button:not([disabled], [data-do="use"])'
        control = chance.choice(select(sandbox, "dialog .scroll")[0].select(controls))
        value = control.get("data-value")
        if control.name == "select":
            option = chance.choice(control.select("option"))
            enter(sandbox, control["data-set"], value, option["value"])
        else:
            do(sandbox, control["data-do"], value)
        met |= set(defects(sandbox))
    assert met and not [each for each in met if re.search(r"\w\.\w|\[|^[a-z]|\bkey\b", each)]
