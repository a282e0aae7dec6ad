"""What only a browser can tell: where words and numbers land, and what the printer gets."""

import json
import sys
from io import BytesIO
from itertools import pairwise

import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect
from pypdf import PdfReader

import widgets
from illusions import Card, Edition, course, trickery
from illusions.core.card_pictures import chip, face
from illusions.core.markup import tag
from illusions.prestige.course.syllabus import EXAM
from illusions.prestige.paper.document import PARTS, document
from tests.browser.player import click, key, overflow
from tests.browser.running import Server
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


def boxes(page, selector):
    return [each.bounding_box() for each in page.locator(selector).all()]


def test_each_number_follows_its_own_name_in_arabic_and_hebrew(page):
    line = "أحمد 12, שרה 15, Cleo 9"
    page.set_content(tag("p", line) + tag("svg", tag("text", line, y=20)))
    found = page.evaluate(WORDS)
    for words in (found[:6], found[6:]):
        places = [starts[0] for _, starts in words]
        assert len(places) == 6 and places == sorted(places)


def test_no_word_is_broken_on_a_phone_with_a_wide_serif(page):
    end = trickery.deal(["Ada", "Ben", "Cleo"], seed=3).play_out()
    show(page, widgets.trickery.Table(end), ".il { --serif: DejaVu Serif, Georgia }")
    assert [word for word, starts in page.evaluate(WORDS) if starts[1:]] == []


def test_the_dice_can_be_read_on_a_phone(page):
    show(page, widgets.ExerciseView(course.exercise("open_categories", seed=2)))
    labels = page.locator(".rolled small")
    assert set(labels.evaluate_all("(all) => all.map((e) => getComputedStyle(e).fontSize)")) == {
        "12px"
    }
    assert all(a["x"] + a["width"] <= b["x"] for a, b in pairwise(boxes(page, ".rolled small")))


def test_hands_side_by_side_are_further_apart_than_their_cards(page):
    show(page, widgets.ExerciseView(course.exercise("spot_illegal", seed=2)))
    one, other = boxes(page, ".shown .fan")[:2]
    assert other["x"] - one["x"] - one["width"] > 24


def test_any_games_cards_and_hints_are_styled(page):
    picker = widgets.CardPicker(course.position({"Ada": "AH", "Ben": "7H"}))
    cards = face(Card("QH")), chip(Card("2D")), tag("span.worth.good", "+1")
    picker.set_trait("html", str(tag("div.body", tag("div.stage", cards), data_game="other")))
    show(page, picker)
    for selector in (".card", ".chip"):
        expect(page.locator(selector)).to_have_css("color", "rgb(179, 32, 47)")
    expect(page.locator(".veil")).to_have_css("fill", "none")
    expect(page.locator(".worth")).to_have_css("background-color", "rgb(29, 107, 66)")


RABBIT = r"id=\"il-rabbit"
MY_NOTEBOOK = (
    "from ipywidgets import *; from widgets import *; import illusions\n"
    "game = illusions.deal(['Ada', 'Ben', 'Cleo'], seed=7)",
    "HBox([CardPicker(game), IllusionSheet(game)])",
    "HBox([CardPicker(game, layout={'width': '300px'}), ScoreCard(game)])",
    "VBox([Button(description='Deal'), Text(description='Name'), Checkbox(description='Jokers'),"
    " Dropdown(options=['Ada'], description='Seat'), IntSlider(description='Seed')])",
)


def test_panels_among_stock_widgets_share_one_copy_of_the_assets(page, home, tmp_path):
    notebook = new_notebook(cells=list(map(new_code_cell, MY_NOTEBOOK)))
    notebook.metadata |= {"illusions": {"layout": "paper"}, "title": "Mine"}
    (tmp_path / "home.ipynb").write_text(json.dumps(notebook))
    with_my_notebook = (
        "import sys, pathlib; from illusions import shipped; from illusions.app import cli;"
        f"shipped._PACKAGED = pathlib.Path({str(tmp_path)!r}); sys.exit(cli.main())"
    )
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    with Server(command=(sys.executable, "-c", with_my_notebook)) as server:
        page.goto(server.url)
        expect(page.locator(".il .body")).to_have_count(4)
        click(page, '[data-do="card"]')
        traffic = b"".join(received).decode(errors="replace")
        for piece in (
            "function morphChildren",
            "--curtain-deep: #330a15",
            "--half-width: 560px",
            RABBIT,
        ):
            assert traffic.count(piece) == 1, piece
        assert page.locator("#il-back, #il-rabbit").count() == 2
        assert page.content().count("--curtain-deep: #330a15") == 1

        picker, sheet, narrow, _ = boxes(page, ".il-widget")
        assert picker["y"] == sheet["y"] and picker["height"] == sheet["height"]
        assert min(picker["width"], sheet["width"]) > 440 and narrow["width"] == 300
        page.set_viewport_size(PHONE)
        picker, sheet, narrow, _ = boxes(page, ".il-widget")
        assert picker["y"] < sheet["y"] and picker["width"] == sheet["width"] > 360
        assert narrow["width"] == 300 and overflow(page)[0] == 0

        themes = {
            "light": ("134, 26, 47", "255, 252, 243"),
            "dark": ("234, 198, 115", "50, 38, 45"),
        }
        for scheme, (accent, field) in themes.items():
            page.emulate_media(color_scheme=scheme)
            expect(page.locator(".jupyter-button")).to_have_css("color", f"rgb({accent})")
            expect(page.get_by_label("Jokers")).to_have_css("accent-color", f"rgb({accent})")
            for label in ("Name", "Seat"):
                control = page.get_by_label(label, exact=True)
                expect(control).to_have_css("background-color", f"rgb({field})")
        expect(page.locator(".noUi-handle")).to_have_css("background-color", "rgb(227, 187, 99)")
        page.goto("about:blank")


def test_in_the_exam_a_second_tap_or_enter_on_next_question_does_nothing(page, server):
    answer(step := step_of("score_table", 2))  # a tall question, and then a short one
    page.set_viewport_size(PHONE)
    page.goto(server.page(f"{EXAM.id}.ipynb"))
    heights = [box["height"] for box in boxes(page, "nav a:visible")]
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
    box = page.locator(".quiz .names button").first.bounding_box()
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
