import multiprocessing
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

import illusions
from illusions.store import Overtaken, Shelf, Store, StoreError, data_folder
from illusions.store.store import MIGRATIONS
from tests.stores import cut, leave_in_wal_mode, wipe_page_with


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


def test_the_one_file_is_whole_after_every_save_and_the_disk_is_waited_for(game, home, tmp_path):
    store = Store()
    store.update_game(store.add_game(game, {}), game.play(game.legal_moves[0]))
    assert [each.name for each in home.iterdir()] == ["illusions.sqlite3"]
    copy = Store(shutil.copyfile(store.path, tmp_path / "copy"))
    assert copy.latest_game("prestige").game.moves == game.legal_moves[:1]
    assert store.rows("PRAGMA synchronous") >= [(2,)]  # FULL


def test_a_store_left_in_wal_mode_opens_whole_and_becomes_one_file(game, home):
    leave_in_wal_mode(home / "illusions.sqlite3", game)
    assert Store().latest_game("prestige").game.position == game.position
    assert [each.name for each in home.iterdir()] == ["illusions.sqlite3"]


def _open_together(paths, barrier):
    for path in paths:
        barrier.wait(20)
        with closing(Store(path)) as store:
            Shelf("notes", store).add("here", "")


@pytest.mark.parametrize("times", [4, pytest.param(160, marks=pytest.mark.slow)])
def test_processes_that_open_a_new_or_old_store_at_once_all_get_in(game, tmp_path, times):
    paths = [tmp_path / f"{number}.sqlite3" for number in range(times)]
    leave_in_wal_mode(paths[0], game)
    for path in paths[2::2]:
        for end in ("", "-wal"):
            shutil.copyfile(f"{paths[0]}{end}", f"{path}{end}")
    spawning = multiprocessing.get_context("spawn")
    barrier = spawning.Barrier(3)
    processes = [spawning.Process(target=_open_together, args=(paths, barrier)) for _ in range(3)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [len(Shelf("notes", Store(path)).entries()) for path in paths] == [3] * times
    assert all(Store(path).latest_game("prestige") for path in paths[::2])


@pytest.mark.skipif(sys.platform != "linux", reason="uses XDG_DATA_HOME and file modes")
def test_nobody_else_can_enter_a_new_data_folder_or_the_usual_one(game, home, monkeypatch):
    Store().add_game(game, {})
    assert home.stat().st_mode & 0o777 == 0o700
    monkeypatch.delenv("ILLUSIONS_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    (home / "illusions").mkdir(0o755)
    Store().add_game(game, {})
    assert data_folder().stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda path: cut(path, 100), "has been cut short"),
        (lambda path: cut(path, 4096), "is damaged"),
        (lambda path: wipe_page_with(path, "note 4"), "is damaged"),
    ],
)
def test_damage_to_the_file_is_named_and_costs_only_the_rows_in_it(game, spoil, fault):
    Store().add_game(game, {})
    for number in range(10):
        Shelf("notes", Store()).add(f"note {number}", "x" * 3000)
    spoil(Store().path)
    store = Store()
    assert sum(entry.record == "x" * 3000 for entry in Shelf("notes", store).entries()) == 9
    assert store.latest_game("prestige").game.position == game.position
    assert fault in store.damage()
