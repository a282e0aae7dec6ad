"""The server's life: reloads, Ctrl-C, and what it refuses to serve."""

import re
import urllib.error
import urllib.request

import nbformat
import pytest
from playwright.sync_api import expect

import illusions
from illusions.store import Store
from tests.browser.player import assert_accessible, click, overflow
from tests.browser.running import alive, eventually
from tests.helpers import ROOT

pytestmark = pytest.mark.slow


def start_solo(page, server):
    Store().add_game(illusions.deal(["Ada"], seed=2).play("keep first"), {})
    page.goto(server.page("play.ipynb"))
    click(page, ".hand button:enabled")
    click(page, '[data-do="play"]')
    expect(page.locator(".hand .slot:not(.gap)")).to_have_count(12)


def test_reloads_resume_the_game_and_leak_no_kernels(page, server):
    start_solo(page, server)
    for _ in range(2):
        page.reload()
        expect(page.locator(".hand .slot:not(.gap)")).to_have_count(12)
    eventually(lambda: len(server.kernels()) == 1, seconds=10)
    kernels = server.kernels()
    assert page.errors == []
    assert server.interrupt() == 0
    assert not any(map(alive, kernels))
    page.goto("about:blank")
    page.errors.clear()  # the page could not reach the stopped server


def test_only_the_apps_pages_are_served_and_only_to_this_machine(server):
    requests = [
        (404, urllib.request.Request(server.url + path))
        for path in (
            "voila/tree",
            "voila/api/contents",
            "voila/files/home.ipynb",
            "voila/render/no.ipynb",
        )
    ]
    requests.append(
        (
            403,
            urllib.request.Request(server.page("home.ipynb"), headers={"Host": "example.invalid"}),
        )
    )
    for status, request in requests:
        with pytest.raises(urllib.error.HTTPError) as caught:
            urllib.request.urlopen(request)
        assert caught.value.code == status
        assert b"Go to the home page" in caught.value.read()
    assert server.kernels() == []
    listening = [c.laddr.ip for c in server.process.net_connections() if c.status == "LISTEN"]
    assert listening == ["127.0.0.1"]


@pytest.mark.parametrize("game", ["prestige", "trickery", "trickerion"])
def test_every_page_fits_a_phone_and_every_kind_of_screen_is_accessible(page, server, game):
    checked = set()
    for notebook in sorted((ROOT / "notebooks").glob("*.ipynb")):
        source = nbformat.read(notebook, 4)
        if source.metadata.illusions.get("game", "prestige") != game:
            continue
        code = " ".join(cell.source for cell in source.cells if cell.cell_type == "code")
        widgets = set(re.findall(r"\b[A-Z]\w+(?=\()", code))
        page.goto(server.page(notebook.name))
        page.wait_for_selector(".il .body")
        for scheme, width in (("light", 1366), ("dark", 390)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            assert overflow(page)[0] == 0, notebook.name
            if widgets - checked:
                assert_accessible(page)
        checked |= widgets
        assert "import " not in page.inner_text("body"), notebook.name
    assert {"HomePage", "Exercises", "PlayPage", "Sandbox"} <= checked
