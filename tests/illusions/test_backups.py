import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

import illusions
from illusions.app.cli import main
from illusions.core.errors import IllusionsError
from illusions.rooms.room import Room
from illusions.store import Shelf, Store, StoreError
from illusions.store.backups import backup, repair, restore, workshop_running
from tests.helpers import ROOT
from tests.stores import cut, leave_in_wal_mode, wipe_page_with


def titles():
    return sorted(entry.title for entry in Shelf("notes", Store()).entries())


@pytest.fixture
def file(tmp_path):
    Shelf("notes", Store()).add("in the backup", "")
    backup(Store(), tmp_path / "backup.sqlite3")
    Shelf("notes", Store()).add("made later", "")
    return tmp_path / "backup.sqlite3"


def test_a_backup_moves_games_and_own_exercises_to_another_computer(home, tmp_path, monkeypatch):
    game = illusions.deal(["Ada", "Zoé"], seed=1)
    Store().add_game(game, {"Zoé": "steady"})
    (home / "exercises").mkdir()
    (home / "exercises" / "mine.toml").write_text("title = 'Mine'")
    backup(Store(), tmp_path / "backup")
    assert {each.name for each in tmp_path.iterdir()} == {"home", "backup"}

    monkeypatch.setenv("ILLUSIONS_HOME", str(tmp_path / "other"))
    assert restore(Store(), tmp_path / "backup") is None
    assert Store().latest_game("prestige").game.position == game.position
    assert (tmp_path / "other/exercises/mine.toml").read_text() == "title = 'Mine'"


def test_what_a_restore_replaced_can_be_restored(file):
    kept = restore(Store(), file)
    assert titles() == ["in the backup"]
    assert restore(Store(), kept) != kept
    assert titles() == ["in the backup", "made later"]


def test_a_page_left_open_cannot_write_over_what_was_restored(file):
    shelf = Shelf("notes", Store())
    entry = shelf.entries()[-1]
    restore(Store(), file)
    with pytest.raises(StoreError, match="Reload the page"):
        shelf.update(entry, "stale", "")
    assert titles() == ["in the backup"]


def test_a_backup_is_of_one_moment_while_others_write(tmp_path):
    shelf, stop = Shelf("notes", Store()), threading.Event()
    for _ in range(40):
        shelf.add("", "x" * 5000)

    def write():
        while not stop.wait(0.002):
            with shelf.store.transaction() as db:
                db.execute("UPDATE entries SET revision = revision + 1")

    writer = threading.Thread(target=write)
    writer.start()
    moments = set()
    try:
        while len(moments) < 3 and writer.is_alive():
            backup(Store(), tmp_path / "backup")
            with closing(sqlite3.connect(tmp_path / "backup")) as db:
                (moment,) = db.execute("SELECT DISTINCT revision FROM entries").fetchall()
            moments.add(moment)
    finally:
        stop.set()
        writer.join()
    assert len(moments) == 3


