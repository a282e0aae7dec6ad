"""Downtown and Market Row."""

import pytest

from tests.helpers import refusal

from .tables import (
    DICE,
    EVERYONE,
    SIX_PILES,
    THREE_TRICKS,
    markers,
    offered,
    points,
    sent,
    stocks,
    table,
)

TIERS = {1: "wood metal glass fabric", 2: "rope petroleum saw animal"}
TIERS[3] = "padlock mirror disguise cog"
MIXED = {"buy": "wood rope cog metal"}


def downtown(ada=None, **keys):
    """With five action points."""
    return sent("downtown +2", ada, **keys)


def market(ada=None, **keys):
    """With five action points."""
    return sent("market +2", ada, **keys)


def residence(a, b):
    return {"residence-a": a, "residence-b": b}


def coins(game):
    return game.player("Ada").coins


def test_T33_a_trick_is_learned_from_a_die_which_turns_to_x():
    game = downtown()
    assert refusal(game, "learn mind-reading").rule == "T33"
    game = game.play("learn burning-mummy")
    assert (points(game), markers(game), stocks(game)[0]) == (2, {"burning-mummy": 0}, (5, 10, 1))
    assert game.board.faces == DICE | {"residence-a": "x"}


def test_T33_a_trick_arrives_unprepared_even_with_its_components():
    game = downtown({"components": {"wood": 2}}).play("learn barricaded-barrels")
    assert markers(game) == {"barricaded-barrels": 0}


def test_T33_the_question_mark_matches_every_category():
    game = downtown(dice=residence("escape", "any"))
    assert game.play("learn mind-reading").board.dice[:2] == ("escape", "x")
    asked = game.play("learn burning-mummy")
    assert refusal(asked, "use bank-a").rule == "T33"
    assert asked.play("use residence-a").board.dice[:2] == ("x", "any")
    assert asked.play("use residence-b").board.dice[:2] == ("escape", "x")


def test_T19_T33_three_trick_slots_and_a_discard_makes_room():
    game = downtown({"tricks": THREE_TRICKS})
    assert refusal(game, "learn burning-mummy").rule == "T19"
    ada = game.play("discard trick living-piano", "learn burning-mummy").player("Ada")
    assert ada.held("burning-mummy").symbol == game.player("Ada").held("living-piano").symbol


def test_T20_T33_a_trick_may_go_straight_to_the_engineer():
    full = downtown({"team": "engineer", "tricks": THREE_TRICKS}).play("learn burning-mummy")
    assert full.player("Ada").held("burning-mummy").store == "engineer"
    assert len({held.symbol for held in full.player("Ada").tricks}) == 4
    asked = downtown({"team": "engineer"}).play("learn burning-mummy")
    assert refusal(asked, "store manager").rule == "T33"
    for store in ("workshop", "engineer"):
        assert asked.play(f"store {store}").player("Ada").held("burning-mummy").store == store


def test_T33_a_learned_trick_must_be_stored_before_anything_else():
    asked = downtown({"team": "engineer"}).play("learn burning-mummy")
    assert refusal(asked, "done").rule == "T33"


def test_T34_the_favourite_is_always_open_and_uses_a_die_of_your_choice():
    asked = downtown(dice=residence("mechanical", "optical")).play("learn levitation")
    assert offered(asked, "use") == {"residence-a", "residence-b"}
    assert asked.play("use residence-b").board.dice[:2] == ("mechanical", "x")


@pytest.mark.parametrize("dice", [("x", "optical"), ("escape", "x"), ("x", "x")])
def test_T34_a_die_on_x_is_no_way_out_and_no_obstacle(dice):
    game = downtown(dice=residence(*dice)).play("learn levitation")
    assert (game.board.dice[:2], markers(game)) == (("x", "x"), {"levitation": 0})


@pytest.mark.parametrize(
    ("dice", "after"),
    [
        (("escape", "optical"), ("escape", "optical")),
        (("escape", "mechanical"), ("escape", "x")),
        (("any", "optical"), ("x", "optical")),
    ],
)
def test_O5_the_favourite_uses_only_a_die_that_matches(dice, after):
    game = downtown(dice=residence(*dice), favourite_die="matching").play("learn levitation")
    assert (game.board.dice[:2], game.board.pending) == (after, ())


@pytest.mark.parametrize(
    ("trick", "fame", "price"),
    [
        ("levitation", 0, 1),
        ("levitation", 1, 0),
        ("bullet-catch", 6, 10),
        ("bullet-catch", 15, 1),
        ("bullet-catch", 16, 0),
        ("walled", 30, 0),
    ],
)
def test_T35_a_coin_for_each_point_below_the_threshold(trick, fame, price):
    assert stocks(downtown({"fame": fame}).play(f"learn {trick}"))[0] == (fame, 10 - price, 1)


