"""Backups from the home page, and every page on a damaged store."""

import json
import shutil
from base64 import b64encode

import pytest

import illusions
import widgets
from illusions.core.chance import Chance
from illusions.store import Shelf, Store
from illusions.store.progress import Progress
from illusions.store.shelves import unpack
from tests.helpers import ROOT, table
from tests.stores import cut, spoil, wipe_page_with
from tests.widgets.page import do, download, enter, fill_in, forge, press, select, text, upload
from widgets import EditionEditor, HomePage, PlayPage, Sandbox, ScorePad
from widgets.course import your_data
from widgets.trickerion import PlayPage as TrickerionPage
from widgets.trickery import PlayPage as TrickeryPage


@pytest.fixture
def every_icon_is_in_the_art():
    """Not here: a damaged edition's misspelt prop has no icon, and the editor names it."""


def your_data_page():
    home = HomePage()
    do(home, "your_data")
    return home


def titles():
    return [entry.title for entry in Shelf("studies", Store()).entries()]


def test_a_backup_is_downloaded_restored_and_the_restore_undone():
    enter(Sandbox(), "title", "", "Before")
    home = your_data_page()
    saved = download(home)
    enter(Sandbox(), "title", "", "After")
    do(widgets.Exercises(lesson=1), "check")
    home = your_data_page()
    assert text(home, ".bill .main").startswith("Continue")
    upload(home, saved, "mine.sqlite3")
    assert "Restored mine.sqlite3" in text(home, "dialog")
    assert (titles(), text(home, ".bill .main")) == (["Before"], "Start learning")
    do(home, "undo_restore")
    assert titles() == ["After"]
    do(home, "close")
    assert not select(home, "dialog")


def test_a_wrong_or_too_large_file_is_refused_in_the_dialog(monkeypatch):
    home = your_data_page()
    upload(home, b"game = 'prestige'")
    assert "mine.toml is not a backup" in text(home, "dialog .notice")
    monkeypatch.setattr(your_data, "LARGEST_BACKUP", 10)
    home = your_data_page()
    upload(home, bytes(int(select(home, "[data-upload]")[0]["data-largest"])))
    assert "illusions restore FILE" in text(home, "dialog .notice")
    assert "illusions backup FILE" in text(home, "dialog .notice")


def test_a_learner_in_a_room_is_offered_none_of_it():
    enter(Sandbox(), "title", "", "Before")
    saved = download(your_data_page())
    enter(Sandbox(), "title", "", "After")
    home = HomePage(store=Store(owner=7))
    forge(home, "your_data")
    forge(home, "repair")
    forge(home, "restore_backup", form={"name": "x", "bytes": b64encode(saved).decode()})
    assert not select(home, '[data-do="your_data"], dialog')
    assert titles() == ["After"]


def test_a_store_of_the_first_release_opens_whole_with_the_work_in_its_wal_file(home, tmp_path):
    """That release's pages wrote these files, and its process was then killed."""
    for folder in (home, tmp_path / "alone"):
        shutil.unpack_archive(ROOT / "tests/saved/schema-4-in-wal-mode.zip", folder)
    (tmp_path / "alone/illusions.sqlite3-wal").unlink()
    assert Shelf("studies", Store(tmp_path / "alone/illusions.sqlite3")).entries() == []

    pages = [
        page()
        for page in (
            HomePage,
            PlayPage,
            TrickeryPage,
            TrickerionPage,
            ScorePad,
            EditionEditor,
            Sandbox,
        )
    ]
    assert [text(page, ".notice") for page in pages] == [""] * 7
    front, play, trickery, trickerion, pad, editions, box = pages
    assert text(front, ".bill .main") == "Continue: The goal and the deal"
    assert play.game.moves == ["KD", "4D", "2D"]
    do(play, "new")
    do(play, "resume")
    assert (play.game.players[0], play.game.moves) == ("Zoé", ["KD", "3D", "JD"])
    assert trickery.game.moves[-1] == "stack Dew2 Ember3 Ember5"
    assert trickerion.game.moves[-1] == "favourite mechanical"
    assert text(pad, ".total td") == "10 0 0"
    assert text(editions, '[data-set="choose"] [selected]') == "Printed"
    assert (box.study.title, box.study.game.moves) == ("Mine", ["AH"])
    assert text(box, '[data-set="pile"][data-value="0 hand"]') == "10H"
    assert [each.name for each in home.iterdir()] == ["illusions.sqlite3"]


