import ipywidgets
import pytest

import illusions
import widgets
from tests.helpers import marked_up, seat, table
from tests.widgets.page import do, select, text

PIECES = ["CardPicker", "IllusionSheet", "TrickView", "Piles", "ScoreCard", "PlayLog", "Table"]


def test_the_picker_shows_the_value_before_the_card_is_played():
    start = table("AH 2C", seat("9H 3C", "levitation", apprentices=2)).play("AH")
    picker = widgets.CardPicker(start)
    do(picker, "card", "9H")
    do(picker, "illusion", "levitation")
    do(picker, "add", 1)
    assert text(picker, ".result") == "9 +5 = A Only level with Ada's card, and the earlier wins."
    for _ in range(3):
        do(picker, "add", 1)
    assert text(picker, ".result") == "9 +6 = 15 Wins the trick."
    assert picker.game is start
    do(picker, "play")
    assert picker.game.last_move == "9H +2 levitation"


def test_an_illegal_card_is_dimmed_but_can_be_tried():
    picker = widgets.CardPicker(table("AH 2C", "9H 3C").play("AH"))
    assert [slot["data-value"] for slot in select(picker, ".dim")] == ["3C"]
    do(picker, "card", "3C")
    assert "you must follow suit" in text(picker, ".refusal")
    do(picker, "rules", "P6")
    assert "Following suit" in text(picker, "dialog .cited")


def test_a_joker_is_led_with_its_suit():
    picker = widgets.CardPicker(table("HI", "9H"))
    do(picker, "card", "HI")
    do(picker, "suit", "D")
    do(picker, "card", "HI")
    assert picker.game.last_move == "HI as D"


def test_sleight_of_hand_takes_two_cards():
    game = marked_up(table("AH 2C", seat("KH 2S", "sleight", lost="HI")).play("AH", "KH"))
    picker = widgets.CardPicker(game)
    do(picker, "use", "sleight")
    do(picker, "put_down", "2S")
    do(picker, "take", "HI")
    assert picker.game.last_move == "sleight 2S HI"


def test_linked_pieces_play_one_game():
    game = table("AH 2C", seat("JH 3C", marked={"spotlight": "dove chains"})).play("AH")
    picker, sheet, score = (
        getattr(widgets, n)(game) for n in ("CardPicker", "IllusionSheet", "ScoreCard")
    )
    for other in (sheet, score):
        ipywidgets.link((picker, "game"), (other, "game"))
    do(picker, "card", "JH")
    do(picker, "play")
    do(sheet, "mark", "mark hat vanish")
    assert "Your card shows no hat" in text(sheet, ".refusal")
    do(sheet, "mark", "mark wand spotlight")
    assert text(sheet, ".ready .name") == "Steal the Spotlight"
    assert "Steal the Spotlight 3" in text(score, "td small")
    assert text(picker, ".prompt") == "Use Steal the Spotlight now, or pass."


def test_a_press_meant_for_an_earlier_moment_is_dropped():
    sheet = widgets.IllusionSheet(table("AH", "7H").play("AH", "7H"))
    moment = select(sheet, ".body")[0]["data-moment"]
    for move in ("mark hat vanish", "mark dove vanish"):
        sheet._receive(sheet, {"action": "mark", "value": move, "moment": moment, "form": {}}, [])
    assert sheet.game.moves[2:] == ["mark hat vanish"]


def test_our_own_error_is_logged_and_shown_plainly(monkeypatch, capfd):
    picker = widgets.CardPicker(table("AH", "7H"))
    monkeypatch.setattr(picker._picker, "choose_play", lambda _: 1 / 0)
    picker._receive(picker, {"action": "card", "value": "AH", "moment": "0", "form": {}}, [])
    assert "Something went wrong" in text(picker, ".notice")
    assert "ZeroDivisionError" in capfd.readouterr().err
    assert "ZeroDivisionError" not in picker.html


@pytest.mark.parametrize("name", PIECES)
def test_names_stay_text(name):
    game = illusions.set_up({'<img src=x>"': "AH 2C", "<script>": "7H 3C"}).play("AH", "7H")
    widget = getattr(widgets, name)(game)
    assert "<script>" in text(widget)
    assert select(widget, "img, script") == []
    assert repr(widget) == f"{name}()"
    with pytest.raises(illusions.IllusionsError, match="takes a game"):
        getattr(widgets, name)("10H")


def test_the_engines_objects_draw_themselves():
    game = illusions.set_up({"<script>": "AH 2C", "Ben": "7H 3C"}).play("AH", "7H")
    drawings = [
        (illusions.Card("QH"), "queen of hearts, showing rings"),
        (game.hands["Ben"], "3 of clubs"),
        (game.trick, "winning"),
        (game.sheets["Ben"], "Levitation"),
        (game.score, "1 lost, most"),
        (game.view("Ben"), "Mark hat and dove"),
        (game, "2 of clubs"),
    ]
    for thing, expected in drawings:
        assert expected in thing._repr_html_()
        assert "<script>" not in thing._repr_html_()
    assert "2 of clubs" not in game.view("Ben")._repr_html_()
