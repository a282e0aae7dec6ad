"""On a phone, someone enters their box by clicks, takes lesson 5 with it and plays a game."""

import pytest
from playwright.sync_api import expect

from illusions.prestige.course.box import teaching
from illusions.prestige.course.syllabus import LESSONS
from illusions.store import Store
from tests.browser.player import (
    answered,
    assert_accessible,
    click,
    hurry_the_bots,
    overflow,
    play_by_clicks,
)
from tests.browser.test_sandbox import fill, press
from tests.learner import presses
from widgets import my_box


def build(page, place, name, menus):
    fill(page, f"Name of illusion {place}", name)
    card = page.get_by_role("group", name=name, exact=True)
    for label, choice in menus.items():
        menu = card.get_by_role("combobox", name=label).first
        answered(page, lambda: menu.select_option(label=choice))  # noqa: B023
    return card


@pytest.mark.slow
def test_an_edition_by_clicks_lesson_five_and_a_game(page, server):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto(server.page("editions.ipynb"))
    fill(page, "Name of prop 1", "Top hat")
    press(page, "Add a prop")
    words = {"Effect": "Build it from a few words"}
    limbo = build(page, 1, "Limbo", words | {"What it does": "The lowest card wins"})
    expect(limbo).to_contain_text("The lowest card of the suit led wins this trick.")
    trade = {"When": "Before playing", "What it does": "Trade a card with a rival"}
    build(page, 2, "Barter", words | trade)
    jig = build(page, 3, "Jig", {"Effect": "Carry it out by hand"})
    answered(page, lambda: jig.get_by_label("What the sheet says").fill("Dance."))
    press(page, "Add cup to the 2 of spades")
    press(page, "Make this my box")
    expect(page.get_by_role("button", name="✓ My box")).to_be_visible()
    assert overflow(page)[0] == 0
    assert_accessible(page)
    assert "cup" in my_box().props_on("2S")

    page.goto(server.page("05-illusions.ipynb"))
    expect(page.locator(".example")).to_contain_text("Limbo, with a card")
    for drill in LESSONS[4].drills:
        with teaching(my_box()):
            exercise = drill.generate(LESSONS[4].number)
        expect(page.locator(".quiz")).to_contain_text(exercise.question)
        for selector in presses(exercise, exercise.solution()):
            click(page, selector)
        click(page, '.quiz [data-do="next"]')
    expect(page.locator(".bravo")).to_be_visible()

    page.goto(server.page("play.ipynb"))
    press(page, "Deal the cards")
    hurry_the_bots(page)
    play_by_clicks(page)
    game = Store().latest_game("prestige").game
    assert (game.over, game.edition) == (True, my_box())
