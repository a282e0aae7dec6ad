"""The Dark Alley's own rules: the location, laying cards, level 3 and the final score."""

from collections import Counter

import pytest

from illusions import loads, trickerion
from illusions.core.errors import IllegalMove, InvalidSetup
from illusions.trickerion.cards import performances, tricks
from illusions.trickerion.powers import CARD, powers
from tests.helpers import NAMES

from .tables import (
    EVERYONE,
    card,
    idle_week,
    in_alley,
    laid,
    offered,
    points,
    refused,
    sent,
    stocks,
    table,
    told,
)


def started(count=2, seed=1, **rules):
    game = trickerion.deal(NAMES[:count], seed=seed, dark_alley=True, **rules)
    for magician in ("mechaniker", "priestess", "red-lotus", "gentleman")[:count]:
        game = game.play(f"choose {magician}")
    return game.play(*["ready-made"] * count)


def weeks(game):
    while not game.over:
        yield game
        game = idle_week(game)


def test_D1_D4_seven_weeks_and_the_order_of_the_venues():
    newest = [week.board.theater[0].card.venue for week in weeks(started())]
    assert newest == ["Riverside"] * 3 + ["Grand Magorian"] * 2 + ["Magnus Pantheon"] * 2


def test_D2_the_alley_is_off_unless_chosen_and_old_files_stay_in_format_1():
    plain = table(phase="assign")
    assert refused(plain, "assign magician alley") == refused(plain, "draw theater") == "D2"
    assert "format = 1" in plain.dumps() and "alley" not in plain.dumps()
    game = table(phase="assign", dark_alley=True).play("assign magician dark alley")
    assert "format = 2" in game.dumps() and loads(game.dumps()).position == game.position


def test_D3_level_3_needs_36_fame_or_coins():
    game = in_alley("downtown +0", {"fame": 30})
    assert len(offered(game, "learn")) < len(game.board.tricks_to_learn) == 48
    assert stocks(game.play("learn aztec-lady"))[0] == (30, 4, 1)
    assert refused(in_alley("downtown +0", {"fame": 25}), "learn aztec-lady") == "T35"
    assert refused(sent("downtown +0", {"fame": 40}), "learn aztec-lady") == "T7"


def test_D5_six_ordinary_cards():
    game = table({"team": EVERYONE}, phase="assign", dark_alley=True)
    places = ["theater", "theater", "workshop", "market", "downtown", "alley"]
    game = game.play(*map("assign {} {}".format, EVERYONE.split(), places), by="Ada")
    assert game.view("Ada").legal_moves == ["done"]
    assert refused(game, "assign apprentice4 market") == "D5"


def test_D6_eight_magicians_and_no_two_of_a_category():
    game = trickerion.deal(NAMES[:2], seed=1, dark_alley=True)
    assert len(game.legal_moves) == 8
    game = game.play("choose The Red Lotus")
    assert (game.player("Ada").magician, game.player("Ada").favourite) == ("red-lotus", "escape")
    assert refused(game, "choose master-of-chains") == "T11"


def test_D7_D8_D9_the_start():
    game = started(4)
    decks = Counter(powers()[each].deck for each in game.position.special_cards)
    assert decks == {"theater": 10, "workshop": 10, "downtown": 10, "market": 10}
    assert not any(each.hand for each in game.board.players)
    assert (game.board.prophecy, len(game.board.prophecies)) == ("", 3)
    assert len({*game.board.prophecies, *game.position.prophecies}) == 27
    assert sorted(stocks(game)) == [(5, coins, 1) for coins in (10, 12, 14, 16)]
    assert started(4, seed=2).position.special_cards != game.position.special_cards


@pytest.mark.parametrize(("count", "slots"), [(2, [2, 0]), (3, [2, 1, 0]), (4, [2, 1, 1, 0])])
def test_D10_D79_the_alleys_slots(count, slots):
    game = in_alley("alley +2", *[{}] * count)
    there = (spot for spot in game.board.spots.values() if spot.location == "alley")
    assert [spot.modifier for spot in there for _ in range(spot.slots)] == slots
    assert points(game.play("enhance")) == 6


