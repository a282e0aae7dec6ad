"""The sandbox, the way into it, the score pad and the edition editor."""

import pytest

import illusions
import widgets
from illusions.course import exercise
from illusions.prestige.course.syllabus import LESSONS
from illusions.store import Shelf, Store
from illusions.store.progress import Progress
from tests.helpers import NAMES, table
from tests.widgets.page import (
    do,
    download,
    enter,
    forge,
    let_bots_move,
    press,
    select,
    text,
    upload,
)
from widgets import EditionEditor, Sandbox, ScorePad

HOSTILE = "<img src=x>'\";--"


def play(panel, card):
    do(panel, "card", card)
    do(panel, "play")


def moves(panel):
    return [line.game.moves for line in panel.study.lines]


@pytest.fixture
def box():
    box = Sandbox(table("AH 3H 2S", "KH 9S 4D"))
    play(box, "AH")
    do(box, "step", "back")
    play(box, "3H")
    return box


def test_branches_are_named_promoted_deleted_and_restored(box):
    enter(box, "line_name", box.study.line.fork.number, "Low")
    do(box, "promote")
    assert text(box, ".lines button") == "Low 1. Ada: AH"
    do(box, "delete")
    assert moves(box) == [["AH"]]
    do(box, "delete")
    enter(box, "title", "", "Edited meanwhile")
    for _ in range(2):
        do(box, "undelete")
    assert (moves(box), box.study.line.name) == ([["3H"], ["AH"]], "Low")


def test_bots_finish_two_lines_for_a_comparison(box):
    do(box, "compare")
    do(box, "finish_both")
    assert all(line.game.over for line in box.study.lines)
    assert box.study.game.moves == ["3H"]
    assert "Trick 1 is the first to differ" in text(box, "dialog")


def test_the_page_resumes_the_study_its_place_and_its_eyes(box):
    enter(box, "comment", box.study.here.number, "Why not?")
    do(box, "step", "back")
    enter(box, "eyes", "", "Ben")
    again = Sandbox()
    assert again.study.dumps() == box.study.dumps()
    assert "A 3" not in text(again, ".diagrams")


def test_two_tabs_both_keep_their_work(box):
    other = Sandbox()
    enter(box, "title", "", "One")
    enter(other, "title", "", "Other")
    assert [entry.title for entry in Shelf("studies", Store()).entries()] == ["Other", "One"]


def test_through_one_seats_eyes_bots_reply_and_no_hidden_card_is_sent():
    box = Sandbox(illusions.deal(["Ada", "Ben"], seed=4))
    enter(box, "eyes", "", "Ada")
    for _ in range(3):
        do(box, "keep")
        let_bots_move(box)
    position = box.study.game.position
    assert len(position.hands[1]) == 3
    for card in (*position.hands[1], *position.set_aside[1]):
        assert card.name not in box.html
        assert f" {card}" not in box.html
    do(box, "step", "back")
    assert not select(box, "[data-after]")


def test_a_failed_load_leaves_the_work_as_it_was(box):
    before = box.study.dumps()
    do(box, "dialog", "open")
    upload(box, "game = “prestige”".encode())
    assert "mine.toml: line 1 has curly quotes" in text(box, "dialog .notice")
    enter(box, "pasted", "", box.study.link()[:-8])
    do(box, "paste")
    assert "cut off" in text(box, "dialog .notice")
    assert box.study.dumps() == before == Shelf("studies", Store()).latest().record


def test_a_download_uploads_again_also_as_utf_16(box):
    do(box, "dialog", "share")
    content, other = download(box), Sandbox(table("2H", "3H"))
    do(other, "dialog", "open")
    upload(other, content.decode().replace("\n", "\r\n").encode("utf-16"))
    assert moves(other) == moves(box)


def test_the_library_opens_games_and_undoes_a_deletion(box):
    game = illusions.deal(NAMES, seed=1).play_out()
    Store().add_game(game, {})
    do(box, "dialog", "open")
    do(box, "forget")
    assert Shelf("studies", Store()).entries() == []
    do(box, "restore")
    do(box, "played")
    assert moves(box) == [game.moves]
    assert len(Shelf("studies", Store()).entries()) == 2


def test_users_text_stays_text():
    study = illusions.Study(illusions.set_up({HOSTILE: "AH 3H", "Ben": "2H 4H"}), HOSTILE)
    for card in ("AH", "3H"):
        study.go(study.start)
        study.play(card)
        study.name(HOSTILE)
        study.comment(f"</textarea>{HOSTILE}")
    box = Sandbox(study)
    enter(box, "title", "", HOSTILE)
    for action in (("compare",), ("dialog", "open"), ("dialog", "share"), ("edit",)):
        do(box, *action)
        assert "&lt;img" in box.html
        assert not select(box, "img")


def test_a_house_rule_replays_the_line_and_can_be_kept(box):
    do(box, "line")
    do(box, "finish")
    do(box, "house_rules")
    enter(box, "rule", "trick_points", "lots")
    assert "Points for a trick: must be" in text(box, ".defects")
    enter(box, "rule", "trick_points", "5")
    enter(box, "rule", "ace", "low")
    assert "Ben wins" in text(box, "tr.first")
    do(box, "adopt")
    assert (box.study.game.rules.ace, box.study.game.moves) == ("low", ["AH", "KH"])
    assert len(Shelf("studies", Store()).entries()) == 2


