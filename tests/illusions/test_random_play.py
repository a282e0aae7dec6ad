"""What holds for all our games, written against the shared vocabulary alone."""

import json
import random
from dataclasses import replace

import pytest

import illusions
from illusions.core.seating import seat_names
from illusions.games import GAMES
from illusions.testing import check_game
from tests.helpers import MORE_GAMES, ROOT, sampled
from tests.illusions.twins import TWINS

TABLES = [(name, count) for name, kind in GAMES.items() for count in kind.player_counts]


def deal(name, count, seed):
    return GAMES[name].deal(seat_names(count), seed=seed)


@pytest.mark.parametrize("seed", sampled((0, 10, 20), 1))
@pytest.mark.parametrize("name", TWINS)
def test_each_of_our_games_conforms(name, seed):
    def twin(position, seat, chance):
        other = TWINS[name](position, seat, chance)
        assert other != position
        return other

    check_game(name, seed=seed, twin=twin)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), TABLES)
def test_a_random_game_can_be_saved_all_along(name, count):
    end = deal(name, count, seed=count).play_out("random")
    assert end.winners
    stride = 1 + end.move_count // 200 * 10  # loading replays every move, which adds up
    for game in end.history[::stride]:
        loaded = illusions.loads(game.dumps())
        assert (loaded.position, loaded.moves) == (game.position, game.moves)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), TABLES)
def test_a_random_game_ends_and_is_saved_under_each_house_rule(name, count):
    rules = GAMES[name].house_rules
    for key, option in rules.options.items():
        for value in {min(option.values), max(option.values)} - {getattr(rules, key)}:
            end = GAMES[name].deal(seat_names(count), seed=count, **{key: value}).play_out("random")
            assert end.winners
            assert illusions.loads(end.dumps()).position == end.position


LEAKS = [
    ("prestige", lambda view, at: replace(view, other_hand=at.hands[(view.seat or 0) - 1])),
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
    with pytest.raises(AssertionError, match="can tell the real cards"):
        check_game(name, twin=TWINS[name])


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
