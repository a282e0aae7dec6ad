"""What only a browser can tell: where words and numbers land, and what the printer gets."""

from io import BytesIO
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import widgets
from illusions import Edition, course, trickery
from illusions.core.markup import tag
from illusions.prestige.course.syllabus import EXAM
from illusions.prestige.paper.document import PARTS, document
from tests.browser.player import click, key
from tests.learner import give
from tests.widgets.test_exam import answer, exercise_at, step_of

pytestmark = pytest.mark.slow
PHONE = {"width": 390, "height": 780}
# The place of each word or number on the page, as a list of boxes: two if it is broken.
WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    for (let node; (node = texts.nextNode()); ) {
        for (const { 0: word, index } of node.data.matchAll(/[\\p{L}\\d]+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const boxes = [...range.getClientRects()];
            if (!node.parentElement.closest(".unseen")) found.push([word, boxes.map((b) => b.x)]);
        }
    }
    return found;
}"""


def show(page, panel, style=""):
    """A widget on a phone, with no kernel behind it."""
    page.set_viewport_size(PHONE)
    art = "".join(panel._assets.art.values())
    page.set_content(
        f"<!DOCTYPE html><style>{panel._assets._css} body {{ margin: 0 }} {style}</style>{art}"
        f'<div class="il panel">{panel.html}</div>'
    )


def test_each_number_follows_its_own_name_in_arabic_and_hebrew(page):
    line = "أحمد 12, שרה 15, Cleo 9"
    page.set_content(tag("p", line) + tag("svg", tag("text", line, y=20)))
    found = page.evaluate(WORDS)
    for words in (found[:6], found[6:]):
        places = [boxes[0] for _, boxes in words]
        assert len(places) == 6 and places == sorted(places)


def test_no_word_is_broken_on_a_phone_with_a_wide_serif(page):
    end = trickery.deal(["Ada", "Ben", "Cleo"], seed=3).play_out()
    show(page, widgets.trickery.Table(end), ".il { --serif: DejaVu Serif, Georgia }")
    assert [word for word, boxes in page.evaluate(WORDS) if boxes[1:]] == []


def test_the_dice_can_be_read_on_a_phone(page):
    show(page, widgets.ExerciseView(course.exercise("open_categories", seed=2)))
    labels = page.locator(".rolled small")
    assert set(labels.evaluate_all("(all) => all.map((e) => getComputedStyle(e).fontSize)")) == {
        "12px"
    }
    boxes = [each.bounding_box() for each in labels.all()]
    assert all(a["x"] + a["width"] <= b["x"] for a, b in pairwise(boxes))


def test_hands_side_by_side_are_further_apart_than_their_cards(page):
    show(page, widgets.ExerciseView(course.exercise("spot_illegal", seed=2)))
    one, other = (each.bounding_box() for each in page.locator(".shown .fan").all()[:2])
    assert other["x"] - one["x"] - one["width"] > 24


def test_each_part_of_a_score_has_its_own_line(page):
    quiz = widgets.ExerciseView(course.exercise("score_table", 2, seed=2))
    give(quiz, ["999"])
    show(page, quiz)
    lines = page.locator(".verdict").inner_text().splitlines()
    assert lines[1].startswith("Completed illusions") and lines[-1].startswith("That makes")


def test_in_the_exam_a_second_tap_or_enter_on_next_question_does_nothing(page, server):
    answer(step := step_of("score_table", 2))  # a tall question, and then a short one
    page.set_viewport_size(PHONE)
    page.goto(server.page(f"{EXAM.id}.ipynb"))
    heights = [each.bounding_box()["height"] for each in page.locator("nav a:visible").all()]
    assert min(heights) >= 44  # a fingertip
    page.locator(".quiz input").fill(exercise_at(step).solution()[0])
    key(page, "Enter")
    # Held still, the shield is there however slow this machine is.
    page.add_style_tag(
        content=".il.panel .quiz.fresh.fresh::after { animation-play-state: paused !important }"
    )
    key(page, "Enter")
    expect(page.locator(".question")).to_be_focused()
    page.keyboard.press("Enter")
    for target in (".quiz .names button", "strong > a"):
        box = page.locator(target).first.bounding_box()
        assert 0 < box["y"] < PHONE["height"] - box["height"]
        page.mouse.click(box["x"] + 9, box["y"] + 9)
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    click(page, f'.quiz [data-value="{exercise_at(step + 1).solution()[0]}"]')
    expect(page.locator(".verdict.right")).to_be_visible()


@pytest.mark.parametrize("page", [{"color_scheme": "dark"}], indirect=True)
def test_the_browsers_own_print_gives_the_chosen_pages_whole(page, server):
    page.goto(server.page("print.ipynb"))
    for part in ("cards", "chart", "worksheet"):
        click(page, f'[data-do="part"][data-value="{part}"]')

    def on_paper():
        pages = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
        return [each.extract_text() for each in pages]

    printed = on_paper()
    page.goto("about:blank")
    page.set_content(document(list(PARTS), Edition.house(), "a4", 1))
    assert len(printed) == 11 and printed == on_paper()
