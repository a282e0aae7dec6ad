"""Each Special Assignment card, with worked numbers. Ada has 5 Fame, 10 Coins and 1 Shard."""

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

BARRELS = {"tricks": {"barricaded-barrels": 0}}  # 1 Fame and 1 Coin
MIND = {"tricks": {"mind-reading": 2}}
BESIDE_BARRELS = {"theater": [card("R02", A2="barricaded-barrels up"), card("R01")]}
# 2 Fame and 3 Coins, and two markers for 1 action point
LEVITATION = {"tricks": {"levitation": 0}, "components": {"glass": 3, "rope": 1, "petroleum": 2}}
SHOW = {"theater": [card("R06", A1="levitation", A3="barricaded-barrels")]}  # its bonus is 1 Coin


def backstage(special, ada=MIND):
    return laid(special, "friday", ada, BARRELS, **BESIDE_BARRELS)


def prepared(special, ada=None, **keys):
    return laid(special, "workshop", LEVITATION | (ada or {}), **keys).play("prepare levitation")


def components(game):
    return game.player("Ada").components


def test_D20_guest_performer():
    full = card("R02", A2="barricaded-barrels", A1="walled", B2="wolf-cage")
    ben = {"tricks": {"barricaded-barrels": 0, "walled": 0, "wolf-cage": 0}}
    game = laid("guest-performer", "friday", MIND, ben, theater=[full])
    assert refused(game, "set up mind-reading R02") == "T55"
    game, links = game.play("guest mind-reading R02"), game.board.theater[0].links
    assert (points(game), markers(game), game.board.theater[0].links) == (
        2,
        {"mind-reading": 1},
        links,
    )
    assert "1 Shard for Mind Reading" in repr(game.payout("Ben", "R02", "friday"))
    assert not offered(game, "guest")


def test_D21_orchestral_interlude():
    game = backstage("orchestral-interlude").play("set up mind-reading R02", "put A1 down")
    assert (stocks(game)[0], game.board.show("R02").links) == ((6, 10, 1), [])
    assert "(Orchestral Interlude)" in told(game)


def test_D22_headliner_trick():
    game = backstage("headliner-trick").play("set up mind-reading R02", "put B2 left")
    assert stocks(game) == [(7, 10, 3), (5, 10, 2)]
    assert "2 Fame for a Link (Headliner Trick)" in told(game)


def test_D23_new_twist_and_which_twin_is_rescheduled():
    game = backstage("new-twist", {"tricks": {"mind-reading": 3}}).play(
        "set up mind-reading R02", "put B2 left", "set up mind-reading R02", "put A1 down"
    )
    assert len(game.board.show("R02").markers_of("mind-reading")) == 2
    assert "(New Twist)" in told(game)
    game = game.play("reschedule mind-reading R02 R01")
    assert offered(game, "lift") == {"A1", "B2"}
    game = game.play("lift B2")
    game = game.play(game.legal_moves[0])
    assert [each.slot for each in game.board.show("R02").markers] == ["A1", "A2"]


def test_D24_buying_time():
    game = backstage("buying-time").play("set up mind-reading R02", "put A1 down")
    assert stocks(game.play("decline"))[0] == (5, 10, 1)
    game = game.play("swap cards R01 R02")
    assert [(show.id, len(show.markers)) for show in game.board.theater] == [("R01", 0), ("R02", 2)]
    assert stocks(game)[0] == (5, 13, 1)


def test_D25_durable_components():
    game = on_stage(LEVITATION, BARRELS, special="durable-components", **SHOW).play("perform R06")
    assert game.legal_moves == ["recover levitation", "decline"]
    game = game.play("recover levitation")
    assert (markers(game), game.board.turn) == ({"levitation": 1}, 2)


def test_D26_arranged_fiasco():
    game = on_stage(LEVITATION, BARRELS, special="arranged-fiasco", **SHOW).play("perform R06")
    assert stocks(game) == [(8, 14, 1), (5, 11, 1)]
    assert told(game).count("(Arranged Fiasco)") == 2


