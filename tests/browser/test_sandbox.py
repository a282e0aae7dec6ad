"""The sandbox from end to end, and the way into it and back."""

import pytest
from playwright.sync_api import expect

import illusions
from illusions.store import Store
from tests.browser.player import answered, assert_accessible, click, key, overflow
from tests.helpers import NAMES


def press(page, name):
    answered(page, page.get_by_role("button", name=name, exact=True).last.click)


def fill(page, label, typed):
    answered(page, lambda: page.get_by_label(label, exact=True).fill(typed))


def play(page, card):
    for _ in range(2):
        click(page, f'.at-hand [data-card="{card}"]')


@pytest.mark.slow
def test_edit_branch_compare_download_upload_and_reload(page, server, tmp_path):
    page.goto(server.page("sandbox.ipynb"))
    press(page, "Open")
    press(page, "An empty table")
    page.get_by_label("Ada's hand", exact=True).press_sequentially("a♥, 3h")
    expect(page.locator(".defects")).to_contain_text("Ada has two cards")
    press(page, "2 of spades")
    expect(page.get_by_label("Ada's hand", exact=True)).to_have_value("2S 3H AH")
    fill(page, "Ben's hand", "KH")
    page.get_by_label("Conditions").fill("Cleo has no hearts\nCleo has no jokers")
    press(page, "Deal the rest at random")
    assert_accessible(page)
    press(page, "Play from here")

    play(page, "AH")
    press(page, "Let bots finish")
    key(page, "Home")
    key(page, "ArrowRight")
    key(page, "ArrowLeft")
    play(page, "3H")
    fill(page, "Name of this line", "Low <b>first</b>")
    fill(page, "Comment on this move", "Почему нет?")
    assert overflow(page) == [0, 0]
    press(page, "Compare lines")
    press(page, "Let bots finish both")
    expect(page.locator("dialog .gist")).to_contain_text("Trick 1 is the first to differ")
    assert_accessible(page)
    key(page, "Escape")

    press(page, "Share")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    download.value.save_as(file := tmp_path / "mine.toml")
    link = page.get_by_label("Link", exact=True).input_value()
    assert [line.name for line in illusions.load_study(file).lines] == ["", "Low <b>first</b>"]
    key(page, "Escape")

    def expect_the_study():
        expect(page.locator(".lines button")).to_have_text(["Main line", "Low <b>first</b>"])
        expect(page.locator(".side textarea")).to_have_value("Почему нет?")

    page.get_by_role("button", name="Delete").dblclick(delay=150)
    press(page, "Undo delete")
    expect(page.locator(".lines button")).to_have_count(2)

    def open_another():
        press(page, "Open")
        press(page, "A game for 4")
        expect(page.locator(".diagram")).to_have_count(4)

    open_another()
    press(page, "Open")
    (broken := tmp_path / "broken.toml").write_bytes(file.read_bytes()[:200])
    page.locator("[data-upload]").set_input_files(broken)
    expect(page.locator("dialog .notice")).to_contain_text("broken.toml")
    page.locator("[data-upload]").set_input_files(file)
    expect_the_study()
    page.reload()
    expect_the_study()
    open_another()
    for delivered in (link, link.replace("#", "%23")):
        page.goto("about:blank")
        page.goto(delivered)
        expect_the_study()
        assert page.url == server.page("sandbox.ipynb")
        open_another()


@pytest.mark.slow
def test_what_if_covers_the_table_holds_its_bots_and_leads_back(page, server):
    game = illusions.deal(NAMES, seed=1)
    Store().add_game(game, dict.fromkeys(NAMES[1:], "steady"))
    page.goto(server.page("play.ipynb"))
    press(page, "What if?")
    play(page, game.legal_moves[0])
    expect(page.locator(".cover .move-list .chip")).to_have_count(4)
    assert_accessible(page)
    press(page, "Share")
    key(page, "Escape")
    expect(page.get_by_role("button", name="Share")).to_be_focused()
    key(page, "Escape")
    expect(page.locator(".cover")).to_have_count(0)
    expect(page.get_by_role("button", name="What if?")).to_be_focused()
    press(page, "What if?")
    expect(page.locator(".cover .move-list .chip")).to_have_count(4)
    page.go_back()
    expect(page.locator(".cover")).to_have_count(0)
    assert Store().latest_game("prestige").game.move_count == 0