def test_D11_D12_a_draw_keeps_one_of_two_and_the_other_goes_under():
    game = in_alley("alley +2")
    deck = [each for each in game.position.special_cards if powers()[each].deck == "market"]
    game = game.play("draw market")
    assert (offered(game, "keep"), points(game)) == (set(deck[:2]), 4)
    assert refused(game, f"keep {deck[2]}") == "D11"
    game = game.play(f"keep {deck[1]}")
    assert (game.player("Ada").hand, game.position.special_cards[-1]) == ((deck[1],), deck[0])
    assert offered(game.play("draw market"), "keep") == set(deck[2:4])
    assert points(game.play("draw theater")) == 2


def test_D13_fortune_telling_turns_the_row_and_can_be_repeated():
    game = in_alley("alley +0", alley={"prophecy": "Y07", "coming": "Y01 Y02 Y03"})
    once, twice = game.play("tell fortune"), game.play("tell fortune", "tell fortune")
    assert (once.board.prophecy, once.board.prophecies) == ("Y07", ("Y02", "Y03", "Y01"))
    assert (twice.board.prophecies, points(twice)) == (("Y03", "Y01", "Y02"), 1)


def test_D14_short_decks():
    last, *rest = (key for key, each in powers(CARD).items() if each.deck == "market")
    game = in_alley("alley +2", {"hand": rest}).play("draw market")
    assert game.legal_moves == [f"keep {last}"]
    assert refused(game.play(f"keep {last}"), "draw market") == "D14"


def test_D14_the_others_see_the_deck_and_not_the_cards():
    drawing = in_alley("alley +2").play("draw market")
    names = [powers()[each].name for each in offered(drawing, "keep")]
    one, other = (drawing.play(move) for move in drawing.legal_moves)
    assert drawing.view("Ben").board.pending[0].about == ("market", "market")
    assert one.view("Ben") == other.view("Ben") and one.view("Ada") != other.view("Ada")
    assert one.view("Ben").board.players[0].hand == ("market",)
    assert one.move_seen_by("Ben") is None and one.has_secrets and drawing.has_secrets
    for name in names:
        assert name in str(one.log("Ada")) and name not in str(one.log("Ben"))


def test_D15_a_special_card_is_laid_in_secret_and_spares_an_ordinary_one():
    game = table({"hand": "empower interest"}, phase="assign", dark_alley=True)
    assert refused(game, "assign magician logistics") == "D15"
    game = game.play("assign magician Empower", "assign apprentice1 downtown", "done", by="Ada")
    assert dict(game.player("Ada").assigned) == {"magician": "downtown", "apprentice1": "downtown"}
    assert "empower" not in repr(game.view("Ben")) + str(game.log("Ben")).lower()
    assert game.play("done").view("Ben").board.players[0].hand == ("downtown", "empower")


def test_D16_the_effect_or_a_point():
    game = laid("fame-and-fortune", "downtown +0", choice=None)
    assert game.legal_moves == ["use effect", "take point"]
    point, effect = (game.play(m, "take coins 6") for m in ("take point", "use effect"))
    assert (points(point), stocks(point)[0]) == (1, (5, 16, 1))
    assert (points(effect), stocks(effect)[0]) == (0, (10, 16, 1))


def test_D16_a_card_for_a_show_gives_its_point_backstage():
    assert points(laid("arranged-fiasco", "friday", choice=None)) == 4


def test_D17_one_action_and_a_declined_card_stays_ready():
    game = laid("fame-and-fortune", "downtown +2").play("enhance", "take coins 3", "take coins 6")
    assert stocks(game)[0] == (7, 19, 0)
    ada = {"tricks": {"linking-rings": 0, "enchanted-butterflies": 0}}
    game = laid("test-run", "workshop", ada | {"components": {"metal": 2, "fabric": 2}})
    game = game.play("prepare linking-rings", "decline", "prepare enchanted-butterflies")
    assert stocks(game.play("test run"))[0] == (7, 10, 1)


def test_D18_D19_a_used_card_is_discarded_and_an_idle_one_comes_back():
    specials = {"magician": "empower", "apprentice1": "logistics"}
    game = table(
        {"hand": "empower logistics", "specials": specials}, phase="place", dark_alley=True
    )
    game = game.play("place magician downtown +0", "take point", "done", "idle apprentice1")
    assert (game.player("Ada").hand, game.board.discarded) == (("logistics",), ("empower",))
    assert "empower" not in game.position.special_cards


