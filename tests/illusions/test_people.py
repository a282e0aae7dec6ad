import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import illusions
from illusions.core.errors import IllusionsError
from illusions.rooms.room import Room
from illusions.store import Note, Overtaken, Store, StoreError
from illusions.store.backups import backup, repair, restore
from illusions.store.damage import columns_by_table
from illusions.store.mistakes import Finished, Mistakes
from illusions.store.people import People
from illusions.store.progress import Attempt, Progress
from tests.stores import wipe_page_with

RELEASED = Path(__file__).parents[1] / "saved" / "schema-4-room.sqlite3"
GAME = illusions.deal(["Ada", "Ben", "Cleo"], seed=1)
ATTEMPT = Attempt("02-tricks", 0, "who_wins", 1, 1, ("P5",), True)


def work(store, note):
    """Leaves a row in every table that has an owner."""
    Progress(store).record(ATTEMPT)
    Note("note", store).write(note)
    mistakes, game = Mistakes(store, "prestige"), GAME.play(GAME.legal_moves[0])
    mistakes.keep(Finished(mistakes.hand_in(game, "Ada"), game, "Ada"), [game])
    return store.add_game(GAME, {})


def belongings(store):
    found = Progress(store).attempts, store.played(), Mistakes(store, "prestige").found()
    return [*map(len, found), Note("note", store).read()]


def names():
    return [each.name for each in People().everyone()]


def rows_by_table(path):
    with closing(sqlite3.connect(path)) as db:
        return {t: db.execute(f"SELECT * FROM {t}").fetchall() for t in columns_by_table(db)}


def test_each_person_has_their_own_and_an_open_store_stays_with_its_person():
    first = Store.of_whoever_plays()
    ben = People().add("Ben")
    work(first, "first's")
    assert belongings(Store()) == [0, 0, 0, None]
    work(bens := Store(), "Ben's")
    People().choose(0)
    work(bens, "Ben's again")
    assert belongings(Store()) == [1, 1, 1, "first's"]
    assert belongings(Store(owner=ben.owner)) == [2, 2, 1, "Ben's again"]


def test_the_released_store_opens_whole_as_the_first_person(home):
    home.mkdir()
    path = shutil.copyfile(RELEASED, home / "illusions.sqlite3")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(
            "INSERT INTO games (kind, record, bots) VALUES ('prestige', ?, '{}')", [GAME.dumps()]
        )
    before = rows_by_table(path)
    assert names() == ["Player 1"]
    assert Store().latest_game("prestige").game.position == GAME.position
    after = rows_by_table(path)
    assert before["learners"]
    for table, rows in before.items():
        assert [new[: len(old)] for old, new in zip(rows, after[table], strict=True)] == rows
    People().add("Ben")
    assert Store().played() == []


@pytest.mark.parametrize("who", [0, -1])
def test_removal_takes_all_of_one_persons_and_their_open_page_brings_nothing_back(who):
    People().add("Ben")
    page, other = Store(owner=who), Store(owner=-1 - who)
    work(other, "kept")
    saved = work(page, "gone")
    People().remove(who)
    cleo = Store(owner=People().add("Cleo").owner)
    assert cleo.add_game(GAME, {}).id == saved.id  # SQLite gives the number out again
    before = rows_by_table(page.path)
    for write in (lambda: page.update_game(saved, GAME), lambda: Note("note", page).write(1)):
        with pytest.raises(StoreError, match="has been removed"):
            write()
    assert rows_by_table(page.path) == before
    with closing(sqlite3.connect(page.path)) as db:
        owned = [t for t, columns in columns_by_table(db).items() if "owner" in columns]
        left = [t for t in owned if db.execute(f"SELECT 1 FROM {t} WHERE owner = {who}").fetchall()]
    assert left == ["people"]
    assert belongings(other) == [1, 1, 1, "kept"]
    assert names() == ["Player 1" if who else "Ben", "Cleo"]


def test_a_workshop_and_a_plain_store_work_after_the_first_person_has_gone():
    room = Room.new(Store())
    People().add("Ben")
    People().remove(0)
    room.join("Dev")
    work(Store(), "Ben's")
    assert belongings(Store(owner=-1)) == [1, 1, 1, "Ben's"]
    with pytest.raises(IllusionsError, match="only person"):
        People().remove(-1)


def test_nobody_can_save_over_anothers_game():
    saved = Store().add_game(GAME, {})
    People().add("Ben")
    with pytest.raises(Overtaken):
        Store().update_game(saved, GAME)


@pytest.mark.parametrize(
    "name", ["", "  ", "\u3164", "\u200b", "ben", "B\u200ben", "\u202eben", "player 1", "x" * 999]
)
def test_a_name_that_is_unseen_taken_or_too_long_is_refused(name):
    People().add("Ben")
    cleo = People().add("Cleo")
    with pytest.raises(IllusionsError):
        People().add(name)
    with pytest.raises(IllusionsError):
        People().rename(cleo.owner, name)
    assert names() == ["Player 1", "Ben", "Cleo"]


def test_a_backup_carries_everyone_and_who_is_playing(tmp_path):
    work(Store(), "first's")
    People().add("שרה")
    work(Store(), "Sarah's")
    backup(Store(), file := tmp_path / "backup")
    People().remove(-1)
    page = Store.of_whoever_plays()
    restore(Store(), file)
    assert names() == ["Player 1", "שרה"]
    assert belongings(Store()) == [1, 1, 1, "Sarah's"]
    with pytest.raises(StoreError, match="restored"):  # its number may be someone else's now
        page.add_game(GAME, {})
    restore(Store(), RELEASED)
    assert names() == ["Player 1"]


def test_work_outlives_the_loss_of_its_persons_name():
    People().add("Benedict")
    work(Store(), "Ben's")
    wipe_page_with(Store().path, "Benedict")
    repair(Store())
    assert names() == ["Player 1", "Player 2"]
    assert People().add("Cleo").owner == -2
    assert belongings(Store(owner=-1)) == [1, 1, 1, "Ben's"]


def test_a_reset_forgets_one_persons_answers():
    work(Store(), "")
    People().add("Ben")
    work(Store(), "")
    Progress(Store()).reset(illusions.games.course_of("prestige"))
    assert Store().rows("SELECT owner FROM attempts") == [(0,)]
