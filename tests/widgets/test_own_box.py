"""The owner of another box enters it, makes it theirs, and is taught and plays with it."""

import pytest

import illusions
import widgets
from illusions.core.cards import DECK
from illusions.prestige.course.any_edition import illusion_walk
from illusions.prestige.course.syllabus import LESSONS
from illusions.rooms.tables import Tables
from illusions.store import Store
from illusions.store.progress import Progress
from illusions.teaching.hand_in import work_of
from tests.helpers import marked_up
from tests.illusions.prestige.boxes import THREE, TWENTY, box
from tests.learner import give
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import (
    arrive,
    do,
    download,
    enter,
    fill_in,
    press,
    seat_at,
    select,
    text,
    unanswered,
    upload,
)
from tests.widgets.test_homework import link_to, opened


def edition_of(editor):
    return illusions.Edition.loads(download(editor))


def own(edition):
    upload(editor := widgets.EditionEditor(), edition.dumps().encode())
    do(editor, "my_box")
    return editor


def choose(editor, action, key, value):
    """Only what the menu offers."""
    assert select(editor, f'[data-set="{action}"][data-value="{key}"] option[value="{value}"]')
    enter(editor, action, key, str(value))


def test_all_twenty_can_be_built_from_the_menus():
    editor = widgets.EditionEditor()
    for name, keys in TWENTY.items():
        choose(editor, "effect", 0, "built")
        choose(editor, "when", 0, keys["when"])
        words = dict(keys["does"][0])
        choose(editor, "deed", "0 0", words.pop("what"))
        for word, value in words.items():
            choose(editor, "word", f"0 0 {word}", value)
        if "cost" in keys:
            choose(editor, "parameter", "0 cost", keys["cost"])
        wanted = box(name).illusion(name).effect
        assert edition_of(editor).illusions[0].effect == wanted
        assert wanted.describe() in text(editor, ".sentence")
        assert not unanswered(editor)


def test_a_condition_a_second_deed_points_uses_and_seats():
    editor = widgets.EditionEditor()
    choose(editor, "effect", 0, "built")
    choose(editor, "word", "0 if count", "lost hearts")
    choose(editor, "word", "0 if number", 2)
    do(editor, "add_deed", 0)
    choose(editor, "deed", "0 1", "win ties")
    choose(editor, "parameter", "0 points", 7)
    choose(editor, "parameter", "0 uses", 2)
    do(editor, "seat", "0 4")
    first = edition_of(widgets.EditionEditor()).illusions[0]
    assert (first.points, first.uses, first.seats) == (7, 2, (1, 2, 3))
    assert first.effect.describe() == (
        "If you have at least 2 hearts in your lost pile, your card is worth 2 more, "
        "and your card wins ties."
    )
    choose(editor, "word", "0 if count", "")
    choose(editor, "parameter", "0 points", "")
    do(editor, "remove_deed", "0 0")
    first = edition_of(editor).illusions[0]
    assert (first.effect.describe(), first.points) == ("Your card wins ties.", 3)


def test_props_are_renamed_added_pictured_and_pasted():
    editor = widgets.EditionEditor()
    enter(editor, "prop_name", 0, "Top hat")
    enter(editor, "prop_name", 1, HOSTILE)
    assert "a word of up to 20 letters" in text(editor, ".kinds")
    enter(editor, "prop_name", 2, "Candle")
    assert edition_of(editor).icons[:3] == (("top-hat", "hat"), ("wand", "wand"), ("candle", "C"))
    do(editor, "add_prop")
    enter(editor, "prop_name", 6, "Лампа")
    choose(editor, "picture", 6, "L")
    do(editor, "cells")
    press(editor, "dialog form", {"text": "AS\tлампа\n2S\tlamp"})
    assert "Row 2" in text(editor, "dialog .defects")
    assert "лампа" in text(editor, "dialog textarea")
    press(editor, "dialog form", {"text": "AS\tлампа\n2S\ttop hat, лампа"})
    edition = edition_of(editor)
    assert (edition.props_on("2S"), dict(edition.icons)["лампа"]) == (("top-hat", "лампа"), "L")
    assert edition.illusion("misdirection").props[0] == "top-hat"
    do(editor, "undo")
    assert "лампа" not in edition_of(editor).props_on("2S")


