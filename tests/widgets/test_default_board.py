"""A plug-in with no widget code, on every page that it gets."""

import pytest

import illusions
import widgets
from illusions.games import GAMES, SPECS
from illusions.rooms.tables import Tables
from illusions.store import Store
from illusions.teaching.contents import contents
from tests.helpers import NAMES
from tests.plugins import install_hearts
from tests.widgets.conftest import HOSTILE
from tests.widgets.page import arrive, do, forge, let_bots_move, press, seat_at, select, text
from widgets.room.pages import run_page

LEGAL = "button.slot:not(.dim)"


@pytest.fixture
def hearts(monkeypatch, tmp_path):
    install_hearts(monkeypatch, tmp_path)
    return GAMES["hearts"].deal(NAMES, seed=1)


def cards_on(panel):
    return {card["aria-label"] for card in select(panel, ".card[aria-label], .chip[aria-label]")}


def names(cards):
    return {card.name for card in cards}


def test_a_game_is_played_by_presses_and_survives_a_reload(hearts):
    page = widgets.PlayPage(game="hearts")
    press(page, "form", {"seed": "1", "name0": HOSTILE})
    refused = 0
    while not page.game.over:
        if select(page, ".dim"):
            press(page, ".dim")
            assert select(page, ".refusal a")[0]["href"].startswith("hearts-rules.ipynb#H")
            refused += 1
        press(page, LEGAL)
        let_bots_move(page)
        assert not select(page, "img, .refusal")
        assert widgets.PlayPage(game="hearts").game.moves == page.game.moves
    assert refused
    assert len(select(page, ".in-middle .card")) == 4  # the last trick
    do(page, "go_on")
    assert text(page, ".finale h2") == page.game.verdict


def test_people_who_share_a_screen_see_only_their_own_cards(hearts):
    table = widgets.Table(hearts)
    forge(table, "move", hearts.legal_moves[0])
    assert table.game is hearts
    assert not cards_on(table)
    do(table, "lift")
    assert cards_on(table) == names(hearts.position.hands[0])


def test_a_hint_puts_a_value_on_each_legal_card(hearts):
    game = next(each for each in hearts.play_out().history[48:] if each.legal_moves[1:])
    table = widgets.Table(game, bots={name: "steady" for name in NAMES if name != game.to_move})
    do(table, "hint")
    let_bots_move(table)
    assert len(select(table, ".slot .worth")) == len(game.legal_moves)
    assert "±" in text(table, ".advice")


def test_a_link_opens_in_the_sandbox_with_open_hands_and_branches(hearts):
    sandbox = widgets.Sandbox()
    arrive(sandbox, illusions.Study(hearts).link())
    assert cards_on(sandbox) == names(sum(hearts.position.hands, ()))
    press(sandbox, LEGAL)
    assert sandbox.game.moves == ["3C"]


def seated(room):
    tables = Tables(room)
    tables.deal([[1, 2]], 4, lambda names, seed: GAMES["hearts"].deal(names, seed=seed), False)
    return tables


def test_a_rooms_seat_shows_its_own_hand_and_offers_no_undo(hearts, room):
    tables = seated(room)
    seat = seat_at(tables.of(1), 1)
    assert cards_on(seat) == names(tables.of(1).game.position.hands[0])
    assert not seat.offers("undo")
    press(seat, LEGAL)
    assert tables.of(2).game.move_count == 1


def test_a_bot_that_fails_is_reported_and_the_room_goes_on(monkeypatch, tmp_path, room):
    install_hearts(monkeypatch, tmp_path, ("    cards, trick = ", "    1 / 0\n    cards, trick = "))
    seated(room).move_bots(2e9)
    assert "ZeroDivisionError" in SPECS.problems["hearts"]


def test_the_home_page_lists_it_and_offers_only_what_it_has(hearts):
    assert "Hearts" in text(widgets.HomePage(), ".ticket b")
    links = {link["href"] for link in select(widgets.HomePage("hearts"), "a")}
    own = {link for link in links if link.startswith("hearts")}
    assert own == {f"hearts-{page}.ipynb" for page in ("play", "sandbox", "rules")}


def test_the_home_page_reports_a_broken_plug_in(monkeypatch, tmp_path):
    install_hearts(monkeypatch, tmp_path, ("PACK = ", "PACK == "))
    page = widgets.HomePage()
    assert "The plug-in hearts does not work. NameError" in text(page, ".notice")
    assert "Faerie Trickery" in text(page, ".ticket b")


def test_a_teacher_marks_the_right_move_and_a_learner_finds_it(hearts):
    sandbox = widgets.Sandbox(hearts)
    do(sandbox, "make")
    press(sandbox, LEGAL)
    (lesson,) = run_page(next(iter(contents().pages)), Store())[1]
    assert cards_on(lesson) == names(hearts.position.hands[hearts.players.index(hearts.to_move)])
    press(lesson, LEGAL)
    assert select(lesson, ".verdict.right")
