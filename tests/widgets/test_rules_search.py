"""The rules page, asked as a learner would ask it."""

import tomllib

import pytest

from illusions.games import GAMES
from tests.helpers import ROOT
from tests.widgets.page import press, select, text
from widgets import RulesPage


def asked(question, game="prestige", page=None):
    page = page or RulesPage(game=game)
    press(page, "form", {"query": question})
    return page


def rules_on(page):
    return [rule["data-key"] for rule in select(page, ".rule[data-key]")]


def test_the_right_rule_comes_first_for_nine_questions_in_ten():
    games = tomllib.loads((ROOT / "tests/search/questions.toml").read_text(encoding="utf-8"))
    missed = []
    for game, questions in games.items():
        page = asked("zzz", game)
        for question, right in questions.items():
            if not set(rules_on(asked(question, page=page))[:1]) & set(right.split()):
                missed.append(question)
    assert sum(map(len, games.values())) == 40
    assert len(missed) <= 4, missed


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("cannot follow suit", "P6"),
        ("can't follow suit", "P6"),
        ("can’t follow suit", "P6"),
        ("follow suit?", "P6"),
        ("who wins a trick", "P7"),
        ("how do I score", "P14 P15 P16"),
        ("jok", "P8"),
        ("majoraties", "P16"),
        ('"joker" OR NEAR(* -', "P8"),
    ],
)
def test_everyday_words_half_words_and_slips_find_their_rule(question, first):
    assert set(rules_on(asked(question))[: len(first.split())]) == set(first.split())


@pytest.mark.parametrize("question", ["P1", "p1?", "rule 1"])
def test_a_rule_is_found_by_its_number_alone(question):
    assert rules_on(asked(question)) == ["P1"]


@pytest.mark.parametrize(
    ("game", "question", "first"),
    [
        ("prestige", "what are props?", "Prop"),
        ("prestige", "how do I use Vanishing Act", "Vanishing Act"),
        ("trickerion", "what does mind reading need?", "Mind Reading"),
    ],
)
def test_a_word_or_a_card_that_is_asked_about_comes_before_the_rules(game, question, first):
    top = select(asked(question, game), "dt, .rule h3, .held")[0]
    assert top.get("aria-label", top.text).startswith(first)


@pytest.mark.parametrize("question", ["zzz", "?!", "\0", pytest.param("zq " * 10_000, id="long")])
def test_nonsense_finds_nothing_and_says_so(question):
    assert "Nothing matches" in text(asked(question))


@pytest.mark.parametrize("game", GAMES)
def test_everyday_words_belong_to_rules_that_exist(game):
    assert set() < set(GAMES[game].rulebook.everyday_words) <= set(GAMES[game].rulebook.by_id)