def test_D60_D61_each_later_week_has_the_next_prophecy():
    game = started()
    order = [*game.board.prophecies, *game.position.prophecies]
    for number, week in enumerate(weeks(game)):
        assert week.board.prophecy == ["", *order][number]
        assert list(week.board.prophecies) == order[number : number + 3]


def test_D62_without_prophecies():
    assert not any(w.board.prophecy or w.board.prophecies for w in weeks(started(prophecies=False)))
    game = in_alley("alley +0", {"magician": "priestess"}, prophecies=False)
    assert (refused(game, "tell fortune"), refused(game, "weave Y01")) == ("D62", "D66")


def test_D73_a_level_3_link_pays_3():
    theater = [card("R02", A2="barricaded-barrels up")]
    game = in_alley(
        "friday", {"tricks": {"seance": 1}}, {"tricks": {"barricaded-barrels": 0}}, theater=theater
    ).play("set up séance R02", "put B2 left")
    assert stocks(game.play("bonus fame"))[0] == (8, 10, 2)
    assert stocks(game.play("bonus coins"))[0] == (5, 13, 2)


# With the whole team, 7 Shards, 20 Coins, three cards, and the tricks and piles below.
LEVEL_3 = {
    "aztec-lady": ("2 glass 1 saw 1 padlock 2 cog", 2, 3, (5, 5, 0), 8),
    "horror-saws": ("3 wood 2 saw 2 cog", 2, 2, (4, 8, 0), 7),
    "automaton": ("3 metal 3 petroleum 3 cog", 1, 1, (7, 7, 0), 4),
    "hellhound": ("3 fabric 1 petroleum 2 animal 2 padlock", 2, 2, (6, 5, 1), 6),
    "balsamos-skull": ("3 metal 2 rope 1 padlock", 2, 3, (4, 3, 2), 3),
    "seance": ("3 wood 2 glass 2 petroleum 2 mirror", 2, 2, (7, 5, 1), 12),
    "skeleton-dance": ("3 glass 2 rope 2 cog", 3, 3, (6, 4, 0), 3),
    "metamorphosis": ("3 glass 3 fabric 3 rope 3 disguise", 3, 3, (10, 4, 0), 6),
    "buried-alive": ("3 wood 3 padlock", 1, 2, (4, 4, 0), 7),
    "assistants-revenge": ("3 glass 2 saw 2 mirror", 1, 1, (6, 6, 0), 7),
    "iron-maiden": ("3 metal 3 saw 2 padlock", 2, 2, (5, 5, 1), 8),
    "transported-man": ("3 fabric 2 petroleum 2 disguise", 2, 2, (5, 3, 2), 4),
    "mutilation": ("2 glass 3 fabric 2 saw 1 disguise", 2, 2, (6, 5, 0), 12),
    "stairs-of-water": ("3 glass 2 petroleum 1 mirror 1 cog", 3, 3, (5, 4, 2), 4),
    "beast-within": ("3 metal 3 animal 1 mirror 1 disguise", 2, 2, (7, 3, 1), 10),
    "vanishing-elephant": ("3 glass 2 animal 2 padlock 1 mirror", 2, 2, (9, 4, 0), 7),
}


def ended(ada, ben=None, **keys):
    return idle_week(table(ada, ben, turn=7, dark_alley=True, **keys))


def owning(trick, **more):
    return {"tricks": {trick: 0}, "components": dict(tricks()[trick].needs), **more}


@pytest.mark.parametrize("name", LEVEL_3)
def test_D74_a_level_3_trick_and_its_end_bonus(name):
    needs, cost, made, pays, bonus = LEVEL_3[name]
    trick = tricks()[name]
    assert " ".join(f"{count} {each}" for each, count in trick.needs.items()) == needs
    assert (trick.level, trick.points, trick.markers, trick.pays) == (3, cost, made, pays)
    ada = owning(name, team=EVERYONE, shards=7, coins=20, hand="empower interest logistics")
    ada["tricks"] |= {"linking-rings": 2, "levitation": 1, "walled": 1}
    assert ended(ada | {"engineer": "walled"}).results_of("Ada")["for_tricks"] == bonus