def test_D27_grand_premiere_doubles_before_the_day():
    game = on_stage(LEVITATION, BARRELS, day="sunday", special="grand-premiere", **SHOW)
    game = game.play("perform R06", "double levitation coins", "perform R06")
    assert stocks(game)[0] == (5 + 3, 10 + 7 + 1, 1) and "levitation" in game.board.performed
    seen = {"alley": {"performed": "levitation"}}
    assert (
        on_stage(LEVITATION, BARRELS, special="grand-premiere", **SHOW, **seen)
        .play("perform R06")
        .board.turn
        == 2
    )


def test_D28_street_performance():
    game = laid("street-performance", "thursday", LEVITATION, BARRELS, **SHOW)
    assert refused(game, "busk barricaded-barrels R06") == "D28"
    game = game.play("busk levitation R06")
    assert (stocks(game)[0], points(game), game.board.in_theater(0, "levitation")) == (
        (6, 12, 1),
        3,
        0,
    )


def test_D29_directors_favor():
    game = backstage("directors-favor").play("reschedule barricaded-barrels R02 R01")
    game = game.play(game.legal_moves[0])
    assert [marker.seat for marker in game.board.show("R01").markers] == [1]
    assert refused(game, "reschedule barricaded-barrels R01 R02") == "T59"


def test_D30_trick_tweaking():
    game = prepared("trick-tweaking")
    assert markers(game) == {"levitation": 3} and "three markers (Trick Tweaking)" in told(game)


def test_D30_never_a_fifth_marker():
    ada = {"team": "engineer", "engineer": "mind-reading", "tricks": {"mind-reading": 0}}
    game = laid("trick-tweaking", "workshop", ada | {"components": {"glass": 2}})
    assert markers(game.play("prepare mind-reading")) == {"mind-reading": 4}


def test_D31_test_run():
    game = prepared("test-run").play("test run")
    assert (stocks(game)[0], markers(game)) == ((7, 13, 1), {"levitation": 1})


def test_D32_replaceable_parts():
    game = prepared(
        "replaceable-parts", {"tricks": {"levitation": 0, "spirit-hand": 1, "walled": 0}}
    )
    assert refused(game, "refit walled") == "D32"
    assert markers(game.play("refit spirit-hand")) == {
        "levitation": 1,
        "spirit-hand": 2,
        "walled": 0,
    }


def test_D33_invention():
    assert stocks(prepared("invention"))[0] == (8, 10, 1)


def test_D34_ingenuity():
    assert markers(prepared("ingenuity", {"components": {"glass": 3, "rope": 1}})) == {
        "levitation": 1
    }
    assert markers(prepared("ingenuity")) == {"levitation": 2}
    game = laid("ingenuity", "workshop", LEVITATION | {"components": {"glass": 3}})
    assert refused(game, "prepare levitation") == "T45"


def test_D35_unstable_prototype():
    game = prepared("unstable-prototype").play("scrap rope")
    assert refused(game, "scrap rope") == refused(game, "scrap wood") == "D35"
    game = game.play("scrap glass", "scrap glass")
    assert (stocks(game)[0], markers(game), game.board.pending) == (
        (8, 13, 1),
        {"levitation": 3},
        (),
    )
    assert components(game) == {"glass": 1, "petroleum": 2}


def test_D36_enhance_trick():
    game = prepared("enhance-trick", theater=[card("R06", A1="levitation")]).play("improve")
    assert stocks(game)[0] == (5, 10, 0)
    assert "3 Fame and 4 Coins for Levitation (Enhance" in repr(game.payout("Ada", "R06", "friday"))


def test_D37_on_stage_preparation_makes_links_that_pay_nothing():
    ada = {"tricks": {"mind-reading": 0}, "components": {"glass": 2}}
    game = laid("on-stage-preparation", "workshop", ada, BARRELS, **BESIDE_BARRELS)
    game = game.play("prepare mind-reading", "stage R02", "put B2 left")
    assert (len(game.board.show("R02").links), markers(game)) == (1, {"mind-reading": 2})
    assert stocks(game) == [(5, 10, 1)] * 2


