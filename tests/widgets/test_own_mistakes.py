import subprocess
import sys
import threading
from functools import cache

import pytest

import illusions
from illusions.core.mistakes import costliest, ranking_for
from illusions.games import spec_of
from illusions.store import Store
from illusions.store.mistakes import Mistakes
from illusions.store.people import People
from tests.stores import spoil
from tests.widgets.page import do, let_bots_move, move_on, select, text
from widgets import PlayPage, Practice

COACH = spec_of("prestige").coach
BOTS = {"Ben": "steady", "Cleo": "steady"}


@cache
def careless():
    return illusions.deal(["You", *BOTS], seed=2).play_out(["random", "steady", "steady"])


@cache
def worst():
    return costliest(COACH, careless(), "You")


def finished(game=None, bots=BOTS):
    Store().add_game(game or careless(), bots)
    return PlayPage((game or careless()).kind)


def unsolved():
    return list(Mistakes(Store(), "prestige").found().values()).count(False)


def answer(page, move):
    """The board's own presses are tested with the table."""
    page._cover._puzzle.board.play(move)
    page._redraw()


def test_the_costliest_are_few_the_worst_first_and_clearly_beyond_the_error():
    rankings = [(ranking_for(COACH, after), after.last_move) for after in worst()]
    costs = [ranking.cost(move) for ranking, move in rankings]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert all(r.cost(move) > 2 * max(r.best.error, r[move].error) for r, move in rankings)
    assert costs[0] == illusions.review(careless(), "You").costliest[0].cost


def test_the_end_of_a_game_keeps_them_once_whatever_is_undone_or_reloaded():
    page = finished()
    let_bots_move(page)
    assert "Your three costliest decisions are kept" in text(page, ".own-mistakes")
    move_on(page, careless().history[max(each.move_count for each in worst()) + 1])
    move_on(page, page.game.play_out())
    let_bots_move(PlayPage())
    move_on(page, careless())
    again = PlayPage()
    assert not select(again, "[data-after]")
    assert select(again, '[data-do="practise"]')
    assert Store().rows("SELECT count(*) FROM mistakes") == [(6,)]  # two games, that began alike
    assert unsolved() == 3
    People().add("Ben")
    assert not select(Practice(), ".own-mistakes")


def test_practice_takes_over_if_the_table_was_left_and_neither_waits_for_the_coach(monkeypatch):
    go, clears = threading.Event(), type(COACH).clears
    monkeypatch.setattr(type(COACH), "clears", lambda *given: go.wait(30) and clears(*given))
    table = finished()
    do(table, "poll")
    do(table, "again")
    practice = Practice()
    do(practice, "poll")
    do(practice, "next")
    assert "going through your game" in text(practice, ".own-mistakes")
    go.set()
    let_bots_move(practice)
    assert "Three costly decisions" in text(practice, ".own-mistakes")


def test_only_a_move_as_good_as_the_best_retires_one_and_no_hidden_card_shows():
    let_bots_move(finished())
    page = Practice()
    do(page, "practise")
    for number, after in enumerate(worst()):
        let_bots_move(page)
        ranking, before = ranking_for(COACH, after), after.undo()
        assert "What would you play?" in text(page, ".cover .verdict")
        assert not select(page, '.cover :is(.worth, [data-do="mark_for_me"], [data-do="what_if"])')
        answer(page, after.last_move)
        assert "As in the game, you chose" in text(page, ".cover .verdict.wrong")
        if number:
            answer(page, [each.move for each in ranking if ranking.as_good(each.move)][-1])
            assert "In the game you chose" in text(page, ".cover .verdict.right")
        else:
            do(page, "show_answer")
            answer(page, ranking.best.move)
        shown = select(page, ".cover")[0].html
        assert all(card.name in shown for card in before.view("You").hand)
        assert not any(card.name in shown for name in BOTS for card in before.view(name).hand)
        do(page, "next_position")
    assert "2 of 3 solved" in text(page, ".cover .finale")
    do(page, "uncover")
    assert "One costly decision" in text(page, ".own-mistakes")
    assert "One costly decision" in text(Practice(), ".own-mistakes")


def test_a_game_without_a_clear_mistake_leaves_nothing():
    page = finished(illusions.set_up({"Ben": "QH", "You": "10H"}).play_out(), {"Ben": "steady"})
    let_bots_move(page)
    assert "no clear mistake" in text(page, ".own-mistakes")
    assert not select(Practice(), ".own-mistakes")


def test_of_several_people_at_the_table_it_is_the_one_with_this_persons_name():
    People().add("cleo")
    finished(bots={"Ben": "steady"})
    assert Mistakes(Store(), "prestige").awaiting().player == "Cleo"


@pytest.mark.parametrize("gone_through", [False, True])
def test_a_damaged_game_is_named_once_and_costs_nothing_else(gone_through):
    table = finished()
    if gone_through:
        let_bots_move(table)
    spoil("UPDATE reviews SET record = 'x'")
    page = Practice()
    if gone_through:
        do(page, "practise")
    assert "is damaged" in text(page)
    assert not select(Practice(), '[data-do="practise"], [data-after]')


def test_faerie_trickery_has_them_too():
    game = spec_of("trickery").game.deal(["You", "Ben"], seed=1, rounds=3)
    page = finished(game.play_out(["random", "steady"]), {"Ben": "steady"})
    let_bots_move(page)
    do(page, "practise")
    let_bots_move(page)
    for choice in ("keep", "dismiss"):
        do(page, "say", choice)
    assert select(page, ".cover .verdict.right")


def test_a_finished_game_is_on_the_screen_before_numpy_is_loaded():
    Store().add_game(careless(), BOTS)
    code = "import sys, widgets as w; w.PlayPage(); w.Practice(); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