def test_an_edition_travels_as_a_link(tmp_path):
    do(editor := own(box("trump", "oddity")), "share")
    link = select(editor, "[data-link]")[0]["data-link"]
    arrive(editor, link)
    assert len(select(editor, '[data-set="choose"] option')) == 2  # itself, and "A new edition"
    friend = widgets.EditionEditor(store=Store(tmp_path / "friend.sqlite3"))
    arrive(friend, link[:-20])
    assert "cut off" in text(friend)
    arrive(friend, link)
    assert edition_of(friend) == box("trump", "oddity")
    assert not select(friend, ".sentence b b")


def test_damaged_words_are_named_and_the_page_still_opens():
    own(box("lowest"))
    Store().write("UPDATE entries SET record = replace(record, 'lowest wins', 'lowest winz')")
    assert '"Printed" is damaged' in text(widgets.EditionEditor())
    assert widgets.my_box().is_house


def test_an_illusion_is_tried_at_once():
    do(editor := own(box("lowest")), "try_illusion", 0)
    assert "You need Lowest to" in text(editor, ".cover")
    assert select(editor, '.cover [data-do="illusion"][data-value="lowest"]')


def test_an_illusion_is_tried_while_another_is_unfinished():
    do(editor := own(box("lowest")), "add_illusion")
    [off] = select(editor, '[data-do="try_illusion"][disabled]')
    assert off["aria-label"].startswith("Try Illusion")
    do(editor, "try_illusion", 0)
    assert "You need Lowest to" in text(editor, ".cover")


def test_one_by_hand_is_tried_with_cards_in_every_pile_and_its_steps_read_as_words():
    do(editor := own(box("oddity")), "try_illusion", 0)
    press(editor, '.cover [data-do="use"]')
    assert "in Ben's won pile" in text(editor, ".table-tools")
    do(editor, "table_do")
    assert "table move" not in text(editor, ".cover")


def test_every_page_follows_my_box_even_while_it_is_half_edited():
    editor = own(box("lowest", "valentine"))
    enter(editor, "rename", 0, "Limbo")
    do(editor, "take", "0 0")
    assert select(editor, ".defects")
    assert widgets.my_box().illusions[0].name == "Limbo"
    press(play := widgets.PlayPage(), "form", {})
    pages = widgets.Exercises(5), widgets.RulesPage(), widgets.ScorePad(), widgets.GuidedHand()
    for page in (*pages, widgets.PrintPage(), play):
        assert "Limbo" in text(page)
        assert "Levitation" not in text(page)
    do(editor, "my_box")
    assert widgets.my_box().is_house


def test_lesson_five_is_passed_with_another_box():
    own(box("trump", "barter", "extra", "host", "troupe", "valentine"))
    lesson = widgets.Exercises(5)
    for _ in range(6):
        give(lesson, lesson._form.exercise.solution())
        do(lesson, "next")
    assert "Bravo" in text(lesson)


def test_homework_is_done_with_the_teachers_box():
    own(box("lowest"))
    give(lesson := widgets.Exercises(5), lesson._form.exercise.solution())
    assert [each.own_box for each in Progress(Store()).attempts] == [True]
    opened(link_to("lesson", work=LESSONS[4].id), Store())
    lesson = widgets.Exercises(5)
    assert "Levitation" in text(lesson)
    assert not select(lesson, ".dot.solved")
    give(lesson, lesson._form.exercise.solution())
    assert len(work_of(Store(), None)[0]) == 1


def at_table(*ready):
    ada = {"hand": "2H 3H", "lost": "9C", "apprentices": 1, "marked": dict.fromkeys(ready, THREE)}
    seats = {"Ada": ada, "Ben": "KH 5S", "Cleo": "QH 7S"}
    return illusions.set_up(seats, edition=box(*ready))


@pytest.mark.parametrize(
    ("name", "steps", "move"),
    [
        ("barter", ["use barter", "use_on 2", "put_down 3H"], "barter seat 3 3H"),
        ("palm", ["use palm", "put_down 2H", "take 9C"], "palm 2H 9C"),
        ("linger", ["use linger"], "linger"),
        ("trump", ["card 2H", "illusion trump", "suit C", "play"], "2H as clubs trump"),
        ("trump", ["card 2H", "illusion trump", "illusion trump", "play"], "2H"),
    ],
)
def test_each_choice_of_an_illusion_is_made_by_a_press(name, steps, move):
    picker = widgets.CardPicker(at_table(name))
    for step in steps:
        do(picker, *step.split(" "))
    assert picker.game.last_move == at_table(name).play(move).last_move


