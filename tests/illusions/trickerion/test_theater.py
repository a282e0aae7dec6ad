"""Weekdays, markers, Links and shows."""

import pytest

from tests.helpers import refusal

from .tables import EVERYONE, card, markers, offered, points, sent, stocks, table

PIANO, RINGS, HORNET = "living-piano", "linking-rings", "mechanical-hornet"
BARRELS, BUTTERFLIES, MIND = "barricaded-barrels", "enchanted-butterflies", "mind-reading"
DAYS = ["thursday", "friday", "saturday", "sunday"]

# On R08, A2 has three neighbours, and the Shard lies between it and B2. A Mechanical marker
# pointing up shows Optical to the right and Escape below, so it links with all of these.
AROUND = {"A1": f"{PIANO} down", "B2": f"{BUTTERFLIES} left", "A3": f"{BARRELS} up"}


def holding(*tricks, markers=0):
    return {"tricks": dict.fromkeys(tricks, markers)}


def backstage(theater, **keys):
    """Ada has three action points, and two markers on each of her tricks."""
    seats = holding(RINGS, HORNET, markers=2), holding(PIANO, BARRELS), holding(BUTTERFLIES, MIND)
    return sent("friday", *seats, theater=theater, **keys)


def set_up(game, trick, name, where):
    return game.play(f"set up {trick} {name}", f"put {where}")


def show(day, ada=None, ben=None):
    """R08, full, with three Links and a bonus of 1 Fame and 1 Coin.

    Ada's tricks yield 0/2/0 and 1/1/0, and Ben's 1/1/0 and 2/0/0.
    """
    placed = {"magician": f"{day} stage", **(ada or {})}
    return table(
        holding(RINGS, PIANO) | {"team": EVERYONE, "placed": placed},
        holding(BARRELS, BUTTERFLIES) | {"team": EVERYONE, "placed": ben or {}},
        phase="perform",
        theater=[card("R08", A2=f"{RINGS} up", **AROUND), card("R01", A1=f"{BARRELS} down")],
    )


def gains(game):
    return [(fame - 5, coins - 10, shards - 1) for fame, coins, shards in stocks(game)]


@pytest.mark.parametrize(("day", "modifier"), list(zip(DAYS, (1, 0, 0, -1), strict=True)))
def test_T50_T52_backstage_action_points(day, modifier):
    assert points(sent(day)) == 3 + modifier
    assert points(sent(day, who="apprentice1")) == 1 + modifier


def test_T50_a_day_has_two_backstage_slots_and_the_stage():
    placed = {"apprentice1": "friday", "apprentice2": "friday"}
    ada = {"team": EVERYONE, "placed": placed, "assigned": {"magician": "theater"}}
    game = table(ada, phase="place")
    assert refusal(game, "place magician friday").rule == "T50"
    assert offered(game, "place magician") == {"friday stage"}


@pytest.mark.parametrize("bens", ["sunday", "sunday stage"])
def test_T51_one_day_for_each_player(bens):
    ada = {"assigned": {"magician": "theater", "apprentice1": "theater"}}
    game = table(ada, {"placed": {"magician": bens}}, phase="place")
    for wrong in ("sunday", "sunday stage"):
        assert refusal(game, f"place magician {wrong}").rule == "T51"
    game = game.play("place apprentice1 friday", "done")
    assert refusal(game, "place magician saturday stage").rule == "T51"
    assert offered(game, "place magician") == {"friday", "friday stage"}


def test_T52_only_a_magician_goes_on_stage_and_gets_no_points():
    ada = {"assigned": {"magician": "theater", "apprentice1": "theater"}}
    game = table(ada, {"assigned": {"magician": "market"}}, phase="place")
    assert refusal(game, "place apprentice1 friday stage").rule == "T52"
    game = game.play("place magician thursday stage")
    assert (game.to_move, game.board.go) == ("Ben", None)


def test_T52_a_magician_backstage_does_not_perform():
    game = set_up(backstage([card("R01")]), RINGS, "R01", "A1 down").play("done")
    assert (game.board.turn, gains(game)[0]) == (2, (0, 0, 0))


def test_T53_T55_the_tricks_own_corner_lies_in_a_circle():
    asked = backstage([card("G01")]).play(f"set up {RINGS} G01")
    expected = "A1 right,A2 down,A2 right,A3 up,B1 left,B1 down,B2 up,B2 left"
    assert offered(asked, "put") == set(expected.split(","))
    assert refusal(asked, "put A1 down").rule == "T55"
    assert refusal(asked, "put B3 up").rule == "T53"


@pytest.mark.parametrize(("name", "fame"), [("G05", 1), ("G06", 0)])
def test_T53_neighbours_with_no_circle_make_no_link(name, fame):
    # Both show Spiritual between A1 and A2, where only G05 has a circle.
    game = backstage([card(name, A1=f"{BARRELS} right")])
    assert gains(set_up(game, RINGS, name, "A2 right"))[0] == (fame, 0, 0)


