"""Every way in which a page can lose its kernel, or fail to get one."""

import os
import re
import urllib.request

import pytest
from playwright.sync_api import expect

from illusions.rooms.room import Room
from illusions.store import Store
from tests.browser.player import assert_accessible, click
from tests.browser.running import Server, Workshop, alive, eventually
from tests.browser.trouble import assert_it_plays, deal_solo

pytestmark = pytest.mark.slow


def play_a_card(page, server):
    deal_solo()
    page.goto(server.page("play.ipynb"))
    assert_it_plays(page)


def kernel_id(page):
    return re.search(r'"kernelId": "([\w-]+)"', page.content())[1]


def killed(page, server):
    server.kernels()[0].kill()


def hung(page, server):
    server.kernels()[0].suspend()
    expect(page.locator("#offline p")).to_contain_text("not answering")
    assert_accessible(page)


def shut_down_by_the_server(page, server):
    url = f"{server.url}voila/api/shutdown/{kernel_id(page)}"
    urllib.request.urlopen(urllib.request.Request(url, method="POST"))


@pytest.mark.parametrize(
    ("happen", "cause"),
    [
        (killed, "A page's kernel stopped with exit status"),
        (hung, "its kernel stopped answering"),
        (shut_down_by_the_server, "its kernel had gone"),
    ],
)
def test_the_page_gets_a_new_kernel_and_the_terminal_the_cause(troubled, server, happen, cause):
    play_a_card(troubled, server)
    (old,) = server.kernels()
    with troubled.expect_navigation(timeout=90_000):
        happen(troubled, server)
    assert_it_plays(troubled)
    assert cause in server.log.read_text()
    eventually(lambda: not alive(old), 45)


@pytest.mark.parametrize("stop", ["kill", "interrupt"])
def test_the_open_page_resumes_its_game_when_the_server_is_back(troubled, server, stop):
    play_a_card(troubled, server)
    kernels = server.kernels()
    server.process.kill() if stop == "kill" else server.interrupt()
    expect(troubled.locator("#offline p")).to_contain_text("The connection is lost")
    troubled.get_by_role("button", name="Try again").click()  # too soon, which must do no harm
    eventually(lambda: not any(map(alive, kernels)))
    with Server(port=server.port):
        assert_it_plays(troubled)
        troubled.goto("about:blank")


def test_a_short_cut_keeps_the_kernel_and_one_past_its_lease_gets_another(troubled, server):
    sockets, cut = [], []

    def connect(socket):
        sockets.append((socket,) if cut else (socket, socket.connect_to_server()))
        if cut:
            socket.close()

    def go_offline():
        cut.append(True)
        troubled.context.set_offline(True)
        for end in sockets[-1]:
            end.close()
        expect(troubled.locator("#offline p")).to_contain_text("The connection is lost")

    def come_back():
        cut.clear()
        troubled.context.set_offline(False)
        expect(troubled.locator("#offline")).to_be_hidden()

    troubled.route_web_socket(re.compile("/channels"), connect)
    play_a_card(troubled, server)
    (first,) = server.kernels()
    go_offline()
    come_back()
    assert_it_plays(troubled)
    assert server.kernels() == [first]

    go_offline()
    eventually(lambda: troubled.wait_for_timeout(200) or not alive(first), 60)
    come_back()
    assert_it_plays(troubled)


def test_the_kernel_of_a_page_that_never_loaded_is_ended(server):
    urllib.request.urlopen(server.page("home.ipynb")).read()
    assert len(server.kernels()) == 1
    eventually(lambda: not server.kernels(), seconds=60)


def test_the_back_button_leaves_a_working_page(troubled, server):
    play_a_card(troubled, server)
    troubled.get_by_role("link", name="Rules", exact=True).click()
    troubled.wait_for_selector("[type=search]")
    troubled.go_back()
    assert_it_plays(troubled)


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("sys.exit('no kernel today')", "no kernel today"),
        ("sys.modules['widgets.table.play_page'] = None", "widgets.table.play_page"),
    ],
    ids=["kernel", "cell"],
)
def test_a_page_that_cannot_start_says_so_in_a_sentence(
    troubled, home, tmp_path, monkeypatch, sabotage, cause
):
    (switch := tmp_path / "broken").touch()
    (tmp_path / "sitecustomize.py").write_text(
        f"import os, sys\nif '-f' in sys.orig_argv and os.path.exists({str(switch)!r}): {sabotage}"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    deal_solo()
    with Server() as server:
        troubled.goto(server.page("play.ipynb"), wait_until="commit")
        expect(troubled.get_by_text("This page could not start")).to_be_visible(timeout=90_000)
        assert cause in server.log.read_text()
        switch.unlink()
        troubled.get_by_text("Try again").click()
        assert_it_plays(troubled)
        troubled.goto("about:blank")


def test_a_learner_whose_kernel_dies_who_moves_or_is_removed(troubled, browser, home):
    with Workshop(learners=1) as server:
        server.warmed()
        (first,) = server.kernels()
        troubled.goto(server.url)
        troubled.get_by_label("Your name").fill("Ada")
        troubled.get_by_role("button", name="Join").click()
        expect(troubled.locator(".bill h1")).to_be_visible()
        room = Room.latest(Store())
        room.send_everyone("02-tricks")
        expect(troubled.locator("h1")).to_have_text("2. Tricks")
        with troubled.expect_navigation():
            first.kill()
        expect(troubled.locator("h1")).to_have_text("2. Tricks")
        click(troubled, '.quiz [data-do="check"]')

        way_back = f"{server.origin}/{room.offer_return(room.learners()[0].id)}"
        phone = browser.new_page()
        phone.goto(way_back)
        phone.get_by_role("button", name="Go on as Ada").click()
        expect(phone.locator("h1")).to_have_text("2. Tricks")
        expect(troubled.get_by_role("alert")).to_contain_text("moved to another device")
        troubled.goto(way_back)
        expect(troubled.get_by_role("alert")).to_contain_text("already been used")

        room.remove(room.learners()[0].id)
        expect(phone.locator("#door [role=alert]")).to_contain_text("taken you out of the room")
        expect(phone.get_by_role("button", name="Join")).to_be_visible()
        phone.close()