def test_a_prop_of_ones_choice():
    picker = widgets.CardPicker(marked_up(at_table("extra").play("2H", "KH", "QH")), "Ada")
    do(picker, "use", "extra")
    prop = select(picker, '[data-do="use_for"]')[0]["data-value"]
    do(picker, "use_for", prop)
    assert picker.game.last_move == f"extra {prop}"


def test_an_illusion_is_carried_out_by_hand_at_the_table():
    picker = widgets.CardPicker(at_table("oddity"))
    do(picker, "use", "oddity")
    assert "Do a <b>jig</b>." in text(picker, ".table-tools")
    for verb in (each["value"] for each in select(picker, '[data-set="table_verb"] option')):
        choose(picker, "table_verb", "", verb)
        if verb == "move":
            choose(picker, "table_word", 1, "to seat 2 lost")
        before = picker.game
        do(picker, "table_do")
        assert picker.game.last_move.startswith(f"table {verb}") or select(picker, ".refusal")
        assert verb == "erase" or picker.game is not before
    do(picker, "move", "table done")
    assert picker.game.position.phase == "play"


def test_only_the_one_who_looked_is_shown_the_cards():
    game = at_table("peek").play("peek seat 2")
    table = widgets.Table(game, bots={"Ben": "steady", "Cleo": "steady"})
    do(table, "seat", 1)
    assert len(select(table, "dialog .chips .chip")) == 2
    assert "king of hearts" in text(table, ".news")
    other = widgets.Table(game, bots={"Ada": "steady", "Ben": "steady"})
    do(other, "seat", 1)
    assert "king of hearts" not in other.html


def test_the_play_page_offers_a_solo_level_to_one_player():
    page = widgets.PlayPage()
    assert not select(page, '[name="solo"]')
    fill_in(page, count="1")
    assert "Hard (ours)" in text(page, "fieldset")
    press(page, "form", {"solo": "hard"})
    assert page.game.rules.solo == "hard"


def test_the_score_pad_asks_for_what_only_the_table_knows():
    assert not select(widgets.ScorePad(), '[data-value="0 points 1"]')
    own(box("oddity", "valentine"))
    pad = widgets.ScorePad()
    for value in ("0 points -1", "0 hearts 1", "0 hearts 1"):
        do(pad, "add", value)
    do(pad, "illusion", "0 valentine")
    assert pad._scores()[0]["Ada"].total == -1 + 3 + 2 + 4


def test_in_a_room_a_look_and_a_step_by_hand_reach_the_right_seats(room):
    edition = box("peek", "oddity").changed("Quick", props=dict.fromkeys(DECK, THREE))
    keys = {"seed": 1, "edition": edition, "marking": "every"}
    Tables(room).deal([[1, 3, 4]], 3, lambda names, _: illusions.deal(names, **keys), True)
    shared = Tables(room).of(1)

    def adas_turn_to(move):
        while not (shared.refresh().to_move == "Ada" and move in shared.game.legal_moves):
            shared.play(shared.game.position.turn, shared.game.legal_moves[0], shared.game)
        return seat_at(shared, 1)

    do(ada := adas_turn_to("peek seat 3"), "use", "peek")
    do(ada, "use_on", 2)
    cleo, card = seat_at(shared, 3), shared.refresh().hands["Dev"][0]
    assert (card.name in ada.html, card.name in cleo.html) == (True, False)
    assert "Peek" in text(cleo, ".news")
    do(ada := adas_turn_to("oddity"), "use", "oddity")
    enter(ada, "table_verb", "", "points")
    do(ada, "table_do")
    assert "Ada adds 1 point" in text(seat_at(shared, 3), ".news")


def test_the_example_of_each_illusion_says_when_it_is_used():
    edition = illusions.Edition.house()
    for illusion in edition.illusions:
        assert any(illusion.name in each.text for each in illusion_walk(edition, illusion)[1:])
