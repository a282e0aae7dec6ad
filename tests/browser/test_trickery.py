"""A whole game of Faerie Trickery, by dragging, tapping and keys."""

from playwright.sync_api import expect

from illusions import trickery
from illusions.store import Store
from tests.browser.player import answered, assert_accessible, click, key, overflow, play_by_clicks

NAMES = ["You", "Ben", "Cleo", "Dev", "Eli"]
GAPS = ("\xa0", r"\xc2\xa0", r"\u00a0", r"\\u00a0")  # a no-break space, however it is sent
NEXT = ('[data-do="go_on"]', '[data-do="stack"]', '[data-value="keep"]')


def saved():
    return Store().latest_game("trickery").game


def test_a_whole_game_and_nothing_under_a_kept_card_reaches_the_browser(page, server):
    game = trickery.deal(NAMES, seed=3)
    first, second, third = game.view("You").round.hand
    Store().add_game(game, dict.fromkeys(NAMES[1:], "steady"))
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(str(f))))
    page.goto(server.page("trickery-play.ipynb"))
    click(page, '[data-do="pace"]')
    cards = page.locator(".stacker button")
    answered(page, lambda: cards.nth(0).drag_to(cards.nth(2)))
    click(page, '.stacker [data-value="0"]')
    click(page, '.stacker [data-value="1"]')
    for name in "23p":
        key(page, name)
    assert saved().moves[0] == f"stack {second} {first} {third}"
    checked = set()

    def look():
        now = saved().position.rounds[0]
        if now.places[0] == 0 and "Round 1" in page.locator(".toolbar").text_content():
            known = {*now.hands[0], *(now.kept(seat) for seat in range(len(NAMES)))}
            for card in set(now.received(0)[1:]) - known:
                spellings = card, *(f"{card.family}{gap}{card.value}" for gap in GAPS)
                assert not any(each in frame for frame in frames for each in spellings)
                checked.add(card)
            assert any(f"{first.family}{gap}{first.value}" in "".join(frames) for gap in GAPS)
            assert_accessible(page)
        assert overflow(page) == [0, 0]

    play_by_clicks(page, each=look, presses=NEXT)
    assert checked and saved().over
    expect(page.locator(".finale h2")).to_contain_text(saved().verdict)
    click(page, '[data-value="underneath"]')
    assert_accessible(page)
    click(page, '[data-do="branch"]')
    click(page, '.cover [data-value="dismiss"]')
    expect(page.locator(".cover .lines button")).to_have_count(2)
