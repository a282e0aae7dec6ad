"""The test that every game must pass, written against the shared vocabulary alone."""

import copy
import json
import random
from dataclasses import replace

import pytest

import illusions
from illusions.core.chance import Chance
from illusions.games import GAMES
from tests.helpers import MORE_GAMES, ROOT, sampled
from tests.illusions.twins import TWINS

TABLES = [(name, count) for name, kind in GAMES.items() for count in kind.player_counts]


HOUSE_RULES = [
    (name, key, value)
    for name, kind in GAMES.items()
    for key, option in kind.house_rules.options.items()
    for value in (min(option.values), max(option.values))
    if value != getattr(kind.house_rules, key)
]


def deal(name, count, seed, **rules):
    return GAMES[name].deal([f"Player {seat}" for seat in range(count)], seed=seed, **rules)


@pytest.mark.parametrize("tables", sampled((1, 5), 1))
@pytest.mark.parametrize(("name", "key", "value"), HOUSE_RULES)
def test_a_random_game_ends_and_is_saved_under_each_house_rule(name, key, value, tables):
    for count in Chance(0, key).shuffled(GAMES[name].player_counts)[:tables]:
        end = deal(name, count, seed=count, **{key: value}).play_out("random")
        assert end.winners
        assert illusions.loads(end.dumps()).position == end.position


@pytest.mark.parametrize("every", sampled((7, 1), 1))
@pytest.mark.parametrize(("name", "count"), TABLES)
def test_a_random_game_ends_and_can_be_saved_all_along(name, count, every):
    end = deal(name, count, seed=count).play_out("random")
    assert end.winners
    stride = every * (1 + end.move_count // 200 * 10)  # loading replays every move, which adds up
    for game in end.history:
        assert game.over == (game.to_move is None) == (game.legal_moves == [])
        assert len(set(game.legal_moves)) == len(game.legal_moves)
        json.dumps(game.summary())
        for player in set(game.players) - set(game.waiting):
            assert game.view(player).legal_moves == []
        if game.move_count % stride:
            continue
        loaded = illusions.loads(game.dumps())
        assert (loaded.position, loaded.moves) == (game.position, game.moves)


def alike(one, other):
    """Equal all the way down, in attributes that `==` passes over too."""
    if one is other:
        return True
    if isinstance(one, tuple | list):
        return len(one) == len(other) and all(map(alike, one, other))
    if isinstance(one, dict):
        return alike(list(one.items()), list(other.items()))
    return one == other and alike(getattr(one, "__dict__", None), getattr(other, "__dict__", None))


def check_that_views_keep_secrets(name, count):
    chance = Chance(count, "twins")
    game = deal(name, count, seed=count)
    while not game.over:
        mover = chance.choice(game.waiting)  # so that anyone may be the first to choose in secret
        game = game.play(game.bot_move("random", mover), by=mover)
        for seat, player in enumerate(game.players):
            twin = copy.copy(game)
            twin.position, twin._views = TWINS[name](game.position, seat, chance), {}
            assert not alike(twin.position, game.position)
            assert alike(twin.view(player), game.view(player)), f"{player} can tell them apart"


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_a_view_is_the_same_whatever_its_seat_may_not_know(name, count):
    check_that_views_keep_secrets(name, count)


LEAKS = [
    ("prestige", lambda view, at: replace(view, other_hand=at.hands[view.seat - 1])),
    ("prestige", lambda view, at: replace(view, drawn=at.stock[:2])),
    ("trickery", lambda view, at: replace(view, collections=at.round.stacks)),
    ("trickery", lambda view, at: vars(view).update(next_card=at.deck[:1]) or view),
    ("trickerion", lambda view, at: replace(view, board=at.board)),
    ("trickerion", lambda view, at: vars(view).update(seed=at.seed) or view),
]


@pytest.mark.parametrize(("name", "leak"), LEAKS)
def test_a_view_that_leaks_is_found_out(name, leak, monkeypatch):
    honest = GAMES[name]._view
    monkeypatch.setattr(GAMES[name], "_view", lambda g, seat: leak(honest(g, seat), g.position))
    with pytest.raises(AssertionError, match="can tell them apart"):
        check_that_views_keep_secrets(name, 3)


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_play_leaves_the_old_game_alone(name, count):
    game = deal(name, count, seed=2)
    saved = game.dumps()
    assert game.play(game.legal_moves[0]).undo() is game
    assert game.dumps() == saved
    with pytest.raises(illusions.IllusionsError, match="none to take back"):
        game.undo()


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_games_do_not_disturb_each_other(name, count):
    one, other = deal(name, count, seed=3), deal(name, count, seed=4)
    alone = one.play_out("random")
    while not one.over:
        random.seed()
        one = one.play(one.bot_move("random"))
        other = other if other.over else other.play(other.bot_move("random"))
    assert one.position == alone.position


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/saved").glob("*.toml")), ids=lambda p: p.stem
)
def test_saved_games_replay_for_good(path):
    """These files are never regenerated. A change of rules or shuffle shows here as a diff."""
    game = illusions.load(path)
    tricks = [event.player for event in game.log() if event.kind == "trick"]
    assert {"tricks": tricks, "totals": game.totals} == json.loads(
        path.with_suffix(".json").read_text("utf-8")
    )


@pytest.mark.parametrize("name", MORE_GAMES)
def test_the_other_saved_games_replay_for_good(name):
    paths = sorted((ROOT / "tests/saved" / name).glob("*.toml"))
    assert len(paths) == len(GAMES[name].player_counts)
    for path in paths:
        pinned = json.loads(path.with_suffix(".json").read_text("utf-8"))
        assert json.loads(json.dumps(illusions.load(path).summary())) == pinned