def _changed(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (Path.unlink, "No such file"),
        (lambda path: path.write_bytes(b""), "is not a backup"),
        (lambda path: path.write_text("game = 'prestige'"), "is not a backup"),
        (_changed("DROP TABLE entries"), "is not a backup"),
        (_changed("PRAGMA user_version = 0"), "is not a backup"),
        (lambda path: cut(path, 100), "cut short"),
        (lambda path: wipe_page_with(path, "in the backup"), "is damaged"),
        (_changed("PRAGMA user_version = 999"), "newer Illusions"),
        (_changed("INSERT INTO files VALUES ('exercises/../../x', x'00')"), "does not belong"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(file, home, spoil, message):
    spoil(file)
    with pytest.raises(IllusionsError, match=message):
        restore(Store(), file)
    assert titles() == ["in the backup", "made later"]
    assert [each.name for each in home.iterdir()] == ["illusions.sqlite3"]


def test_the_store_is_not_backed_up_onto_itself_or_into_nowhere(file, tmp_path):
    with pytest.raises(IllusionsError, match="the store itself"):
        backup(Store(), Store().path)
    with pytest.raises(IllusionsError, match="No such file or directory"):
        backup(Store(), tmp_path / "missing" / "backup")


_WITH_A_FULL_DISK = """
import resource, sys
from illusions.store import Store, backups
from illusions import IllusionsError
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
for act in (backups.backup, backups.restore):
    try:
        act(Store(), sys.argv[1])
    except IllusionsError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_full_disk_costs_neither_the_earlier_backup_nor_the_store(file):
    before = file.read_bytes()
    said = subprocess.check_output([sys.executable, "-c", _WITH_A_FULL_DISK, file], text=True)
    assert "Cannot back up" in said and "Cannot restore" in said
    assert file.read_bytes() == before
    assert titles() == ["in the backup", "made later"]


def test_a_copy_of_the_first_releases_store_restores_with_its_wal_file(tmp_path):
    game = illusions.deal(["Ada", "Ben"], seed=1)
    leave_in_wal_mode(tmp_path / "old.sqlite3", game)
    restore(Store(), tmp_path / "old.sqlite3")
    assert Store().latest_game("prestige").game.position == game.position


def test_a_restore_replaces_a_store_that_cannot_be_read_and_keeps_its_bytes(file):
    Store().path.write_bytes(b"not a database" * 100)
    assert restore(Store(), file).read_bytes() == b"not a database" * 100
    assert titles() == ["in the backup"]


def test_a_repair_keeps_every_readable_row_and_the_damaged_file(tmp_path):
    for number in range(10):
        Shelf("notes", Store()).add(f"note {number}", "x" * 3000)
    wipe_page_with(Store().path, "note 4")
    shutil.copyfile(Store().path, tmp_path / "damaged")
    assert repair(Store()).read_bytes() == (tmp_path / "damaged").read_bytes()
    assert titles() == [f"note {number}" for number in range(10) if number != 4]
    assert not Store().damage(search=True)


def test_a_learner_gets_neither_and_a_running_room_is_not_replaced(file, monkeypatch):
    monkeypatch.setenv("ILLUSIONS_ROOM", "1 http://127.0.0.1")
    with pytest.raises(IllusionsError, match="while a workshop is running"):
        restore(Store(), file)
    with pytest.raises(IllusionsError, match="Only the facilitator"):
        backup(Store(owner=7), file)


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes and links")
def test_a_backup_follows_a_link_and_never_replaces_a_pipe(file, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(IllusionsError, match="is not a file"):
        backup(Store(), pipe)
    assert pipe.is_fifo()
    (link := tmp_path / "link").symlink_to(file)
    backup(Store(), link)
    restore(Store(), file)
    assert titles() == ["in the backup", "made later"]


# The commands


def run(*words, **options):
    command = [sys.executable, "-m", "illusions", *map(str, words)]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, **options)


def test_the_commands_say_where_the_backup_and_the_replaced_data_are(tmp_path, capsys):
    file = tmp_path / "my backup"
    Shelf("notes", Store()).add("first", "")
    assert main(["backup", str(file)]) == 0
    assert str(file) in capsys.readouterr().out
    Shelf("notes", Store()).add("second", "")
    assert main(["restore", str(file)]) == 0
    assert titles() == ["first"]
    kept = capsys.readouterr().out.partition(" is kept in ")[2].strip()
    assert main(["restore", kept]) == 0
    assert titles() == ["first", "second"]


@pytest.mark.parametrize(
    ("command", "name", "message"),
    [
        (
            "restore",
            "notes.txt",
            "notes.txt is not a backup of Illusions. Nothing has been changed",
        ),
        ("restore", "missing", "No such file"),
        ("restore", "", "Cannot restore"),
        ("backup", "", "is not a file"),
        ("backup", "missing/backup", "Cannot back up"),
    ],
)
def test_the_commands_refuse_in_one_line(file, tmp_path, capsys, command, name, message):
    (tmp_path / "notes.txt").write_text("Buy cards")
    assert main([command, str(tmp_path / name)]) == 1
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert message in err
    assert titles() == ["in the backup", "made later"]


def test_another_process_can_back_up_a_running_workshop_but_not_restore_over_it(file, tmp_path):
    with workshop_running():
        Room.new(Store()).join("Ada")
        assert run("backup", tmp_path / "room").returncode == 0
        assert "while a workshop is running" in run("restore", file).stderr
        Room.latest(Store()).join("Ben")
    restore(Store(), tmp_path / "room")
    assert [each.name for each in Room.latest(Store()).learners()] == ["Ada"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    "command",
    [
        "replay CASE",
        "backup FILE",
        *(
            pytest.param(each, marks=pytest.mark.slow)
            for each in (
                "analyse CASE",
                "restore FILE",
                "simulate --games 1 --json",
                "print sheets --out PAGE",
            )
        ),
    ],
)
def test_output_onto_a_full_disk_is_an_error_without_a_traceback(command, file):
    case, page = ROOT / "tests/cases/ten-becomes-king.toml", file.with_suffix(".html")
    words = ({"CASE": case, "FILE": file, "PAGE": page}.get(w, w) for w in command.split())
    with Path("/dev/full").open("w") as full:
        result = run(*words, stdout=full)
    assert result.returncode == 1
    assert result.stderr.endswith("No space left on device\n")
    assert "Traceback" not in result.stderr
