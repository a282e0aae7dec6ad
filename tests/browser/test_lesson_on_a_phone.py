"""At 390x700, all that is needed is in sight, and the page moves only when it is asked to."""

import pytest
from playwright.sync_api import expect

from illusions.games import course_of
from tests.browser.fitting import PHONE, drawings, example_steps, heights, quiz_of
from tests.browser.player import answered, assert_accessible
from tests.browser.running import Workshop
from tests.learner import is_typed, presses
from tests.widgets.test_exam import answer as sit_until
from tests.widgets.test_exam import step_of

pytestmark = pytest.mark.slow


def in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).first).to_be_in_viewport(ratio=0.98, timeout=5000)


def settled(page):
    """Waits until the page has stopped scrolling, and says where it is."""
    before = None
    while (now := page.evaluate("scrollY")) != before:
        before = now
        page.wait_for_timeout(120)
    return now


def tap(page, selector):
    """Playwright's own click would scroll to the button, which is what must not be needed."""
    in_sight(page, selector)
    box = page.locator(selector).first.bounding_box()
    page.mouse.click(box["x"] + 14, box["y"] + box["height"] / 2)


def press(page, selector):
    answered(page, lambda: tap(page, selector))
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")


def step_to_the_exercises(page):
    """Returns each height at which the step button stood."""
    places = set()
    while True:
        settled(page)
        places.add(round(page.locator(".example .main").bounding_box()["y"]))
        if page.locator(".example [data-onward]").count():
            break
        press(page, ".example .main")
    tap(page, ".example [data-onward]")
    if page.locator(".lead-on").count():
        settled(page)
        in_sight(page, ".widget-vbox:has(> .il-widget .lead-on)")
        if page.locator(".widget-vbox .marker").count():
            for selector in ('[data-value="7S"]', '[data-do="play"]', ".box.wanted"):
                press(page, f".widget-hbox {selector}")
            in_sight(page, *(f".widget-hbox {part}" for part in (".trick", ".hand", ".sheet")))
        tap(page, ".lead-on button")
    settled(page)
    return places


def answer(page, exercise):
    if is_typed(exercise):
        page.locator(".quiz input").fill(exercise.solution()[0])
        press(page, ".quiz form .main")
    else:
        for selector in presses(exercise, exercise.solution()):
            press(page, selector)


@pytest.fixture(params=["alone", "in a room"])
def number(request, page):
    """That of the lesson which the page has opened."""
    page.set_viewport_size(PHONE)
    if request.param == "alone":
        page.goto(request.getfixturevalue("server").page("04-props.ipynb"))
        yield 4
    else:
        with Workshop(learners=1) as room:
            page.goto(room.url)
            page.get_by_label("Your name").fill("Ada")
            page.get_by_role("button", name="Join").click()
            page.locator('a[href="06-scoring.ipynb"]').click()
            yield 6
            page.goto("about:blank")


def test_a_lesson_is_done_without_scrolling_and_never_leaps(page, number):
    lesson, following = course_of("prestige").lessons[number - 1 : number + 1]
    page.wait_for_selector(".il-widget .quiz")
    places = step_to_the_exercises(page)
    assert max(places) - min(places) <= 1
    at = settled(page)
    for drill in lesson.drills:
        in_sight(page, ".quiz")
        answer(page, drill.generate(number))
        in_sight(page, ".quiz", ".verdict.right")
        if drill is not lesson.drills[-1]:
            press(page, '.quiz [data-do="next"]')
            assert settled(page) == pytest.approx(at, abs=1)
    in_sight(page, f'.quiz a.main[href="{following.id}.ipynb"]')
    assert_accessible(page)
    # With the exercise's top out of sight, a browser is apt to lose its place. Where the exercise
    # fills the screen that would not show, since it is brought back into sight.
    for size in (PHONE, {"width": 1366, "height": 768}):
        page.set_viewport_size(size)
        page.evaluate("scrollBy(0, document.querySelector('.quiz').getBoundingClientRect().y + 90)")
        top = page.locator(".quiz").bounding_box()["y"]
        press(page, '.quiz [data-do="another"]')
        settled(page)
        assert page.locator(".quiz").bounding_box()["y"] == pytest.approx(max(top, 0), abs=12)
        in_sight(page, ".question", ".quiz .foot")


@pytest.mark.parametrize("game", ["prestige", "trickery", "trickerion"])
def test_every_exercise_fits_the_screen_from_question_to_verdict(page, game):
    too_tall = {}
    for lesson in course_of(game).lessons:
        quiz = quiz_of(game, lesson)
        for step in range(len(lesson.drills)):
            drawn = list(drawings(quiz, lesson, step, lesson.number))
            if (tallest := max(heights(page, drawn))) > PHONE["height"]:
                too_tall[lesson.id, step] = tallest
    assert too_tall == {}


@pytest.mark.parametrize("game", ["prestige", "trickery", "trickerion"])
def test_every_step_of_every_example_fits_the_screen(page, game, monkeypatch):
    monkeypatch.chdir(".")  # to be put back afterwards
    steps = {lesson.id: list(example_steps(lesson)) for lesson in course_of(game).lessons}
    tallest = {name: max(heights(page, drawn)) for name, drawn in steps.items() if drawn}
    assert tallest and max(tallest.values()) <= PHONE["height"], tallest


def test_a_tall_question_is_all_in_sight_when_the_exam_opens_at_it(page, server):
    sit_until(step_of("use_illusion", 7))
    page.set_viewport_size(PHONE)
    page.goto(server.page("11-exam.ipynb"))
    page.wait_for_selector(".il-widget .quiz")
    in_sight(page, ".il-widget .quiz")
    assert settled(page) > 0


def test_the_buttons_do_not_cover_the_question_as_it_scrolls_into_sight(page, server):
    page.set_viewport_size(PHONE)
    page.goto(server.page("02-tricks.ipynb"))
    question = page.locator(".quiz .question")
    expect(question).to_be_visible()
    question.evaluate("(it) => it.scrollIntoView({ block: 'end', behavior: 'instant' })")
    settled(page)
    box = question.bounding_box()
    assert page.locator(".quiz .foot").bounding_box()["y"] >= box["y"] + box["height"]
