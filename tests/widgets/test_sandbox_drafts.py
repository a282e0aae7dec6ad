"""The sandbox loses nothing. Here a new panel stands for a reload or a second tab."""

import pytest

import illusions
import widgets
from illusions import trickerion, trickery
from illusions.store import Store
from tests.helpers import NAMES, table
from tests.stores import spoil
from tests.widgets.page import (
    arrive,
    do,
    enter,
    select,
    text,
)
from widgets import Sandbox
from widgets.trickery import PlayPage as TrickeryPage


def half_edit(box, cards="10H"):
    do(box, "dialog", "open")
    do(box, "empty")
    enter(box, "pile", "0 hand", cards)
    return box


def in_the_editor(box):
    return text(box, '[data-set="pile"][data-value="0 hand"]')


def test_a_link_wins_over_a_draft_which_stays_under_open():
    half_edit(Sandbox())
    box = Sandbox()
    arrive(box, illusions.Study(table("AH 3H", "KH 9S"), "Linked").link())
    do(box, "card", "AH")
    do(box, "play")
    box = Sandbox()
    assert select(box, ".sandbox")
    assert (box.study.title, box.study.game.moves) == ("Linked", ["AH"])
    do(box, "dialog", "open")
    do(box, "draft")
    assert in_the_editor(box) == in_the_editor(Sandbox()) == "10H"


def test_a_draft_outlasts_cancel_a_second_tab_and_a_what_if():
    one, other = Sandbox(), widgets.Table(table("AH", "KH"), {"Ben": "steady"})
    do(other, "what_if")
    half_edit(one, "2C")
    half_edit(other, "3C")
    do(one, "cancel")
    assert "kept under Open" in text(one)
    do(one, "dialog", "open")
    rows = [row["data-value"] for row in select(one, '[data-do="draft"]')]
    found = set()
    for row in rows:
        do(one, "draft", row)
        found.add(in_the_editor(one))
        do(one, "cancel")
        do(one, "dialog", "open")
    assert found == {"2C", "3C"}


def test_closing_a_dialog_keeps_what_was_typed_in_it():
    box = Sandbox()
    do(box, "house_rules")
    enter(box, "rule", "trick_points", "7")
    do(box, "close")
    do(box, "house_rules")
    assert select(box, '[data-value="trick_points"]')[0]["value"] == "7"
    do(box, "dialog", "open")
    enter(box, "pasted", "", "game = ")
    box = Sandbox()
    do(box, "dialog", "open")
    assert text(box, '[data-set="pasted"]') == "game ="


@pytest.mark.parametrize("rules", [illusions, trickerion])
def test_a_game_in_play_opens_through_ones_own_eyes(rules):
    Store().add_game(rules.deal(NAMES[:3], seed=1), {"Ada": "steady", "Cleo": "steady"})
    box = Sandbox()
    do(box, "dialog", "open")
    do(box, "played")
    assert text(box, '[data-set="eyes"] [selected]') == "Ben's view"


def test_a_game_with_secrets_opens_only_once_it_cannot_be_resumed():
    for seed in (1, 2):
        Store().add_game(trickery.deal(NAMES[:2], seed=seed), {"Ben": "steady"})
    box, play = Sandbox(), TrickeryPage()
    do(box, "dialog", "open")
    do(box, "played", 1)
    assert "has secrets" in text(box, ".notice")
    do(play, "new")
    do(play, "give_up", 1)
    do(box, "played", 1)
    assert box.study.game.seed == 1


def test_untitled_studies_can_be_told_apart():
    box = Sandbox(table("AH 3H", "KH 9S"))
    do(box, "card", "AH")
    do(box, "play")
    for _ in range(2):
        do(box, "dialog", "open")
        do(box, "deal", 2)
    do(box, "dialog", "open")
    assert [row.text for row in select(box, '[data-do="saved"] b')] == [
        "Ada and Ben (2)",
        "Ada and Ben",
        "Ada and Ben, after AH",
    ]
    assert text(box, '[data-do="saved"]').count("Open now") == 1


def test_house_rules_being_tried_outlast_a_reload_and_belong_to_their_study():
    def trick_points(box):
        do(box, "house_rules")
        return select(box, '[data-value="trick_points"]')[0]["value"]

    box = Sandbox()
    do(box, "house_rules")
    enter(box, "rule", "trick_points", "7")
    assert trick_points(Sandbox()) == "7"
    assert trick_points(Sandbox(table("AH", "KH"))) == "5"


def opened():
    box = Sandbox()
    do(box, "dialog", "open")
    return box


def test_a_second_tab_goes_on_from_what_was_pasted_in_the_first():
    one, other = opened(), opened()
    do(other, "close")
    enter(one, "pasted", "", "game = ")
    do(other, "dialog", "open")
    assert text(other, '[data-set="pasted"]') == "game ="


def test_deleting_a_study_can_be_undone_after_a_reload_for_an_hour():
    enter(Sandbox(), "title", "", "Mine")
    do(opened(), "forget")
    do(opened(), "restore")
    box = opened()
    assert (box.study.title, select(box, '[data-do="restore"]')) == ("Mine", [])
    do(box, "forget")
    spoil("UPDATE entries SET saved_at = datetime('now', '-61 minutes')")
    assert not select(opened(), '[data-do="restore"]')
