from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import illusions
from illusions import trickery
from illusions.trickery.mixing import best_mix
from tests.helpers import sampled

ROWS = st.lists(st.lists(st.integers(-9, 9), min_size=4, max_size=4), min_size=1, max_size=6)


def worst_column(rows, mix):
    return max(
        sum(p * x for p, x in zip(mix, column, strict=True)) for column in zip(*rows, strict=True)
    )


def test_known_games_are_solved():
    assert best_mix([[0, 1, -1], [-1, 0, 1], [1, -1, 0]]) == [Fraction(1, 3)] * 3
    assert best_mix([[3, 0], [0, 1]]) == [Fraction(1, 4), Fraction(3, 4)]
    assert best_mix([[5, 4], [5, 0]]) == [0, 1]


@given(ROWS)
def test_the_rivals_best_mix_proves_that_no_mix_does_better(rows):
    turned = [[-x for x in column] for column in zip(*rows, strict=True)]
    ours, theirs = best_mix(rows), best_mix(turned)
    assert min(ours) >= 0 and float(sum(ours)) == pytest.approx(1, abs=0.005)
    assert float(worst_column(rows, ours) + worst_column(turned, theirs)) == pytest.approx(
        0, abs=0.05
    )


def test_each_order_against_each_way_worked_by_hand():
    orders = trickery.six_orders("Dew5 Ember3 Moss2", "Moss4")
    assert list(orders.favor[("Ember3", "Moss2", "Dew5")].values()) == [7, 0, 9, 9, 7, 7]
    assert list(orders.favor[("Moss2", "Ember3", "Dew5")].values()) == [0, 7, 9, 7, 7, 7]
    assert len(orders.favor) == 6 and 7 < orders.value < 7.2
    with pytest.raises(illusions.InvalidSetup, match="three cards, not 2"):
        trickery.six_orders("Dew5 Ember3")


def test_steady_dismisses_a_card_that_pairs_and_keeps_one_that_makes_three():
    for held, choice in (("Dew5", "dismiss"), ("Dew5 Dew4", "keep")):
        seats = {"Ada": {"collection": held}, "Ben": "Dew1 Moss1 Moth1"}
        game = trickery.set_up(seats, round=5).play("stack Dew1 Moss1 Moth1", by="Ben")
        assert game.play(game.legal_moves[0]).bot_move() == choice


def test_steady_stacks_by_its_mix():
    seats = {"Ada": "Dew5 Ember3 Moss2", "Ben": {"collection": "Moss4"}}
    made = [trickery.set_up(seats, round=5, seed=seed).bot_move() for seed in range(60)]
    mix = trickery.six_orders(seats["Ada"], "Moss4").mix
    assert len(set(made)) > 1 and set(made) <= {f"stack {' '.join(order)}" for order in mix}


@pytest.mark.parametrize("games", sampled((40, 200), 1))
def test_steady_wins_at_least_45_percent_against_three_random(games):
    result = illusions.simulate("trickery", games=games, bots=["steady", *["random"] * 3])
    assert result.win_rate[0] >= 0.45
