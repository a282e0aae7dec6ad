"""The outline, setup and the card data."""

import re
from collections import Counter
from pathlib import Path

import pytest

from illusions import InvalidSetup, trickerion
from illusions.games import GAMES
from illusions.trickerion.cards import performances, prices, tricks
from illusions.trickerion.powers import magicians_of
from tests.helpers import NAMES, refusal

from .tables import EVERYONE, idle_week, markers, offered, points, sent, stocks, table

CATEGORIES = ["mechanical", "spiritual", "escape", "optical"]


def favoured(*categories, **keys):
    game = trickerion.deal(NAMES[: len(categories)], **{"seed": 1, **keys})
    return game.play(*(f"favourite {each}" for each in categories))


def picks(trick, *components):
    return [f"pick trick {trick}", *(f"pick component {each}" for each in components)]


def test_every_rule_and_option_is_cited():
    text = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    heads = re.findall(r"^def test_((?:[TODY]\d+_)+)", text, re.M)
    cited = set("".join(heads).split("_")) - {""}
    rules = {f"T{n}" for n in range(1, 75)} | {f"D{n}" for n in range(1, 80)}
    assert cited == rules | {f"O{n}" for n in range(1, 6)} | {f"Y{n:02}" for n in range(1, 28)}
    assert set(GAMES["trickerion"].rulebook.by_id) == rules


@pytest.mark.parametrize(("keys", "weeks"), [({}, 7), ({"turns": 5}, 5)])
def test_T1_O1_the_game_lasts_seven_weeks_or_five(keys, weeks):
    game = table({}, {"fame": 6}, **keys)
    for _ in range(weeks):
        assert not game.over and game.winners == ()
        game = idle_week(game)
    assert (game.over, game.board.turn, game.winners) == (True, weeks, ("Ben",))
    assert refusal(game, "pass").rule == "T1"


def test_T2_the_phases_come_in_order():
    game = table({"tricks": {"linking-rings": 1}}, theater=[{"card": "R01"}])
    assert refusal(game, "assign magician theater").rule == "T2"
    game = game.play("pass", "pass", "assign magician theater", "assign apprentice1 theater")
    game = game.play("done", "done", "place magician friday stage", "place apprentice1 friday")
    game = game.play("set up linking-rings R01", "put A1 down", "done", "perform R01")
    phases = [(each.board.turn, each.board.phase) for each in game.history]
    week = [(1, phase) for phase in ("advertise", "assign", "place", "perform")]
    assert list(dict.fromkeys(phases)) == [*week, (2, "advertise")]
    assert [e.rule for e in game.events if e.rule in ("T24", "T25")] == ["T24", "T25"]


def test_T3_four_categories_and_four_locations():
    assert offered(trickerion.deal(NAMES, seed=1), "favourite") == set(CATEGORIES)
    locations = offered(table(phase="assign"), "assign magician")
    assert locations == {"downtown", "market", "workshop", "theater"}


def test_T4_nothing_goes_below_zero_and_an_optional_cost_is_paid_in_full():
    poor = {"fame": 1, "coins": 0, "placed": {"apprentice1": "workshop"}}
    assert stocks(table(poor, phase="perform"))[0] == (0, 0, 1)
    asked = sent("market +0", {"coins": 2}).play("buy 3 wood")
    assert refusal(asked, "pay").rule == "T4"
    assert asked.play("bargain", "pay").player("Ada").coins == 0


@pytest.mark.parametrize(
    ("who", "base", "wage"),
    [
        ("magician", 3, 0),
        ("engineer", 2, 2),
        ("manager", 2, 2),
        ("assistant", 2, 2),
        ("apprentice4", 1, 1),
    ],
)
def test_T5_action_points_and_wages(who, base, wage):
    game = sent("workshop", {"team": EVERYONE}, who=who)
    assert (points(game), game.play("done").player("Ada").coins) == (base, 10 - wage)


def test_T6_a_magician_is_only_a_favourite_category():
    assert {c: {each.magician for each in magicians_of(c)} for c in CATEGORIES} == {
        "mechanical": {"The Mechaniker", "Electra"},
        "spiritual": {"Priestess of Mysticism", "Yoruba Spiritmaster"},
        "escape": {"Master of Chains", "The Red Lotus"},
        "optical": {"The Great Optico", "The Gentleman"},
    }
    game = favoured("optical", "escape")
    assert [each.favourite for each in game.board.players] == ["optical", "escape"]
    assert stocks(game) == stocks(game.history[0])


def test_T7_any_of_the_32_tricks_can_be_picked_but_there_is_one_copy():
    keys = {"dice": {"residence-a": "any"}}
    assert len(offered(sent("downtown +0", {"fame": 16}, **keys), "learn")) == 32
    game = sent("downtown +0", {"fame": 16}, {"tricks": {"walled": 0}}, **keys)
    assert len(offered(game, "learn")) == 31
    assert refusal(game, "learn walled").rule == "T7"


