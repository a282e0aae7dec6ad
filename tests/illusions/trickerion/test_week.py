"""A week's phases, from the dice to the wages, and the final score."""

from collections import Counter

import pytest

from illusions import trickerion
from illusions.trickerion import terms
from tests.helpers import NAMES, refusal

from .tables import EVERYONE, card, idle_week, markers, offered, points, sent, stocks, table

RESIDENCE = ["mechanical", "spiritual", "escape", "optical", "any", "x"]
FACES = {
    "residence-a": RESIDENCE,
    "residence-b": RESIDENCE,
    "inn-a": ["engineer", "manager", "assistant", "x", "x", "x"],
    "inn-b": ["apprentice"] * 5 + ["x"],
    "bank-a": ["3", "4", "4", "5", "6", "x"],
    "bank-b": ["3", "4", "4", "5", "6", "x"],
}


def ended(*seats, **keys):
    """With nobody on stage, the week ends at once."""
    return table(*seats, phase="perform", **keys)


def test_T24_six_dice_are_rolled_each_week():
    assert {die: Counter(faces) for die, faces in terms.DICE.items()} == {
        die: Counter(faces) for die, faces in FACES.items()
    }
    rolls = [ended(seed=seed).board.faces for seed in range(60)]
    for die, faces in FACES.items():
        assert {roll[die] for roll in rolls} == set(faces)
    assert idle_week(ended()).board.dice != ended().board.dice


def test_T24_a_die_on_x_offers_nothing():
    game = sent("downtown +2", dice=dict.fromkeys(FACES, "x"))
    assert not offered(game, "hire") and not offered(game, "take coins")
    assert "mind-reading" not in offered(game, "learn")


@pytest.mark.parametrize(
    ("fame", "order"),
    [
        ((9, 3, 7, 5), "Ben Dev Cleo Ada"),
        ((5, 5, 5, 5), "Ben Dev Ada Cleo"),
        ((5, 8, 5, 8), "Ada Cleo Ben Dev"),
        ((5, 5, 2, 5), "Cleo Ben Dev Ada"),
    ],
)
def test_T25_least_fame_first_and_ties_reverse(fame, order):
    game = ended(*({"fame": n} for n in fame), initiative=["Cleo", "Ada", "Dev", "Ben"])
    assert [NAMES[seat] for seat in game.board.initiative] == order.split()


def test_T26_advertising_costs_your_position_for_two_fame():
    game = table({}, {}, {}, {}, initiative=["Cleo", "Ada", "Dev", "Ben"])
    assert refusal(game, "advertise", by="Ada").rule == "T26"
    assert refusal(game.play("advertise"), "advertise", by="Cleo").rule == "T26"
    game = game.play("advertise", "advertise", "pass", "advertise")
    assert stocks(game) == [(7, 8, 1), (7, 6, 1), (7, 9, 1), (5, 10, 1)]
    assert [each.advertised for each in game.board.players] == [True, True, True, False]


def test_T26_who_cannot_pay_is_skipped():
    game = table({}, {"coins": 1}, {"coins": 3}).play("pass")
    assert game.to_move == "Cleo"
    assert stocks(game.play("advertise"))[1:] == [(5, 1, 1), (7, 0, 1)]


def test_T26_a_poster_that_is_out_cannot_go_out_again():
    game = table({"advertised": True})
    assert "advertise" not in game.view("Ada").legal_moves


@pytest.mark.parametrize(
    ("count", "keys", "price"),
    [(2, {}, 2), (2, {"second_position": 3}, 3), (3, {"second_position": 3}, 2)],
)
def test_O3_what_the_second_player_pays_to_advertise(count, keys, price):
    game = table(*[{}] * count, **keys).play("advertise", "advertise")
    assert stocks(game)[:2] == [(7, 9, 1), (7, 10 - price, 1)]


def test_T27_all_assign_at_once_one_card_to_a_character():
    game = table(phase="assign")
    assert game.waiting == ("Ada", "Ben")
    game = game.play("assign magician market", by="Ben")
    for wrong in ("assign magician theater", "assign engineer theater"):
        assert refusal(game, wrong, by="Ben").rule == "T27"
    game = game.play("done", by="Ben")
    assert refusal(game, "assign apprentice1 market", by="Ben").rule == "T27"
    game = game.play("done")
    assert game.to_move == "Ben"
    assert refusal(game, "place apprentice1 market +0").rule == "T27"


