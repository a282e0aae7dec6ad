import ipywidgets
import pytest

import illusions
import widgets
from illusions import course
from illusions.store import Store
from tests.helpers import marked_up, seat, table
from tests.learner import give
from tests.widgets.page import do, select, text
from widgets.room.pages import run_page

PIECES = ["CardPicker", "IllusionSheet", "TrickView", "Piles", "ScoreCard", "PlayLog", "Table"]


def test_the_picker_shows_the_value_before_the_card_is_played():
    start = table("AH 2C", seat("9H 3C", "levitation", apprentices=2)).play("AH")
    picker = widgets.CardPicker(start)
    do(picker, "card", "9H")
    do(picker, "illusion", "levitation")
    do(picker, "add", 1)
    assert (
        text(picker, ".result") == "9 +4 +1 = A Only level with Ada's card, and the earlier wins."
    )
    for _ in range(3):
        do(picker, "add", 1)
    assert text(picker, ".result") == "9 +4 +2 = 15 Wins the trick."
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
    assert text(score, ".scorer") == "Steal the Spotlight +3"
    assert text(picker, ".prompt") == "Use Steal the Spotlight now, or pass."


def test_a_move_is_undone_in_the_piece_that_made_it():
    game = table("AH 2C", "7H 3C").play("AH")
    picker, sheet = widgets.CardPicker(game), widgets.IllusionSheet(game)
    ipywidgets.link((picker, "game"), (sheet, "game"))

    def offering():
        return [each for each in (picker, sheet) if select(each, '[data-do="undo"]')]

    assert offering() == []
    do(picker, "card", "7H")
    do(picker, "play")
    do(sheet, "mark", "mark hat vanish")
    for piece in (sheet, picker):
        assert offering() == [piece]
        do(piece, "undo")
    assert sheet.game is game and offering() == []


def changes_of(widget, trait):
    changes = []
    widget.observe(lambda change: changes.append(change.new), trait)
    return changes


def test_the_pickers_value_can_be_observed_and_linked():
    picker = widgets.CardPicker(table("QH 2C", seat("10H 3C", apprentices=3)).play("QH"))
    box = ipywidgets.Dropdown(options=["10H", "10H +1", "10H +3"], value=None)
    ipywidgets.link((picker, "value"), (box, "value"))
    changes = changes_of(picker, "value")
    do(picker, "card", "10H")
    do(picker, "add", 1)
    assert box.value == "10H +1"
    box.value = "10H +3"
    assert "Wins the trick" in text(picker, ".result")
    with pytest.raises(illusions.IllusionsError, match="not a card of this hand"):
        picker.value = "AS"
    do(picker, "play")
    assert picker.game.last_move == "10H +3"
    assert changes == ["10H", "10H +1", "10H +3", None]


def test_the_player_can_be_linked_to_a_menu():
    game = illusions.set_up({"Ada": "AH", "Ben": "7H"})
    picker, menu = widgets.CardPicker(game), ipywidgets.Dropdown(options=game.players)
    ipywidgets.link((menu, "value"), (picker, "player"))
    menu.value = "Ben"
    assert [slot["data-card"] for slot in select(picker, ".slot")] == ["7H"]
    picker.player = "Ada"
    assert menu.value == "Ada"


def test_an_exercises_verdict_can_be_observed_and_linked():
    exercise = course.exercise("who_wins", seed=11)
    view, valid = widgets.ExerciseView(exercise), ipywidgets.Valid()
    ipywidgets.dlink((view, "verdict"), (valid, "value"), lambda found: bool(found and found.right))
    changes = changes_of(view, "verdict")
    give(view, exercise.solution())
    assert valid.value
    do(view, "next")
    give(view, exercise.mistakes[0].answer)
    assert [verdict and verdict.right for verdict in changes] == [True, None, False]


TAKE_A_GAME = [*PIECES, "Example", "Sandbox"]


@pytest.mark.parametrize("name", [name for name in widgets.__all__ if name[0].isupper()])
def test_every_widget_takes_the_usual_arguments(name):
    needs = dict.fromkeys(TAKE_A_GAME, (table("AH", "7H"),))
    needs |= {"Exercises": (1,), "ExerciseView": (course.exercise("who_wins", seed=11),)}
    widget = getattr(widgets, name)(*needs.get(name, ()), layout={"width": "20em"}, tooltip="Mine")
    assert (widget.layout.width, widget.tooltip) == ("20em", "Mine")


@pytest.mark.parametrize("name", TAKE_A_GAME)
def test_a_widget_that_takes_a_game_shows_the_one_that_is_set(name):
    widget = getattr(widgets, name)(table("AH", "7H"))
    changes = changes_of(widget, "game")
    widget.game = other = illusions.set_up({"Zoe": "KS 2C", "Yan": "3S 4C"}).play("KS", "3S")
    assert changes == [other]
    assert "Yan" in text(widget)


def pieces_of(lesson):
    """What is in the lesson's box of widgets, as a room's page has it."""

    def inside(widget):
        return (
            [found for child in widget.children for found in inside(child)]
            if hasattr(widget, "children")
            else [widget]
        )

    (box,) = (each for each in run_page(lesson, Store())[1] if isinstance(each, ipywidgets.Box))
    *pieces, onward = inside(box)
    assert isinstance(onward, widgets.Onward)
    return pieces


def test_the_lesson_on_dealing_deals_again():
    button, picker = pieces_of("01-the-deal")
    before = picker.game.hands["You"]
    button.click()
    assert picker.game.hands["You"] != before
    assert len(select(picker, ".slot")) == 13 and not select(picker, ".ribbon, .figure")


def test_the_lesson_on_tricks_refuses_another_suit_and_shows_who_won():
    trick, picker = pieces_of("02-tricks")
    do(picker, "card", "AH")
    assert "you must follow suit" in text(picker, ".refusal")
    do(picker, "card", "KC")
    do(picker, "play")
    assert text(trick, ".wins .who") == "You"


def test_the_lesson_on_props_completes_an_illusion_without_saying_what_it_does():
    _, picker, sheet = pieces_of("04-props")
    do(picker, "card", "7S")
    do(picker, "play")
    do(sheet, "mark", "mark hat misdirection")
    assert text(sheet, ".ready .name") == "Misdirection"
    assert not select(sheet, ".does")


def test_the_lesson_on_scoring_follows_its_menu():
    hearts, score = pieces_of("06-scoring")
    assert text(score, ".total b") == "24 24"
    hearts.value = 3
    assert text(score, ".total b") == "26 20"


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


def test_a_picker_whose_turn_is_over_does_not_wait_for_a_rival():
    game = illusions.set_up({"Ada": "AS 2D", "You": "7S 3C"}).play("AS")
    picker = widgets.CardPicker(game, "You")
    for _ in range(2):
        do(picker, "card", "7S")
    while picker.game.to_move == "You":  # as a linked sheet would
        picker.game = picker.game.play(picker.game.bot_move())
    assert text(picker, ".prompt") == "That was your turn. Undo it to try another card."
    do(picker, "undo")
    assert picker.game.moves == game.moves
