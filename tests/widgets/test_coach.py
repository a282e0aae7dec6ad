"""Hints, advice in the sandbox, the review and the rule lab."""

import subprocess
import sys
import threading
from pathlib import Path

import pytest

import illusions
import widgets
from illusions.core.words import signed
from illusions.prestige.coach.analysis import COACH
from tests.helpers import NAMES, table
from tests.widgets.page import do, enter, forge, let_bots_move, select, text
from widgets.base.thinking import Thinking

BOTS = dict.fromkeys(NAMES[1:], "steady")


def full_hint(panel):
    for _ in range(3):
        do(panel, "hint")
        let_bots_move(panel)


def test_a_hint_comes_in_steps_and_ends_on_the_cards():
    game = illusions.deal(NAMES, seed=1)
    found, panel = illusions.analyse(game), widgets.Table(game, BOTS)
    do(panel, "hint")
    let_bots_move(panel)
    assert found.best.option.card.name not in text(panel, ".guide")
    do(panel, "hint")
    assert "Look at the" in text(panel, ".guide")
    assert not select(panel, ".worth")
    do(panel, "hint")
    for card in game.hands["Ada"]:
        assert signed(found[card].value) in text(panel, f'.hand [data-card="{card}"] .worth')
    for _ in range(2):
        do(panel, "card", found.best.move)
    assert not select(panel, ".worth, .guide")


def test_the_coach_is_loaded_when_a_hand_nears_the_hint_and_no_sooner():
    code = """if True:
        import sys, illusions, widgets
        from tests.widgets.page import select
        panel = widgets.Table(illusions.deal(["Ada", "Ben", "Cleo"]), {"Ben": "steady"})
        assert "numpy" not in sys.modules
        panel._notice = "Still here"
        panel._press(select(panel, "[data-near]")[0]["data-near"])
        while not panel._hint._loading.finished:
            panel._hint._loading.look()
        assert "numpy.random" in sys.modules and panel._notice == "Still here"
    """
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize(
    ("players", "phase", "place"),
    [
        (1, "choose", ".tray .button"),
        (2, "draft", ".tray .slot"),
        (3, "mark", ".box"),
        (3, "offer", ".controls"),
    ],
)
def test_values_are_shown_on_whatever_is_to_be_chosen(players, phase, place):
    history = illusions.deal(NAMES[:players], seed=2).play_out().history
    game = next(each for each in history if each.position.phase == phase)
    panel = widgets.Table(game, {name: "steady" for name in game.players if name != game.to_move})
    full_hint(panel)
    assert select(panel, f"{place} .worth.good")


def test_the_table_answers_while_the_coach_thinks_and_a_move_stops_it(monkeypatch):
    stopped = threading.Event()

    def endless(coach, game, by, progress):
        try:
            while True:
                progress(0.5)
                stopped.wait(0.01)
        finally:
            stopped.set()

    monkeypatch.setattr(type(COACH), "analyse", endless)
    panel = widgets.Table(table("AH 2C", "KH 3C"), {"Ben": "steady"})
    do(panel, "hint")
    do(panel, "card", "AH")
    assert select(panel, ".thinking") and not stopped.is_set()
    do(panel, "play")
    assert panel.game.moves == ["AH"]
    assert stopped.wait(30)


def test_there_is_no_hint_behind_the_curtain():
    panel = widgets.Table(table("AH 2C", "KH 3C"))
    forge(panel, "hint")
    assert not select(panel, ".guide")


def test_a_failure_on_the_thread_is_told():
    thinking = Thinking(int)  # which cannot take a function
    while not thinking.finished:
        thinking.look()
    assert "went wrong" in thinking.waiting("")


def test_master_moves_at_the_table():
    panel = widgets.Table(table("AH 2C", "KH 3H", leader="Ben"), {"Ben": "master"})
    let_bots_move(panel)
    assert panel.game.moves == [panel.game.undo().bot_move("master")]


def test_the_sandbox_says_whether_it_is_exact_and_keeps_to_one_seats_view():
    box = widgets.Sandbox(table("AH 2C", "KH 3C"))
    do(box, "coach")
    let_bots_move(box)
    assert "Exact" in text(box, ".coach") and "±" not in text(box, ".coach")
    enter(box, "eyes", "", "Ada")
    let_bots_move(box)
    assert "without seeing hidden" in select(box, ".coach")[0].html and "±" in text(box, ".hand")
    enter(box, "eyes", "", "Ben")
    assert not select(box, ".worth")


def test_a_review_lets_one_try_again_and_passes_only_a_good_move():
    game = table("QH 2C", "AH 3H", marking="every", apprentice_limit=0).play("QH", "3H").play_out()
    panel = widgets.Table(game, {"Ada": "steady"})
    do(panel, "review")
    let_bots_move(panel)
    assert select(panel, ".margin-chart circle.slip")
    do(panel, "try", 1)
    for card, verdict in (("3H", "wrong"), ("AH", "right")):
        assert not select(panel, ".worth")
        do(panel, "card", card)
        do(panel, "play")
        assert select(panel, f".verdict.{verdict}")
    do(panel, "uncover")
    do(panel, "explore", 1)
    assert select(panel, ".move[aria-current]")[0]["title"] == "1. Ada: QH"
    for _ in range(2):
        do(panel, "uncover")
    assert not select(panel, ".cover")


def test_the_rule_lab_charts_a_change_and_can_be_cancelled():
    lab = widgets.RuleLab()
    enter(lab, "rule", "trick_points", "-1")
    do(lab, "run")
    assert "Points for a trick" in text(lab, ".defects")
    enter(lab, "rule", "trick_points", "10")
    enter(lab, "size", "games", "200")
    do(lab, "run")
    let_bots_move(lab)
    assert "Tricks usual: 16.25 ±0.00changed: 32.50" in text(lab, ".pair .what, .pair > div")
    enter(lab, "size", "games", "200000")
    do(lab, "run")
    assert select(lab, "progress")
    do(lab, "run")
    assert not select(lab, "progress")
    assert "200 games each" in text(lab)


def test_practice_offers_puzzles():
    practice = widgets.Practice()
    do(practice, "puzzles")
    assert text(practice, ".quiz-head .label") == "Find the best move"


def test_a_hint_can_be_closed_and_says_when_there_is_no_choice():
    panel = widgets.Table(table("AH 2C", "KH 3C").play("AH"), {"Ada": "steady"})
    do(panel, "hint")
    let_bots_move(panel)
    assert "only" in text(panel, ".guide")
    do(panel, "no_hint")
    assert not select(panel, ".guide, .worth")
