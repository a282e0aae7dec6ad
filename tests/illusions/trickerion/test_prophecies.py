"""Each Prophecy and each Magician's ability, with worked numbers."""

import pytest

from illusions.trickerion.powers import powers

from .tables import (
    card,
    in_alley,
    laid,
    markers,
    offered,
    on_stage,
    points,
    refused,
    stocks,
    table,
    told,
)
from .test_special_cards import BARRELS, BESIDE_BARRELS, LEVITATION, MIND, SHOW


def under(prophecy, **keys):
    return {"alley": {"prophecy": prophecy}, **keys}


def names(game, prophecy):
    return powers()[prophecy].label in told(game)


def shown(prophecy, day="friday", ben=BARRELS, **ada):
    """Levitation pays Ada 2 Fame and 3 Coins, the card 1 Coin, and Ben's trick 1 and 1."""
    game = on_stage(LEVITATION | ada, ben, day=day, **under(prophecy, **SHOW)).play("perform R06")
    assert names(game, prophecy)
    return stocks(game)


def test_D63_Y01_every_character_has_1_point():
    game = in_alley("downtown +2", **under("Y01"))
    assert points(game) == 3 and names(game, "Y01")


@pytest.mark.parametrize(
    ("prophecy", "after"), [("Y02", [(6, 10, 3), (5, 10, 3)]), ("Y03", [(8, 10, 2), (7, 10, 2)])]
)
def test_D63_Y02_Y03_a_gain_of_shards(prophecy, after):
    game = in_alley("friday", MIND, BARRELS, **under(prophecy, **BESIDE_BARRELS))
    game = game.play("set up mind-reading R02", "put B2 left")
    assert stocks(game) == after and names(game, prophecy)


def test_D63_Y04_orders_are_on_sale():
    game = in_alley("market +0", **under("Y04")).play("order cog", "replace wood", "buy 2 cog")
    assert stocks(game.play("pay"))[0] == (5, 4, 1) and names(game, "Y04")


def test_D63_Y05_further_draws_take_1():
    game = in_alley("alley +0", **under("Y05")).play("draw market")
    game = game.play(game.legal_moves[0], "draw market")
    assert points(game) == 1 and names(game, "Y05")


def test_D63_Y06_the_performers_bonuses_count_twice():
    after = shown("Y06", team="assistant", placed={"assistant": "friday"})
    assert after == [(5 + 2 + 4, 10 + 3 + 2 - 2, 1), (6, 11, 1)]


def test_D63_Y07_the_bank_pays_double():
    game = in_alley("downtown +0", **under("Y07")).play("take coins 6")
    assert stocks(game)[0] == (5, 22, 1) and names(game, "Y07")


def test_D63_Y08_enhancing_gives_2():
    game = in_alley("workshop", **under("Y08")).play("enhance")
    assert points(game) == 5 and names(game, "Y08")


def test_D63_Y09_two_characters_in_one_go():
    three = {"magician": "workshop", "apprentice1": "market", "manager": "alley"}
    ada, ben = (
        {"team": "manager apprentice1", "assigned": three},
        {"assigned": {"magician": "market"}},
    )
    game = table(ada, ben, phase="place", dark_alley=True, **under("Y09"))
    game = game.play("place magician workshop", "done")
    assert (game.to_move, game.play("wait").to_move) == ("Ada", "Ben") and names(game, "Y09")
    assert game.play("place apprentice1 market +2", "done").to_move == "Ben"


@pytest.mark.parametrize(
    ("prophecy", "favoured"),
    [
        ("Y10", "stocks-escape"),
        ("Y13", "levitation"),
        ("Y17", "card-manipulation"),
        ("Y23", "mind-reading"),
    ],
)
def test_D63_Y10_Y13_Y17_Y23_a_category_in_vogue(prophecy, favoured):
    for trick in ("stocks-escape", "levitation", "card-manipulation", "mind-reading"):
        game = in_alley("friday", {"tricks": {trick: 1}}, **under(prophecy, theater=[card("R02")]))
        game = game.play(f"set up {trick} R02", "put B2 left")
        assert (game.totals["Ada"], names(game, prophecy)) == (
            (7, True) if trick == favoured else (5, False)
        )