@pytest.mark.parametrize(
    ("name", "team"),
    [
        ("buried-alive", "manager assistant"),
        ("assistants-revenge", "engineer manager"),
        ("vanishing-elephant", "engineer assistant"),
        ("mutilation", "engineer manager"),
        ("beast-within", EVERYONE),
    ],
)
def test_D74_a_condition_that_is_not_met_scores_nothing(name, team):
    assert ended(owning(name, team=team)).results_of("Ada")["for_tricks"] == 0


def test_D74_the_managers_extra_components_count():
    ada = owning("balsamos-skull", team="manager", manager="padlock")
    assert ended(ada).results_of("Ada")["for_tricks"] == 6


def test_D75_the_magnus_pantheon_cards():
    found = {c.id: (len(c.slots), "-".join(c.shard), c.bonus) for c in performances().values()}
    assert {key: each for key, each in found.items() if key.startswith("M")} == {
        "M01": (6, "B1-B2", (3, 0, 0)),
        "M02": (6, "A3-B3", (3, 0, 0)),
        "M03": (6, "B2-B3", (0, 5, 0)),
        "M04": (6, "A1-A2", (0, 5, 0)),
        "M05": (5, "A2-A3", (2, 2, 0)),
        "M06": (5, "A1-B1", (2, 0, 1)),
        "M07": (5, "A2-B2", (4, 0, 0)),
        "M08": (5, "A2-A3", (0, 0, 2)),
    }


@pytest.mark.parametrize(
    ("shards", "coins", "cards", "added"), [(4, 11, 3, (4, 3, 6)), (25, 70, 11, (20, 20, 20))]
)
def test_D76_final_scoring(shards, coins, cards, added):
    hand = list(powers(CARD))[:cards]
    game = ended({"team": EVERYONE, "shards": shards, "coins": coins, "hand": hand})
    assert list(game.results_of("Ada").values()) == [5, *added, 0]
    assert game.totals["Ada"] == 5 + sum(added)


def test_D77_an_end_bonus_needs_its_components_and_stops_at_20():
    game = ended(owning("horror-saws", shards=25, coins=0))
    assert game.totals["Ada"] == 45 and "20 Fame for Horror Saws" in told(game)
    assert ended({"tricks": {"horror-saws": 2}, "shards": 25, "coins": 0}).totals["Ada"] == 25


def test_D78_a_tie_goes_to_the_earlier_in_initiative():
    assert ended({}, {}, initiative=["Ben", "Ada"]).winners == ("Ben",)


@pytest.mark.parametrize(
    ("ada", "keys", "fault"),
    [
        ({"hand": "empower"}, {"dark_alley": False}, "hand: needs the Dark Alley"),
        ({"tricks": {"seance": 0}}, {"dark_alley": False}, "Séance needs the Dark Alley"),
        ({}, {"dark_alley": False, "theater": [{"card": "M01"}]}, "M01 needs the Dark Alley"),
        ({"hand": "empowr"}, {}, 'Did you mean "empower"'),
        ({"hand": "empower"}, {"alley": {"discarded": "empower"}}, "only one Empower"),
        ({}, {"alley": {"prophecy": "Y01", "coming": "Weary Hands"}}, "only one Weary Hands"),
        ({}, {"alley": {"coming": "Y01 Y02 Y03 Y04"}}, "holds 3 Prophecies"),
        ({}, {"alley": {"prophecy": "Y01"}, "prophecies": False}, "this game has none"),
        ({"magician": "electra", "favourite": "escape"}, {}, "favours Mechanical"),
        ({"specials": {"magician": "empower"}}, {"phase": "place"}, "not in this player's hand"),
        ({"improved": {"walled": 1}}, {}, "among this player's tricks"),
    ],
)
def test_a_position_with_a_fault_says_which(ada, keys, fault):
    with pytest.raises(InvalidSetup, match=fault):
        table(ada, **{"dark_alley": True} | keys)


def test_a_move_without_its_card_names_the_card():
    with pytest.raises(IllegalMove, match="It needs Logistics"):
        in_alley("market +0").play("rush rope")