@pytest.mark.parametrize(
    ("trick", "corner", "shown"),
    [
        (BARRELS, "up", "escape spiritual mechanical optical"),
        (RINGS, "down", "escape spiritual mechanical optical"),
        (RINGS, "right", "spiritual mechanical optical escape"),
        (MIND, "left", "mechanical optical escape spiritual"),
        (BUTTERFLIES, "up", "optical escape spiritual mechanical"),
    ],
)
def test_T54_the_four_orientations(trick, corner, shown):
    name, slot = ("G07", "B2") if corner == "left" else ("R08", "A2")
    game = sent("friday", holding(trick, markers=1), theater=[card(name)])
    corners = set_up(game, trick, name, f"{slot} {corner}").board.show(name).at(slot).corners
    assert [corners[each] for each in ("up", "right", "down", "left")] == shown.split()


@pytest.mark.parametrize(
    ("right", "corner", "links"),
    [(BUTTERFLIES, "up", 1), (MIND, "up", 0), (BUTTERFLIES, "down", 0), (MIND, "down", 1)],
)
def test_T54_a_marker_turns_but_is_never_mirrored(right, corner, links):
    game = backstage([card("R08", B2=f"{right} left")])
    assert gains(set_up(game, RINGS, "R08", f"A2 {corner}"))[0] == (links, 0, links)


def test_T55_a_marker_leaves_the_trick_for_an_empty_slot_once_on_each_card():
    game = set_up(backstage([card("R01"), card("R02")]), RINGS, "R01", "A1 down")
    assert (points(game), markers(game)[RINGS], gains(game)[0]) == (2, 1, (0, 0, 0))
    for wrong in (f"{RINGS} R01", f"{RINGS} R03", f"{PIANO} R02"):
        assert refusal(game, f"set up {wrong}").rule == "T55"
    assert refusal(game.play(f"set up {HORNET} R01"), "put A1 down").rule == "T55"
    game = set_up(game, RINGS, "R02", "B2 left")
    assert game.summary()["theater"] == {"R01": {"A1": RINGS}, "R02": {"B2": RINGS}}


def test_T55_it_takes_a_marker_and_a_card_with_room():
    bare = sent("friday", holding(RINGS), theater=[card("R01")])
    assert refusal(bare, f"set up {RINGS} R01").rule == "T55"
    full = backstage([card("R08", A2=f"{MIND} up", **AROUND)])
    assert refusal(full, f"set up {RINGS} R08").rule == "T55"


def test_T56_T57_T58_three_links_at_once():
    game = set_up(backstage([card("R08", **AROUND)]), RINGS, "R08", "A2 up")
    assert gains(game) == [(3, 0, 1), (0, 0, 0), (0, 0, 1)]
    assert game.board.pending == ()


def test_T56_T58_unlike_corners_are_no_link_even_in_the_shard_circle():
    game = set_up(backstage([card("R08", **AROUND)]), RINGS, "R08", "A2 right")
    assert gains(game) == [(0, 0, 0)] * 3


def test_T57_each_link_of_a_level_two_trick_is_a_choice():
    game = set_up(backstage([card("R08", **AROUND)]), HORNET, "R08", "A2 up")
    assert refusal(game, "done").rule == "T57"
    game = game.play("bonus coins", "bonus fame", "bonus coins")
    assert gains(game) == [(2, 4, 1), (0, 0, 0), (0, 0, 1)]
    assert (points(game), game.board.pending) == (2, ())


def test_T57_the_level_is_that_of_the_trick_just_placed():
    game = backstage([card("R02", A1=f"{HORNET} down")])
    assert gains(set_up(game, RINGS, "R02", "A2 up"))[0] == (1, 0, 0)
    game = backstage([card("R02", A1=f"{RINGS} down")])
    assert gains(set_up(game, HORNET, "R02", "A2 up").play("bonus fame"))[0] == (2, 0, 0)


