"""Trickerion in the browser: a week by clicks, and on to the final score."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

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


@pytest.mark.slow
def test_a_week_with_the_dark_alley_by_clicks(page, server):
    """The learner draws a card, lays another, and uses its effect under a Prophecy."""
    you = {"hand": "headhunter", "magician": "gentleman", "tricks": {"levitation": 0}}
    seats = {"You": you, **{name: {} for name in BOTS}}
    town = {"alley": {"prophecy": "Y08"}, "dice": {"inn-a": "x", "inn-b": "apprentice"}}
    Store().add_game(trickerion.set_up(seats, dark_alley=True, turn=2, seed=1, **town), BOTS)
    page.goto(server.page("trickerion-play.ipynb"))
    press(page, '[data-do="pace"]')

    def make(*moves):
        next_press(page, (".action-bar button",))
        for selector in board_presses(saved(), moves):
            press(page, selector)
            assert overflow(page) == [0, 0]
        assert_accessible(page)

    make("pass")
    make("assign magician alley", "assign apprentice1 headhunter", "done")
    next_press(page, (".action-bar button",))
    make(next(move for move in saved().legal_moves if move.startswith("place apprentice1")))
    make("use effect", "enhance", "hire engineer")
    expect(page.locator(".log")).to_contain_text("(Headhunter: 2 action points)")
    while saved().board.go and saved().to_move == "You":
        make("done")
    next_press(page, (".action-bar button",))
    make(next(move for move in saved().legal_moves if move.startswith("place magician")))
    make("draw theater")
    make(kept := saved().legal_moves[0])
    make("done")
    next_press(page, (REPORT,))
    expect(page.locator("dialog.paper")).to_contain_text("The new Prophecy is")
    me = saved().player("You")
    assert (me.hand, me.fame, "engineer" in me.team) == ((kept.split()[1],), 6, True)


@pytest.mark.slow
def test_the_player_aid_prints_on_one_page(page, server):
    page.goto(server.page("trickerion-aid.ipynb"))
    press(page, '[data-do="way"][data-value="alley"]')
    assert_accessible(page)
    for paper in ("A4", "Letter"):
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
        (sheet,) = PdfReader(BytesIO(page.pdf(format=paper, margin=margin))).pages
        assert "Fortune Telling" in sheet.extract_text() and "Print" not in sheet.extract_text()
