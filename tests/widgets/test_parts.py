"""What a handler is given, and the dialogs that a game adds to the sandbox."""

import illusions
from tests.helpers import NAMES
from tests.widgets.page import do, enter, select, text
from widgets import Sandbox
from widgets.base import Part, on_edit, on_press


def test_a_handler_takes_the_words_that_it_names():
    got = []

    class Probe(Part):
        @on_press("none")
        def _none(self):
            got.append(())

        @on_press("words")
        def _words(self, seat: int, rest: str):
            got.append((seat, rest))

        @on_edit("field")
        def _field(self, seat: int, typed):
            got.append((seat, typed))

    Probe().handle("none", "ignored", {})
    Probe().handle("words", "2 10H +3", {})
    Probe().handle("field", "1", {"text": " 7 "})
    assert got == [(), (2, "10H +3"), (1, " 7 ")]


def test_the_seat_to_move_is_the_current_one_and_opens_its_table():
    game = illusions.deal(NAMES, seed=1)
    sandbox = Sandbox(game)
    assert text(sandbox, '.seat[aria-current="true"] .who') == game.to_move
    do(sandbox, "seat", 1)
    assert text(sandbox, "dialog h2") == "Ben's table"


def test_a_games_dialog_answers_only_while_it_is_open():
    sandbox = Sandbox(illusions.trickery.deal(NAMES, seed=1))
    do(sandbox, "orders")
    do(sandbox, "take_card")
    assert text(sandbox, "dialog .gist") == "Add cards until you have three."
    do(sandbox, "close")
    assert not select(sandbox, "dialog") and not sandbox.offers("take_card")


def test_the_editor_keeps_a_draft_only_once_something_has_changed():
    sandbox = Sandbox(illusions.deal(NAMES, seed=1))
    do(sandbox, "edit")
    do(sandbox, "count", len(NAMES))
    do(sandbox, "cancel")
    assert not select(sandbox, ".aside-note")
    do(sandbox, "edit")
    enter(sandbox, "name", 0, "Zoe")
    do(sandbox, "cancel")
    assert "is kept under Open" in text(sandbox, ".aside-note")
