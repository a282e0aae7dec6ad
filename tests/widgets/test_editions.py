"""Editions loses nothing. Here a new panel stands for a reload or a second tab."""

import pytest

import illusions
import widgets
from illusions import trickerion, trickery
from illusions.store import Store
from tests.helpers import NAMES
from tests.widgets.page import (
    do,
    download,
    enter,
    press,
    select,
    text,
    upload,
)
from widgets import EditionEditor, ScorePad


def make_edition(name="Printed"):
    editor = EditionEditor()
    enter(editor, "choose", "", "new")
    enter(editor, "name", "", name)
    return editor


def edition_of(editor):
    return illusions.Edition.loads(download(editor))


def editions_on(panel):
    options = select(panel, '[data-set="edition"] option')
    return [option.text + "*" * ("selected" in option) for option in options[1:]]


@pytest.mark.parametrize("name", ["Printed", "Renamed"])
def test_a_new_deal_and_the_score_pad_take_an_edition_as_it_is_now(name):
    editor, play, pad = make_edition(), widgets.PlayPage(), ScorePad()
    for panel in (play, pad):
        enter(panel, "edition", "", "1")
    press(play, "form")
    enter(editor, "rename", 0, "Sawing")
    enter(editor, "name", "", name)
    assert "Sawing" not in text(widgets.PlayPage())  # the game in play keeps its own copy
    do(play, "new")
    assert editions_on(play) == editions_on(ScorePad()) == [f"{name}*"]
    assert "Sawing" in text(ScorePad(), ".ticks")
    press(play, "form")
    assert play.game.edition == edition_of(editor)


@pytest.mark.parametrize("again", ["again", "same_deal"])
def test_playing_again_takes_the_edited_edition_even_after_a_game_of_the_first_release(again):
    editor = make_edition()
    game = illusions.deal(NAMES[:3], seed=5, hand_size=1, edition=edition_of(editor))
    Store().add_game(game.play_out(), {})
    enter(editor, "rename", 0, "Sawing")
    play = widgets.PlayPage()
    do(play, again)
    assert play.game.edition == edition_of(editor)
    assert (play.game.hands == game.hands) == (again == "same_deal")


def test_two_editions_of_one_name_are_told_apart_and_each_is_followed():
    first, second = make_edition(), make_edition()
    enter(second, "rename", 0, "Second")
    pad = ScorePad()
    enter(pad, "edition", "", "1")
    enter(first, "rename", 0, "First")
    assert editions_on(ScorePad()) == ["Printed*", "Printed (2)"]
    assert text(first, '[data-set="choose"] option') == "Printed Printed (2) A new edition"


def test_two_tabs_on_one_edition_both_keep_their_work():
    one, other = make_edition(), EditionEditor()
    enter(one, "name", "", "One")
    enter(other, "name", "", "Other")
    assert "now edits a copy" in text(other, ".notice")
    assert editions_on(ScorePad()) == ["One", "Other"]


def test_an_editions_text_outlasts_a_stray_click_and_a_reload():
    editor = EditionEditor()
    before = download(editor)
    do(editor, "toml")
    enter(editor, "toml_text", "", before.decode().replace("amount = 4", "amount = 6"))
    do(editor, "close")
    assert "has not been applied" in text(editor)
    editor = EditionEditor()
    do(editor, "toml")
    do(editor, "apply")
    assert b"amount = 6" in download(editor)
    do(editor, "undo")
    do(editor, "toml")
    enter(editor, "toml_text", "", "a mess")
    do(editor, "discard")
    assert download(editor) == before
    assert "has not been applied" not in text(EditionEditor())


def test_a_refusal_on_editions_stands_where_the_press_was():
    editor = EditionEditor()
    for _ in range(4):
        do(editor, "give", "2S hat")
    assert text(editor, ".card-props .notice") == text(editor, ".notice") != ""
    for _ in range(4):
        do(editor, "give", "1 hat")
    assert text(editor, ".place-card:nth-child(2) .notice") == text(editor, ".notice") != ""


@pytest.mark.parametrize("rules", [trickery, trickerion])
def test_another_games_file_opens_from_try_it(rules):
    editor, game = EditionEditor(), rules.deal(["Ada", "Ben"], seed=1)
    do(editor, "try")
    do(editor, "dialog", "open")
    upload(editor, game.dumps().encode(), within=".cover")
    assert select(editor, f'[data-game="{game.kind}"] .cover .sandbox')


def typed_text(editor):
    do(editor, "toml")
    return text(editor, "textarea")


def test_a_second_tab_goes_on_from_the_text_typed_in_the_first():
    one, other = make_edition(), EditionEditor()
    do(one, "toml")
    enter(one, "toml_text", "", "half typed")
    assert typed_text(other) == "half typed"


def test_a_reload_shows_the_edition_that_was_chosen():
    make_edition("First")
    enter(make_edition("Second"), "choose", "", "1")
    assert edition_of(EditionEditor()).name == "First"


@pytest.mark.parametrize("action", ["delete", "clear", "remove"])
def test_a_stray_press_on_editions_can_be_undone_after_a_reload(action):
    editor = make_edition()
    before = download(editor)
    do(editor, "toml")
    enter(editor, "toml_text", "", "half typed")
    do(editor, "close")
    do(editor, action)
    do(EditionEditor(), "undo")
    editor = EditionEditor()
    assert not select(editor, '[data-do="undo"]')
    assert (download(editor), typed_text(editor)) == (before, "half typed")
    assert editions_on(ScorePad()) == ["Printed"]


def test_undo_is_not_offered_over_later_work_or_on_another_edition():
    make_edition("First")
    one, other = make_edition("Second"), EditionEditor()
    do(one, "clear")
    enter(other, "choose", "", "1")
    assert not select(EditionEditor(), '[data-do="undo"]')
    enter(other, "choose", "", "2")
    enter(other, "name", "", "Later")
    assert not select(EditionEditor(), '[data-do="undo"]')
    enter(one, "choose", "", "1")
    assert not select(one, '[data-do="undo"]')