def test_D38_hidden_talent():
    assert not prepared("hidden-talent").board.pending
    game = prepared("hidden-talent", who="apprentice1").play("promote manager", "done")
    assert (game.player("Ada").team, stocks(game)[0]) == (("magician", "manager"), (5, 8, 1))


def test_D39_freelancer():
    assert points(laid("freelancer", "alley +2", choice=None)) == 5
    assert points(laid("freelancer", "workshop", choice=None)) == 4


def test_D40_mass_recruitment():
    game = laid("mass-recruitment", "downtown +0")
    assert not game.play("hire manager").board.pending
    game = game.play("hire apprentice", "recruit")
    assert (game.player("Ada").hired, stocks(game)[0]) == (
        ("apprentice2", "apprentice3"),
        (5, 7, 1),
    )


def test_D41_hypnotic_motivation():
    game = laid("hypnotic-motivation", "downtown +0").play("hire manager")
    assert stocks(game.play("decline", "done"))[0] == (5, 10, 1)
    game = game.play("send market", "done", "place manager market +2")
    assert (points(game), stocks(game.play("done"))[0]) == (4, (5, 8, 1))


def test_D42_headhunter():
    game = laid("headhunter", "downtown +0").play("hire engineer", "use inn-b")
    assert (points(game), game.player("Ada").hired, game.board.faces["inn-b"]) == (
        1,
        ("engineer",),
        "x",
    )
    assert "(Headhunter: 2 action points)" in told(game.undo())


def test_D43_trick_overhaul():
    ada = {"tricks": {"mind-reading": 2}, "components": {"wood": 2}}
    game = laid("trick-overhaul", "downtown +0", ada, theater=[card("R06", A1="mind-reading")])
    assert refused(game, "overhaul stocks-escape mind-reading") == "D43"
    after = game.play("overhaul barricaded-barrels mind-reading")
    (was,), (now,) = game.board.theater[0].markers, after.board.theater[0].markers
    assert (markers(after), points(after)) == ({"barricaded-barrels": 2}, 0)
    assert (now.trick, now.corners) == ("barricaded-barrels", was.corners)


def test_D44_thirst_for_knowledge():
    assert refused(in_alley("downtown +0"), "learn mind-reading") == "T33"
    game = laid("thirst-for-knowledge", "downtown +0").play("learn mind-reading")
    assert (points(game), game.board.faces["residence-a"]) == (1, "x")


def test_D45_leaked_blueprints():
    game = laid("leaked-blueprints", "downtown +0", {"fame": 40})
    assert markers(game.play("learn walled")) == {"walled": 1}
    assert markers(game.play("learn iron-maiden")) == {"iron-maiden": 0}


def test_D46_investments():
    game = laid("investments", "downtown +0", market={"buy": "wood metal rope cog"})
    assert refused(game.play("take coins 3", "invest rope"), "add rope") == "D46"
    game = game.play("take coins 6", "invest cog", "add wood", "add metal")
    assert game.legal_moves == ["pay"]
    game = game.play("pay")
    assert (components(game), stocks(game)[0]) == (
        {"cog": 1, "wood": 1, "metal": 1},
        (5, 11, 1),
    )


def test_D47_fame_and_fortune():
    assert stocks(laid("fame-and-fortune", "downtown +0").play("take coins 6"))[0] == (10, 16, 1)


def test_D48_interest():
    games = [laid("interest", "downtown +0", seed=n).play("take coins 3") for n in range(30)]
    assert {(points(game), game.board.faces["bank-a"]) for game in games} == {(1, "x")}
    assert {game.player("Ada").coins - 13 for game in games} == {0, 3, 4, 5, 6}


def test_D49_empower():
    assert points(laid("empower", "downtown +0").play("enhance")) == 6


