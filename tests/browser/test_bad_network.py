"""Each kind of request that a page makes is delayed, and dropped, in turn."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.trouble import assert_it_plays, deal_solo

pytestmark = pytest.mark.slow

KINDS = {
    "page": r"/voila/render/",
    "voila": r"/static/voila\.js",
    "voila-part": r"/static/\d+\.voila\.js",
    "anywidget": r"/anywidget/static/remoteEntry",
    "anywidget-part": r"/anywidget/static/\d",
    "ipywidgets": r"/jupyterlab-manager/static/remoteEntry",
    "ipywidgets-part": r"/jupyterlab-manager/static/\d",
    "manager": r"/widgets-manager8/static/remoteEntry",
    "manager-part": r"/widgets-manager8/static/\d",
    "draw": r"/illusions/draw\.js",
    "kernel": r"/api/kernels/[\w-]+\?",
}
DELAY = 4000  # ms, which is longer than the libraries would wait by themselves


def test_these_are_all_the_kinds(page, server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    deal_solo()
    page.goto(server.page("play.ipynb"))
    assert_it_plays(page)
    asked = [url for url in asked if url.startswith("http")]
    known = re.compile("|".join([*KINDS.values(), r"/api/kernels/[\w-]+$"]))  # the watchdog's
    assert [url for url in asked if not known.search(url)] == []
    assert [kind for kind, url in KINDS.items() if not re.search(url, " ".join(asked))] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_late_answer_is_waited_for(troubled, server, kind):
    def delay(route):
        troubled.wait_for_timeout(DELAY)
        route.continue_()

    deal_solo()
    troubled.route(re.compile(KINDS[kind]), delay, times=1)
    troubled.goto(server.page("play.ipynb"), wait_until="commit")
    assert_it_plays(troubled)
    assert "loading again" not in server.log.read_text()


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "page"])
def test_a_dropped_request_is_made_again(troubled, server, kind):
    dropped = []

    def drop(route):
        dropped.append(route.request.url)
        route.abort("connectionreset")

    deal_solo()
    troubled.route(re.compile(KINDS[kind]), drop, times=1)
    troubled.goto(server.page("play.ipynb"), wait_until="commit")
    assert_it_plays(troubled)
    assert dropped


@pytest.mark.parametrize("before", ['<div id="rendered_cells"', '"kernelId"'])
def test_a_page_that_is_cut_off_loads_again(troubled, server, before):
    def cut(route):
        whole = route.fetch().text()
        route.fulfill(body=whole[: whole.index(before)], content_type="text/html")

    deal_solo()
    troubled.route(re.compile(KINDS["page"]), cut, times=1)
    troubled.goto(server.page("play.ipynb"), wait_until="commit")
    assert_it_plays(troubled)
    assert "play.ipynb is loading again: it was cut off." in server.log.read_text()


@pytest.mark.parametrize("fate", ["refused", "late", "deaf"])
def test_the_first_socket(troubled, server, fate):
    sockets = []

    def connect(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()
        elif fate == "refused":
            socket.close()
        elif fate == "deaf":
            socket.connect_to_server().on_message(lambda _: None)
        else:

            def delay(message):
                troubled.wait_for_timeout(DELAY)
                socket.send(message)

            socket.connect_to_server().on_message(delay)

    deal_solo()
    troubled.route_web_socket(re.compile("/channels"), connect)
    troubled.goto(server.page("play.ipynb"), wait_until="commit")
    assert_it_plays(troubled)
    assert (len(sockets) == 1) == (fate == "late")


def test_a_page_that_takes_longer_than_a_kernel_is_kept_unused_keeps_its_kernel(troubled, server):
    def delay(route):
        troubled.wait_for_timeout(18_000)
        route.continue_()

    deal_solo()
    for kind in ("voila", "anywidget"):
        troubled.route(re.compile(KINDS[kind]), delay, times=1)
    troubled.goto(server.page("play.ipynb"), wait_until="commit")
    expect(troubled.locator("#offline p")).to_have_text("This page is taking a while to start.")
    assert_it_plays(troubled)
    assert "loading again" not in server.log.read_text()


def test_a_script_that_never_comes_ends_in_one_sentence_and_a_button(troubled, server):
    deal_solo()
    troubled.route(re.compile(KINDS["voila"]), lambda route: route.abort())
    troubled.goto(server.page("play.ipynb"), wait_until="commit")
    expect(troubled.locator("#offline p")).to_contain_text("could not start", timeout=90_000)
    assert "play.ipynb gave up: static/voila.js did not load." in server.log.read_text()
    troubled.unroute_all()
    troubled.get_by_role("button", name="Try again").click()
    assert_it_plays(troubled)
