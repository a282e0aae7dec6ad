"""The Dark Alley at the table, in a room, in the editor, on the rules page and on paper."""

import pytest

from illusions.rooms.room import Room
from illusions.rooms.tables import Tables
from illusions.store import Store
from illusions.trickerion import Trickerion
from illusions.trickerion.powers import powers
from tests.illusions.trickerion.tables import card, in_alley, laid, table
from tests.widgets.page import do, enter, fill_in, press, seat_at, select, text
from tests.widgets.test_trickerion import BEN, make
from tests.widgets.test_trickerion_editor import editing, used
from widgets import RulesPage
from widgets.trickerion import PlayerAid, PlayPage, Table


def test_the_play_page_offers_the_alley_and_the_master_bot():
    page = PlayPage()
    assert select(page, 'option[value="master"]')
    fill_in(page, dark_alley="True")
    press(page, "form", {"dark_alley": "True"})
    assert select(page, ".at-alley") and select(page, ".holding")


def test_a_changed_cost_shows_before_the_action_is_taken():
    panel = Table(start := laid("headhunter", "downtown +0"), BEN)
    hire = '[data-do="menu"][data-value="hire"]'
    assert (text(panel, f"{hire} s"), text(panel, f"{hire} .bolts")) == ("3", "2")
    assert "Hire for 1 action point less" in text(panel, ".cue .in-force")
    do(panel, "touch", "die inn-a")
    assert "Headhunter" in text(panel, "dialog .in-force") and panel.game is start


def test_a_changed_gain_price_slot_and_day_show_on_the_board():
    def under(prophecy, spot):
        return in_alley(spot, alley={"prophecy": prophecy})

    panel = Table(under("Y07", "downtown +0"), BEN)
    do(panel, "touch", "die bank-b")
    assert "gains 12 Coins for a visit to the Bank (Full Vaults Prophecy)" in text(panel, "dialog")
    assert select(Table(under("Y21", "market +0"), BEN), '[aria-label="Wood, 2 Coins each"]')
    assert len(select(Table(under("Y18", "market +0"), BEN), ".toll")) == 3
    assert len(select(Table(under("Y11", "market +0"), BEN), ".day-name .amount")) == 3


def test_a_special_card_moves_between_characters_until_the_plan_is_confirmed():
    panel = Table(table({"hand": "empower"}, phase="assign", dark_alley=True), BEN)
    for who in ("magician", "apprentice1"):
        do(panel, "touch", "power empower")
        do(panel, "send", f"{who} empower")
    do(panel, "hand_in")
    assert panel.game.player("Ada").specials == (("apprentice1", "empower"),)


def test_one_of_two_twins_and_a_guest_can_be_rescheduled_by_presses():
    theater = [card("R02", A1="walled", B2="walled", guest1="levitation"), card("R06")]
    game = in_alley("friday", {"tricks": {"walled": 0, "levitation": 0}}, theater=theater)
    for moves in (
        ["reschedule walled R02 R06", "lift B2", "put A1 down"],
        ["reschedule levitation R02 R06", "put A1 down"],
    ):
        make(panel := Table(game, BEN), game, moves)
        assert panel.game.moves[game.move_count :] == moves


def test_the_hint_says_the_plan():
    ada = {"tricks": {"walled": 2}, "team": "assistant"}
    panel = Table(table(ada, phase="assign", turn=6, theater=[card("G08")], dark_alley=True), BEN)
    do(panel, "hint")
    assert "The plan: This week, perform G08 with Walled." in text(panel, ".guide")


def test_people_who_share_a_screen_do_not_see_each_others_cards():
    seats = [
        {"hand": each, "assigned": {"magician": "workshop"}} for each in ("empower", "interest")
    ]
    panel = Table(table(*seats, phase="place", dark_alley=True))
    assert "Empower" not in panel.html and "Interest" not in panel.html
    do(panel, "lift")
    do(panel, "touch", "player 1")
    assert "Empower" in panel.html and "Interest" not in panel.html
    assert "1 face down" in text(panel, "dialog")


def test_the_editor_puts_any_card_prophecy_and_magician_into_a_position():
    sandbox = editing(table({"assigned": {"magician": "downtown"}}, phase="place"))
    assert not select(sandbox, '[value="seance"]')
    do(sandbox, "part", "alley")
    do(sandbox, "alley")
    enter(sandbox, "prophecy", 0, "Y01")
    enter(sandbox, "prophecy", 1, "Y07")
    enter(sandbox, "prophecy", 0, "Y07")
    do(sandbox, "part", "1")
    do(sandbox, "hold", "1 interest")
    do(sandbox, "part", "0")
    assert len(select(sandbox, '[data-do="hold"]')) == 40
    do(sandbox, "hold", "0 interest")
    enter(sandbox, "lay", "0 magician", "interest")
    enter(sandbox, "magician", 0, "electra")
    enter(sandbox, "trick", "0 0", "seance")
    do(sandbox, "part", "alley")
    do(sandbox, "alley")
    assert "Séance needs the Dark Alley" in text(sandbox, ".defects")
    do(sandbox, "alley")
    game = used(sandbox)
    ada, ben = game.board.players
    assert (ada.magician, ada.specials, ben.hand) == ("electra", (("magician", "interest"),), ())
    assert (game.board.prophecy, len(game.board.prophecies)) == ("Y07", 3) and ada.held("seance")


def test_every_card_prophecy_and_ability_can_be_looked_up():
    page = RulesPage(game="trickerion")
    everything = text(page)
    assert all(each.name in everything and each.text in everything for each in powers().values())
    for query, first in (("Headhunter", "Headhunter"), ("full vaults", "The Prophecies")):
        fill_in(page, query=query)
        assert first in text(page)[:200]


@pytest.mark.parametrize(("way", "last"), [("base", "each Specialist"), ("alley", "end bonus")])
def test_the_player_aid_follows_the_way_of_playing(way, last):
    do(page := PlayerAid(), "way", way)
    sheet = text(page, ".for-printer")
    assert last in sheet and ("Fortune Telling" in sheet) == (way == "alley")


def test_the_editor_goes_back_to_the_assignment_phase_to_try_a_card():
    sandbox = editing(laid("interest", "downtown +0"))
    do(sandbox, "hold", "0 empower")
    do(sandbox, "reassign")
    assert {"assign magician empower", "assign magician interest"} < {*used(sandbox).legal_moves}


def test_a_press_backstage_does_not_take_the_magician_unless_chosen():
    sent = {"apprentice1": "market", "magician": "theater", "manager": "theater"}
    panel = Table(table({"team": "manager apprentice1", "assigned": sent}, phase="place"), BEN)
    do(panel, "touch", "spot friday")
    assert panel.game.last_move == "place manager friday"


def test_in_a_room_a_drawn_card_never_reaches_another_learners_page():
    room = Room.new(Store())
    for name in ("Ada", "Ben"):
        room.join(name)
    Tables(room).deal([[1, 2]], 2, lambda *_: Trickerion(in_alley("alley +2").position), True)
    ada, ben = seat_at(Tables(room).of(1), 1), seat_at(Tables(room).of(2), 2)
    do(ada, "touch", "deck theater")
    drawn = ada.game.board.pending[0].about
    for _ in ("while she looks", "and once she has kept one"):
        ben._session.shared.refresh()
        ben.follow()
        assert ben.game.moves == ada.game.moves and powers()[drawn[0]].name in ada.html
        assert not any(card in ben.html or powers()[card].name in ben.html for card in drawn)
        if ada.game.board.pending:
            do(ada, "move", f"keep {drawn[0]}")