@pytest.fixture(scope="module")
def used_store(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ILLUSIONS_HOME", str(tmp_path_factory.mktemp("used")))
        use_every_page()
        return Store().path


@pytest.fixture
def used(used_store, home):
    home.mkdir()
    shutil.copy(used_store, home)


def use_every_page():
    for _ in range(2):
        do(widgets.Exercises(lesson=1), "check")
    play = PlayPage()
    press(play, "form", {"seed": "1"})
    do(play, "pace")
    do(play, "new")
    fill_in(play, name1="Zoé")
    do(play, "back")
    do(ScorePad(), "add", "0 tricks 1")
    editor = EditionEditor()
    do(editor, "toml")
    enter(editor, "toml_text", "", "name =")
    box = Sandbox(table("AH 3H", "KH 9S"))
    enter(box, "title", "", "Mine")
    do(box, "edit")
    do(box, "put", "2C")


def visit(page):
    """What it reports, on opening and in its lists."""
    panel = page()
    said = text(panel, ".notice")
    for action, value in (("cancel", None), ("new", None), ("dialog", "open"), ("hands", 3)):
        if select(panel, f'[data-do="{action}"]'):
            do(panel, action, value)
    return f"{said} {text(panel, '.entries')}"


@pytest.mark.parametrize(
    ("page", "where", "column", "value"),
    [
        (PlayPage, "games", "record", "game = 'prestige"),
        (PlayPage, "games", "bots", '{"Ben": "steadx"}'),
        (PlayPage, "games", "bots", "[]"),
        (Sandbox, "games", "record", b"\xff"),
        (Sandbox, "games", "saved_at", "2026-1x-01"),
        (Sandbox, "studies", "saved_at", "2026-1x-01"),
        (Sandbox, "studies", "bookmark", "[0, 0, nulx]"),
        (Sandbox, "studies", "bookmark", "[9, 0, null]"),
        (Sandbox, "studies", "bookmark", '[0, 0, "Adx"]'),
        (Sandbox, "position being edited", "record", '{"places": 3}'),
        (ScorePad, "score pad", "record", '{"names": []}'),
        (EditionEditor, "editions", "record", "name = 'Mine'"),
        (PlayPage, "pace of the bots", "record", '{"checksum": 1, "value": "Slow"}'),
    ],
)
def test_a_damaged_row_is_reported_and_the_page_works(used, page, where, column, value):
    if where == "games":
        spoil(f"UPDATE games SET {column} = ?", value)
    else:
        spoil(f"UPDATE entries SET {column} = ? WHERE shelf = ?", value, where)
    assert "damaged" in visit(page)


def test_a_damaged_bookmark_costs_only_the_place_and_a_damaged_game_only_that_game(used):
    Store().add_game(illusions.deal(["Eli"]), {})
    spoil("UPDATE entries SET bookmark = 'x' WHERE shelf = 'studies'")
    spoil("UPDATE games SET record = 'x' WHERE id = 1")
    assert Sandbox().study.title == "Mine"
    play = PlayPage()
    do(play, "resume", 2)
    assert play.game.players == ("Eli",)


def test_a_file_that_was_cut_short_is_named_on_every_page_and_can_be_repaired(used):
    cut(Store().path, 100)
    for page in (HomePage, ScorePad, EditionEditor, PlayPage):
        assert "cut short" in text(page(), ".notice")
    assert Sandbox().study.title == "Mine"
    assert select(widgets.Exercises(lesson=1), ".question")
    assert PlayPage().game.seed == 1
    home = HomePage()
    press(home, ".notice button")
    do(home, "repair")
    assert not select(home, '.notice, [data-do="repair"]')
    assert PlayPage().game.seed == 1


@pytest.mark.parametrize(("column", "value"), [("rules", '["P1"'), ("made_at", "2026-1x-01")])
def test_a_damaged_answer_is_reported_and_the_course_opens(used, column, value):
    spoil(f"UPDATE attempts SET {column} = ? WHERE id = 1", value)
    for panel in (HomePage(), widgets.Exercises(lesson=1), widgets.Practice()):
        assert "1 saved answer is damaged" in text(panel, ".notice")
    assert len(Progress(Store()).attempts) == 1


def test_the_home_page_finds_damage_in_what_it_does_not_show(used):
    wipe_page_with(Store().path, '"Ben": "steady"')
    assert "is damaged" in text(HomePage(), ".notice")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "shelf"),
    [(ScorePad, "score pad"), (Sandbox, "position being edited"), (EditionEditor, "editions")],
)
def test_no_changed_byte_in_a_record_of_the_first_release_stops_a_page(used, page, shelf):
    entry = Shelf(shelf, Store()).latest()
    record = entry.record if page is EditionEditor else json.dumps(unpack(entry.record))
    for place in range(0, len(record), 13):
        changed = record[:place] + chr(ord(record[place]) ^ 4) + record[place + 1 :]
        spoil("UPDATE entries SET record = ?, bookmark = '' WHERE id = ?", changed, entry.id)
        assert select(page(), ".stage")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_no_changed_bit_in_the_file_stops_a_page(used, seed):
    chance, content = Chance(seed, "damage"), bytearray(Store().path.read_bytes())
    # Most of the file is text, and the bytes between it say where everything is.
    places = [n for n, byte in enumerate(content) if byte and (seed % 2 or not 32 <= byte < 127)]
    content[chance.choice(places)] ^= 1 << chance.below(8)
    Store().path.write_bytes(content)
    for page in (your_data_page, widgets.Practice, Sandbox, PlayPage, ScorePad, EditionEditor):
        visit(page)  # a press that fails is caught by `send`
        assert select(page(), ".stage")


def test_a_store_that_cannot_be_opened_is_replaced_by_a_backup_from_the_home_page(used):
    saved = download(your_data_page())
    Store().path.write_bytes(b"junk" * 500)
    home = HomePage()
    press(home, ".notice button")
    do(home, "repair")
    assert "Restore a backup, or move that file" in text(home, ".your-data > .notice")
    upload(home, saved)
    assert not select(home, ".notice")
    assert titles() == ["Mine"]
