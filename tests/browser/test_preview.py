"""A home or lesson can be read before it is live, and does not stir when it comes alive."""

import pytest
from playwright.sync_api import expect

from illusions.games import course_of
from illusions.store import Store
from illusions.store.progress import Attempt, Progress
from tests.browser.player import assert_accessible

pytestmark = pytest.mark.slow

LESSON = course_of("prestige").lessons[1]
PLACES = """(within) => [...document.querySelectorAll(`${within} :is(.jp-RenderedMarkdown, .il) *`)]
    .map((each) => [each.tagName, each.textContent, each.getBoundingClientRect().toJSON()])"""


@pytest.fixture
def held(page):
    """Voila's script is held back until this is called, which waits for the live page."""
    requests = []
    page.remove_locator_handler(page.locator("#preview"))
    page.route("**/voila.js", lambda route: requests.append(route))

    def release():
        while not requests:
            page.wait_for_timeout(50)
        requests.pop().continue_()
        page.wait_for_selector("#preview", state="detached")

    return release


def visit(page, server, name):
    for _ in range(3):  # on a busy machine the helper may be late for the first visit
        page.goto(server.page(f"{name}.ipynb"), wait_until="commit")
        page.wait_for_selector("#preview + script", state="attached")
        if page.locator("#preview .il").count():
            return
    raise AssertionError("the preview has no picture")


def test_a_lesson_comes_alive_in_place(page, server, held):
    page.set_viewport_size({"width": 390, "height": 700})
    visit(page, server, LESSON.id)
    expect(page.get_by_role("heading", level=1)).to_contain_text(LESSON.title)
    expect(page.locator("#preview .card").first).to_be_visible()
    assert_accessible(page)
    page.evaluate("scrollTo(0, 300)")
    before = page.evaluate(PLACES, "#preview")
    held()
    assert page.evaluate("scrollY") == 300
    assert page.evaluate(PLACES, "#rendered_cells")[: len(before)] == before
    expect(page.locator("h1")).to_have_count(1)


def test_an_early_press_is_kept(page, server, held):
    visit(page, server, LESSON.id)
    example = page.locator(".example").first
    first_step = example.inner_text()
    example.locator("button.main").click()
    expect(page.locator("#getting-ready")).to_be_visible()
    held()
    expect(example).not_to_have_text(first_step, use_inner_text=True)
    expect(page.locator(".example :focus")).to_have_count(1)


def test_the_home_page_shows_progress_as_it_is_now_and_its_links_work(page, server, held):
    visit(page, server, "home")
    expect(page.locator("#preview").get_by_role("link", name="Start learning")).to_be_visible()
    drill = LESSON.drills[0]
    Progress(Store()).record(Attempt(LESSON.id, 0, drill.kind.id, drill.level, 1, (), True))
    visit(page, server, "home")
    page.locator("#preview").get_by_role("link", name=f"Continue: {LESSON.title}").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(LESSON.title)
