"""The Play pages lose nothing. Here a new panel stands for a reload or a second tab."""

import pytest

import illusions
import widgets
from illusions import trickerion, trickery
from illusions.store import Store
from tests.helpers import table
from tests.widgets.page import (
    do,
    enter,
    fill_in,
    let_bots_move,
    press,
    select,
    text,
)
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


@EVERY_PLAY_PAGE
def test_a_half_played_game_is_listed_and_returns_to_the_table(page, rules):
    left = on(rules.deal(["Zoé", "Ben"], seed=1), 5)
    Store().add_game(left, {"Ben": "steady"})
    panel = page()
    do(panel, "new")
    assert "will be kept" in text(panel, "form")
    deal(panel, name0="Ada")
    do(panel, "new")
    assert text(panel, ".unfinished li").startswith("Zoé and Ben5 moves")
    do(panel, "resume")
    again = page()
    assert panel.game.dumps() == again.game.dumps() == left.dumps()
    assert select(again, '[data-do="pace"]')  # Ben is still a bot
    do(again, "new")
    assert text(again, ".unfinished b") == "Ada and Ben"


def test_the_list_leaves_out_finished_games_and_giving_up_can_be_undone():
    for number in range(6):
        Store().add_game(table("AH", "KH").play_out(), {})
        Store().add_game(illusions.deal([f"Player{number}"]), {})
    panel = widgets.PlayPage()
    do(panel, "new")
    do(panel, "older")
    assert text(panel, ".unfinished b") == "Player4 Player3 Player2 Player1 Player0"
    do(panel, "give_up")
    assert "Player4" not in text(panel, ".unfinished")
    do(panel, "keep_game")
    assert text(panel, ".unfinished b").startswith("Player4")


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
    assert "Round 1 is over" in text(panel, ".finale h2")
    do(panel, "go_on")
    assert text(widgets.PlayPage(), ".toolbar .label").startswith("Round 2 of 3")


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
    assert text(page(), '[data-do="pace"]') == "Bot speed: Fast"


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


def test_a_tab_in_which_nothing_was_typed_leaves_anothers_form():
    deal(widgets.PlayPage())
    one, other = widgets.PlayPage(), widgets.PlayPage()
    for panel in (one, other):
        do(panel, "new")
    fill_in(one, name1="Zoé")
    do(other, "back")
    assert field(widgets.PlayPage(), "name1") == "Zoé"


def test_a_move_is_drawn_first_and_saved_before_the_next_press():
    Store().add_game(illusions.deal(["You", "Ben", "Cleo"], seed=7), {})
    page, saved_when_drawn = widgets.PlayPage(), []
    do(page, "lift")
    press(page, ".hand button")
    page.observe(lambda _: saved_when_drawn.append(Store().latest_game("prestige")), "html")
    do(page, "play")
    assert [each.game.moves for each in saved_when_drawn] == [[]]
    assert Store().latest_game("prestige").game.moves == page.game.moves != []
