"""Values: exact ones against a plain search, and estimates against long runs."""

import subprocess
import sys

import numpy as np
import pytest

import illusions
from illusions import analyse
from illusions.core.chance import Chance
from illusions.prepared import prepared
from illusions.prestige import flow
from illusions.prestige.coach import exact, many_seats
from illusions.prestige.coach.fast.playouts import play_out
from illusions.prestige.coach.fast.worlds import Worlds
from illusions.prestige.coach.knowledge import Knowledge
from illusions.prestige.coach.reasons import split
from illusions.prestige.coach.rows import distinct
from illusions.prestige.editions.effects import EFFECTS
from illusions.prestige.scoring import Score
from illusions.prestige.view import View
from tests.helpers import NAMES, mixed_rules, sampled, seat, table
from tests.illusions.prestige.coach.test_playouts import odd_edition


def plain_search(position, known, budget):
    """Every move through the engine, with no pruning: the totals at the end of the best line."""
    if position.turn is None:
        return [points.total for points in Score.of(position).values()]
    seats = [
        (s.apprentices, s.won, s.lost, [(n.boxes, n.used) for n in s.sheet]) for s in position.seats
    ]
    plays = [(p.card, p.value, p.vanished) for p in position.trick.plays]
    key = repr(
        (position.hands, seats, plays, position.trick.suit, position.discards, position.phase)
    )
    key = (
        key,
        position.turn,
        position.leader,
        position.lead_claimed,
        position.props_to_mark,
        position.losers,
    )
    if key not in known:
        if len(known) > budget:
            raise TimeoutError
        mover, moves = position.turn, View.of(position, position.turn).options
        ends = [
            plain_search(flow.after(position, mover, move, []), known, budget) for move in moves
        ]
        known[key] = max(ends, key=lambda totals: totals[mover] * len(totals) - sum(totals))
    return known[key]


def assert_as_the_plain_search(game, found, ends):
    mover = game.position.turn
    for move, totals in ends.items():
        others = (sum(totals) - totals[mover]) / (len(totals) - 1)
        assert (found[move].value, found[move].error) == (pytest.approx(totals[mover] - others), 0)


@pytest.mark.parametrize("seed", sampled(range(20), 2))
def test_exact_values_are_those_of_a_plain_search(seed):
    players = (1, 2, 2, 3, 4)[seed % 5]
    rules = mixed_rules(seed) | {"hands": 1, "hand_size": 13, "solo": "easy"}
    edition = odd_edition(seed) if seed % 4 == 0 else None
    history = (
        illusions.deal(NAMES[:players], seed=seed, rules=rules, edition=edition)
        .play_out("random")
        .history
    )
    known, checked = {}, 0
    for game in history[-2::-1]:  # back from the end, until the plain search gets too large
        try:
            ends = {m: plain_search(game.play(m).position, known, 2500) for m in game.legal_moves}
        except TimeoutError:
            break
        found = analyse(game, open_hands=True)
        if not found.exact:
            break
        assert_as_the_plain_search(game, found, ends)
        checked += 1
    assert checked >= 2


@pytest.mark.parametrize("seed", sampled(range(8), 1))
def test_a_search_in_many_pieces_gives_the_values_of_a_plain_search(seed, monkeypatch):
    monkeypatch.setattr(many_seats, "_AT_ONCE", 50)  # so that the work is split, as large work is
    rules = {"hand_size": 6, "marking": "every", "apprentice_limit": seed % 2}
    history = illusions.deal(NAMES[:3], seed=seed, rules=rules).play_out("random").history
    known, most_cards = {}, 0
    for game in history[-2::-1]:
        try:
            ends = {m: plain_search(game.play(m).position, known, 4000) for m in game.legal_moves}
        except TimeoutError:
            break
        if (cards := len(game.hands[game.to_move])) > 3:
            break
        assert_as_the_plain_search(game, analyse(game, open_hands=True), ends)
        most_cards = max(most_cards, cards)
    assert most_cards >= 2


def test_rows_are_told_apart_however_large_their_numbers():
    chance = np.random.default_rng(1)
    for largest in (3, 1000, 2**30):
        columns = list(chance.choice(chance.integers(largest, size=3), size=(5, 400)))
        rows, places = distinct(columns)
        assert np.array_equal(np.array(rows), np.unique(columns, axis=1))
        assert np.array_equal(np.array(rows)[:, places], columns)


