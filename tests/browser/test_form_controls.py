"""A redrawn menu shows what the kernel holds, whatever the browser last had in it."""

import re

import pytest
from playwright.sync_api import expect

from illusions import Study, trickerion
from tests.browser.player import answered, assert_accessible

pytestmark = pytest.mark.slow

SHOWN = "(menu) => menu.selectedOptions[0].text"
CUT_OFF = """(menus) => menus.filter((menu) => {
    const copy = menu.cloneNode();
    copy.append(menu.selectedOptions[0].cloneNode(true));
    copy.style.cssText = "position: absolute; width: auto";
    menu.after(copy);
    const needed = copy.offsetWidth;
    copy.remove();
    return needed > menu.offsetWidth;
}).map((menu) => menu.selectedOptions[0].text)"""


def test_the_menus_of_trickerions_editor_show_what_is_held_and_all_of_it(page, server):
    ada = {
        "team": "manager assistant apprentice1",
        "tricks": {"mind-reading": 1, "walled": 1, "window-to-the-otherworld": 1},
        "components": {"cog": 2},
        **{"manager": "cog", "lodger": "apprentice1"},
    }
    game = trickerion.set_up({"Ada": ada, "Ben": {}}, theater=[{"card": "R02"}])

    def menu(action, key):
        return page.locator(f'[data-set="{action}"][data-value="{key}"]')

    def choose(action, key, value):
        answered(page, lambda: menu(action, key).select_option(value))

    def press(name):
        answered(page, page.get_by_role("button", name=name, exact=True).last.click)

    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(server.page(Study(game).link()))
    expect(page.locator(".held-tricks")).to_contain_text("Window to the Otherworld")
    press("Edit position")
    # A browser ignores the `selected` attribute of an option that has once been chosen by hand.
    choose("trick", "0 0", "")
    choose("trick", "0 0", "levitation")
    choose("trick", "0 1", "levitation")
    assert menu("trick", "0 0").evaluate(SHOWN) == "Empty"
    assert page.locator("dialog select").evaluate_all(CUT_OFF) == []
    assert_accessible(page)

    press("Theater")
    for trick, name in (("levitation", "Levitation"), ("window-to-the-otherworld", "Window")):
        choose("marker", "0 A2", trick)
        assert menu("marker", "0 A2").evaluate(SHOWN).startswith(name)
        expect(page.locator("dialog .at-A2")).to_have_attribute("title", re.compile(name))
    choose("corner", "0 A2", "right")
    choose("card", 0, "R01")  # which has no circle to the right of A2
    assert menu("corner", "0 A2").evaluate(SHOWN) == "Up"
    assert menu("marker", "0 A2").evaluate(SHOWN).startswith("Window")
    choose("marker", "0 A1", "levitation")
    assert page.locator("dialog select").evaluate_all(CUT_OFF) == []
    assert_accessible(page)
