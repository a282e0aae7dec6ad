"""The master bot, and the hint that comes from it."""

import pytest

from illusions import trickerion
from illusions.trickerion.master.advice import advice
from tests.helpers import NAMES, sampled

from .tables import DICE, crowded, in_alley, sent, table


@pytest.mark.slow
@pytest.mark.parametrize("alley", [False, True])
def test_master_outscores_steady(alley):
    leads = []
    for seed in range(4):
        bots = ["master" if seat == seed else "steady" for seat in range(4)]
        game = trickerion.deal(NAMES[:4], seed=seed, dark_alley=alley).play_out(bots)
        totals = list(game.totals.values())
        leads.append(totals[seed] - (sum(totals) - totals[seed]) / 3)
    assert sum(leads) / len(leads) > 5


def test_steady_draws_and_lays_special_cards():
    game = trickerion.deal(NAMES[:2], seed=1, dark_alley=True).play_out()
    assert any(move.startswith("keep") for move in game.moves) and "take point" in game.moves


@pytest.mark.parametrize("seed", sampled(range(4), 1))
def test_a_hint_can_be_followed_in_any_position(seed):
    """At least once for each kind of question that the game comes to."""
    kinds = {}
    for game in crowded(seed).history[:-1]:
        at = game.board
        kinds[at.phase, at.go and at.go.card, at.pending and at.pending[0].step] = game
    for game in kinds.values():
        hint = advice(game.view(game.to_move))
        assert hint.steps and hint.plan
        assert game.play(*map(str, hint.moves), by=game.to_move).move_count > game.move_count


def test_the_plan_follows_a_trick_from_learning_to_its_show():
    ada = {"fame": 16, "coins": 12, "team": "assistant apprentice1 apprentice2", "shards": 0}
    hint = advice(sent("downtown +0", ada, turn=2, dice=dict.fromkeys(DICE, "x")).view("Ada"))
    assert hint.steps.startswith("Learn ")
    name = hint.steps.removeprefix("Learn ").partition(".")[0]
    assert (
        hint.plan.startswith(f"For {name}: buy ") and "prepare it, and show it in week" in hint.plan
    )


def test_the_plan_names_this_weeks_show():
    ada = {"tricks": {"walled": 2}, "team": "assistant"}
    hint = advice(table(ada, phase="assign", turn=7, theater=[{"card": "G08"}]).view("Ada"))
    assert "Assign the Magician to Theater" in hint.steps
    assert hint.plan.startswith("This week, perform G08 with Walled.")


def test_a_hint_stops_before_what_nobody_knows():
    assert [move.verb for move in advice(in_alley("alley +2").view("Ada")).moves] == ["draw"]