def test_a_position_is_built_by_clicks_and_typing_and_survives_a_reload():
    box = Sandbox()
    do(box, "dialog", "open")
    do(box, "empty")
    do(box, "put", "10H")
    enter(box, "pile", "1 played", "queen of hearts")
    enter(box, "pile", "2 hand", "10h")
    assert len(select(box, ".defects li")) == 2
    box = Sandbox()
    enter(box, "pile", "2 hand", "")
    for count in (1, 3):
        do(box, "count", count)
    do(box, "leader", 1)
    do(box, "reserve", "0 1")
    do(box, "sheet", 0)
    do(box, "all", "levitation")
    do(box, "close")
    enter(box, "conditions", "", "Cleo has no hearts")
    do(box, "deal_rest")
    do(box, "done")
    game = box.study.game
    assert (game.to_move, game.moves) == ("Cleo", ["QH"])
    assert "H" not in str(game.hands["Cleo"]).replace("HI", "")
    assert "10H +1 levitation" in game.play(game.legal_moves[0]).legal_moves
    assert select(Sandbox(), ".sandbox")


def test_what_if_at_the_table_leaves_the_game_and_hides_the_other_hands():
    game = illusions.deal(NAMES, seed=1)
    panel = widgets.Table(game, dict.fromkeys(NAMES[1:], "steady"))
    do(panel, "what_if")
    assert text(panel, ".cover .diagrams").count("13 cards, hidden") == 3
    do(panel, "finish")
    do(panel, "uncover")
    assert panel.game is game
    assert not select(panel, ".cover")


def test_what_if_in_an_example_opens_at_its_step_with_the_rest_ahead():
    panel = widgets.Example(table("AH 3H", "KH 9S"), ["AH", "KH"])
    do(panel, "step", 1)
    do(panel, "what_if")
    do(panel, "all_tools")
    assert select(panel, ".move[aria-current]")[0]["title"] == "1. Ada: AH"
    assert select(panel, '.move[title="2. Ben: KH"]')


@pytest.mark.parametrize(
    "lesson",
    [
        LESSONS[1],
        *(pytest.param(e, marks=pytest.mark.slow) for e in LESSONS if e is not LESSONS[1]),
    ],
    ids=lambda lesson: lesson.id,
)
def test_every_exercise_opens_in_the_sandbox_and_its_editor(lesson):
    for drill in lesson.drills:
        panel = widgets.ExerciseView(exercise(drill.kind.id, drill.level, seed=1))
        question = text(panel, ".question")
        for action in ("what_if", "all_tools", "edit", "cancel", "uncover"):
            do(panel, action)
            assert not select(panel, ".notice")
        assert text(panel, ".question") == question


def test_the_sandbox_counts_as_help_and_is_shut_during_an_exam_question():
    lesson = widgets.Exercises(lesson=1)
    for action in ("what_if", "uncover", "check"):
        do(lesson, action)
    assert Progress(Store()).attempts[-1].hints == 3
    exam = widgets.Exam()
    forge(exam, "what_if")
    assert not select(exam, '.cover, [data-do="what_if"]')


def test_the_score_pad_adds_up_three_hands_and_keeps_them():
    pad = ScorePad()
    do(pad, "hands", 3)
    for hand in range(3):
        do(pad, "hand", hand)
        for change in ("0 tricks 1", "1 hearts 1", "2 hearts 1", "2 clubs -1"):
            do(pad, "add", change)
    do(pad, "illusion", "1 vanish")
    assert text(ScorePad(), ".total td") == "15 11 6"
    assert "The tricks add up to 1" in text(pad, ".doubts")
    do(pad, "clear")
    assert text(pad, ".total td") == "0 0 0"
    do(pad, "clear")
    do(pad, "hand", 2)
    assert text(pad, ".total td") == "15 11 6"


def test_the_score_pad_names_bad_input():
    pad = ScorePad()
    enter(pad, "name", 1, "ada")
    assert "Two players are called" in text(pad, ".defects")


def test_an_edition_is_entered_and_then_played():
    editor = EditionEditor()
    enter(editor, "name", "", "Printed")
    do(editor, "add_illusion")
    enter(editor, "rename", 6, "Пила")
    enter(editor, "effect", 6, "text")
    enter(editor, "parameter", "6 text", "7")
    assert '"Пила", props: an illusion has 3 to 5 props' in text(editor, ".defects")
    editor = EditionEditor()  # an unfinished one is kept too
    for prop in ("hat", "hat", "dove"):
        do(editor, "give", f"6 {prop}")
    do(editor, "take", "2S 0")
    edition = illusions.Edition.loads(download(editor))
    assert edition.illusion("пила").effect.describe() == "7"
    assert edition.props_on("2S") == ("rings", "chains")
    page = widgets.PlayPage()
    enter(page, "edition", "", "1")
    press(page, "form", {})
    assert widgets.PlayPage().game.edition == edition


def test_bad_toml_for_an_edition_loses_neither_the_edition_nor_the_text():
    editor = EditionEditor()
    before = download(editor)
    typed = before.decode().replace("amount = 4", "amuont = 6")
    do(editor, "toml")
    enter(editor, "toml_text", "", typed)
    do(editor, "apply")
    assert 'Did you mean "amount"' in text(editor, "dialog .notice")
    assert (download(editor), "amuont" in text(editor, "textarea")) == (before, True)
    enter(editor, "toml_text", "", typed.replace("amuont", "amount"))
    do(editor, "apply")
    assert b"amount = 6" in download(EditionEditor())


@pytest.mark.parametrize("page", [Sandbox, ScorePad, EditionEditor])
def test_a_damaged_store_is_reported_and_the_page_still_opens(page, home):
    home.mkdir()
    (home / "illusions.sqlite3").write_text("not a database, but long enough to be read")
    assert "Cannot use" in text(page(), ".notice")