def test_a_hopeless_search_is_given_up_early():
    game, spent = illusions.deal(NAMES[:3], seed=0).play_out(), []
    start = next(
        each
        for each in game.history
        if len(each.position.tricks) == 9 and each.position.phase == "play"
    )
    with pytest.raises(exact.TooLarge):
        exact.solve(start.position, spent.append, 300_000)
    assert spent[-1] < 0.5


@pytest.mark.parametrize("each", prepared("prestige"), ids=lambda each: each.path.stem)
def test_the_main_line_of_a_prepared_position_is_the_best(each):
    study = each.study()
    found = analyse(study.game, open_hands=True)
    assert found.exact
    assert [found.as_good(moment.game.last_move) for moment in study.here.after] == [True, False]


def test_past_its_budget_the_search_gives_way_to_an_estimate_and_says_so(monkeypatch):
    game = table("AH 9H 5C 2S", "KH 10C 4S 3D")
    assert analyse(game, open_hands=True).method.startswith("Exact")
    solve = exact.solve
    monkeypatch.setattr(exact, "solve", lambda table, progress: solve(table, progress, 10))
    found = analyse(game, open_hands=True)
    assert found.method.startswith("Estimated")
    assert all(each.error for each in found)


def test_an_exact_value_stops_at_the_end_of_its_hand():
    one, three = (table("AH 2S", "KH 3S", seed=1, hands=hands) for hands in (1, 3))
    assert repr(analyse(three, open_hands=True)) == repr(analyse(one, open_hands=True))


def figures(found):
    return [(each.move, each.value, each.error) for each in found]


@pytest.mark.parametrize("marking", sampled(("every", "one"), 1))  # choices make a long search
def test_games_that_look_alike_to_a_seat_get_the_same_values_and_the_same_move(marking):
    one, other = (
        table("AH 9H 5C", "KH 10C 4S", "2D 3D 4D", marking=marking),
        table("AH 9H 5C", "HI AC AS", "2H 3H 4H", marking=marking),
    )
    assert figures(analyse(one, seed=3)) == figures(analyse(other, seed=3)) != figures(analyse(one))
    assert one.bot_move("master") == other.bot_move("master")
    assert figures(analyse(one, open_hands=True)) != figures(analyse(other, open_hands=True))


def test_in_solo_the_order_of_the_deck_is_not_used():
    one, other = (table("AH 9H 5C", opponent={"deck": deck}) for deck in ("KH 2H 9C", "9C 2H KH"))
    assert figures(analyse(one)) == figures(analyse(other))


@pytest.mark.parametrize("players", sampled([1, 2, 3, 4], 2))
def test_every_kind_of_decision_gets_values_reasons_and_hints(players):
    history = illusions.deal(NAMES[:players], seed=5).play_out().history[:-1]
    for game in {each.position.phase: each for each in history[::-1]}.values():
        for open_hands in (False, True):
            found = analyse(game, open_hands=open_hands)
            assert sorted(each.move for each in found) == sorted(game.legal_moves)
            values = [each.value for each in found]
            assert values == sorted(values, reverse=True)
            assert found.as_good(found.best.move)
            for each in found:
                assert found.reason(each.move).endswith(".") and split(found, each)
            assert all(found.hints()) and "class" in found._repr_html_()


def test_the_reason_names_the_trick_and_the_suit():
    game = table(
        {"hand": "KC 3C", "lost": "2C 5C 6C"},
        {"hand": "9C 4D", "lost": "4C 7C 8C 10C"},
        leader="Ben",
        marking="every",
        apprentice_limit=0,
    )
    found = analyse(game.play("9C"), open_hands=True)
    assert found.reason().startswith("Gives up the trick")
    assert "does better in the race to lose the most clubs" in found.reason()
    assert (found["3C"].wins_trick, found["KC"].wins_trick) == (0, 1)
    assert "3 of clubs" not in found.reason("KC", naming=False)


