import pytest
from playwright.sync_api import expect

import illusions
from illusions import trickerion
from illusions.store import Store
from tests.browser.player import MORE, answered, assert_accessible, click, key, overflow

pytestmark = pytest.mark.slow
BOTS = {"Ben": "steady", "Cleo": "steady"}


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 390, "height": 700})
    return page


def test_a_second_person_practises_their_own_mistake_on_a_phone(phone, server):
    phone.goto(server.url)
    phone.get_by_role("button", name="Add a person").click()
    phone.get_by_label("Name of a new person").fill("Dev")
    assert_accessible(phone)
    key(phone, "Enter")
    expect(phone.locator(".playing")).to_contain_text("Playing as Dev")
    game = illusions.deal(["You", *BOTS], seed=2).play_out(["random", "steady", "steady"])
    Store(owner=-1).add_game(game, BOTS)
    phone.goto(server.page("play.ipynb"))
    phone.get_by_role("button", name="Practise them").click()
    phone.wait_for_selector('[data-do="show_answer"]')
    for name, verdict in (("queen of clubs", "Not quite"), ("4 of hearts", "Right")):
        for _ in range(2):
            answered(phone, phone.locator(".cover .hand").get_by_role("button", name=name).click)
        expect(phone.locator(".cover .verdict")).to_contain_text(verdict)
        expect(phone.locator(".cover .verdict")).to_be_in_viewport()
    assert_accessible(phone)
    phone.goto(server.page("practice.ipynb"))
    expect(phone.locator(".own-mistakes")).to_contain_text("Two costly decisions")


def test_the_toolbar_is_one_row_and_a_piece_explains_itself_at_a_touch(phone, server):
    game = trickerion.deal(["You", *BOTS], seed=3)
    while not (game.to_move == "You" and game.board.phase == "advertise"):
        game = game.play(game.bot_move())
    Store().add_game(game, BOTS)
    phone.goto(server.page("trickerion-play.ipynb"))
    assert phone.locator(".toolbar").bounding_box()["height"] < 50
    assert overflow(phone)[0] == 0
    phone.locator(".at-downtown .spot").first.click()
    expect(phone.locator(".bubble")).to_contain_text("+2 action points")
    click(phone, MORE)
    answered(phone, lambda: phone.mouse.click(40, 400))  # beside the menu
    expect(phone.locator(".more-tools")).to_be_hidden()
    click(phone, MORE)
    phone.get_by_role("button", name="Symbols").click()
    expect(phone.get_by_role("dialog")).to_contain_text("Your score")
    assert_accessible(phone)
