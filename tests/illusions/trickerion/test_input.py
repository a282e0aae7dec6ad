"""Moves as people type them, and scenario files as people get them wrong."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from illusions import IllusionsError, UnreadableFile, UnreadableMove, trickerion
from illusions.trickerion.cards import tricks
from illusions.trickerion.notation import read_move

from .tables import SIX_PILES, THREE_TRICKS, card, opened, position_keys, sent

ADA = {
    "team": "engineer manager assistant apprentice1 apprentice2",
    "lodger": "apprentice2",
    "tricks": {"linking-rings": 1, "walled": 2},
    "engineer": "walled",
    "components": {"metal": 2, "rope": 1},
    "manager": "rope",
    "placed": {"assistant": "friday"},
    "hired": "apprentice3",
}
BEN = {"tricks": {"mind-reading": 3}, "assigned": {"magician": "theater"}, "advertised": True}
GAME = sent(
    "market +2",
    ADA,
    BEN,
    turn=3,
    market={"orders": {"wood": "cog"}, "quick": "saw"},
    theater=[card("R01", A1="linking-rings down", A2="mind-reading up"), card("R02")],
    least_price=0,
)
SAVED = position_keys(GAME)
GONE = object()


def changed(keys, path, value):
    keys = inner = deepcopy(keys)
    *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
    for part in parents:
        inner = inner[part]
    if value is GONE:
        del inner[last]
    else:
        inner[last] = deepcopy(value)
    return keys


def paths(data):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield str(key)
            yield from (f"{key}.{rest}" for rest in paths(value))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  BUY 2   Wood ", "buy 2 wood"),
        ("buy\u00a02\twood", "buy 2 wood"),
        ("Learn Pepper’s Ghost", "learn peppers-ghost"),
        ("learn pub in a bottle", "learn pub-in-a-bottle"),
        ("favorite Escape", "favourite escape"),
        ("Ready made", "ready-made"),
        ("assign Apprentice 2 Theatre", "assign apprentice2 theater"),
        ("assign apprentice Market Row", "assign apprentice1 market"),
        ("place magician downtown+2", "place magician downtown +2"),
        ("place Magician, Market Row +0", "place magician market +0"),
        ("place magician Friday stage", "place magician friday stage"),
        ("set die Residence A ?", "set die residence-a any"),
        ("set die bank_b X", "set die bank-b x"),
        ("setup Linking Rings r01", "set up linking-rings R01"),
        ("set-up linking-rings g08", "set up linking-rings G08"),
        ("put a2 UP", "put A2 up"),
        ("move apprentice 2", "move apprentice apprentice2"),
        ("quick-order cog", "quick order cog"),
    ],
)
def test_moves_as_people_type_them(typed, move):
    assert str(read_move(typed)) == str(read_move(move)) == move


def test_every_trick_can_be_typed_by_its_name():
    assert all(read_move(f"learn {t.name}").args == (t.id,) for t in tricks().values())


def test_a_move_is_recorded_in_its_usual_spelling():
    assert GAME.play("Buy 2 GLASS").last_move == "buy 2 glass"


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "move is missing"),
        ("bargin", "bargain"),
        ("buy wood", "1 to 3"),
        ("buy 4 wood", "1 to 3"),
        ("buy 2", "component is missing"),
        ("buy 2 wod", "wood"),
        ("buy 2 wood glass", "glass"),
        ("learn linking ring", "linking-rings"),
        ("assign magician attic", "attic"),
        ("perform R13", "no card"),
        ("pay 3", "nothing more"),
        ("buy " * 500, "no move"),
        (None, "no move"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_unreadable_move_says_what_is_wrong(typed, told):
    with pytest.raises(UnreadableMove, match=told):
        GAME.play(typed)


@pytest.mark.parametrize(
    ("path", "value", "key", "cause"),
    [
        ("turn", 8, "turn", "1 to 7"),
        ("phase", "shopping", "phase", "advertise"),
        ("phase", "advertise", "seats.Ada.placed", "needs phase"),
        ("trun", 2, "trun", "turn"),
        ("players", ["Ada"], "players", "2 to 4"),
        ("initiative", ["Ada", "Ada"], "initiative", "each player once"),
        ("leader", "Zed", "leader", "nobody is called"),
        ("rules.turns", 6, "rules.turns", "7 or 5"),
        ("seats", GONE, "turn", "needs [seats]"),
        ("dice.inn-b", "manager", "inn-b", "T24"),
        ("dice.bank-c", "4", "bank-c", "no die"),
        ("market.buy", "wood metal", "market.buy", "four different"),
        ("market.orders", {"wood": "metal"}, "market.orders", "new one"),
        ("market.quick", "gold", "market.quick", "no component"),
        ("acting.points", 7, "acting.points", "0 to 6"),
        ("acting.character", "manager", "acting.character", "has placed"),
        ("seats.Ada.coins", -1, "seats.Ada.coins", "whole number"),
        ("seats.Ada.fame", "5", "seats.Ada.fame", "whole number"),
        ("seats.Ada.team", "wizard", "seats.Ada.team", "no character"),
        ("seats.Ada.hired", "manager", "seats.Ada.hired", "already"),
        ("seats.Ada.engineer", "levitation", "seats.Ada.engineer", "this player's tricks"),
        ("seats.Ada.manager", "cog", "seats.Ada.manager", "this player's components"),
        ("seats.Ada.components.metal", 4, "seats.Ada.components.metal", "1 to 3"),
        ("seats.Ada.tricks.linking-rings", 4, "seats.Ada.tricks", "T46"),
        ("seats.Ben.favourite", "mechanical", "seats.Ben.favourite", "T11"),
        ("seats.Ben.lodger", "apprentice1", "seats.Ben.lodger", "T22"),
        ("seats.Ben.tricks.walled", 0, "seats.Ben.tricks", "T7"),
        ("seats.Ben.tricks", THREE_TRICKS | {"mind-reading": 0}, "seats.Ben.tricks", "T19"),
        ("seats.Ben.components", SIX_PILES | {"wood": 1}, "seats.Ben.components", "T18"),
        ("seats.Ben.placed", {"magician": "friday stage"}, "seats.Ben.placed", "T51"),
        ("seats.Ben.placed", {"apprentice1": "market +2"}, "seats.Ben.placed", "T32"),
        ("seats.Ben.placed", {"apprentice1": "market +1"}, "seats.Ben.placed", "T32"),
        ("seats.Ben.assigned.manager", "market", "seats.Ben.assigned", "T27"),
        ("theater", [], "theater", "1 to 3 cards"),
        ("theater.1.card", "R01", "theater[2].card", "twice"),
        ("theater.1.card", GONE, "theater[2].card", "missing"),
        ("theater.0.B3", {"trick": "walled"}, "theater[1].B3", "unknown key"),
        ("theater.0.A1.corner", "up", "theater[1].A1.corner", "T55"),
        ("theater.0.A1.trick", "levitation", "theater[1].A1.trick", "nobody has learned"),
        ("theater.0.A3", {"trick": "mind-reading"}, "theater[1].A3.trick", "twice"),
    ],
)
def test_a_bad_file_names_the_key_and_the_cause(path, value, key, cause):
    with pytest.raises(UnreadableFile) as caught:
        opened(changed(SAVED, path, value))
    assert any(key in line and cause in line for line in str(caught.value).splitlines())


def test_the_file_that_the_others_spoil_is_sound():
    assert opened(SAVED).board == GAME.board


def test_all_defects_are_told_at_once():
    with pytest.raises(UnreadableFile, match=r"(?s)2 problems.*turn.*shards"):
        opened(changed(changed(SAVED, "turn", 0), "seats.Ben.shards", 1.5))


def test_a_bad_move_in_a_file_is_named_with_its_rule():
    with pytest.raises(UnreadableFile, match=r"(?s)buy 1 mirror.*T40"):
        opened(SAVED | {"moves": ["buy 1 glass", "pay", "buy 1 mirror"]})


def test_only_a_moment_between_actions_of_a_week_is_a_position():
    with pytest.raises(IllusionsError, match="half done"):
        position_keys(GAME.play("buy 1 wood"))
    with pytest.raises(IllusionsError, match="within a week"):
        position_keys(trickerion.deal(["Ada", "Ben"], seed=1))


WORDS = "Ben x any 4 wood cog walled magician engineer theater sunday assign perform G01 left"
VALUES = [GONE, -1, 0, 1, 4, 7, 10**9, 1.5, True, "", [], [1], ["Ada"], {}, [{}], {"a": 1}]
VALUES += [*WORDS.split(), "friday stage", {"magician": "sunday stage"}, {"trick": "walled"}]
MUTATION = st.tuples(st.integers(0, 999), st.sampled_from(VALUES))


@pytest.mark.parametrize("files", [40, pytest.param(300, marks=pytest.mark.slow)])
def test_a_mutated_file_gives_a_playable_game_or_a_clear_error(files):
    each = given(st.lists(MUTATION, min_size=1, max_size=2))(open_mutated)
    settings(max_examples=files, deadline=None, derandomize=True)(each)()


def open_mutated(mutations):
    keys = SAVED
    for number, value in mutations:
        places = list(paths(keys))
        keys = changed(keys, places[number % len(places)], value)
    try:
        game = opened(keys)
    except UnreadableFile as error:
        assert str(error).startswith("scenario: ") and "Traceback" not in str(error)
    else:
        assert game.play_out("random").winners
