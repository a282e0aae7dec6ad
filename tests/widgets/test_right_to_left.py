"""A name in Arabic or Hebrew is set apart, so that the numbers beside it keep their side."""

import re

import pytest

import widgets
from illusions.core.markup import tag
from illusions.games import GAMES
from tests.widgets.page import do, enter, parsed, select

NAMES = ["أحمد علي", "שרה", "Cleo"]
ISOLATE = re.compile("\u2068(.*?)\u2069")


def assert_set_apart(html):
    page = parsed(html)
    shown = [page.text, *(each["title"] for each in page.select("[title]"))]
    assert {name for each in shown for name in ISOLATE.findall(each)} == set(NAMES[:2])
    assert [each for each in shown if re.search("[\u0590-\u06ff]", ISOLATE.sub("", each))] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_name_on_a_board_in_its_log_and_in_its_score_is_set_apart(game):
    short = {"prestige": {"hand_size": 3}}.get(game, {})
    end = GAMES[game].deal(NAMES, seed=1, **short).play_out("random")
    for moment in (end.history[end.move_count // 2], end):
        assert_set_apart(moment._repr_html_())
    assert_set_apart(widgets.Sandbox(end).html)
    assert "\u2068" not in end.dumps() + end.verdict


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("שרה 12, أحمد علي 15", "<שרה> 12, <أحمد علي> 15"),
        ("It goes to שרה. أحمد leads.", "It goes to <שרה>. <أحمد> leads."),
        ("שרה: ", "<שרה>: "),
        ("\u202eAda wins 12", "Ada wins 12"),
        ("שלום, יש לך 3 קלפים?", "<שלום, יש לך 3 קלפים?>"),  # a sentence stays whole
    ],
)
def test_what_is_set_apart(text, shown):
    assert str(tag("p", text))[3:-4].replace("\u2068", "<").replace("\u2069", ">") == shown


def test_what_is_typed_comes_back_as_it_was():
    comment = "\u202bשרה 12\u202c, then Cleo"
    box = widgets.Sandbox(GAMES["prestige"].deal(NAMES, seed=1))
    enter(box, "comment", select(box, "textarea")[0]["data-value"], comment)
    do(box, "go", 0)
    assert select(box, "textarea")[0].text.strip() == comment
