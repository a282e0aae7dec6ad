"""The guided week, for a learner who does not do as they are told."""

import pytest

from illusions.core.chance import Chance
from illusions.trickerion.course.guide import first_week, guidance, strayed
from tests.widgets.page import do, let_bots_move, message_from, select, send, text
from widgets.trickerion import GuidedWeek

ADVISED = "assign magician theater, assign assistant theater, assign apprentice2 downtown, done"
APPRENTICE = "assign magician theater, assign apprentice1 theater, done"


def after(moves):
    table = GuidedWeek()
    for move in ("advertise", *moves.split(", ")):
        let_bots_move(table)
        table._session.play(move, "You")
        table.follow()
    return table


@pytest.mark.parametrize(
    ("sound", "stray", "said"),
    [
        (ADVISED, "place magician friday", "Magician is Backstage"),
        (ADVISED, "idle magician", "not going to the Theater"),
        (ADVISED, "idle assistant", "not set up"),
        (f"{ADVISED}, place assistant friday", "done", "not set up"),
        (f"{ADVISED}, place assistant friday", "discard trick linking-rings", "no prepared trick"),
        (APPRENTICE, "place magician sunday stage", "not set up"),
        ("", "assign magician market, assign assistant theater, done", "not going to the Theater"),
        ("", "assign magician theater, done", "not set up"),
    ],
)
def test_the_guide_notices_that_the_show_is_off_and_takes_that_back(sound, stray, said):
    moves = f"{sound}, {stray}".removeprefix(", ")
    table = after(moves)
    assert said in text(table, ".guide p") and said in text(table, '[role="status"]')
    undo = message_from(select(table, ".guide button")[0], "retrace")
    let_bots_move(table)
    send(table, undo)  # as drawn before Ben moved
    mine = [each.last_move for each in table.game.history if each.last_mover == "You"]
    assert ", ".join(mine[3:]) == sound and table.game.waiting[0] == "You"
    assert text(table, ".guide p") and not select(table, ".guide button")


def test_the_offer_stands_until_the_next_week_is_under_way():
    table = after(f"{ADVISED}, idle magician, idle assistant, idle apprentice2")
    let_bots_move(table)
    do(table, "close")
    assert "without a show" in text(table, ".guide p")
    do(table, "retrace")
    assert len(table.game.board.unplaced(0)) == 3


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("place magician friday stage", "+2 slot Downtown has gone"),
        ("place apprentice2 downtown +0", "so press Done"),
        ("idle apprentice2, place magician sunday stage", "Put your helpers Backstage"),
        ("place assistant thursday, set up linking-rings R03, put A1 down", "nothing more"),
    ],
)
def test_the_advice_suits_what_has_been_done(moves, said):
    table = after(f"{ADVISED}, {moves}")
    let_bots_move(table)
    assert said in text(table, ".guide p")


@pytest.mark.parametrize("weeks", [5, pytest.param(150, marks=pytest.mark.slow)])
def test_whoever_heeds_every_warning_gets_a_show(weeks):
    for seed in range(weeks):
        game, chance = first_week(), Chance(seed)
        while game.board.turn == 1:
            if "You" not in game.waiting:
                game = game.bot_go("steady", "Ben")
                continue
            assert guidance(game.view("You"))
            if game.board.phase == "assign":  # a card once laid cannot be taken up again
                helper = chance.choice(["assistant", "apprentice1"])
                game = game.play("assign magician theater", f"assign {helper} theater", by="You")
                spare = [each for each in game.view("You").legal_moves if each != "done"]
                game = game.play(chance.choice(spare), "done", by="You")
                continue
            tries = (game.play(each) for each in chance.shuffled(game.legal_moves))
            game = next(each for each in tries if not strayed(each))
        assert "perform R03" in game.moves
