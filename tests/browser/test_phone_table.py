"""At 390x700, all that a decision needs is in sight without scrolling."""

import pytest

import illusions
import widgets
from illusions.store import Store
from tests.browser.player import NEXT
from tests.widgets.page import let_bots_move, press, select

HEIGHT = 700
NEEDED = ".trick, .tray, .status, .hand .card, .controls .button, .marking .sheet"
LOWEST = """([drawings, needed]) => drawings.map((html) => {
    const panel = document.querySelector(".panel:has(.table)");
    panel.innerHTML = html;
    const parts = [...panel.querySelectorAll(needed)];
    return Math.max(...parts.map((part) => part.getBoundingClientRect().bottom + scrollY));
})"""


def decisions(players, seed):
    """The page at each press of a game in which every apprentice and illusion is used."""
    names = ["You", "Ben", "Cleo", "Dev"][:players]
    Store().add_game(illusions.deal(names, seed=seed), dict.fromkeys(names[1:], "steady"))
    with Store().transaction() as db:
        db.execute("DELETE FROM entries")  # or it would resume the last game
    table = widgets.PlayPage()
    selectors = [each.replace(":enabled", ":not([disabled])") for each in NEXT]
    while let_bots_move(table) or not table.game.over:
        if table.game.position.phase != "choose":  # two whole hands do not fit
            yield table.html
        press(table, next(each for each in selectors if select(table, each)))


@pytest.mark.slow
def test_each_press_of_a_game_has_its_cards_and_buttons_in_sight(page, server):
    drawings = [html for n in (1, 2, 3, 4) for seed in range(3) for html in decisions(n, seed)]
    Store().add_game(illusions.deal(["You", "Ben", "Cleo"], seed=1), {})
    page.set_viewport_size({"width": 390, "height": HEIGHT})
    page.goto(server.page("play.ipynb"))
    page.wait_for_selector(".table")
    bottoms = page.evaluate(LOWEST, [drawings, NEEDED])
    assert len(bottoms) > 500
    assert [round(bottom) for bottom in bottoms if bottom > HEIGHT] == []