def test_T8_the_market_opens_with_the_basic_components():
    at = trickerion.deal(NAMES, seed=1).board
    assert at.goods == ("wood", "metal", "glass", "fabric")
    assert (at.orders, at.quick) == (("",) * 4, "")


@pytest.mark.parametrize("count", [2, 3, 4])
def test_T9_the_theater_and_the_deck(count):
    games = [trickerion.deal(NAMES[:count], seed=seed) for seed in range(6)]
    rows = [(*(show.id for show in g.board.theater), *g.position.deck[:4]) for g in games]
    for row in rows:
        assert "".join(card[0] for card in row) == "R" * (count - 1) + "RRGG"
        assert len(set(row)) == len(row)
    assert len(set(rows)) > 1


@pytest.mark.parametrize("count", [2, 3, 4])
def test_T10_starting_coins_follow_a_random_initiative(count):
    firsts = set()
    for seed in range(20):
        game = trickerion.deal(NAMES[:count], seed=seed)
        in_order = [stocks(game)[seat] for seat in game.board.initiative]
        assert in_order == [(5, 10, 1), (5, 12, 1), (5, 14, 1), (5, 16, 1)][:count]
        assert game.board.turn == 1
        firsts.add(game.board.initiative[0])
    assert firsts == set(range(count))


def test_T10_week_one_keeps_the_drawn_order():
    game = favoured(*CATEGORIES)
    begun = game.play(*["ready-made"] * 4)
    assert begun.board.initiative == game.board.initiative
    assert begun.to_move == NAMES[game.board.initiative[0]]


@pytest.mark.parametrize(("count", "coins"), [(2, [10, 14]), (3, [10, 12, 14])])
def test_O3_the_second_of_two_starts_with_14_coins(count, coins):
    game = trickerion.deal(NAMES[:count], seed=1, second_position=3)
    assert [stocks(game)[seat][1] for seat in game.board.initiative] == coins


def test_T11_magicians_are_picked_clockwise_and_never_shared():
    game = trickerion.deal(NAMES[:3], seed=1, leader="Ben")
    assert refusal(game, "favourite escape", by="Ada").rule == "T11"
    game = game.play("favourite escape")
    assert refusal(game, "favourite escape").rule == "T11"
    game = game.play("favourite optical", "favourite spiritual", *["ready-made"] * 3)
    assert [each.last_mover for each in game.history[1:]] == ["Ben", "Cleo", "Ada"] * 2


def test_T12_a_player_starts_with_a_magician_and_an_apprentice():
    players = trickerion.deal(NAMES, seed=1).board.players
    assert {each.team for each in players} == {("magician", "apprentice1")}


@pytest.mark.parametrize(
    ("location", "cards"), [("theater", 3), ("workshop", 2), ("market", 2), ("downtown", 2)]
)
def test_T12_the_nine_assignment_cards(location, cards):
    moves = [f"assign {who} {location}" for who in EVERYONE.split()]
    game = table({"team": EVERYONE}, phase="assign").play(*moves[:cards])
    assert refusal(game, moves[cards]).rule == "T12"


def test_T13_a_first_trick_of_level_one_in_the_favourite_category():
    game = favoured("mechanical", "escape")
    level_one = {"linking-rings", "living-piano", "chinese-sticks", "levitation"}
    assert offered(game, "pick trick") == level_one
    for wrong in ("mind-reading", "bullet-catch"):
        assert refusal(game, f"pick trick {wrong}").rule == "T13"


@pytest.mark.parametrize("chosen", [["wood", "wood"], ["wood", "glass"], ["saw"]])
def test_T13_free_components_worth_two_coins(chosen):
    start = favoured("mechanical", "escape")
    game = start.play(*picks("levitation", *chosen))
    assert game.player("Ada").components == Counter(chosen)
    assert stocks(game) == stocks(start) and not offered(game, "pick component")


def test_T13_no_more_than_two_coins_worth():
    game = favoured("mechanical", "escape").play("pick trick levitation")
    assert refusal(game, "pick component cog").rule == "T13"
    assert refusal(game.play("pick component wood"), "pick component rope").rule == "T13"


def test_T14_the_manager_brings_components_of_other_types():
    game = favoured("mechanical", "escape").play(*picks("levitation", "wood", "wood"))
    game = game.play("pick specialist manager")
    for wrong in ("wood", "cog"):
        assert refusal(game, f"pick component {wrong}").rule == "T14"
    game = game.play("pick component glass", "pick component metal")
    assert game.player("Ada").components == {"wood": 2, "glass": 2, "metal": 2}
    assert game.to_move == "Ben"


def test_T14_the_assistant_brings_an_apprentice_who_lodges():
    game = favoured("mechanical", "escape").play(*picks("levitation", "rope"))
    ada = game.play("pick specialist assistant").player("Ada")
    assert set(ada.team) == {"magician", "assistant", "apprentice1", "apprentice2"}
    assert ada.lodger == "apprentice2"


