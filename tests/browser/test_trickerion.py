"""Trickerion in the browser: a week by clicks, and on to the final score."""

import pytest
from playwright.sync_api import expect

from illusions import trickerion
from illusions.store import Store
from tests.browser.player import answered, assert_accessible, key, next_press, overflow, tab_to
from tests.helpers import advance
from tests.magician import board_presses, next_choice

NAMES = ["You", "Ben", "Cleo", "Dev"]
BOTS = dict.fromkeys(NAMES[1:], "steady")
REPORT = 'dialog [data-do="close"].main'


def saved():
    return Store().latest_game("trickerion").game


def press(page, selector):
    if page.locator(selector).first.get_attribute("aria-pressed") != "true":
        answered(page, page.locator(selector).first.click)


def play_weeks(page, last, each=lambda game: None, press=press):
    """What the steady bot would do, until that week's report is up."""
    while (found := next_press(page, (REPORT, ".action-bar button"))) != "over":
        game = saved()
        if found != REPORT:
            each(game)
            for selector in board_presses(game, next_choice(game)):
                press(page, selector)
        elif game.over or game.board.turn > last:
            return
        else:
            press(page, REPORT)


def test_setup_and_a_whole_week_by_clicks(page, server):
    Store().add_game(trickerion.deal(NAMES, seed=3), BOTS)
    page.goto(server.page("trickerion-play.ipynb"))
    press(page, '[data-do="pace"]')
    looked_at = set()

    def look(game):
        stage = game.board.go.location if game.board.go else game.board.phase
        if stage not in looked_at:
            looked_at.add(stage)
            assert overflow(page) == [0, 0]
            assert_accessible(page)

    play_weeks(page, 1, look)
    assert {"magicians", "advertise", "assign", "place"} < looked_at
    expect(page.locator("dialog.paper")).to_contain_text("Wages")
    assert_accessible(page)
    page.reload()
    expect(page.locator(".toolbar")).to_contain_text("Week 2 of 7")


@pytest.mark.slow
def test_a_marker_by_keyboard_and_the_last_weeks_to_the_final_score(page, server):
    def backstage(game):
        setting_up = game.to_move == "You" and game.bot_move().startswith("set up")
        return game.board.turn >= 6 and setting_up

    game = advance(trickerion.deal(NAMES[:2], seed=3), backstage)
    Store().add_game(game, {"Ben": "steady"})
    page.goto(server.page("trickerion-play.ipynb"))
    press(page, '[data-do="pace"]')
    tab_to(page, ".slot-at.lit")
    for name in ("Enter", *"rrrr"):
        key(page, name)
    assert_accessible(page)
    key(page, "s")
    assert saved().moves[game.move_count].startswith("set up")
    play_weeks(page, 7)
    press(page, REPORT)
    expect(page.locator(".finale h2")).to_contain_text(saved().verdict)
    expect(page.locator(".victor b")).to_have_text(str(max(saved().totals.values())))
    assert_accessible(page)