def test_T28_one_character_each_round_and_round():
    two = {"assigned": {"magician": "workshop", "apprentice1": "workshop"}}
    one = {"assigned": {"magician": "market"}}
    game = table(two, one, two, {}, phase="place", initiative=["Cleo", "Dev", "Ben", "Ada"])
    assert refusal(game, "place magician workshop", by="Ada").rule == "T28"
    assert refusal(game, "place magician market +0").rule == "T28"
    goes = [
        ("Cleo", "apprentice1 workshop"),
        ("Ben", "magician market +0"),
        ("Ada", "magician workshop"),
        ("Cleo", "magician workshop"),
    ]
    for name, placed in goes:
        assert game.waiting == (name,)
        game = game.play(f"place {placed}", "done")
    assert refusal(game, "place magician workshop").rule == "T28"
    assert game.play("place apprentice1 workshop", "done").board.turn == 2


def test_T28_assignments_are_turned_up():
    game = table(phase="assign").play("assign magician market", "done", "done")
    assert game.view("Ben").board.players[0].assigned == (("magician", "market"),)


def test_T29_points_are_spent_at_that_location_in_any_mix():
    game = sent("downtown +2")
    assert points(game) == 3 + 2
    assert refusal(game, "buy 1 wood").rule == "T29"
    game = game.play("reroll inn-a", "take coins 6")
    assert points(game) == 1 and refusal(game, "take coins 3").rule == "T29"
    assert points(game.play("reroll inn-a")) == 0


def test_T29_points_that_are_left_are_lost():
    game = table({"assigned": {"magician": "market", "apprentice1": "market"}}, phase="place")
    game = game.play("place magician market +2", "done", "place apprentice1 market +0")
    assert points(game) == 1


@pytest.mark.parametrize("spot", ["downtown +0", "market +0", "workshop"])
def test_T30_a_shard_buys_one_point_once(spot):
    game = sent(spot, {"shards": 2}).play("enhance")
    assert (points(game), game.player("Ada").shards) == (4, 1)
    assert refusal(game, "enhance").rule == "T30"


def test_T30_not_in_the_theater_nor_without_a_shard():
    assert refusal(sent("friday"), "enhance").rule == "T30"
    assert refusal(sent("workshop", {"shards": 0}), "enhance").rule == "T30"


def test_T30_at_any_point_and_again_for_the_next_character():
    ada = {"shards": 2, "assigned": {"magician": "downtown", "apprentice1": "market"}}
    game = table(ada, phase="place").play("place magician downtown +0", "take coins 3", "enhance")
    assert points(game) == 1
    assert points(game.play("done", "place apprentice1 market +0", "enhance")) == 2


def test_T31_making_a_character_idle_takes_the_go_and_saves_the_wage():
    both = {"assigned": {"magician": "market", "apprentice1": "market"}}
    game = table(both, {"assigned": {"magician": "market"}}, phase="place").play("idle apprentice1")
    assert game.to_move == "Ben"
    game = game.play("idle magician", "idle magician")
    assert (game.board.turn, game.player("Ada").coins) == (2, 10)


def test_T31_idle_is_forced_without_a_slot():
    ben = {"placed": {"magician": "market +2", "apprentice1": "market +0"}}
    game = table({"assigned": {"magician": "market"}}, ben, phase="place")
    assert game.legal_moves == ["idle magician"]


@pytest.mark.parametrize("location", ["downtown", "market"])
@pytest.mark.parametrize("slots", [[2, 0], [2, 1, 0], [2, 1, 1, 0]])
def test_T32_the_slots_of_downtown_and_market_row(location, slots):
    seat = {"assigned": {"magician": location, "apprentice1": location}}
    game = table(*[seat] * len(slots), phase="place")
    assert offered(game, f"place magician {location}") == {f"+{n}" for n in slots}
    for modifier in slots:
        game = game.play(f"place magician {location} +{modifier}")
        assert points(game) == 3 + modifier
        game = game.play("done")
    for modifier in (0, 1, 2):
        assert refusal(game, f"place apprentice1 {location} +{modifier}").rule == "T32"


def test_T32_everyone_has_two_workshop_slots_of_their_own():
    both = {"magician": "workshop", "apprentice1": "workshop"}
    game = table({"assigned": both}, {"placed": both}, phase="place")
    assert points(game.play("place magician workshop", "done", "place apprentice1 workshop")) == 1


@pytest.mark.parametrize(
    ("coins", "after"), [(10, (9, 3)), (7, (9, 0)), (6, (7, 0)), (4, (3, 0)), (0, (0, 0))]
)
def test_T22_T64_wages_and_two_fame_for_each_missing_coin(coins, after):
    placed = {  # 0 + 2 + 2 + 2 + 1, with one Apprentice lodging and two Idle
        "magician": "workshop",
        "engineer": "workshop",
        "manager": "market +0",
        "assistant": "friday",
        "apprentice1": "friday",
        "apprentice2": "downtown +0",
    }
    ada = {"fame": 9, "coins": coins, "team": EVERYONE, "lodger": "apprentice2", "placed": placed}
    game = ended(ada)
    assert stocks(game) == [(*after, 1), (5, 10, 1)]
    assert stocks(idle_week(game)) == stocks(game)  # no debt


