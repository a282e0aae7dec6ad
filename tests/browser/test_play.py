from functools import partial

import pytest
from playwright.sync_api import expect

import illusions
from illusions.store import Store
from tests.browser.player import (
    MORE,
    answered,
    assert_accessible,
    click,
    hurry_the_bots,
    key,
    next_press,
    overflow,
    play_by_clicks,
    tab_to,
)
from tests.helpers import NAMES, advance


def assert_final_score(page, hands=1):
    game = Store().latest_game("prestige").game
    assert game.over
    assert len(game.scores) == hands
    expect(page.locator(".finale h2")).to_contain_text(game.verdict)
    assert page.locator(".score .total b").all_inner_texts() == list(map(str, game.totals.values()))
    return game


@pytest.mark.parametrize(
    "players", [4, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))]
)
def test_a_whole_game_by_clicks(page, server, players):
    page.goto(server.url)
    page.get_by_role("link", name="Play a game").click()
    page.get_by_role("radio", name=str(players), exact=True).check()
    expect(page.locator(".seat-row")).to_have_count(players)
    if players == 3:
        page.get_by_label("Who plays seat 2").select_option("person")
    page.get_by_text("Change the rules").click()
    page.get_by_label("Deal number").fill("7")
    answered(page, page.get_by_role("button", name="Deal the cards").click)
    if players > 1:
        click(page, '[data-do="pace"]')

    def fits():
        assert overflow(page) == [0, 0]

    play_by_clicks(page, each=fits)
    fits()
    game = assert_final_score(page)
    assert (len(game.players), len(game.tricks), game.seed) == (players, 13, 7)
    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".board")).to_be_visible()
    assert not Store().latest_game("prestige").game.over


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(page, server):
    page.goto(server.page("play.ipynb"))
    page.wait_for_selector("form")
    tab_to(page, '[type="submit"]')
    key(page, "Enter")
    tab_to(page, '[data-do="pace"]')
    key(page, "Enter")
    tab_to(page, ".hand button")
    page.keyboard.press("ArrowRight")
    second = page.locator(".hand button").nth(1)
    expect(second).to_be_focused()
    while next_press(page) != "over":
        # The focus must already be on something worth pressing.
        assert page.evaluate("document.activeElement.matches('button:not(.dim, .quiet)')")
        if page.locator('[data-value="1"][aria-disabled="false"]').count():
            key(page, "+")
        key(page, "Enter")
    game = assert_final_score(page)
    assert any(moment.last_mover == "You" and "+" in moment.last_move for moment in game.history)


@pytest.mark.slow
@pytest.mark.parametrize("page", [{"has_touch": True}], indirect=True, ids=["touch"])
def test_three_short_hands_by_touch_on_a_phone(page, server):
    Store().add_game(
        illusions.deal(NAMES, seed=3, hands=3, hand_size=2), dict.fromkeys(NAMES[1:], "steady")
    )
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(server.page("play.ipynb"))
    hurry_the_bots(page)
    while (selector := next_press(page)) != "over":
        assert overflow(page)[0] == 0
        answered(page, partial(page.locator(selector).first.tap, position={"x": 12, "y": 14}))
    assert_final_score(page, hands=3)


@pytest.mark.slow
@pytest.mark.parametrize(("scheme", "width"), [("light", 1366), ("dark", 390)])
def test_axe_finds_nothing_serious_at_the_table(page, server, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(server.page("play.ipynb"))
    page.get_by_text("Change the rules").click()
    assert_accessible(page)
    game = advance(
        illusions.deal(NAMES, seed=7), lambda g: len(g.tricks) == 11 and g.to_move == "Ada"
    )
    Store().add_game(game, dict.fromkeys(NAMES[2:], "steady"))
    page.reload()
    hurry_the_bots(page)
    for opener in (
        '.toolbar [data-do="rules"]',
        '[data-value="score"]',
        '[data-value="log"]',
        ".seat",
    ):
        in_the_menu = not page.locator(opener).first.is_visible()
        if in_the_menu:
            click(page, MORE)
        click(page, opener)
        assert_accessible(page)
        key(page, "Escape")
        expect(page.locator(MORE if in_the_menu else opener).first).to_be_focused()
    checked = set()

    def check_each_kind_of_moment():
        if (kind := next_press(page)) not in checked:
            checked.add(kind)
            assert_accessible(page)

    play_by_clicks(page, each=check_each_kind_of_moment)
    assert_accessible(page)
    assert len(checked) >= 4


@pytest.mark.slow
def test_a_gliding_card_does_not_take_a_press_meant_for_what_is_under_it(page, server):
    Store().add_game(illusions.deal(NAMES, seed=7), dict.fromkeys(NAMES[1:], "steady"))
    page.goto(server.page("play.ipynb"))
    page.wait_for_selector(".hand")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    play_by_clicks(page, until=lambda: page.locator(".flying").count())
    takes_presses = page.locator(".flying, .trick .slot:not(.empty)").evaluate_all(
        """(cards) => cards.map((card) => {
            const { x, y, width, height } = card.getBoundingClientRect();
            return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        })"""
    )
    assert set(takes_presses) == {False}
