"""The course pages of the games beside the headline."""

import re

import pytest

from illusions.games import GAMES, course_of
from illusions.store import Store
from illusions.store.progress import Progress
from tests.helpers import MORE_GAMES
from tests.learner import give
from tests.widgets.page import do, press, select, text
from widgets import Exercises, HomePage, Practice, RulesPage


@pytest.mark.parametrize("game", MORE_GAMES)
def test_a_course_is_worked_through_by_presses_and_reset_by_itself(game):
    headline = Exercises(1)
    give(headline, headline._form.exercise.solution())
    for lesson in course_of(game).lessons:
        panel = Exercises(lesson.number, game=game)
        for _ in lesson.drills:
            exercise = panel._form.exercise
            for mistake in exercise.mistakes[:1]:
                give(panel, mistake.answer)
                assert mistake.misconception.truth in text(panel, ".verdict.wrong")
                assert select(panel, f'.verdict a[href^="{game}-rules.ipynb#"]')
                for action in ("play_out", "step", "leave_example", "retry"):
                    if action != "step" or select(panel, ".steps"):
                        do(panel, action)
            give(panel, exercise.solution())
            assert select(panel, ".verdict.right"), exercise
            do(panel, "next")
        assert select(panel, ".bravo")
    assert select(Practice(game=game), ".aside li") and not select(Practice(), ".aside li")
    home = HomePage(game=game)
    finished = [each for each in course_of(game).lessons if not each.has_game]
    assert len(select(home, ".ticket.finished")) == len(finished)
    do(home, "ask")
    do(home, "reset")
    assert [each.lesson for each in Progress(Store()).attempts] == ["01-the-deal"]


@pytest.mark.parametrize("game", MORE_GAMES)
def test_the_home_page_leads_to_it_and_its_rules_say_where_they_come_from(game):
    assert select(HomePage(), f'.path:last-of-type a[href="{game}-home.ipynb"]')
    rules = RulesPage(game=game)
    assert {each.text for each in select(rules, ".badge")} == {"Other source", "Our ruling"}
    press(rules, "form", {"query": "zzz"})
    assert not select(rules, ".rule")


@pytest.mark.parametrize("game", MORE_GAMES)
def test_a_game_draws_itself_in_a_notebook_and_names_stay_text(game):
    start = GAMES[game].deal(["<img>", "Ben"], seed=1)
    for html in (start._repr_html_(), start.play_out()._repr_html_()):
        assert "&lt;img&gt;" in html and "<img>" not in html
        assert all(f'id="{name}"' in html for name in re.findall(r'href="#(.*?)"', html))
