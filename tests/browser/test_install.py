"""The app, installed outside the checkout."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.player import click
from tests.browser.running import Server, uv
from tests.helpers import ROOT


def wheel(folder):
    uv("build", ROOT, "--out-dir", folder)  # by way of the source distribution
    return next(folder.glob("*.whl"))


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_the_installed_app_has_its_notebooks_template_and_assets(page, source, tmp_path, home):
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, source(tmp_path / "dist"))
    command = [venv / "bin/illusions"]
    with Server(command=command) as server:
        page.goto(server.url)
        page.get_by_role("link", name="Play a game").click()
        click(page, '[type="submit"]')
        expect(page.locator(".hand .card")).to_have_count(13)
        expect(page.locator(".hand .stock").first).to_have_css("fill", "rgb(251, 244, 226)")
        expect(page.locator("#navigation")).to_be_visible()
        page.goto("about:blank")

    mine = home / "notebooks/play.ipynb"
    with Server("lab", command=command):
        assert {path.name for path in mine.parent.glob("*.ipynb")} == {
            path.name for path in (ROOT / "notebooks").glob("*.ipynb")
        }
    mine.write_text("my own edits")
    with Server("lab", command=command):
        assert mine.read_text() == "my own edits"
