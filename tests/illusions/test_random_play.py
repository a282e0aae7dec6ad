"""The test that every game must pass, written against the shared vocabulary alone."""

import json
import random

import pytest

import illusions
from illusions.games import GAMES
from tests.helpers import MORE_GAMES, ROOT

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


@pytest.mark.parametrize(("name", "key", "value"), HOUSE_RULES)
def test_a_random_game_ends_and_is_saved_under_each_house_rule(name, key, value):
    for count in GAMES[name].player_counts:
        end = deal(name, count, seed=count, **{key: value}).play_out("random")
        assert end.winners
        assert illusions.loads(end.dumps()).position == end.position


@pytest.mark.parametrize(("name", "count"), TABLES)
def test_a_random_game_ends_and_can_be_saved_all_along(name, count):
    end = deal(name, count, seed=count).play_out("random")
    assert end.winners
    stride = 1 + end.move_count // 200 * 10  # loading replays every move, which adds up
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
        path.with_suffix(".json").read_text()
    )


@pytest.mark.parametrize("name", MORE_GAMES)
def test_the_other_saved_games_replay_for_good(name):
    paths = sorted((ROOT / "tests/saved" / name).glob("*.toml"))
    assert len(paths) == len(GAMES[name].player_counts)
    for path in paths:
        pinned = json.loads(path.with_suffix(".json").read_text())
        assert json.loads(json.dumps(illusions.load(path).summary())) == pinned
