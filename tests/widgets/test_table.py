import pytest

import illusions
import widgets
from illusions.core.chance import Chance
from illusions.store import Store
from tests.helpers import NAMES, mixed_rules, table
from tests.widgets.page import (
    do,
    enter,
    let_bots_move,
    message_from,
    press,
    select,
    send,
    text,
)


def test_a_finished_trick_stays_until_it_has_been_seen():
    widget = widgets.Table(table("KH 2C", "AH 3C", marking="every"), bots={"ben": "steady"})
    do(widget, "card", "KH")
    do(widget, "play")
    let_bots_move(widget)
    assert "Ben wins the trick" in text(widget, ".caption")
    assert widget.game.moves == ["KH", "AH"]
    do(widget, "go_on")
    let_bots_move(widget)
    assert text(widget, ".prompt").startswith("Clubs were led")


def test_undo_goes_back_to_the_persons_last_decision():
    start = illusions.deal(NAMES, seed=1)
    widget = widgets.Table(start, bots=dict.fromkeys(NAMES[1:], "steady"))
    assert select(widget, '[data-do="undo"][disabled]')
    for _ in range(2):
        press(widget, ".hand button")
    let_bots_move(widget)
    assert widget.game.move_count >= 4
    do(widget, "undo")
    assert widget.game is start


def test_the_curtain_hides_each_hand_but_not_the_marking():
    widget = widgets.Table(table("KH 2C", "AH 3D"))
    assert text(widget, ".prompt") == "Pass the device to Ada."
    assert "2 of clubs" not in widget.html
    do(widget, "lift")
    do(widget, "card", "KH")
    do(widget, "play")
    assert "2 of clubs" not in widget.html
    assert "3 of diamonds" not in widget.html
    do(widget, "lift")
    do(widget, "card", "AH")
    do(widget, "play")
    assert text(widget, ".prompt").startswith("Ada: Mark hat")
    do(widget, "mark_for_me")
    assert text(widget, ".prompt") == "Pass the device to Ben."


def test_a_new_hand_is_not_shown_to_those_who_were_reading_the_score():
    game = illusions.deal(NAMES[:3], seed=1, hands=3, hand_size=1, marking="every")
    widget = widgets.Table(game, bots={"Ben": "steady"})
    while not select(widget, ".finale"):
        press(widget, '[data-after], [data-do="lift"], [data-do="go_on"], [data-do="card"]')
    do(widget, "go_on")
    assert widget.game.to_move == "Ben"
    assert select(widget, ".hand [data-card]") == []


def test_solo_shows_the_cards_being_turned():
    widget = widgets.Table(illusions.set_up({"Ada": "AH 2C 3C"}, opponent={"deck": "4S 5H 6D"}))
    do(widget, "card", "AH")
    do(widget, "play")
    assert [card["aria-label"].split(",")[0] for card in select(widget, ".turned .card")] == [
        "4 of spades",
        "5 of hearts",
    ]


# The quick seeds cover every number of players, and both one hand and three.
@pytest.mark.parametrize(
    "seed",
    [0, 3, 5, 9, 10, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 4, 6, 7, 8, 11))],
)
def test_any_presses_reach_the_end_and_never_show_a_hidden_card(seed):
    chance = Chance(seed, "presses")
    players = NAMES[: seed % 4 + 1]
    bots = {name: "random" for name in players if chance.below(2)}
    rules = mixed_rules(seed) | {"hand_size": 4, "marking": ("one", "every")[seed % 3 == 0]}
    widget = widgets.Table(illusions.deal(players, seed=seed, rules=rules), bots)
    hands_scored = 0
    for _ in range(2000):
        game = widget.game
        if len(players) > 1 and not widget._board._hand_is_over:
            shown = {found["data-card"] for found in select(widget, ".hand [data-card]")}
            owners = {name for name in players if shown & set(game.hands[name])}
            assert owners <= {widget._session.holder} - set(bots)
        hands_scored += bool(select(widget, ".finale"))
        if select(widget, '[data-do="again"]'):
            break
        places = "hand", "tray", "controls", "status", "finale"
        live = ", ".join(f".{place} button:not([disabled])" for place in places)
        live += ", .wanted, [data-after]"
        pressed = chance.choice(select(widget, live))
        send(widget, message_from(pressed, pressed["data-do"]))
        assert not select(widget, ".notice")
    assert widget.game.over
    assert hands_scored == widget.game.rules.hands
    assert widget.game.verdict in text(widget, ".finale h2")


def deal(page, **form):
    press(page, "form", form)


def test_the_play_page_deals_what_the_form_says_and_resumes_it():
    page = widgets.PlayPage()
    enter(page, "rule", "ace", "low")
    deal(page, count="4", name0="Ada", seat1="random", seat2="person", hands="3", seed="7")
    assert page.game.position == illusions.deal(NAMES, seed=7, hands=3, ace="low").position
    do(page, "lift")
    for _ in range(2):
        press(page, ".hand button")
    again = widgets.PlayPage()
    assert again.game.moves == page.game.moves != []
    assert again._session.bots == {"Ben": "random", "Dev": "steady"}


def test_the_form_names_its_faults_and_keeps_what_was_typed():
    page = widgets.PlayPage()
    enter(page, "rule", "hand_size", "40")
    deal(page, name0="ben", seed="lucky")
    assert [fault.text.partition(":")[0] for fault in select(page, ".defects li")] == [
        "Players",
        "Cards dealt to each",
        "Deal number",
    ]
    assert select(page, '[name="seed"]')[0]["value"] == "lucky"


def test_a_second_tab_catches_up_instead_of_overwriting():
    first = widgets.PlayPage()
    deal(first, seed="7")
    second = widgets.PlayPage()
    for page, card in ((first, 0), (second, 1)):
        for _ in range(2):
            do(page, "card", page.game.legal_moves[card])
    assert "another tab" in text(second, ".notice")
    assert second.game.moves == first.game.moves == Store().latest_game("prestige").game.moves


def test_a_damaged_store_is_reported_and_play_goes_on(home):
    home.mkdir()
    (home / "illusions.sqlite3").write_bytes(b"junk" * 500)
    page = widgets.PlayPage()
    assert "not a database" in text(page, ".notice")
    deal(page)
    assert "not being saved" in text(page, ".notice")
    assert len(select(page, ".hand button")) == 13