def test_D50_component_sale():
    game = laid("component-sale", "market +0").play("buy several wood", "add wood", "add glass")
    game = game.play("add metal")
    assert refused(game, "add metal") == "D50"
    game = game.play("bargain", "pay")
    assert components(game) == {"wood": 2, "glass": 1, "metal": 1}
    assert (stocks(game)[0], points(game)) == ((5, 7, 1), 1)


def test_D50_the_limits_on_piles_hold():
    game = laid("component-sale", "market +0", {"components": {"wood": 2}})
    assert refused(game.play("buy several wood"), "add wood") == "T18"


def test_D51_smuggled_goods():
    game = laid("smuggled-goods", "market +0", {"coins": 0}, market={"quick": "rope"})
    assert stocks(game.play("smuggle 2 rope", "pay"))[0] == (0, 0, 1)
    assert stocks(game.play("smuggle 3 wood", "pay"))[0] == (3, 0, 1)


def test_D52_barter_with_power():
    game = laid("barter-with-power", "market +0", market={"buy": "wood metal rope cog"})
    game = game.play("barter cog", "add wood")
    assert game.legal_moves == ["pay"]
    game = game.play("pay")
    assert (components(game), stocks(game)[0]) == (
        {"cog": 1, "wood": 1},
        (5, 10, 0),
    )


def test_D53_workshop_exhibition_counts_what_was_paid():
    game = laid("workshop-exhibition", "market +0", market={"buy": "wood metal rope cog"})
    assert stocks(game.play("buy 3 cog", "bargain", "pay"))[0] == (12, 2, 1)


def test_D54_shoplifting():
    game = laid("shoplifting", "market +0", market={"buy": "wood metal rope cog"})
    game = game.play("shoplift 2 cog")
    assert offered(game, "restock") == {"glass", "fabric"}
    game = game.play("restock glass", "pay")
    assert (components(game), stocks(game)[0]) == ({"cog": 2}, (5, 7, 1))
    assert game.board.goods == ("wood", "metal", "rope", "glass")


def test_D55_logistics():
    game = laid("logistics", "market +0").play("rush cog", "buy 2 cog", "pay")
    assert (stocks(game)[0], points(game), any(game.board.orders)) == ((5, 4, 1), 1, False)
    assert game.play("done").board.rushed == ()


def test_D56_traveling_merchants_serve_every_order():
    game = laid("traveling-merchants", "market +0")
    game = game.play("order cog", "replace wood", "fetch", "order rope", "replace metal", "fetch")
    assert (components(game), stocks(game)[0]) == ({"cog": 1, "rope": 1}, (5, 3, 1))


def test_D57_dubious_sources():
    game = laid("dubious-sources", "market +0")
    assert components(game.play("quick order cog", "done")) == {"cog": 1}
    full = laid("dubious-sources", "market +0", {"components": {"cog": 3}})
    assert "no room for the Cog" in told(full.play("quick order cog", "done"))
    untouched = laid("dubious-sources", "market +0", market={"quick": "cog"})
    assert components(untouched.play("done")) == {}


def test_D58_business_share():
    ada = {"hand": "business-share", "specials": {"magician": "business-share"}}
    game = table(ada, {"assigned": {"magician": "market"}}, phase="place", dark_alley=True)
    game = game.play("place magician market +0", "use effect", "buy 1 metal", "pay", "done")
    game = game.play("place magician market +2", "buy 3 wood", "bargain", "pay")
    assert stocks(game) == [(5, 11, 1), (5, 8, 1)] and "(Business Share)" in told(game)


def test_D59_workshop_delivery():
    game = laid("workshop-delivery", "market +0", {"components": {"cog": 1, "wood": 1}})
    assert refused(game, "deliver 1 metal") == "D59"
    assert stocks(game.play("deliver 2 cog", "pay"))[0] == (5, 6, 1)
    assert stocks(game.play("deliver 2 wood", "pay"))[0] == (5, 10, 1)