def test_T14_T15_engineers_pick_last_and_get_the_extra_marker():
    game = favoured("mechanical", "escape").play(*picks("levitation", "glass", "glass"))
    game = game.play("pick specialist engineer")
    assert game.to_move == "Ben"
    game = game.play(*picks("barricaded-barrels", "wood", "wood"), "pick specialist assistant")
    assert game.to_move == "Ada" and len(offered(game, "pick trick")) == 16 - 2
    assert refusal(game, "pick trick walled").rule == "T14"
    assert refusal(game, "pick trick barricaded-barrels").rule == "T7"
    game = game.play("pick trick mind-reading")
    assert markers(game) == {"levitation": 0, "mind-reading": 3 + 1}
    assert markers(game, "Ben") == {"barricaded-barrels": 2}


def test_T15_T21_one_token_with_the_manager_prepares_a_trick_that_needs_two():
    game = favoured("mechanical", "escape").play(*picks("linking-rings", "rope"))
    game = game.play("pick specialist manager", "pick component metal", "pick component wood")
    assert markers(game.play("ready-made")) == {"linking-rings": 2}


def test_T16_the_ready_made_starts():
    game = favoured(*CATEGORIES).play(*["ready-made"] * 4)
    assert [markers(game, name) for name in NAMES] == [
        {"linking-rings": 2},
        {"mind-reading": 3},
        {"barricaded-barrels": 2, "stocks-escape": 0},
        {"enchanted-butterflies": 2},
    ]
    assert [set(each.piles) for each in game.board.players] == [
        {("metal", 2, "workshop")},
        {("glass", 2, "workshop"), ("rope", 1, "manager")},
        {("wood", 2, "workshop")},
        {("fabric", 2, "workshop"), ("animal", 1, "manager")},
    ]
    joined = [set(each.team) - {"magician", "apprentice1"} for each in game.board.players]
    assert joined == [{"assistant", "apprentice2"}, {"manager"}, {"engineer"}, {"manager"}]
    assert game.player("Cleo").held("stocks-escape").store == "engineer"


def test_T73_four_tricks_of_each_category_and_level():
    kinds = Counter((each.category, each.threshold) for each in tricks().values())
    assert kinds == {(category, fame): 4 for category in CATEGORIES for fame in (1, 16, 36)}
    for each in tricks().values():
        assert set(each.needs) <= set(prices()) and set(each.needs.values()) <= {1, 2, 3}
        assert each.markers in (1, 2, 3) and 1 <= each.points <= each.level and any(each.pays)


@pytest.mark.parametrize(
    ("trick", "needs", "cost", "made", "pays"),
    [
        ("rabbit-from-the-top-hat", {"metal": 1, "fabric": 1, "animal": 1}, 1, 1, (3, 1, 0)),
        ("paper-shred", {"fabric": 3, "saw": 2, "mirror": 1}, 2, 2, (4, 2, 1)),
        ("ghost-trap", {"wood": 3, "glass": 3, "fabric": 3, "animal": 3}, 2, 3, (3, 3, 1)),
        ("sawing-the-assistant-in-half", {"wood": 3, "saw": 3}, 1, 3, (1, 5, 0)),
    ],
)
def test_T73_some_tricks(trick, needs, cost, made, pays):
    found = tricks()[trick]
    assert (found.needs, found.points, found.markers, found.pays) == (needs, cost, made, pays)


def test_T53_T74_circles_join_neighbours_and_every_slot_has_one():
    ids = [f"R{n:02}" for n in range(1, 13)] + [f"G{n:02}" for n in range(1, 9)]
    assert [each.id for each in performances().values() if not each.needs_alley] == ids
    neighbours = {"A1A2", "A2A3", "B1B2", "B2B3", "A1B1", "A2B2", "A3B3"}
    for each in performances().values():
        assert {"".join(circle) for circle in each.circles} <= neighbours
        assert {slot for circle in each.circles for slot in circle} == set(each.slots)
        assert each.shard in each.circles and any(each.bonus)


@pytest.mark.parametrize(
    ("name", "circles", "shard", "bonus"),
    [
        ("R01", "A1-A2 A2-A3", "A1-A2", (0, 0, 1)),
        ("R09", "A2-A3 A2-B2 B1-B2", "B1-B2", (0, 1, 0)),
        ("G03", "A1-A2 A2-B2 A3-B3 B2-B3", "A1-A2", (0, 3, 0)),
        ("G07", "A2-B2 B1-B2 B2-B3", "B1-B2", (1, 0, 1)),
    ],
)
def test_T74_some_performance_cards(name, circles, shard, bonus):
    found = performances()[name]
    assert set(map("-".join, found.circles)) == set(circles.split())
    assert ("-".join(found.shard), found.bonus) == (shard, bonus)


@pytest.mark.parametrize("count", [1, 5])
def test_two_to_four_play(count):
    with pytest.raises(InvalidSetup, match="2 to 4 players"):
        trickerion.deal([*NAMES, "Eli"][:count], seed=1)
