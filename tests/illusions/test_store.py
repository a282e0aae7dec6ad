import sqlite3
from contextlib import closing

import pytest

import illusions
from illusions.store import MIGRATIONS, Overtaken, Store, StoreError


@pytest.fixture
def game():
    return illusions.deal(["Robert'); DROP TABLE games;--", "Ben", "Cleo"], seed=1)


def test_the_latest_game_comes_back_from_the_chosen_folder(game, home):
    store = Store()
    store.add_game(illusions.deal(["Ada"]), {})
    moved = game.play(game.legal_moves[0])
    store.update_game(store.add_game(game, {"Ben": "random"}), moved)
    saved = Store().latest_game("prestige")
    assert (saved.game.position, saved.bots) == (moved.position, {"Ben": "random"})
    with closing(sqlite3.connect(home / "illusions.sqlite3")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),)


def test_a_stale_save_changes_nothing(game):
    saved = Store().add_game(game, {})
    Store().update_game(saved, game.play(game.legal_moves[0]))
    with pytest.raises(Overtaken):
        Store().update_game(saved, game.play(game.legal_moves[1]))
    assert Store().game(saved.id).game.moves == game.legal_moves[:1]


def test_a_newer_or_damaged_store_is_refused_and_left_alone(tmp_path):
    newer, damaged = tmp_path / "newer", tmp_path / "damaged"
    with closing(sqlite3.connect(newer)) as db:
        db.execute("PRAGMA user_version = 999")
    damaged.write_bytes(b"not a database" * 100)
    for path, message in [(newer, "newer Illusions"), (damaged, "not a database")]:
        before = path.read_bytes()
        with pytest.raises(StoreError, match=message):
            Store(path).latest_game("prestige")
        assert path.read_bytes() == before