def test_T35_the_shortfall_is_paid_in_full():
    assert refusal(downtown({"fame": 5, "coins": 10}), "learn walled").rule == "T35"


def test_T14_T36_a_hire_joins_when_the_week_ends_with_no_fee_wage_or_bonus():
    game = downtown()
    assert refusal(game, "hire engineer").rule == "T36"
    game = game.play("hire manager")
    assert (points(game), game.board.faces) == (2, DICE | {"inn-a": "x"})
    assert "manager" not in game.player("Ada").team
    assert game.player("Ada").room_for_a_pile == ["workshop"]
    ada = game.play("done").player("Ada")
    assert set(ada.team) == {"magician", "manager", "apprentice1"}
    assert (ada.coins, ada.piles) == (10, ())


@pytest.mark.parametrize(
    ("ada", "role"),
    [
        ({"team": EVERYONE}, "manager"),
        ({"team": EVERYONE}, "apprentice"),
        ({"hired": "manager"}, "manager"),
        ({"team": "apprentice1 apprentice2 apprentice3", "hired": "apprentice4"}, "apprentice"),
    ],
)
def test_T36_the_disc_must_be_in_reserve(ada, role):
    assert refusal(downtown(ada), f"hire {role}").rule == "T36"


def test_T36_a_new_apprentice_does_not_lodge():
    game = downtown({"team": "assistant apprentice1"}).play("hire apprentice")
    assert game.board.faces == DICE | {"inn-b": "x"}
    ada = game.play("done").player("Ada")
    assert "apprentice2" in ada.team and ada.lodger == ""


def test_T37_a_bank_die_pays_once():
    assert refusal(downtown(), "take coins 5").rule == "T37"
    game = downtown().play("enhance", "take coins 6")
    assert (coins(game), points(game), game.board.faces) == (16, 3, DICE | {"bank-b": "x"})
    assert refusal(game, "take coins 6").rule == "T37"
    twins = downtown(dice={"bank-a": "6"}).play("enhance", "take coins 6", "take coins 6")
    assert coins(twins) == 22


def test_T38_any_die_is_rerolled_even_from_x():
    faces, changed = set(), False
    for seed in range(40):
        game = downtown(dice={"bank-a": "x"}, seed=seed).play("reroll bank-a")
        assert points(game) == 4 and game.board.faces | {"bank-a": "3"} == DICE
        faces.add(game.board.faces["bank-a"])
        changed |= game.play("reroll bank-a").board.dice != game.board.dice
    assert faces == {"3", "4", "5", "6", "x"} and changed
    assert offered(downtown(), "reroll") == set(DICE)


def test_T39_a_die_is_set_to_a_face_that_it_has():
    game = downtown()
    for wrong in ("inn-a apprentice", "inn-b engineer", "bank-a any", "bank-a 3"):
        assert refusal(game, f"set die {wrong}").rule == "T39"
    game = game.play("set die residence-b spiritual")
    assert (points(game), game.board.faces) == (3, DICE | {"residence-b": "spiritual"})
    assert markers(game.play("learn mind-reading")) == {"mind-reading": 0}


@pytest.mark.parametrize(("price", "types"), TIERS.items())
def test_T17_T40_prices(price, types):
    for component in types.split():
        for count in (1, 3):
            game = market(market={"buy": types}).play(f"buy {count} {component}", "pay")
            assert (coins(game), points(game)) == (10 - count * price, 4)
            assert game.player("Ada").components == {component: count}


def test_T18_T40_a_type_forms_one_pile_of_up_to_three():
    game = market().play("buy 1 wood", "pay", "buy 1 wood", "pay")
    assert game.player("Ada").piles == (("wood", 2, "workshop"),)
    assert refusal(game, "buy 2 wood").rule == "T18"
    assert game.play("buy 1 wood", "pay").player("Ada").components == {"wood": 3}


def test_T18_six_component_slots():
    game = market({"components": SIX_PILES})
    assert refusal(game, "buy 1 wood").rule == "T18"
    assert game.play("buy 2 metal", "pay").player("Ada").components["metal"] == 3
    game = game.play("discard components cog", "buy 1 wood", "pay")
    assert len(game.player("Ada").piles) == 6


