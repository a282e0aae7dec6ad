"""A game to interrupt, and what its page must and must not show afterwards."""

from playwright.sync_api import expect

import illusions
from illusions.store import Store
from tests.browser.player import play_by_clicks

# Notes any of Jupyter's own words that a person could see, however briefly.
_WATCH = """setInterval(() => {
    const jargon = /Error displaying|model not found|PlayPage\\(|--debug|Traceback|Voil[aà]|Javascript Error|ernel/;
    const found = document.body?.innerText.match(jargon);
    if (found) console.warn("jargon: " + found.input);
}, 100)"""  # noqa: E501


def watch_for_jargon(page):
    seen = []
    page.add_init_script(_WATCH)
    page.on("console", lambda line: line.text.startswith("jargon: ") and seen.append(line.text))
    return seen


def deal_solo():
    Store().add_game(illusions.deal(["Ada"], seed=2).play("keep first"), {})


def cards_saved():
    return len(Store().latest_game("prestige").game.hands["Ada"])


def assert_it_plays(page, seconds=60):
    """The saved hand is on the page, and a card that is played reaches the store."""
    held = cards_saved()
    expect(page.locator(".hand .slot:not(.gap)")).to_have_count(held, timeout=seconds * 1000)
    expect(page.locator("#offline")).to_be_hidden(timeout=seconds * 1000)
    play_by_clicks(page, until=lambda: cards_saved() < held)
    expect(page.locator(".hand .slot:not(.gap)")).to_have_count(held - 1)
    assert cards_saved() == held - 1
