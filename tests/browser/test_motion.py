"""What moves, from where to where, and what it sounds like."""

import pytest
from playwright.sync_api import expect

import illusions
from illusions import trickerion, trickery
from illusions.store import Store
from tests.browser import test_trickerion, test_trickery
from tests.browser.player import answered, click, next_press, play_by_clicks
from tests.helpers import NAMES, table

pytestmark = pytest.mark.slow
PHONE = {"width": 390, "height": 700}

# Notes every animation, with the middle of its element at its start and at its end.
RECORDER = """
window.moves = [];
window.sounds = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    const { delay, duration } = animation.effect.getTiming();
    const at = (time) => {
        animation.currentTime = time;
        const { x, y, width, height } = this.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
    };
    const others = document.getAnimations().map((each) => [each, each.currentTime]);
    for (const [each] of others) each.currentTime = 9999; // it may ride on one of them
    const [end, start] = [at(delay + duration - 0.01), at(0)];
    for (const [each, time] of others) each.currentTime = time;
    const owner = this.closest("[data-card], [data-piece]");
    moves.push({
        start, end, duration,
        look: this.getAttribute("class"),
        name: owner?.dataset.card ?? owner?.dataset.piece ?? "",
        changes: animation.effect.getKeyframes().flatMap(Object.keys),
    });
    return animation;
};
const stop = AudioScheduledSourceNode.prototype.stop;
AudioScheduledSourceNode.prototype.stop = function (when) { sounds++; stop.call(this, when); };
"""
CHEAP = {"transform", "translate", "scale", "rotate", "opacity"}
TIMING = {"offset", "computedOffset", "easing", "composite"}


def sit_down(page, server, game, notebook="play.ipynb"):
    Store().add_game(game, dict.fromkeys(game.players[1:], "steady"))
    page.add_init_script(RECORDER)
    page.goto(server.page(notebook))
    page.wait_for_selector(".table")


def moves(page, look=""):
    found = page.evaluate("moves")
    assert {key for move in found for key in move["changes"]} - TIMING <= CHEAP
    return [move for move in found if look in (move["look"] or "").split() or not look]


def box_of(page, selector):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    return page.locator(selector).last.bounding_box()


def within(point, box):
    return (
        0 <= point["x"] - box["x"] <= box["width"] and 0 <= point["y"] - box["y"] <= box["height"]
    )


def one_to_lose():
    ada = {"hand": "JH 2C", "marked": {"spotlight": "dove chains"}, "apprentices": 1}
    return table(ada, "AH 3C", "4H 5C")


def test_a_trick_is_told_by_what_moves_where(page, server):
    sit_down(page, server, one_to_lose())
    assert [move["name"] for move in moves(page, "card")] == ["JH", "2C"]  # dealt
    click(page, '.hand [data-card="JH"]')
    click(page, '[data-do="add"][data-value="1"]')
    held, reserve = box_of(page, '.hand [data-card="JH"] svg'), box_of(page, ".mine .reserve")
    click(page, '[data-do="play"]')
    next_press(page)

    mine, bens, _ = moves(page, "slot")
    assert within(mine["start"], held) and mine["duration"] == 200
    assert within(mine["end"], box_of(page, '.trick [data-card="JH"]'))
    assert within(bens["start"], box_of(page, '[data-seat="1"]'))
    assert [within(m["start"], reserve) for m in moves(page) if m["name"] == "JH +0"] == [True]
    assert len(moves(page, "figure")) == 2  # each loser takes an apprentice

    click(page, '[data-value="mark wand spotlight"]')
    (prop,) = moves(page, "box")
    assert within(prop["start"], box_of(page, '.trick [data-card="JH"]'))
    assert within(prop["end"], box_of(page, ".illusion.ready .boxes"))
    assert [move["name"] for move in moves(page, "glow")] == ["spotlight"]

    click(page, ".sheet .usable")
    next_press(page)
    assert "uses Steal the Spotlight" in page.locator(".caption").inner_text()
    assert within(moves(page, "takes-lead")[0]["start"], box_of(page, '.trick [data-card="AH"]'))

    click(page, '.hand [data-card="2C"]')
    click(page, '[data-do="play"]')
    piles = (".pile.lost", '[data-spot="won 1"]', '[data-spot="lost 2"]')
    for card, pile in zip(moves(page, "flying"), piles, strict=True):
        assert within(card["end"], box_of(page, pile))

    play_by_clicks(page)
    counted = {move["name"] for move in moves(page, "earner")}
    assert {"earns AH", "earns spotlight", "earns JH"} <= counted
    expect(page.locator(".flying")).to_have_count(0)