def test_T65_characters_and_cards_return_and_hires_join():
    placed = {"magician": "market +2", "apprentice1": "market +0"}
    game = ended({"placed": placed, "hired": "engineer"})
    assert game.player("Ada").trick_slots == {"workshop": 3, "engineer": 1}
    game = game.play("pass", "pass", "assign engineer market", "assign magician market")
    assert points(game.play("done", "done", "place engineer market +2")) == 4


def test_T66_orders_replace_their_own_slots():
    at = ended(market={"orders": {"metal": "cog", "fabric": "rope"}, "quick": "saw"}).board
    assert (at.goods, at.orders, at.quick) == (("wood", "cog", "glass", "rope"), ("",) * 4, "")


@pytest.mark.parametrize("count", [2, 3, 4])
def test_T67_T68_cards_advance_and_first_leave_after_week_three(count):
    game = trickerion.deal(NAMES[:count], seed=3)
    while game.board.phase != "advertise":
        game = game.play(game.legal_moves[0])
    seen = [show.id for show in game.board.theater]
    for venue, extra in zip("RRGGGG", (0, 1, 1, 1, 1, 1), strict=True):
        game = idle_week(game)
        new, *old = (show.id for show in game.board.theater)
        assert new[0] == venue and new not in seen
        assert old == seen[: count + extra - 1]
        seen.insert(0, new)
    assert idle_week(game).board.theater == game.board.theater


def test_T67_markers_move_with_their_card_or_go_home_unpaid():
    cards = [card(name, A1="linking-rings down") for name in ("R01", "R02", "R03")]
    game = ended({"tricks": {"linking-rings": 0}}, turn=3, theater=cards)
    assert game.board.theater[1:] == game.start.board.theater[:2]
    assert (game.board.spare_markers(0, "linking-rings"), stocks(game)[0]) == (2, (5, 10, 1))
    assert markers(game) == {"linking-rings": 0}


def test_O1_five_weeks_need_no_extra_cards():
    games = [table(turns=5), table()]
    for _ in range(5):
        games = [idle_week(each) for each in games]
    assert [sum(e.rule == "T68" for e in each.log()) for each in games] == [0, 1]


def test_T69_posters_return_and_the_turn_advances():
    game = idle_week(table(turn=3).play("advertise"))
    assert (game.board.turn, game.player("Ada").advertised) == (4, False)
    assert stocks(game.play("pass", "advertise"))[0] == (9, 10 - 1 - 2, 1)


def test_T69_the_last_wages_are_paid_before_scoring():
    working = {"shards": 0, "placed": {"apprentice1": "workshop"}}
    game = ended(working | {"coins": 3}, working | {"coins": 0, "fame": 1}, turn=7)
    assert game.totals == {"Ada": 5 + 0 + 2, "Ben": 0 + 2}


def test_T70_shards_coins_and_characters_score():
    ada = {
        "fame": 30,
        "coins": 14,
        "shards": 3,
        "team": "assistant apprentice1 apprentice2",
        "lodger": "apprentice2",
        "hired": "manager apprentice3",
        "tricks": {"walled": 2},
        "components": {"cog": 3},
    }
    game = ended(ada, turn=7, theater=[card("R01", A1="walled down")])
    assert game.totals == {"Ada": 30 + 3 + 4 + 3 * 2 + 2 * 3, "Ben": 5 + 1 + 3 + 2}


@pytest.mark.parametrize(
    ("coins", "shards", "fame"), [(59, 19, 19 + 19), (60, 20, 40), (63, 2, 22), (99, 21, 40)]
)
def test_T71_each_item_is_capped_at_twenty(coins, shards, fame):
    game = ended({"coins": coins, "shards": shards, "team": EVERYONE}, turn=7)
    assert game.totals["Ada"] == 5 + fame + 4 * 2 + 3 * 3


@pytest.mark.parametrize("order", [["Cleo", "Ada", "Ben"], ["Cleo", "Ben", "Ada"]])
def test_T72_a_tie_goes_to_the_earlier_in_the_last_weeks_initiative(order):
    game = ended({"fame": 9}, {"fame": 7, "shards": 3}, {"fame": 8}, turn=7, initiative=order)
    assert game.totals == {"Ada": 15, "Ben": 15, "Cleo": 14}
    assert game.winners == (order[1],)