@pytest.mark.parametrize(
    ("prophecy", "day", "after"),
    [
        ("Y11", "friday", [(6, 13, 1), (5, 10, 1)]),
        ("Y14", "sunday", [(12, 11, 1), (9, 10, 1)]),
        ("Y16", "sunday", [(7, 14, 1), (6, 11, 1)]),
        ("Y16", "thursday", [(7, 14, 1), (6, 11, 1)]),
        ("Y22", "saturday", [(8, 15, 1), (7, 12, 1)]),
    ],
)
def test_D63_D64_Y11_Y14_Y16_Y22_what_a_day_pays(prophecy, day, after):
    assert shown(prophecy, day) == after


@pytest.mark.parametrize(
    ("prophecy", "move"),
    [("Y12", "learn stocks-escape"), ("Y24", "take coins 3"), ("Y25", "hire manager")],
)
def test_D63_Y12_Y24_Y25_an_action_for_1_point(prophecy, move):
    game = in_alley("downtown +0", **under(prophecy)).play(move)
    assert points(game) == 2 and names(game, prophecy)


@pytest.mark.parametrize(
    ("who", "advertised", "own"),
    [("apprentice1", True, 2), ("apprentice1", False, 1), ("magician", True, 3)],
)
def test_D63_Y15_an_advertisers_apprentices(who, advertised, own):
    game = in_alley("workshop", {"advertised": advertised}, who=who, **under("Y15"))
    assert (points(game), names(game, "Y15")) == (own, own == 2)


@pytest.mark.parametrize("street", ["downtown", "market", "alley"])
def test_D63_Y18_a_top_slot_costs_3(street):
    game = in_alley(f"{street} +2", **under("Y18"))
    assert stocks(game)[0] == (5, 7, 1) and names(game, "Y18")
    assert stocks(in_alley(f"{street} +0", **under("Y18")))[0] == (5, 10, 1)
    poor = in_alley(f"{street} +0", {"coins": 2}, **under("Y18")).undo()
    assert refused(poor, f"place magician {street} +2") == "D63"


def test_D63_Y19_everyone_is_paid_at_the_performers_rate():
    ben = BARRELS | {"placed": {"magician": "thursday"}}
    assert shown("Y19", "sunday", ben) == [(8, 15, 1), (7, 12, 1)]


def test_D63_Y20_cards_stay_face_down_until_placed():
    game = table({"hand": "empower"}, phase="assign", dark_alley=True, **under("Y20"))
    game = game.play("assign magician empower", "assign apprentice1 market", "done", by="Ada")
    game = game.play("done")
    assert game.view("Ben").board.unplaced(0) == {"magician": "", "apprentice1": ""}
    assert "Empower" not in str(game.log("Ben")) and "Market" not in str(game.log("Ben"))
    seen = game.play("place magician downtown +0").view("Ben").board.players[0]
    assert seen.assigned == (("magician", "downtown"), ("apprentice1", ""))
    assert seen.specials == (("magician", "empower"),)


def test_D63_D64_Y21_every_price_is_2_and_a_quick_order_adds_its_coin():
    game = in_alley("market +0", **under("Y21", market={"quick": "cog"}))
    assert stocks(game.play("buy 3 wood", "pay"))[0] == (5, 4, 1)
    assert stocks(game.play("buy 2 cog", "pay"))[0] == (5, 4, 1)
    assert names(game.play("buy 1 wood"), "Y21")


def test_D63_Y26_enhancing_backstage():
    game = in_alley("friday", **under("Y26")).play("enhance")
    assert points(game) == 4 and names(game, "Y26")


def test_D63_D64_Y27_the_lowest_slot_but_any_day():
    sent = {"assigned": {"magician": "market", "apprentice1": "theater"}}
    game = table(
        sent,
        {},
        {"placed": {"magician": "market +0"}},
        phase="place",
        dark_alley=True,
        **under("Y27"),
    )
    assert offered(game, "place magician") == {"market +1"}
    assert len(offered(game, "place apprentice1")) == 4


def test_D64_a_prophecy_comes_before_a_card():
    assert points(laid("empower", "downtown +0", **under("Y08")).play("enhance")) == 6
    assert points(laid("interest", "downtown +0", **under("Y24")).play("take coins 3")) == 2
    doubled = laid("fame-and-fortune", "downtown +0", **under("Y07")).play("take coins 6")
    assert stocks(doubled)[0] == (10, 22, 1)


def test_D65_the_mechaniker():
    ada = {"magician": "mechaniker"}
    game = in_alley("workshop", ada, who="apprentice1").play("boost")
    assert (points(game), refused(game, "boost")) == (2, "D65")
    assert not game.play("done").player("Ada").ability_used
    for other in (in_alley("friday", ada, who="apprentice1"), in_alley("workshop", ada)):
        assert refused(other, "boost") == "D65"


