"""The sheet at the table: what it says, and what a press on an illusion's name does."""

import pytest

import widgets
from illusions.course import ready
from tests.helpers import table
from tests.widgets.page import do, forge, press, select, text


def holding(illusion, hand="9S 2D", led="QS", **more):
    game = table("QS 3D", {"hand": hand, "marked": ready(illusion), **more}, "4S 5D").play(led)
    return widgets.Table(game, bots={"Ada": "steady", "Cleo": "steady"})


@pytest.mark.parametrize("name_first", [True, False])
def test_pressing_a_name_plays_the_illusion_with_a_card(name_first):
    widget = holding("levitation")
    for selector in (".sheet .usable", '[data-card="9S"]')[:: 1 if name_first else -1]:
        press(widget, selector)
    assert select(widget, '.sheet .usable[aria-pressed="true"]')
    do(widget, "play")
    assert widget.game.last_move == "9S levitation"
    assert text(widget, ".illusion.used .state") == "Used, still scores 4 points"
    assert text(widget, ".change") == "+4"


def test_a_name_pressed_first_shows_which_cards_it_suits_and_can_be_put_back():
    widget = holding("misdirection")
    press(widget, ".sheet .usable")
    assert text(widget, ".prompt") == "Misdirection: choose the card to play it with."
    assert [card["data-card"] for card in select(widget, ".hand .dim")] == ["9S"]
    press(widget, ".sheet .usable")
    assert [card["data-card"] for card in select(widget, ".hand .dim")] == ["2D"]


def test_an_illusion_that_does_not_suit_the_card_is_refused_and_can_be_taken_off():
    widget = holding("misdirection")
    do(widget, "card", "9S")
    press(widget, ".sheet .usable")
    assert "goes only with a card that is not a spade" in text(widget, ".refusal")
    press(widget, '.controls [data-do="illusion"]')
    do(widget, "play")
    assert widget.game.last_move == "9S"


def test_a_name_that_cannot_be_used_now_explains_itself():
    words = {each.text: each["title"] for each in select(holding("spotlight"), ".sheet .term")}
    assert len(words) == 6
    assert words["Steal the Spotlight"].endswith("can be used once, after losing.")
    assert words["Misdirection"].endswith("To complete it, mark hat, rabbit and rings.")


def test_a_card_dragged_to_the_table_keeps_what_was_added_to_it():
    widget = holding("levitation", apprentices=2)
    do(widget, "card", "9S")
    do(widget, "add", 1)
    forge(widget, "throw", "9S")
    assert widget.game.last_move == "9S +1"


def test_a_joker_dragged_out_to_lead_waits_for_its_suit():
    widget = widgets.Table(table("HI 2D", "3D 4D"), bots={"Ben": "steady"})
    forge(widget, "throw", "HI")
    assert widget.game.moves == [] and select(widget, '[data-do="suit"]')


def test_the_cards_of_the_score_add_up_to_it():
    game = table({"hand": "", "won": "AS KD", "lost": "2S 3S 4H"}, {"hand": "", "lost": "4S 2H"})
    score = widgets.ScoreCard(game)
    earned = [
        int(each.text.rpartition("+")[2]) for each in select(score, "td:nth-child(2) .earner")
    ]
    assert earned == [5, 5, 2, 2, 2]
    assert sum(earned) == game.totals["Ada"]


def test_the_hand_keeps_a_gap_until_the_next_move():
    widget = widgets.Table(table("9S 10S 2D", "3S 4S 5S"), bots={"Ben": "steady"})
    forge(widget, "throw", "10S")
    assert [slot.get("data-card") for slot in select(widget, ".hand .slot")] == ["9S", None, "2D"]
    press(widget, "[data-after]")
    assert [slot.get("data-card") for slot in select(widget, ".hand .slot")] == ["9S", "2D"]


def test_an_illusion_that_suits_no_card_is_not_offered():
    widget = holding("levitation", hand="9H 2D")
    assert not select(widget, ".sheet .usable")


def test_a_card_that_does_not_suit_the_waiting_illusion_leaves_the_way_out():
    widget = holding("misdirection")
    press(widget, ".sheet .usable")
    do(widget, "card", "9S")
    assert select(widget, ".refusal") and not select(widget, '[data-do="play"]')
    do(widget, "cancel")
    assert "only with an illusion" in text(widget, ".controls")
    do(widget, "card", "2D")
    assert select(widget, '[data-do="play"][aria-disabled="true"]')


def test_a_sum_shows_the_illusion_and_the_apprentices_apart():
    widget = holding("levitation", apprentices=2)
    widget.game = widget.game.play("9S +2 levitation")
    assert text(widget, ".trick .term") == "9 +4 +2 = 15"
    assert "A is 14" in select(widget, ".trick .term")[0]["title"]
