import sys

import pytest
from playwright.sync_api import expect

from illusions.store import Store
from tests.browser.player import click, play_by_clicks
from tests.browser.running import Server, alive


def run_notebook(page, server, name):
    address, _, token = server.url.partition("?")
    page.goto(f"{address.split('/lab')[0]}/lab/tree/{name}?{token}&reset")
    expect(page.get_by_text("| Idle")).to_be_visible(timeout=90_000)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    page.wait_for_selector(".il .body")


@pytest.mark.slow
def test_a_trick_in_jupyterlab(page, home):
    # Lab saves as it goes, so it must work on a copy and not on the checkout's notebooks.
    as_installed = (
        "import sys; from illusions import shipped; from illusions.app import cli;"
        "shipped._PACKAGED, shipped._CHECKOUT = shipped._CHECKOUT, None; sys.exit(cli.main())"
    )
    with Server("lab", command=(sys.executable, "-c", as_installed)) as server:
        run_notebook(page, server, "play.ipynb")
        click(page, '[type="submit"]')
        play_by_clicks(page, until=page.get_by_text("Trick 2", exact=True).count)
        assert len(Store().latest_game("prestige").game.tricks) == 1
        cells = page.locator(".jp-Cell").count()
        page.locator('[data-do="pace"]').focus()
        for shortcut_of_labs in ("ArrowDown", "x", "b"):
            page.keyboard.press(shortcut_of_labs)
        click(page, '[data-do="pace"]')
        assert page.locator(".jp-Cell").count() == cells
        assert page.locator(".jp-Cell.jp-mod-active .il.panel").count() == 1
        assert (home / "notebooks/play.ipynb").exists()
        assert page.errors == []
        assert not page.get_by_text("Jupyter news").count()

        run_notebook(page, server, "04-props.ipynb")
        while not page.locator(".example [data-onward]").count():
            click(page, ".example .main")
        page.locator(".example [data-onward]").click()
        expect(page.get_by_text("You cannot beat this ace").last).to_be_in_viewport()
        picker, sheet = (page.locator(".widget-hbox .il-widget").nth(n) for n in (1, 2))
        for press in ('[data-value="7S"]', '[data-do="play"]'):
            picker.locator(press).click()
        sheet.locator('[data-value="mark hat misdirection"]').click()
        expect(sheet.locator(".ready .name")).to_have_text("Misdirection")
        left, right = picker.bounding_box(), sheet.bounding_box()
        assert left["width"] > 340 and right["width"] > 340 and right["x"] > left["x"] + 340
        page.locator(".lead-on button").click()
        expect(page.locator(".quiz .question")).to_be_in_viewport()
        expect(page.locator('.quiz [data-do="check"]')).to_be_in_viewport()
        assert page.errors == []

        kernels = server.kernels()
        page.goto("about:blank")
        assert server.interrupt() == 0
        assert kernels
        assert not any(map(alive, kernels))
