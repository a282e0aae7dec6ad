"""A learner walks the twenty-minute path by keyboard alone."""

import pytest
from playwright.sync_api import expect

from illusions.prestige.course.syllabus import LESSONS
from illusions.store import Store
from illusions.store.progress import Progress
from tests.browser.player import assert_accessible, click, key, tab_to
from tests.learner import is_typed, presses


def reach(page, selector):
    """Tab gets to a hand of cards, and the arrows move along it."""
    if page.locator(selector).evaluate("(button) => button.parentNode.role === 'toolbar'"):
        tab_to(page, f".fan:has(> {selector.removeprefix('.quiz ')}) > *")
        tab_to(page, selector, "ArrowRight")
    else:
        tab_to(page, selector)


def enter(page, selector):
    reach(page, selector)
    key(page, "Enter")


def give(page, exercise, answer):
    if is_typed(exercise):
        tab_to(page, ".quiz input")
        page.keyboard.press("Control+A")
        page.keyboard.type(answer[0])
        key(page, "Enter")
    else:
        for selector in presses(exercise, answer):
            enter(page, selector)


def follow(page, selector, lesson):
    tab_to(page, selector)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text(lesson.title)
    page.wait_for_selector(".quiz")
    page.wait_for_selector(".example")


def err_and_learn(page, exercise):
    mistake = exercise.mistakes[0]
    give(page, exercise, mistake.answer)
    expect(page.locator(".verdict.wrong")).to_contain_text(mistake.misconception.truth)
    assert_accessible(page)
    enter(page, '.quiz [data-do="play_out"]')
    expect(page.locator(".quiz .telling")).to_be_visible()
    enter(page, '.quiz [data-do="leave_example"]')
    enter(page, '.quiz [data-do="retry"]')


@pytest.mark.slow
def test_lessons_one_to_six_with_mistakes_and_a_reload(page, server):
    page.goto(server.url)
    page.wait_for_selector(".bill")
    way_in = ".bill .main"
    for lesson in LESSONS[:6]:
        follow(page, way_in, lesson)
        way_in = ".quiz .last .main"
        while not page.locator(".example [data-onward]").count():
            enter(page, ".example .main")
        for step, drill in enumerate(lesson.drills):
            if (lesson.number, step) == (3, 2):
                page.reload()
            expect(page.locator(".quiz-head")).to_contain_text(f"Exercise {step + 1} of")
            exercise = drill.generate(lesson.number)
            if step == 2:
                err_and_learn(page, exercise)
            give(page, exercise, exercise.solution())
            expect(page.locator(".verdict.right")).to_be_visible()
            expect(page.locator(".quiz .main")).to_be_focused()
            if drill is not lesson.drills[-1]:
                key(page, "Enter")
    tab_to(page, "#navigation .brand")
    page.keyboard.press("Enter")
    expect(page.locator(".ticket.finished")).to_have_count(6)
    expect(page.locator(".bill .main")).to_have_text("Continue: Jokers")
    assert sum(bool(each.misconception) for each in Progress(Store()).attempts) == 6


@pytest.mark.slow
def test_a_refusal_leads_to_its_rule_and_the_rules_can_be_searched(page, server):
    page.goto(server.page("02-tricks.ipynb"))
    click(page, '.quiz [data-do="check"]')
    with page.context.expect_page() as opened:
        page.locator(".verdict a").click()
    rules = opened.value
    expect(rules.locator(".cited")).to_contain_text("Following suit")
    expect(rules.locator(".cited .telling")).to_be_in_viewport()
    assert_accessible(rules)
    rules.get_by_role("searchbox").press_sequentially("majority")
    expect(rules.locator("dt")).to_have_text(["Majority"])
    expect(rules.get_by_role("searchbox")).to_have_value("majority")
