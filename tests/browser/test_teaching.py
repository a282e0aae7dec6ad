"""A teacher's own course, from the first click to the export."""

import base64
import csv
import io
import re
import time
import urllib.error
import urllib.request

import pytest
from PIL import Image
from playwright.sync_api import expect

from illusions.app.starter import start_course
from tests.browser.player import answered, assert_accessible, click, overflow
from tests.browser.running import Server, Workshop
from tests.browser.test_sandbox import press
from tests.browser.test_workshop import Learner
from tests.teacher import asking, write_notebook

pytestmark = pytest.mark.slow

REPLY = "That wins <b>one</b> trick, and loses the clubs."
PLOT = """
import ipywidgets, matplotlib.pyplot as plt, my_words
@ipywidgets.interact(cards=(1, 9))
def plot(cards=3):
    plt.plot(range(cards))
    plt.show()
    print(cards, my_words.UNIT)
"""


def write_odds(folder):
    Image.new("RGB", (900, 60)).save(folder / "my map.png")
    (folder / "my_words.py").write_text('UNIT = "cards"')
    prose = "# The odds\n\n![A map](my%20map.png)"
    write_notebook(folder / "odds #1.ipynb", prose, PLOT, "ipywidgets.Output()", asking("who_wins"))


def use_the_plot(page):
    expect(page.get_by_text("3 cards")).to_be_visible()
    page.locator(".noUi-handle").press("ArrowRight")
    expect(page.get_by_text("4 cards")).to_be_visible()
    expect(page.get_by_text("3 cards")).to_have_count(0)
    expect(page.locator(".widget-output img")).to_have_count(1)
    expect(page.get_by_alt_text("A map")).to_have_js_property("naturalWidth", 900)
    assert overflow(page)[0] == 0


def play(page, card):
    click(page, f'[data-do="card"][data-value="{card}"]')
    click(page, '[data-do="play"]')


def make_an_exercise(page):
    for name in ("Add an exercise", "Illusions of Prestige", "Make an exercise"):
        press(page, name)


def test_a_lesson_made_by_clicks_and_a_notebook_reach_a_phone_and_the_export(
    browser, page, tmp_path
):
    start_course(folder := tmp_path / "course")
    with Server("--course", str(folder)) as server:
        page.goto(server.url)
        page.get_by_role("link", name="Make lessons and set homework").click()
        press(page, "Start a course")
        answered(page, lambda: page.get_by_label("Title of the lesson").fill("Ducking"))
        press(page, "Add text")
        answered(page, lambda: page.keyboard.type("Lose on purpose."))
        make_an_exercise(page)
        for card in ("3C", "KC"):
            play(page, card)
        answered(page, lambda: page.get_by_placeholder("Your reply").last.fill(REPLY))
        assert_accessible(page)
        press(page, "Done")
        make_an_exercise(page)
        press(page, "A goal")
        page.get_by_label("The goal").select_option("win the trick")
        expect(page.get_by_text("It can be done.")).to_be_visible()
        press(page, "Done")
        assert_accessible(page)

        write_odds(folder)
        page.get_by_role("link", name="Learn", exact=True).click()
        page.get_by_role("link", name="The odds").click()
        use_the_plot(page)
        page.goto("about:blank")

    with Workshop("--course", str(folder), learners=1) as server:
        page.goto(server.console)
        phone = Learner(browser, server.url, "Ada").page
        phone.get_by_role("link", name="Ducking").click()
        expect(phone.locator(".words")).to_have_text("Lose on purpose.")
        press(phone, "Go on")
        play(phone, "KC")
        expect(phone.locator(".verdict.wrong")).to_contain_text(REPLY)
        expect(phone.locator(".verdict")).to_be_in_viewport(ratio=1)
        assert_accessible(phone)
        for button, card in (("Try again", "3C"), ("Next", "KC")):
            press(phone, button)
            play(phone, card)
            expect(phone.locator(".verdict.right")).to_be_visible()

        page.get_by_label("Where to send everyone").select_option(label="The odds")
        press(page, "Send everyone there")
        use_the_plot(phone)
        click(phone, '[data-do="pick"]')

        press(page, "Download results")
        link = page.get_by_role("link", name="attempts.csv")
        export = base64.b64decode(link.get_attribute("href").partition(",")[2]).decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(export)))
        assert [(row["Name"], row["Page"]) for row in rows] == [
            *[("Ada", "Ducking")] * 3,
            ("Ada", "odds #1"),
        ]
        assert [row["Right"] for row in rows[:3]] == ["0", "1", "1"]
        assert rows[0]["What was missed"] == REPLY
        assert status(server.page("my%20map.png")) == 404  # to someone who has not joined
        page.goto("about:blank")
        phone.close()


def test_a_timed_quiz_on_the_projector(browser, page):
    with Workshop(learners=1) as server:
        page.goto(server.console)
        phone = Learner(browser, server.url, "Ada").page
        for name in ("Quiz", "New quiz", "Add questions", "Add this question", "Done"):
            press(page, name)
        answered(page, lambda: page.get_by_label("For each question").select_option("15"))
        press(page, "Run it")
        assert_accessible(page)
        page.goto(server.page("projector.ipynb"))
        expect(page.get_by_role("button", name="Start")).to_be_visible()
        page.keyboard.press("PageDown")
        expect(phone.get_by_role("timer")).to_have_text(re.compile("1[0-3] s"))
        click(phone, '[data-do="pick"]')
        expect(page.locator(".solution")).to_be_visible()  # nobody pressed Reveal
        expect(phone.locator(".verdict:is(.right, .wrong)")).to_be_visible()
        assert overflow(page) == [0, 0]
        assert_accessible(page)
        page.goto("about:blank")
        phone.close()


def status(url):
    try:
        with urllib.request.urlopen(url) as answer:
            return answer.status
    except urllib.error.HTTPError as error:
        return error.code


def test_interact_does_not_hang_the_first_page_of_a_server(tmp_path):
    slider = (
        "import ipywidgets\n@ipywidgets.interact(n=(1, 9))\ndef show(n=3):\n    print('n is', n)"
    )
    write_notebook(tmp_path / "a.ipynb", "# A", slider, "print('after')")
    with Server("--course", str(tmp_path)) as server:
        time.sleep(3)  # it showed only on a server that had gone quiet
        page, beats = urllib.request.urlopen(server.page("a.ipynb")), 0
        while b"static/voila.js" not in (line := page.readline()):
            beats += b"<script>window.voila_heartbeat()" in line
            assert line and beats < 15


def test_nothing_but_the_courses_pages_and_pictures_is_served(tmp_path):
    start_course(folder := tmp_path / "course")
    write_odds(folder)
    write_notebook(tmp_path / "outside.ipynb", "# Outside")
    (tmp_path / "outside.png").write_bytes(b"x")
    with Server("--course", str(folder)) as server:
        with urllib.request.urlopen(server.page("my%20map.png")) as picture:
            assert picture.headers["Content-Security-Policy"] == "sandbox"
        names = "course.toml", "..%2Foutside.png", "..%2Foutside.ipynb", f"{tmp_path}/outside.png"
        routes = "files/course.toml", "voila/files/spend-no-more.ipynb", "api/contents"
        urls = [*map(server.page, names), *(f"{server.origin}/{each}" for each in routes)]
        assert [status(url) for url in urls] == [404] * len(urls)
