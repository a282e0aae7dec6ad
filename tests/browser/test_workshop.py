"""A facilitator and two learners, from the door to the end of a shared game."""

import re

import pytest
from playwright.sync_api import expect

from illusions.rooms.polls import Polls
from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Store
from tests.browser.player import NEXT, assert_accessible, click, overflow
from tests.browser.running import Workshop, alive, eventually
from tests.browser.test_sandbox import press

PHONE = {"width": 390, "height": 780}


class Learner:
    def __init__(self, browser, link, name):
        self.name, self.traffic = name, []
        self.page = page = browser.new_context(viewport=PHONE).new_page()
        page.set_default_timeout(60_000)
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.goto(link)
        assert_accessible(page)
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Join").click()
        expect(page.locator(".bill h1")).to_be_visible()
        expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")

    def _hear(self, frame):
        self.traffic.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    def act(self):
        """One press, if it is this learner's turn."""
        there = "(all) => all.find((each) => document.querySelector(each))"
        if selector := self.page.evaluate(there, NEXT):
            click(self.page, selector)


def assert_nothing_hidden_was_sent(learner, game):
    others = (hand for name, hand in game.hands.items() if name != learner.name)
    known = {card for seat in game.position.seats for card in seat.taken_back}
    heard = "".join(learner.traffic)
    for card in {*(card for hand in others for card in hand), *game.position.stock} - known:
        assert card.name not in heard
        assert not re.search(rf'data-(card|value|key)=\\"{card}\\"', heard)
    assert all(card.name in heard for card in game.hands[learner.name])
    assert str(game.seed) not in heard


@pytest.mark.slow
def test_join_poll_and_a_shared_game_through_a_reload_and_a_killed_server(browser, page, home):
    with Workshop() as server:
        page.goto(server.console)
        ada, ben = (Learner(browser, server.url, name) for name in ("Ada", "=1+1"))
        room = Room.latest(Store())
        assert "key=" not in page.url
        expect(page.locator(".learner:not(.away)")).to_have_count(2)
        page.get_by_label("Where to send everyone").select_option("02-tricks")
        press(page, "Send everyone there")
        expect(ben.page.locator("h1")).to_have_text("2. Tricks")
        assert_accessible(ben.page)
        assert overflow(ben.page)[0] == 0

        for name in ("Ask a question", "Ask the room"):
            press(page, name)
        click(ada.page, '.poll [data-do="pick"]')
        expect(ada.page.locator(".verdict")).to_contain_text("Your answer is in")
        expect(page.locator(".gist")).to_have_text("1 of 2 have answered")
        ada.page.reload()
        expect(ada.page.locator(".verdict")).to_contain_text("Your answer is in")
        click(ben.page, '.poll [data-do="pick"]:last-child')
        expect(page.locator(".gist")).to_have_text("2 of 2 have answered")
        assert "wins the trick:" not in ada.page.content()
        press(page, "Reveal")
        expect(ada.page.locator(".solution")).to_be_visible()
        assert_accessible(page)
        poll = Polls(room).current()
        answers = Polls(room).answers(poll)
        press(page, "Close the question")
        expect(ada.page.locator("h1")).to_have_text("2. Tricks")

        for name in ("Tables", "3"):
            press(page, name)
        page.get_by_label("Cards dealt to each").fill("3")
        for learner in (ada, ben):
            learner.traffic.clear()  # the lesson and the poll showed cards of their own
        press(page, "Deal")
        for learner in (ada, ben):
            expect(learner.page.locator(".hand .slot")).to_have_count(3)

        def game():
            return Tables(room).current()[0].game

        def play_until(done):
            def step():
                for learner in (ada, ben):
                    learner.act()
                return done(game())

            eventually(step, 120)

        play_until(lambda game: game.tricks)
        for learner in (ada, ben):
            assert_nothing_hidden_was_sent(learner, game())
        ben.page.reload()
        expect(ben.page.locator(".board")).to_be_visible()
        play_until(lambda game: len(game.tricks) == 2)
        confirmed, kernels = game().moves, server.kernels()
        server.process.kill()
        expect(ada.page.locator("#offline")).to_be_visible()
        eventually(lambda: not any(map(alive, kernels)))

    with Workshop(port=server.port) as again:
        assert again.url == server.url
        for each in (ada.page, ben.page, page):
            expect(each.locator("#offline")).to_be_hidden()
            expect(each.locator(".board, .console")).to_be_visible()
        play_until(lambda game: game.over)
        assert game().moves[: len(confirmed)] == confirmed
        assert (Polls(room).answers(poll), len(answers)) == (answers, 2)
        # If the bot moved last, Ada may have pressed "See the score" already.
        play_until(lambda _: ada.page.locator(".finale").count())
        expect(ada.page.locator(".finale h2")).to_contain_text(game().verdict)

        for name in ("Tables", "See all the cards at table 1"):
            press(page, name)
        expect(page.locator(".cover .diagram")).to_have_count(3)
        for name in ("Back", "Download results"):
            press(page, name)
        with page.expect_download() as download:
            page.get_by_role("link", name="learners.csv").click()
        assert "\r\n'=1+1,1," in download.value.path().read_bytes().decode("utf-8-sig")
        page.goto(again.page("projector.ipynb"))
        expect(page.locator(".projector")).to_contain_text(again.code)
        assert room.secret not in page.content()
        assert_accessible(page)
        assert "Traceback" not in again.log.read_text()
        for each in (ada.page, ben.page, page):
            each.goto("about:blank")
    page.errors.clear()  # the pages could not reach the dead server
