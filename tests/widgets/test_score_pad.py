"""The score pad loses nothing. Here a new panel stands for a reload or a second tab."""

import json

import illusions
from illusions.store import Shelf, Store
from tests.helpers import NAMES
from tests.widgets.page import (
    do,
    enter,
    text,
)
from widgets import ScorePad


def total(pad):
    return text(pad, ".total td")


def test_two_tabs_add_to_one_score_pad():
    one, other = ScorePad(), ScorePad()
    do(one, "add", "0 tricks 1")
    do(one, "illusion", "1 vanish")
    enter(one, "name", 2, "Zoé")
    do(other, "hands", 3)
    assert total(ScorePad()) == total(one) == "5 5 0"
    do(other, "hand", 1)
    do(one, "add", "0 tricks 1")  # to hand 1, which this tab shows
    do(other, "add", "2 tricks 1")
    assert text(ScorePad(), ".sum td") == "10 5 0 0 0 5"
    assert "Zoé" in text(other, ".score thead")


def test_a_press_in_a_tab_that_is_behind_does_what_it_showed():
    one, other = ScorePad(), ScorePad()
    for pad in (one, other):
        do(pad, "illusion", "1 vanish")
    assert total(ScorePad()) == "0 5 0"


def test_the_pads_new_game_can_be_undone_after_a_reload():
    pad = ScorePad()
    do(pad, "add", "0 tricks 1")
    do(pad, "clear")
    pad = ScorePad()
    assert text(pad, '[data-do="clear"]') == "Undo"
    do(pad, "clear")
    assert total(pad) == "5 0 0"


def test_the_pads_total_is_the_games_whichever_hand_is_on_show():
    pad = ScorePad()
    do(pad, "hands", 3)
    for hand in range(3):
        do(pad, "hand", hand)
        do(pad, "add", f"{hand} tricks 1")
    do(pad, "hand", 0)
    assert total(pad) == "5 5 5"
    assert text(pad, ".score thead td") == "Round 1 in full"
    assert text(pad, ".item:first-child td b") == "5 0 0"


def test_a_score_pad_of_the_first_release_opens():
    counts = [[{"tricks": 2}, {}, {}, {}]] + [[{}] * 4] * 2
    keys = {"names": NAMES, "players": 3, "counts": counts, "hand": 0, "rules": {"hands": "1"}}
    Shelf("score pad", Store()).add(
        "", json.dumps(keys | {"edition": illusions.Edition.house().write()})
    )
    assert total(ScorePad()) == "10 0 0"
