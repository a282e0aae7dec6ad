"""Backups from the home page, and every page on a damaged store."""

import json
from base64 import b64encode

import pytest

import illusions
import widgets
from illusions.library import Shelf, unpack
from illusions.store import Store
from tests.helpers import table
from tests.stores import cut, spoil, wipe_page_with
from tests.widgets.page import do, download, enter, fill_in, forge, press, select, text, upload
from widgets import EditionEditor, HomePage, PlayPage, Sandbox, ScorePad, your_data


def your_data_page():
    home = HomePage()
    do(home, "your_data")
    return home


def titles():
    return [entry.title for entry in Shelf("studies").entries()]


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


def test_a_learner_in_a_room_is_offered_none_of_it(monkeypatch):
    enter(Sandbox(), "title", "", "Before")
    saved = download(your_data_page())
    enter(Sandbox(), "title", "", "After")
    with monkeypatch.context() as room:
        room.setattr(Store, "owner", 7)
        home = HomePage()
        forge(home, "your_data")
        forge(home, "repair")
        forge(home, "restore_backup", form={"name": "x", "bytes": b64encode(saved).decode()})
        assert not select(home, '[data-do="your_data"], dialog')
    assert titles() == ["After"]


def use_every_page():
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
def test_a_damaged_row_is_reported_and_the_page_works(page, where, column, value):
    use_every_page()
    if where == "games":
        spoil(f"UPDATE games SET {column} = ?", value)
    else:
        spoil(f"UPDATE entries SET {column} = ? WHERE shelf = ?", value, where)
    assert "damaged" in visit(page)


def test_a_damaged_bookmark_costs_only_the_place_and_a_damaged_game_only_that_game():
    use_every_page()
    Store().add_game(illusions.deal(["Eli"]), {})
    spoil("UPDATE entries SET bookmark = 'x' WHERE shelf = 'studies'")
    spoil("UPDATE games SET record = 'x' WHERE id = 1")
    assert Sandbox().study.title == "Mine"
    play = PlayPage()
    do(play, "resume", 2)
    assert play.game.players == ("Eli",)


def test_a_file_that_was_cut_short_is_named_on_every_page_and_can_be_repaired():
    use_every_page()
    cut(Store().path, 100)
    for page in (HomePage, ScorePad, EditionEditor, PlayPage):
        assert "cut short" in text(page(), ".notice")
    assert PlayPage().game.seed == 1
    home = your_data_page()
    do(home, "repair")
    assert not select(home, '.notice, [data-do="repair"]')
    assert PlayPage().game.seed == 1


def test_the_home_page_finds_damage_in_what_it_does_not_show():
    use_every_page()
    wipe_page_with(Store().path, '"Ben": "steady"')
    assert "is damaged" in text(HomePage(), ".notice")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "shelf"),
    [(ScorePad, "score pad"), (Sandbox, "position being edited"), (EditionEditor, "editions")],
)
def test_no_changed_byte_in_a_record_of_the_first_release_stops_a_page(page, shelf):
    use_every_page()
    entry = Shelf(shelf).latest()
    record = entry.record if page is EditionEditor else json.dumps(unpack(entry.record))
    for place in range(0, len(record), 13):
        changed = record[:place] + chr(ord(record[place]) ^ 4) + record[place + 1 :]
        spoil("UPDATE entries SET record = ?, bookmark = '' WHERE id = ?", changed, entry.id)
        assert select(page(), ".stage")
