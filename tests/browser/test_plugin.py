"""Hearts, installed as its guide says, in the real app."""

import os
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.player import assert_accessible, click, next_press, overflow, play_by_clicks
from tests.browser.running import Server, uv
from tests.plugins import HEARTS

PRESSES = ("button.slot:not(.dim)",)


@pytest.mark.slow
def test_an_installed_game_is_found_from_the_home_page_and_played(page, monkeypatch, tmp_path):
    uv("pip", "install", "--python", sys.executable, "--no-deps", "--target", tmp_path, HEARTS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Server() as server:
        page.goto(server.url)
        page.get_by_role("link", name="Hearts").click()
        expect(page.locator(".poster h1")).to_have_text("Hearts")
        page.get_by_role("link", name="Play a game").click()
        page.get_by_text("Change the rules").click()
        page.get_by_label("Deal number").fill("1")
        click(page, '[type="submit"]')
        expect(page.locator(".card.is-H").first).to_have_css("color", "rgb(179, 32, 47)")
        click(page, '[data-do="pace"]')
        play_by_clicks(page, lambda: page.locator(".dim").count(), presses=PRESSES)
        page.reload()
        next_press(page, PRESSES)
        click(page, ".dim")
        expect(page.locator(".refusal")).to_contain_text("Rule")
        assert overflow(page) == [0, 0]
        assert_accessible(page)
        page.set_viewport_size({"width": 390, "height": 780})
        click(page, '[data-do="hint"]')
        expect(page.locator(".advice")).to_be_attached()
        assert overflow(page)[0] == 0
        page.goto("about:blank")
