"""The coach's polling, in a real page."""

import pytest
from playwright.sync_api import expect

import illusions
from illusions.store import Store
from tests.browser.player import assert_accessible, overflow, play_by_clicks
from tests.browser.test_sandbox import press
from tests.helpers import NAMES


@pytest.mark.slow
def test_a_hint_a_game_against_master_and_its_review(page, server):
    Store().add_game(illusions.deal(NAMES, seed=2, hand_size=3), dict.fromkeys(NAMES[1:], "master"))
    page.goto(server.page("play.ipynb"))
    for name in ("Bot speed: Normal", "Hint", "Where to look", "Show the values"):
        press(page, name)
    expect(page.locator(".hand .worth")).to_have_count(3)
    assert_accessible(page)
    assert overflow(page) == [0, 0]
    play_by_clicks(page)
    press(page, "Review my play")
    expect(page.locator(".margin-chart")).to_be_visible()
    assert_accessible(page)

    page.goto(server.page("lab.ipynb"))
    page.get_by_label("Aces").select_option("low")
    press(page, "Play the games")
    expect(page.locator(".key.changed")).to_have_text("Aces: low")
    assert_accessible(page)
