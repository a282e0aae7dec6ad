"""A reload, a second tab or a stray click loses nothing. A new panel is a reload or a new tab."""

import json

import pytest

import illusions
import widgets
from illusions import trickerion, trickery
from illusions.library import Shelf
from illusions.store import Store
from tests.helpers import NAMES, table
from tests.widgets.page import (
    arrive,
    do,
    download,
    enter,
    fill_in,
    let_bots_move,
    press,
    select,
    text,
    upload,
)
from widgets import EditionEditor, Sandbox, ScorePad
from widgets.trickerion import PlayPage as TrickerionPage
from widgets.trickery import PlayPage as TrickeryPage

EVERY_PLAY_PAGE = pytest.mark.parametrize(
    ("page", "rules"),
    [(widgets.PlayPage, illusions), (TrickeryPage, trickery), (TrickerionPage, trickerion)],
)


def deal(page, **form):
    press(page, "form", form)


def field(panel, name):
    return select(panel, f'[name="{name}"]')[0]["value"]


def on(game, moves):
    for _ in range(moves):
        game = game.play(game.bot_move())
    return game


# The Play pages


@EVERY_PLAY_PAGE
def test_a_half_played_game_is_listed_and_returns_to_the_table(page, rules):
    left = on(rules.deal(["Zoé", "Ben"], seed=1), 5)
    Store().add_game(left, {"Ben": "steady"})
    panel = page()
    do(panel, "new")
    assert "will be kept" in text(panel, "form")
    deal(panel, name0="Ada")
    do(panel, "new")
    assert text(panel, ".unfinished .entry").startswith("Zoé and Ben5 moves")
    do(panel, "resume")
    again = page()
    assert panel.game.dumps() == again.game.dumps() == left.dumps()
    assert select(again, '[data-do="pace"]')  # Ben is still a bot
    do(again, "new")
    assert text(again, ".unfinished .entry b") == "Ada and Ben"


def test_the_list_leaves_out_finished_games_and_giving_up_can_be_undone():
    for number in range(6):
        Store().add_game(table("AH", "KH").play_out(), {})
        Store().add_game(illusions.deal([f"Player{number}"]), {})
    panel = widgets.PlayPage()
    do(panel, "new")
    do(panel, "older")
    assert text(panel, ".entry b") == "Player4 Player3 Player2 Player1 Player0"
    do(panel, "give_up")
    assert "Player4" not in text(panel, ".unfinished")
    do(panel, "keep_game")
    assert text(panel, ".entry b").startswith("Player4")


def test_a_reload_keeps_the_last_trick_and_then_the_hands_score():
    panel = widgets.PlayPage()
    enter(panel, "rule", "hand_size", "1")
    enter(panel, "rule", "marking", "every")
    deal(panel, hands="3", seed="1")
    while not select(panel, '[data-do="go_on"]'):
        press(panel, '[data-after], [data-do="card"]')
    panel = widgets.PlayPage()
    assert text(panel, ".prompt") == "That was the last trick."
    do(panel, "go_on")
    panel = widgets.PlayPage()
    assert "Hand 1 is over" in text(panel, ".finale h2")
    do(panel, "go_on")
    assert text(widgets.PlayPage(), ".toolbar .label").startswith("Hand 2 of 3")


def test_a_reload_keeps_trickerions_report_on_the_week():
    game = trickerion.deal(["Ada", "Ben"], seed=1)
    while (after := on(game, 1)).board.turn < 2:
        game = after
    Store().add_game(game, dict.fromkeys(game.players, "steady"))
    do(TrickerionPage(), "bot")
    panel = TrickerionPage()
    assert text(panel, "dialog h2") == "The end of week 1"
    do(panel, "close")
    assert not select(TrickerionPage(), "dialog")


def test_a_reload_keeps_trickerys_pause_at_the_pass():
    game = on(trickery.deal(["Ada", "Ben"], seed=1), 1)
    Store().add_game(game, {"Ben": "steady"})
    let_bots_move(TrickeryPage())
    assert text(TrickeryPage(), ".prompt").startswith("The stacks pass")


@EVERY_PLAY_PAGE
def test_a_reload_keeps_the_bots_pace(page, rules):
    panel = page()
    deal(panel)
    do(panel, "pace")
    assert text(page(), '[data-do="pace"]') == "Bots: Fast"


@EVERY_PLAY_PAGE
def test_a_half_filled_form_outlasts_a_reload_and_a_look_at_the_game(page, rules):
    panel = page()
    deal(panel)
    do(panel, "new")
    fill_in(panel, name1="Zoé", seed="12")
    panel = page()
    assert (field(panel, "name1"), field(panel, "seed")) == ("Zoé", "12")
    do(panel, "back")
    panel = page()
    do(panel, "new")
    deal(panel)
    assert (panel.game.players[1], panel.game.seed) == ("Zoé", 12)
    panel = page()
    do(panel, "new")
    assert field(panel, "seed") == ""


def test_you_get_a_name_only_while_you_are_not_the_one_person():
    panel = widgets.PlayPage()
    fill_in(panel, seat1="person")
    assert field(panel, "name0") == "Ada"
    fill_in(panel, name0="Ada", seat1="steady")
    assert field(panel, "name0") == "You"
    fill_in(panel, name1="ada", seat1="person")
    assert field(panel, "name0") == "Ben"
    fill_in(panel, name0="Zoé")
    fill_in(panel, seat1="steady")
    assert field(panel, "name0") == "Zoé"


# Editions


def make_edition(name="Printed"):
    editor = EditionEditor()
    enter(editor, "choose", "", "new")
    enter(editor, "name", "", name)
    return editor


def edition_of(editor):
    return illusions.Edition.loads(download(editor))


def editions_on(panel):
    options = select(panel, '[data-set="edition"] option')
    return [option.text + "*" * option.has_attr("selected") for option in options[1:]]


@pytest.mark.parametrize("name", ["Printed", "Renamed"])
def test_a_new_deal_and_the_score_pad_take_an_edition_as_it_is_now(name):
    editor, play, pad = make_edition(), widgets.PlayPage(), ScorePad()
    for panel in (play, pad):
        enter(panel, "edition", "", "1")
    deal(play)
    enter(editor, "rename", 0, "Sawing")
    enter(editor, "name", "", name)
    assert "Sawing" not in text(widgets.PlayPage())  # the game in play keeps its own copy
    do(play, "new")
    assert editions_on(play) == editions_on(ScorePad()) == [f"{name}*"]
    assert "Sawing" in text(ScorePad(), ".ticks")
    deal(play)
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
    assert select(editor, f'.cover .bench[data-game="{game.kind}"]')


# The score pad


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
    assert text(pad, ".score thead td") == "Hand 1 in full"
    assert text(pad, ".item:first-child td b") == "5 0 0"


def test_a_score_pad_of_the_first_release_opens():
    counts = [[{"tricks": 2}, {}, {}, {}]] + [[{}] * 4] * 2
    keys = {"names": NAMES, "players": 3, "counts": counts, "hand": 0, "rules": {"hands": "1"}}
    Shelf("score pad").add("", json.dumps(keys | {"edition": illusions.Edition.house().write()}))
    assert total(ScorePad()) == "10 0 0"


# The sandbox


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
    assert select(box, ".bench")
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
