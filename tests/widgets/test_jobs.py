"""The coach's work on the site, where a second interpreter does it."""

from functools import partial

import pytest

import illusions
from illusions.core.coach import unwatched
from illusions.core.mistakes import costliest
from illusions.games import GAMES, placeholder, spec_of
from tests.helpers import NAMES
from widgets.base.thinking import Job
from widgets.prestige.coach.lab_page import _experiment
from widgets.prestige.coach.review import _review
from widgets.site.jobs import Jobs, work_on
from widgets.table.hint import _analyse
from widgets.table.session import _after_bots


def elsewhere(work):
    sent = []
    jobs, job = Jobs(lambda *parcel: sent.append(parcel), None), Job(work)
    jobs.start(job)
    [(number, parcel)] = sent
    answer = work_on(parcel, partial(jobs.progressed, number))
    assert b"numpy" not in answer  # or the page's own Python would have to load it
    jobs.finished(number, answer)
    return job.outcome


@pytest.mark.parametrize("kind", GAMES)
def test_the_bots_moves_follow_from_the_very_game_that_was_sent(kind):
    game = placeholder(kind)
    game = game.play(game.bot_move())
    work = partial(_after_bots, game, dict.fromkeys(game.players, "steady"))
    after, _ = elsewhere(work)
    assert after.history[1] is game
    assert after.dumps() == work().dumps() != game.dumps()


@pytest.mark.parametrize("kind", ["prestige", "trickery"])
def test_a_hint_is_the_same_as_in_the_app(kind):
    game = placeholder(kind)
    work = partial(_analyse, spec_of(kind).coach, game, game.to_move)
    there, here = elsewhere(work)[0], work(unwatched)
    assert (repr(there), there.reason(), there.hints()) == (repr(here), here.reason(), here.hints())


def test_a_review_an_exact_answer_the_lab_and_a_games_mistakes_come_back_whole():
    game = illusions.deal(NAMES[:3], seed=5, hand_size=3).play_out("random")
    coach = spec_of("prestige").coach
    for work in (
        partial(_review, game, "Ada", 1),
        partial(coach.solve, game.history[0]),
        partial(_experiment, {"games": 200, "ace": "low"}),
    ):
        assert elsewhere(work)[0]._repr_html_() == work(unwatched)._repr_html_() is not None
    game = illusions.deal(NAMES[:3], seed=2, hand_size=6).play_out(["random", "steady", "steady"])
    mistakes = partial(costliest, coach, game, "Ada")
    assert elsewhere(mistakes)[0] == mistakes(unwatched) != []


def test_a_refusal_comes_back_as_its_sentence():
    result, trouble = elsewhere(partial(_experiment, {"ace": "middling"}))
    assert result is None
    assert "middling" in trouble


def test_work_that_only_this_interpreter_knows_is_done_in_it():
    Jobs(None, None).start(job := Job(lambda progress: 7))
    assert job.outcome == (7, "")


def test_cancelled_work_is_called_off_and_a_lost_coach_is_told():
    cancelled = []
    jobs, one, other = Jobs(lambda *_: None, cancelled.append), Job(id), Job(id)
    jobs.start(one)
    jobs.start(other)
    one.cancelled = True
    jobs.drop_cancelled()
    jobs.failed(2)
    assert cancelled == [1]
    assert "could not be loaded" in other.outcome[1]