def test_a_press_counts_while_the_cards_are_still_in_the_air(page, server):
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    sit_down(page, server, table("AH KH QH", "2H 3H 4H", marking="every"))
    play_by_clicks(page)
    assert page.evaluate("document.getAnimations().length") > 5
    assert Store().latest_game("prestige").game.over


def test_nothing_moves_for_those_who_asked_for_less_motion(page, server):
    page.emulate_media(reduced_motion="reduce")
    sit_down(page, server, one_to_lose())
    play_by_clicks(page)
    assert moves(page) == []
    expect(page.locator(".earner").first).to_be_visible()


@pytest.mark.parametrize("page", [{"has_touch": True}], indirect=True, ids=["touch"])
def test_a_card_is_played_by_dragging_it_up_and_comes_back_if_it_may_not_be(page, server):
    page.set_viewport_size(PHONE)
    sit_down(page, server, table("JH 2C 5D", "AH 3C 6D", leader="Ben").play("AH"))
    touch = page.context.new_cdp_session(page)

    def drag(card, right, up):
        box = box_of(page, f'.hand [data-card="{card}"]')
        for kind, part in (("Start", 0), ("Move", 0.3), ("Move", 1)):
            point = {"x": box["x"] + 20 + right * part, "y": box["y"] + 40 - up * part}
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    home = box_of(page, '.hand [data-card="2C"] svg')
    answered(page, lambda: drag("2C", 0, 150))
    expect(page.locator(".refusal")).to_contain_text("you must follow suit")
    assert box_of(page, '.hand [data-card="2C"] svg')["x"] == home["x"]
    drag("JH", 80, 0)  # along the hand, which plays nothing
    answered(page, lambda: drag("JH", 0, 150))
    assert Store().latest_game("prestige").game.moves == ["AH", "JH"]
    assert page.evaluate("scrollY") == 0


def test_sound_is_made_until_it_is_muted_and_that_is_remembered(page, server):
    sit_down(page, server, illusions.deal(NAMES, seed=7))
    switch = page.get_by_role("button", name="Sound")
    expect(switch).to_have_attribute("aria-pressed", "true")
    play_by_clicks(page, until=lambda: page.evaluate("sounds"))
    assert not Store().latest_game("prestige").game.over
    switch.click()
    page.reload()
    expect(switch).to_have_attribute("aria-pressed", "false")
    play_by_clicks(page, until=lambda: len(moves(page, "slot")) > 2)
    assert page.evaluate("sounds") == 0


def test_faerie_trickery_deals_swaps_passes_and_collects(page, server):
    sit_down(page, server, trickery.deal(NAMES[:3], seed=3), "trickery-play.ipynb")
    assert len(moves(page, "card")) == 3
    click(page, '.stacker [data-value="0"]')
    click(page, '.stacker [data-value="2"]')
    assert len(moves(page, "card")) == 5
    play_by_clicks(page, until=lambda: moves(page, "collected"), presses=test_trickery.NEXT)
    assert len(moves(page, "stack")) == len(moves(page, "collected")) == 3


def test_trickerion_sends_its_characters_out_and_counts_their_pay(page, server):
    game = trickerion.deal(["You", "Ben"], seed=3)
    while game.board.phase != "place":
        game = game.play(game.bot_move())
    sit_down(page, server, game, "trickerion-play.ipynb")
    test_trickerion.play_weeks(page, 1)
    assert moves(page, "disc")
    assert any("coins" in move["name"] for move in moves(page))