def test_T57_T58_old_links_do_not_pay_again():
    game = backstage([card("R08", A2=f"{HORNET} up", B2=AROUND["B2"])])
    assert gains(set_up(game, RINGS, "R08", "A1 down")) == [(1, 0, 0), (0, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize(("trick", "gain"), [(RINGS, (1, 2, 1)), (HORNET, (2, 4, 1))])
def test_O2_a_level_one_link_pays_fame_or_a_coin(trick, gain):
    game = set_up(backstage([card("R08", **AROUND)], link_bonus="choice"), trick, "R08", "A2 up")
    assert gains(game.play("bonus coins", "bonus fame", "bonus coins"))[0] == gain


def test_T58_the_owner_of_both_markers_gains_one_shard():
    game = backstage([card("R01", A1=f"{HORNET} down")])
    assert gains(set_up(game, RINGS, "R01", "A2 up")) == [(1, 0, 1), (0, 0, 0), (0, 0, 0)]


def test_T59_rescheduling_makes_links_that_pay_nothing():
    game = backstage([card("R08", **AROUND), card("R01", A1=f"{RINGS} down")])
    game = game.play(f"reschedule {RINGS} R01 R08", "put A2 up")
    assert (len(game.board.show("R08").links), game.board.show("R01").markers) == (3, ())
    assert (gains(game), points(game), markers(game)[RINGS]) == ([(0, 0, 0)] * 3, 2, 2)


def test_T59_within_a_card_but_not_within_a_slot():
    asked = backstage([card("R01", A2=f"{RINGS} up")]).play(f"reschedule {RINGS} R01 R01")
    assert refusal(asked, "put A2 down").rule == "T59"
    assert offered(asked, "put") == {"A1 down", "A3 up"}
    assert asked.play("put A1 down").summary()["theater"] == {"R01": {"A1": RINGS}}


def test_T59_only_your_own_marker_and_not_to_a_card_that_has_it():
    mine = f"{RINGS} down"
    game = backstage([card("R01", A1=mine, A3=f"{PIANO} up"), card("R02", A1=mine)])
    assert refusal(game, f"reschedule {PIANO} R01 R02").rule == "T59"
    assert refusal(game, f"reschedule {RINGS} R01 R02").rule == "T55"


def test_T60_shows_go_by_day_and_are_compulsory():
    game = show("sunday", ben={"magician": "friday stage"})
    assert (game.to_move, game.legal_moves) == ("Ben", ["perform R08", "perform R01"])
    assert refusal(game, "perform R08", by="Ada").rule == "T60"
    game = game.play("perform R01")
    assert (game.to_move, game.legal_moves) == ("Ada", ["perform R08"])
    assert refusal(show("friday"), "perform R01").rule == "T60"


def test_T60_T62_an_earlier_show_can_leave_a_magician_with_none():
    game = show("sunday", {"assistant": "sunday"}, {"magician": "friday stage"})
    game = game.play("perform R08")
    assert game.board.turn == 2
    # Ada has her tricks at Sunday's rate, and a wage to pay, but no bonus.
    assert gains(game) == [(1 + 2, 3 + 2 - 2, 0), (1 + 2 + 3 + 1, 1 + 0 + 1, 0)]


@pytest.mark.parametrize(
    ("day", "ada", "ben"),
    [
        ("thursday", (0 + 0, 1 + 0), (0 + 1, 0 + 0)),
        ("friday", (0 + 1, 2 + 1), (1 + 2, 1 + 0)),
        ("saturday", (0 + 1, 2 + 1), (1 + 2, 1 + 0)),
        ("sunday", (1 + 2, 3 + 2), (2 + 3, 2 + 1)),
    ],
)
def test_T50_T61_T62_T63_every_trick_pays_its_owner_at_the_days_rate(day, ada, ben):
    expected = [(ada[0] + 3 + 1, ada[1] + 1, 0), (*ben, 0)]
    game = show(day)
    assert gains(game.play("perform R08")) == expected
    assert [game.payout("Ada", "R08", day).total(name) for name in game.players] == expected


@pytest.mark.parametrize(("day", "gain"), [("thursday", (0, 0, 2)), ("sunday", (1, 1, 2))])
def test_T61_shards_ignore_the_day(day, gain):
    ada = holding(MIND) | {"placed": {"magician": f"{day} stage"}}
    game = table(ada, phase="perform", theater=[card("R01", A1=f"{MIND} down")])
    assert gains(game.play("perform R01"))[0] == gain  # one Shard is the card's bonus


@pytest.mark.parametrize(
    ("day", "spot", "gain"),
    [
        ("thursday", "sunday", (5, 3, 0)),
        ("sunday", "thursday", (1, 0, 0)),
        ("sunday", "friday", (3, 1, 0)),
        ("sunday", "workshop", (5, 3, 0)),
    ],
)
def test_T62_an_owner_in_the_theater_uses_their_own_day(day, spot, gain):
    assert gains(show(day, ben={"magician": spot}).play("perform R08"))[1] == gain


@pytest.mark.parametrize(
    ("placed", "bonus"),
    [
        ({"assistant": "thursday"}, (2, 0, 0)),
        ({"manager": "thursday"}, (0, 3, 0)),
        ({"engineer": "thursday"}, (0, 0, 1)),
        ({"assistant": "thursday", "manager": "thursday"}, (2, 3, 0)),
        ({"assistant": "workshop", "manager": "market +0", "engineer": "downtown +0"}, (0, 0, 0)),
    ],
)
def test_T63_specialists_in_the_theater_add_to_the_show(placed, bonus):
    wages = 2 * len(placed)
    game = show("thursday", placed).play("perform R08")
    assert gains(game)[0] == (4 + bonus[0], 2 + bonus[1] - wages, bonus[2])


def test_T63_a_rivals_specialists_add_nothing():
    game = show("friday", ben={"assistant": "saturday", "manager": "saturday"})
    assert gains(game.play("perform R08")) == [(5, 4, 0), (3, 1 - 4, 0)]


def test_T63_markers_go_to_the_reserve_and_the_card_stays():
    game = show("friday").play("perform R08")
    assert game.board.show("R08").markers == () and len(game.board.show("R01").markers) == 1
    assert markers(game) == {RINGS: 0, PIANO: 0}
    assert markers(game, "Ben") == {BARRELS: 0, BUTTERFLIES: 0}