def test_T40_only_what_is_on_sale_and_can_be_paid_for():
    assert refusal(market(), "buy 1 rope").rule == "T40"
    assert refusal(market({"coins": 0}), "buy 1 wood").rule == "T40"


def test_T21_T40_buying_for_the_manager_stops_at_two_tokens():
    game = market({"team": "manager", "components": SIX_PILES})
    assert refusal(game, "buy 3 wood").rule == "T21"
    game = game.play("buy 1 wood", "pay")
    assert game.player("Ada").components["wood"] == 2
    assert refusal(game, "buy 2 wood").rule == "T21"
    game = game.play("buy 1 wood", "pay")
    assert (game.player("Ada").components["wood"], coins(game)) == (3, 8)
    assert refusal(game, "buy 1 wood").rule == "T21"


def test_T21_the_manager_has_two_slots():
    piles = SIX_PILES | {"mirror": 1, "animal": 1}
    game = market({"team": "manager", "components": piles, "manager": "mirror animal"})
    assert refusal(game, "buy 1 wood").rule == "T18"


@pytest.mark.parametrize(("store", "counts_as"), [("workshop", 2), ("manager", 3)])
def test_T40_a_new_type_takes_any_empty_slot(store, counts_as):
    game = market({"team": "manager"}).play("buy 2 wood", "pay", f"store {store}")
    assert game.player("Ada").components == {"wood": counts_as}


def test_T41_each_point_takes_a_coin_off_the_total():
    game = market(market=MIXED)
    assert refusal(game, "bargain").rule == "T41"
    asked = game.play("buy 3 cog", "bargain", "bargain")
    assert "enhance" not in asked.legal_moves
    paid = asked.play("pay")
    assert (coins(paid), points(paid)) == (10 - (9 - 2), 2)
    assert refusal(paid, "bargain").rule == "T41"
    assert coins(paid.play("buy 1 rope", "pay")) == 1
    assert refusal(asked.play("bargain", "bargain"), "bargain").rule == "T29"


def test_T41_bargaining_brings_a_purchase_within_reach():
    game = market({"coins": 5}, market=MIXED).play("buy 3 cog", *["bargain"] * 4, "pay")
    assert (coins(game), game.player("Ada").components) == (0, {"cog": 3})
    assert refusal(market({"coins": 4}, market=MIXED), "buy 3 cog").rule == "T40"


@pytest.mark.parametrize(("keys", "least"), [({}, 1), ({"least_price": 0}, 0)])
def test_T41_O4_the_lowest_price(keys, least):
    game = market({"coins": least}, **keys).play("buy 3 wood", *["bargain"] * (3 - least))
    assert refusal(game, "bargain").rule == "T41"
    game = game.play("pay")
    assert (coins(game), game.player("Ada").components) == (0, {"wood": 3})


def test_T42_an_order_takes_the_slot_you_pick_and_arrives_next_week():
    game = market().play("order rope", "replace glass")
    assert (game.board.orders, points(game), coins(game)) == (("", "", "rope", ""), 4, 10)
    assert refusal(game, "buy 1 rope").rule == "T40"
    for wrong in ("order rope", "order wood", "order glass"):
        assert refusal(game, wrong).rule == "T42"
    assert refusal(game.play("order saw"), "replace glass").rule == "T42"
    assert game.play("done").board.goods == ("wood", "metal", "rope", "fabric")


def test_T42_four_order_slots():
    orders = dict(zip(TIERS[1].split(), TIERS[2].split(), strict=True))
    assert refusal(market(market={"orders": orders}), "order cog").rule == "T42"


def test_T43_a_quick_order_costs_a_coin_more_for_each_component():
    game = market().play("quick order rope")
    assert (points(game), coins(game)) == (3, 10)
    assert coins(game.play("buy 3 rope", "pay")) == 10 - 3 * (2 + 1)
    assert coins(game.play("buy 2 rope", "bargain", "pay")) == 10 - 5
    game = game.play("quick order cog")
    assert refusal(game, "buy 1 rope").rule == "T40"
    assert coins(game.play("buy 2 cog", "pay")) == 10 - 2 * (3 + 1)


def test_T43_rivals_can_buy_it_too():
    seat = {"assigned": {"magician": "market"}}
    game = table(seat, seat, phase="place").play("place magician market +2", "quick order saw")
    game = game.play("done", "place magician market +0", "buy 1 saw", "pay")
    assert (game.player("Ben").components, game.player("Ben").coins) == ({"saw": 1}, 7)


def test_T44_a_type_in_both_areas_sells_at_its_normal_price():
    assert coins(market().play("quick order wood", "buy 3 wood", "pay")) == 7
