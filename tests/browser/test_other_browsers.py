"""A lesson, a game and a room in Firefox and WebKit, which Selenium drives."""

import shutil

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

import illusions
from illusions.prestige.course.syllabus import LESSONS
from illusions.rooms.room import Room
from illusions.store import Store
from tests.browser.player import FIND, NEXT, WATCH
from tests.browser.running import (
    Server,
    Workshop,
    eventually,
    free_port,
    lacking,
    listening,
    running,
)
from tests.helpers import NAMES
from tests.learner import presses

pytestmark = pytest.mark.slow


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    return options, ["geckodriver"]


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return options, ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver"]


class Page:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, condition):
        patient = WebDriverWait(self.driver, 60, 0.05, ignored_exceptions=[WebDriverException])
        return patient.until(lambda _: condition())

    def find(self, selector):
        self.wait(lambda: not self.driver.find_elements("css selector", "#preview"))
        return self.wait(lambda: self.driver.find_element("css selector", selector))

    def shows(self, selector, text):
        self.wait(lambda: text in self.find(selector).get_property("innerText"))

    def call(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def click(self, selector):
        """With the pointer, on the left edge, which is the part of a card that shows in a fan."""
        element = self.find(selector)
        self.call("(it) => it.scrollIntoView({block: 'center'})", element)
        self.call(WATCH)
        left = 12 - element.size["width"] / 2
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.move_to_element_with_offset(element, left, 0).click().perform()
        self.wait(lambda: self.call("() => window.redrawn"))

    def overflow(self):
        return self.call("() => document.documentElement.scrollWidth - innerWidth")


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request):
    options, command = request.param()
    if missing := [each for each in (command[0], command[-1]) if not shutil.which(each)]:
        lacking(f"{missing[0]} is not installed.")
    port = free_port()
    with running([*command, f"--port={port}"]):
        eventually(lambda: listening(port))
        driver = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        with driver:
            driver.set_window_size(1366, 900)
            yield Page(driver)


def answer_an_exercise(page):
    lesson = LESSONS[1]
    page.shows("h1", lesson.title)
    exercise = lesson.drills[0].generate(lesson.number)
    for selector in presses(exercise, exercise.solution()):
        page.click(selector)
    page.find(".verdict.right")
    assert page.overflow() <= 0


def test_a_lesson_and_a_whole_game(other, home):
    Store().add_game(illusions.deal(NAMES, seed=7), dict.fromkeys(NAMES[1:], "steady"))
    with Server() as server:
        other.driver.get(server.page("02-tricks.ipynb"))
        answer_an_exercise(other)
        other.driver.get(server.page("play.ipynb"))
        other.click('[data-do="pace"]')
        assert other.find(".hand .stock").value_of_css_property("fill") == "rgb(251, 244, 226)"
        while (selector := other.wait(lambda: other.call(FIND, NEXT))) != "over":
            other.click(selector)
        other.shows(".finale h2", Store().latest_game("prestige").game.verdict)
        eventually(lambda: len(server.kernels()) == 1, seconds=10)  # the lesson's has gone

        server.kernels()[0].kill()
        eventually(lambda: "play.ipynb is loading again" in server.log.read_text())
        other.wait(lambda: server.kernels() and other.call("() => !window.watch"))
        other.find(".il .body")
        other.driver.get("about:blank")
        assert server.log.read_text().count("loading again") == 1


def test_joining_a_room(other, home):
    with Workshop(learners=1) as server:
        other.driver.get(server.warmed().url)
        other.find('[name="name"]').send_keys("Zoë")
        other.find("button").click()
        other.shows("#navigation", "Zoë")
        room = Room.latest(Store())
        room.send_everyone("02-tricks")
        answer_an_exercise(other)
        assert [learner.name for learner in room.learners()] == ["Zoë"]
        other.driver.get("about:blank")
        assert "loading again" not in server.log.read_text()