@pytest.mark.slow
def test_about_95_in_100_intervals_cover_a_long_runs_value():
    covered = []
    for seed in range(12):
        history = illusions.deal(NAMES[: 1 + seed % 4], seed=seed).play_out().history
        choices = [game for game in history[:-8] if game.legal_moves[2:8]]
        game = Chance(seed).choice(choices)
        knowledge, chance = Knowledge.of(game.view(game.to_move)), np.random.default_rng(99)
        moves = game.view(game.to_move).options[:6]
        totals = play_out(knowledge, moves, Worlds(knowledge).deal(20_000, chance), chance).totals
        mine = totals[knowledge.seat]
        truths = (
            (mine - (totals.sum(axis=0) - mine) / (len(totals) - 1))
            .reshape(len(moves), -1)
            .mean(axis=1)
        )
        for trial in range(10):
            found = analyse(game, seed=trial)
            covered += [
                abs(found[m].value - t) <= found[m].error
                for m, t in zip(moves, truths, strict=True)
            ]
    assert 0.91 <= np.mean(covered) <= 0.985


def test_effort_goes_to_the_close_contenders():
    found = analyse(illusions.deal(NAMES, seed=1))
    assert max(each.error for each in found.moves[:3]) <= 0.5
    assert found.best.playouts > 2 * found.moves[-1].playouts


@pytest.fixture
def limbo():
    class Limbo(illusions.CardEffect, name="limbo"):
        def strength(self, value):
            return -value

    yield illusions.Edition.house().changed("Limbo", illusions={"vanish": {"effect": "limbo"}})
    del EFFECTS["limbo"]


def test_an_effect_from_python_is_valued_through_the_engine(limbo):
    game = table("AH KS", seat("2H QS", "vanish"), edition=limbo).play("AH")
    for open_hands in (False, True):
        found = analyse(game, open_hands=open_hands)
        assert (found["2H vanish"].wins_trick, found["2H"].wins_trick, found.exact) == (
            1,
            0,
            open_hands,
        )
    for players in (1, 2):
        assert analyse(
            illusions.deal(NAMES[:players], seed=1, edition=limbo, hand_size=2)
        ).best.error
    assert (
        illusions.rule_lab(players=1, games=4, edition=limbo, hand_size=3)
        .changed.points["Total"]
        .mean
    )


def test_numpy_is_loaded_only_when_it_is_needed():
    code = (
        "import sys, illusions, widgets; game = illusions.deal(['A', 'B', 'C'], hand_size=2);"
        "widgets.Table(game); widgets.Sandbox(game); assert 'numpy' not in sys.modules;"
        "illusions.analyse(game); assert 'numpy' in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_review_finds_the_costly_decision():
    start = table("QH 2C", seat("AH 3H", apprentices=0), marking="every", apprentice_limit=0)
    found = illusions.review(start.play("QH", "3H").play_out(), "ben")
    (slip,) = found.costliest
    assert (slip.move, slip.when, slip.analysis.best.move) == ("3H", "Trick 1", "AH")
    assert figures(slip.analysis) == figures(analyse(slip.game))
    with pytest.raises(illusions.IllusionsError, match="no hand 2"):
        illusions.review(start, "Ben", hand=2)


def test_master_finishes_a_game_in_any_seat_count():
    for players in (1, 2, 3):
        assert illusions.deal(NAMES[:players], seed=1, hand_size=3).play_out("master").over


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_rule_lab_adds_up(players):
    found = illusions.rule_lab(players=players, games=3000, hands=3, trick_points=10)
    usual, changed = found.usual, found.changed
    assert sum(each.mean for each in changed.wins.values()) == pytest.approx(1)
    assert changed.points["Tricks"].mean == pytest.approx(6 * usual.points["Tricks"].mean, rel=0.03)
    assert changed.points["Total"].differs_from(usual.points["Total"])
    for name, completed in changed.completed.items():
        assert (
            changed.used[name].mean
            <= completed.mean
            == pytest.approx(usual.completed[name].mean, abs=0.04)
        )


def test_the_rule_lab_can_be_stopped_and_names_bad_input():
    def stop(done):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        illusions.rule_lab(games=10**6, progress=stop)
    with pytest.raises(illusions.InvalidSetup, match=r'(?s)games: must be.*Did you mean "ace"'):
        illusions.rule_lab(games=0, aces="low")
