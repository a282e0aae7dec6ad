"""The server's life: reloads, kills, Ctrl-C, and what it refuses to serve."""

import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

import illusions
from illusions.store import Store
from tests.browser.player import assert_accessible, click, overflow, play_by_clicks
from tests.browser.running import Server, alive, eventually
from tests.helpers import ROOT

PAGES = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))


def start_solo(page, server):
    Store().add_game(illusions.deal(["Ada"], seed=2).play("keep first"), {})
    page.goto(server.page("play.ipynb"))
    click(page, ".hand button:enabled")
    click(page, '[data-do="play"]')
    expect(page.locator(".hand .slot")).to_have_count(12)


def test_reloads_resume_the_game_and_leak_no_kernels(page, server):
    start_solo(page, server)
    for _ in range(3):
        page.reload()
        expect(page.locator(".hand .slot")).to_have_count(12)
    eventually(lambda: len(server.kernels()) == 1, seconds=10)
    kernels = server.kernels()
    assert page.errors == []
    assert server.interrupt() == 0
    assert not any(map(alive, kernels))
    page.goto("about:blank")
    page.errors.clear()  # the page could not reach the stopped server


def test_the_kernel_of_a_page_that_never_loaded_is_culled(server):
    urllib.request.urlopen(server.page("home.ipynb")).read()
    assert len(server.kernels()) == 1
    eventually(lambda: not server.kernels(), seconds=60)


def test_a_killed_server_resumes_the_game_in_the_open_page(page, server):
    start_solo(page, server)
    kernels = server.kernels()
    server.process.kill()
    expect(page.locator("#offline")).to_be_visible()
    eventually(lambda: not any(map(alive, kernels)))
    with Server(port=server.port):
        expect(page.locator("#offline")).to_be_hidden()
        play_by_clicks(page, until=lambda: page.locator(".hand .slot").count() == 11)
        assert len(Store().latest_game("prestige").game.hands["Ada"]) == 11
        page.goto("about:blank")
    page.errors.clear()  # the page could not reach the dead server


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


def test_every_page_is_accessible_and_fits_a_phone(page, server):
    for name in PAGES:
        page.goto(server.page(name))
        page.wait_for_selector(".il .body")
        for scheme, width in (("light", 1366), ("dark", 390)):
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": 800})
            assert_accessible(page)
            assert overflow(page)[0] == 0, name
        assert "import " not in page.inner_text("body"), name
