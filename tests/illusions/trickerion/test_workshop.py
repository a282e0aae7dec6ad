"""Preparing, discarding and the Specialists' extensions."""

import pytest

from tests.helpers import refusal

from .tables import SIX_PILES, card, markers, offered, points, sent, stocks, table

RINGS = {"tricks": {"linking-rings": 0}, "components": {"metal": 2}}


def workshop(ada, *rivals, **keys):
    """With three action points."""
    return sent("workshop", ada, *rivals, **keys)


def rings_on(count):
    return [card(name, A1="linking-rings down") for name in ("R01", "R02", "R03", "R06")[:count]]


def stores(game):
    ada = game.player("Ada")
    return {each[0]: each.store for each in (*ada.tricks, *ada.piles)}


def test_T23_a_discarded_trick_goes_back_downtown_with_all_its_markers():
    theater = [card("R01", A1="linking-rings down", A2="walled up"), *rings_on(2)[1:]]
    ada, ben = {"tricks": {"linking-rings": 2}}, {"tricks": {"walled": 0}}
    game = sent("downtown +0", ada, ben, theater=theater).play("discard trick linking-rings")
    assert (markers(game), points(game), stocks(game)[0]) == ({}, 3, (5, 10, 1))
    assert game.summary()["theater"] == {"R01": {"A2": "walled"}, "R02": {}}
    assert refusal(game, "discard trick walled").rule == "T23"
    assert markers(game.play("learn linking-rings")) == {"linking-rings": 0}


@pytest.mark.parametrize("spot", ["downtown +0", "market +0", "workshop", "friday"])
def test_T23_components_are_discarded_anywhere_for_nothing(spot):
    game = sent(spot, {"components": {"cog": 3, "wood": 1}}).play("discard components cog")
    assert game.player("Ada").components == {"wood": 1}
    assert (points(game), stocks(game)[0]) == (3, (5, 10, 1))
    assert refusal(game, "discard components cog").rule == "T23"


def test_T45_components_are_kept_and_serve_several_tricks():
    piles = {"metal": 2, "rope": 2, "petroleum": 2}
    game = workshop({"tricks": {"linking-rings": 0, "bullet-catch": 0}, "components": piles})
    game = game.play("prepare bullet-catch")
    assert points(game) == 1
    game = game.play("prepare linking-rings")
    assert (points(game), markers(game)) == (0, {"linking-rings": 2, "bullet-catch": 3})
    assert game.player("Ada").components == piles


@pytest.mark.parametrize(
    "change", [{"components": {"metal": 1}}, {"tricks": {"linking-rings": 1}}, {"tricks": {}}]
)
def test_T45_it_takes_the_trick_its_components_and_an_empty_card(change):
    assert refusal(workshop(RINGS | change), "prepare linking-rings").rule == "T45"


@pytest.mark.parametrize(("out", "made"), [(1, 2), (2, 2), (3, 1)])
def test_T46_only_four_markers_exist(out, made):
    game = workshop(RINGS, theater=rings_on(out)).play("prepare linking-rings")
    assert markers(game) == {"linking-rings": made}


def test_T46_with_no_spare_marker_preparing_is_refused():
    game = workshop(RINGS, {}, {}, theater=rings_on(4))
    assert refusal(game, "prepare linking-rings").rule == "T46"


def test_T46_markers_outlive_their_components():
    ada = RINGS | {"assigned": {"magician": "workshop", "apprentice1": "theater"}}
    game = table(ada, phase="place", theater=[card("R01")]).play("place magician workshop")
    game = game.play("prepare linking-rings", "discard components metal", "done")
    game = game.play("place apprentice1 friday", "set up linking-rings R01", "put A1 down")
    assert markers(game) == {"linking-rings": 1}


@pytest.mark.parametrize(("slot", "out", "made"), [(0, 1, 2), (1, 1, 3), (1, 2, 2)])
def test_T20_T46_the_engineers_slot_gives_an_extra_marker(slot, out, made):
    ada = RINGS | {"team": "engineer"} | ({"engineer": "linking-rings"} if slot else {})
    game = workshop(ada, theater=rings_on(out)).play("prepare linking-rings")
    assert markers(game) == {"linking-rings": made}


@pytest.mark.parametrize(
    ("move", "specialist", "rule"),
    [
        ("move trick linking-rings", "engineer", "T47"),
        ("move components metal", "manager", "T48"),
        ("move apprentice 1", "assistant", "T49"),
    ],
)
def test_T47_T48_T49_the_specialist_is_on_the_team_but_need_not_be_there(move, specialist, rule):
    assert refusal(workshop(RINGS | {"hired": specialist}), move).rule == rule
    game = workshop(RINGS | {"team": f"{specialist} apprentice1"}, who="apprentice1")
    assert points(game.play(move)) == 0


def test_T47_tricks_swap_with_their_markers():
    held = {"linking-rings": 1, "walled": 3, "levitation": 0, "mind-reading": 0}
    game = workshop({"team": "engineer", "tricks": held, "engineer": "walled"})
    assert refusal(game, "move trick walled").rule == "T47"
    game = game.play("move trick linking-rings")
    assert stores(game) == dict.fromkeys(held, "workshop") | {"linking-rings": "engineer"}
    assert markers(game) == held


@pytest.mark.parametrize(("tokens", "counts_as"), [(1, 2), (2, 3), (3, 3)])
def test_T21_T48_a_pile_with_the_manager_counts_one_more_up_to_three(tokens, counts_as):
    game = workshop(RINGS | {"team": "manager", "components": {"metal": tokens}})
    game = game.play("move components metal")
    assert game.player("Ada").piles == (("metal", tokens, "manager"),)
    assert game.player("Ada").components == {"metal": counts_as}
    assert markers(game.play("prepare linking-rings")) == {"linking-rings": 2}


def test_T48_piles_swap_when_every_slot_is_full():
    piles = SIX_PILES | {"wood": 2, "mirror": 1}
    game = workshop({"team": "manager", "components": piles, "manager": "wood mirror"})
    assert refusal(game, "move components wood").rule == "T48"
    asked = game.play("move components cog")
    assert offered(asked, "swap") == {"wood", "mirror"}
    assert refusal(asked, "swap nothing").rule == "T48"
    game = asked.play("swap wood")
    assert game.player("Ada").components == SIX_PILES | {"cog": 2, "wood": 2, "mirror": 2}
    assert points(game) == 2


def test_T48_a_pile_may_take_the_free_slot_instead():
    game = workshop({"team": "manager", "components": {"wood": 1, "cog": 1}, "manager": "wood"})
    asked = game.play("move components cog")
    assert stores(asked.play("swap nothing")) == {"wood": "manager", "cog": "manager"}
    assert stores(asked.play("swap wood")) == {"wood": "workshop", "cog": "manager"}


def test_T22_T49_a_lodger_keeps_its_assignment_and_is_free_at_once_and_for_good():
    assigned = {"apprentice1": "workshop", "apprentice2": "market"}
    game = table({"team": "assistant apprentice1 apprentice2", "assigned": assigned}, phase="place")
    game = game.play("place apprentice1 workshop", "enhance")
    assert refusal(game, "move apprentice 3").rule == "T49"
    game = game.play("move apprentice 2")
    assert refusal(game, "move apprentice 1").rule == "T49"
    ada = game.play("done", "place apprentice2 market +0", "done").player("Ada")
    assert (ada.coins, ada.lodger) == (9, "apprentice2")