def test_D66_the_priestess():
    row = {"prophecy": "Y07", "coming": "Y01 Y08 Y03"}
    before = in_alley("alley +0", {"magician": "priestess"}, alley=row)
    game, top = before.play("weave Strong Magic"), before.position.prophecies[0]
    assert (game.board.prophecy, game.board.prophecies) == ("Y08", ("Y01", top, "Y03"))
    assert points(game.play("enhance")) == 3 - 1 + 2
    first_week = in_alley("alley +0", {"magician": "priestess"}, alley={"coming": "Y01"})
    assert refused(first_week, "weave Y01") == "D66"


def test_D67_the_master_of_chains():
    ada = {"magician": "master-of-chains", "tricks": {"mind-reading": 0}}
    theater = [card("R02", A2="barricaded-barrels up"), card("R06", A1="mind-reading")]
    game = in_alley("workshop", ada, BARRELS, theater=theater).play("done")
    assert game.play("decline").board.turn == 2
    game = game.play("reschedule mind-reading R06 R02", "put B2 left")
    assert (stocks(game), game.board.turn) == ([(6, 10, 2), (5, 10, 2)], 2)


def test_D68_the_great_optico():
    ada = {
        "magician": "great-optico",
        "assigned": {"magician": "downtown", "apprentice1": "market"},
    }
    ben = {"hand": "empower logistics", "specials": {"magician": "empower"}}
    game = table(ada, ben, phase="place", dark_alley=True)
    assert offered(game, "copy") == {"magician empower"}
    assert refused(game, "copy apprentice1 logistics") == "D68"
    game = game.play("copy magician empower")
    assert not offered(game, "copy")
    game = game.play("place magician downtown +0")
    assert (points(game.play("use effect", "enhance")), points(game.play("take point"))) == (6, 4)
    game = game.play("take point", "done", "idle magician", "idle apprentice1")
    assert game.player("Ben").hand == ("empower", "logistics") and not game.board.discarded


def test_D69_the_red_lotus():
    game = on_stage(BARRELS | {"magician": "red-lotus"}, LEVITATION, **SHOW)
    game = game.play("perform R06", "steal barricaded-barrels levitation", "perform R06")
    assert stocks(game) == [(7, 14, 1), (6, 13, 1)] and told(game).count("(Trick Steal)") == 2
    higher = [card("R06", A1="walled", A3="barricaded-barrels")]
    game = on_stage(BARRELS | {"magician": "red-lotus"}, {"tricks": {"walled": 0}}, theater=higher)
    assert stocks(game.play("perform R06")) == [(6, 12, 1), (8, 12, 2)]


def test_D70_the_spiritmaster():
    theater = [card("R06", A1="levitation"), card("R07", B1="levitation"), card("R01")]
    game = on_stage(LEVITATION, {"magician": "spiritmaster"}, theater=theater)
    assert (game.to_move, offered(game, "possess")) == ("Ben", {"R06", "R07"})
    assert offered(game.play("decline"), "perform") == {"R06", "R07"}
    game = game.play("possess R07")
    assert (game.legal_moves, stocks(game)[1]) == (["perform R07"], (5, 10, 0))
    assert refused(game, "perform R06") == "D70"
    poor = on_stage(LEVITATION, {"magician": "spiritmaster", "shards": 0}, theater=theater)
    assert poor.to_move == "Ada"


def test_D71_electra():
    ada = {"magician": "electra", "tricks": {"walled": 3}}  # 3 Fame, 2 Coins and 1 Shard
    game = in_alley("friday", ada, theater=[card("R02"), card("R01")])
    game = game.play("set up walled R02", "put B2 left", "stack")
    assert (markers(game), points(game), game.board.spare_markers(0, "walled")) == (
        {"walled": 1},
        2,
        1,
    )
    game = game.play("reschedule walled R02 R01")
    game = game.play(game.legal_moves[0])
    assert game.payout("Ada", "R01", "friday").items[0].amount == (5, 4, 1)


@pytest.mark.parametrize(
    ("who", "spot", "fame"),
    [
        ("magician", "downtown +0", 7),
        ("magician", "market +0", 7),
        ("magician", "alley +0", 7),
        ("magician", "workshop", 5),
        ("apprentice1", "alley +0", 5),
    ],
)
def test_D72_the_gentleman(who, spot, fame):
    ada = {"magician": "gentleman", "tricks": {"walled": 0, "levitation": 0}}
    assert in_alley(spot, ada, who=who).totals["Ada"] == fame
