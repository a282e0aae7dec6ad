"""One test or more for each rule of a trick, of losing and of scoring. Names cite the rule."""

import re
from collections import Counter

import pytest

import illusions
from illusions.games import GAMES
from tests.helpers import NAMES, ROOT, advance, marked_up, refusal, seat, table, winner


def test_every_rule_has_a_test_that_cites_it():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("test_*.py"))
    cited = {f"P{number}" for number in re.findall(r"def test_p(\d+)_", source)}
    assert (
        cited == set(GAMES["prestige"].rulebook.by_id) == {f"P{number}" for number in range(1, 22)}
    )


@pytest.mark.parametrize(("jokers", "size"), [(True, 54), (False, 52)])
def test_p1_the_deck(jokers, size):
    position = illusions.deal(NAMES, seed=1, jokers=jokers).position
    cards = [card for hand in position.hands for card in hand] + list(position.stock)
    assert len(cards) == len(set(cards)) == size
    assert ({"HI", "LO"} <= set(cards)) is jokers


def test_p1_every_hand_is_shuffled_anew():
    start = illusions.deal(NAMES, seed=1, hands=3)
    second = advance(start, lambda game: game.position.hand_number == 2)
    assert second.hands["Ada"] != start.hands["Ada"]


def test_p2_values_run_from_two_to_ace():
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    values = [illusions.HouseRules().value(illusions.Card(rank + "H")) for rank in ranks]
    assert values == list(range(2, 15))


@pytest.mark.parametrize(("ace", "wins"), [("high", "Ben"), ("low", "Ada")])
def test_p2_the_ace_is_high_or_low(ace, wins):
    assert winner(table("2H", "AH", ace=ace).play("2H", "AH")) == wins


@pytest.mark.parametrize("other", ["AS", "AD", "AC"])
def test_p2_no_suit_is_trumps(other):
    assert winner(table("2H", other).play("2H", other)) == "Ada"


@pytest.mark.parametrize("count", [3, 4])
def test_p3_thirteen_each(count):
    game = illusions.deal(NAMES[:count], seed=3)
    assert [len(hand) for hand in game.hands.values()] == [13] * count
    assert len(illusions.deal(NAMES[:count], hand_size=4).hands["Ben"]) == 4


def test_p3_five_cannot_play():
    with pytest.raises(illusions.InvalidSetup, match="1 to 4 players, not 5"):
        illusions.deal([*NAMES, "Eve"])


def test_p4_the_draft_alternates_from_the_leader_until_both_hold_thirteen():
    game = illusions.deal(NAMES[:2], seed=4, leader="Ben", jokers=False)
    movers = []
    while game.position.phase == "draft":
        movers.append(game.to_move)
        assert game.legal_moves == [f"keep {card}" for card in game.view(game.to_move).drawn]
        assert len(game.legal_moves) == 2
        game = game.play(game.legal_moves[0])
    assert movers == ["Ben", "Ada"] * 13
    assert [len(hand) for hand in game.hands.values()] == [13, 13]
    assert game.to_move == "Ben"


def test_p4_only_the_drawer_sees_the_cards():
    start = illusions.deal(NAMES[:2], seed=4)
    kept, other = start.view("Ada").drawn
    assert start.view("Ben").drawn == ()
    game = start.play(f"keep {kept}")
    assert (game.view("Ada").hand, game.view("Ada").set_aside) == ((kept,), (other,))
    assert other.name in game.log("Ada")[-1].text
    assert game.log("Ben")[-1].text == "Ada keeps one card and sets one aside."
    assert game.log("Ben")[-1].secret is None
    assert refusal(game, f"keep {other}").rule == "P4"


def test_p5_three_hands_start_empty_and_move_the_lead_on():
    game = illusions.deal(NAMES[:3], seed=5, hands=3, leader="Ben")
    for number, leader in [(2, "Cleo"), (3, "Ada")]:
        game = advance(game, lambda game, number=number: game.position.hand_number == number)
        assert game.to_move == leader
        for each in game.position.seats:
            assert (each.won, each.lost, each.apprentices) == ((), (), 0)
            assert not any(line.marked for line in each.sheet)
    game = game.play_out()
    assert len(game.scores) == 3
    assert game.totals["Ada"] == sum(score["Ada"].total for score in game.scores)
    assert game.totals[game.winners[0]] == max(game.totals.values())
    assert refusal(game, "2S").rule == "P5"


def test_p5_level_totals_share_the_win():
    game = table(seat("", won="2S"), seat("", won="3S"), seat("", lost="4S"))
    assert game.winners == ("Ada", "Ben")
    assert game.verdict == "Ada and Ben share the win with 5."


def test_p6_follow_suit_if_you_can():
    game = table("9H 2C 3C", "4H JH AS", "KD 5S 6S")
    assert game.legal_moves == ["9H", "2C", "3C"]
    game = game.play("9H")
    assert game.legal_moves == ["4H", "JH"]
    refused = refusal(game, "AS")
    assert refused.rule == "P6"
    assert "play the 4 or jack of hearts" in refused.reason
    assert set(game.play("4H").legal_moves) == {"KD", "5S", "6S"}


def test_p6_only_your_own_card_in_your_own_turn():
    game = table("9H", "4H")
    assert "You do not hold the 4 of hearts" in refusal(game, "4H").reason
    assert "It is Ada's turn" in refusal(game, "4H", by="ben").reason


def test_p7_the_winner_keeps_only_their_card_and_leads():
    game = marked_up(table("9H 2C", "JH 3C", "AS 4C").play("9H", "JH", "AS"))
    assert game.view("Ben").won == ("JH",)
    assert game.view("Ben").lost == ()
    assert game.to_move == "Ben"
    (told,) = (event for event in game.log() if event.kind == "trick")
    assert told.text == (
        "Ben wins the trick: the jack of hearts is the highest heart. "
        "The ace of spades is not a heart, so cannot win."
    )


@pytest.mark.parametrize(("rule", "wins"), [("first", "Ada"), ("last", "Ben")])
def test_p7_equal_values(rule, wins):
    game = table("QH", seat("10H", apprentices=2), equal_values=rule).play("QH", "10H +2")
    assert winner(game) == wins


def test_p8_a_joker_follows_only_when_void_and_is_never_forced():
    game = table("9H 2C", "4H HI", "LO 5S").play("9H")
    assert game.legal_moves == ["4H"]
    assert "P8" in refusal(game, "HI").reason
    assert game.play("4H").legal_moves == ["5S", "LO"]
    assert table("9H 2C", "4H HI", joker_play="any").play("9H").legal_moves == ["4H", "HI"]


def test_p8_a_led_joker_names_the_suit_and_a_following_one_does_not():
    game = table("HI 2C", "LO 4D", "5S 6S")
    assert [move for move in game.legal_moves if "HI" in move] == [f"HI as {s}" for s in "SHDC"]
    assert refusal(game, "HI").rule == refusal(game, "2C as D").rule == "P8"
    assert game.play("HI as D").legal_moves == ["4D"]
    assert refusal(game.play("HI as H"), "LO as H").rule == "P8"


def test_p8_jokers_are_above_and_below_every_value():
    strong = seat("AH", "levitation", apprentices=3)
    assert winner(table(strong, "HI").play("AH +3 levitation", "HI")) == "Ben"
    assert winner(table("LO", "AS", ace="low").play("LO as S", "AS")) == "Ben"
    assert winner(table("LO", "AS").play("LO as D", "AS")) == "Ada"


@pytest.mark.parametrize("move", ["HI as S +1", "HI as S levitation"])
def test_p8_a_joker_takes_no_help(move):
    assert refusal(table(seat("HI", "levitation", apprentices=3), "2S"), move).rule == "P8"


def test_p9_apprentices_raise_a_card_and_are_spent():
    game = table("QH", seat("10H", apprentices=3)).play("QH")
    assert game.legal_moves == ["10H", "10H +1", "10H +2", "10H +3"]
    game = game.play("10H +3")
    assert (winner(game), game.apprentices["Ben"]) == ("Ben", 0)
    assert "three apprentices counts as a king and beats the queen" in game.events[1].text


def test_p9_values_pass_the_ace_and_a_lead_may_take_apprentices():
    game = table(seat("KH", apprentices=2), "AH").play("KH +2", "AH")
    assert winner(game) == "Ada"


def test_p9_only_on_the_suit_led_and_only_from_the_reserve():
    game = table("QH", seat("10S", apprentices=3), seat("2H", apprentices=1)).play("QH")
    assert refusal(game, "10S +1").rule == "P9"
    assert "You have one apprentice" in refusal(game.play("10S"), "2H +2").reason


def test_p10_losers_keep_their_card_and_gain_one_after_spending_before_anyone_marks():
    game = table("AH", seat("2H", apprentices=3), seat("3H", apprentices=3), "4S")
    game = game.play("AH", "2H +3", "3H", "4S")
    assert game.apprentices == {"Ada": 0, "Ben": 1, "Cleo": 3, "Dev": 1}
    assert [each.lost for each in game.view().seats] == [(), ("2H",), ("3H",), ("4S",)]
    assert game.to_move == "Ben"


@pytest.mark.parametrize(("limit", "held", "after"), [(0, 0, 0), (1, 1, 1), (9, 5, 6)])
def test_p10_the_limit_is_a_house_rule(limit, held, after):
    game = table("AH", seat("2H", apprentices=held), apprentice_limit=limit).play("AH", "2H")
    assert game.apprentices["Ben"] == after


def test_p11_losers_mark_in_playing_order_after_the_last_trick_too():
    game = table("KH", "QH", "AH", "JH", leader="Ben").play("QH", "AH", "JH", "KH")
    order = []
    while not game.over:
        order.append(game.to_move)
        game = game.play(game.legal_moves[0])
    assert order == ["Ben", "Dev", "Ada"]


def test_p11_each_prop_marks_one_open_box_and_marking_is_compulsory():
    game = table("AH 2C", seat("7H 3C", marked={"levitation": "hat"})).play("AH", "7H")
    hats = {move for move in game.legal_moves if "hat" in move}
    assert hats == {"mark hat misdirection", "mark hat vanish", "mark hat metamorphosis"}
    for move in ("pass", "3C", "mark hat levitation", "mark hat spotlight", "mark wand vanish"):
        assert refusal(game, move).rule == "P11"
    game = game.play("mark dove vanish", "mark hat vanish")
    assert game.sheets["Ben"]["vanish"].marked == ("hat", "dove")
    assert game.to_move == "Ada"


def test_p11_a_prop_with_no_open_box_is_lost():
    hats = dict.fromkeys(("misdirection", "levitation", "vanish", "metamorphosis"), "hat")
    game = table("AH", seat("KH", marked=hats)).play("AH", "KH")
    assert game.over
    assert "Ben has no open hat box, so that prop is lost." in [e.text for e in game.events]


def test_p11_marking_every_box_needs_no_move():
    game = table("AH 2C", "KH 3C", marking="every").play("AH", "KH")
    assert game.to_move == "Ada"
    assert sum(line.marked == ("hat",) for line in game.sheets["Ben"]) == 4


def test_p12_an_illusion_must_be_complete_and_is_used_once():
    unfinished = table(seat("2H", marked={"levitation": "hat wand dove"}), "3H")
    assert "still needs rings" in refusal(unfinished, "2H levitation").reason
    game = marked_up(table(seat("2H 3C", "levitation"), "3H 4C").play("2H levitation", "3H"))
    assert game.sheets["Ada"]["levitation"].state == "used"
    assert refusal(game, "3C levitation").rule == "P12"


def test_p12_one_illusion_with_a_card_and_one_after_losing():
    game = table("AH 2C", seat("KH 3C", "levitation", "vanish", "spotlight", "sleight")).play("AH")
    with pytest.raises(illusions.UnreadableMove, match="P12"):
        game.play("KH levitation vanish")
    game = marked_up(game.play("KH")).play("sleight 3C KH")
    assert game.to_move == "Ada"


def test_p13_one_just_completed_is_offered_and_can_be_passed():
    game = table("AS 2D", seat("JS 3C", marked={"spotlight": "wand dove"}))
    game = game.play("AS", "JS", "mark chains spotlight")
    assert game.legal_moves == ["spotlight", "pass"]
    assert game.play("pass").to_move == "Ada"
    assert game.play("pass").sheets["Ben"]["spotlight"].state == "ready"


def test_p13_no_offer_after_the_last_trick_or_to_the_winner():
    assert marked_up(table("AS", seat("JS", "spotlight")).play("AS", "JS")).over
    game = marked_up(table(seat("AS 2D", "spotlight"), "JS 3C").play("AS", "JS"))
    assert game.legal_moves == ["2D"]
    assert refusal(game, "spotlight").rule == refusal(game, "pass").rule == "P13"


@pytest.mark.parametrize(("rules", "points"), [({}, 15), ({"trick_points": 2}, 6)])
def test_p14_points_for_each_card_won(rules, points):
    assert table(seat("", won="2S HI 4D"), "", **rules).score["Ada"].tricks == points


def test_p15_a_point_a_prop_used_or_not_and_only_if_complete():
    ada = seat("", "spotlight", "vanish", used="vanish", marked={"sleight": "wand rabbit rings"})
    assert table(ada, "").score["Ada"].illusions == 8


@pytest.mark.parametrize(
    ("rules", "points"),
    [({}, [4, 6, 0]), ({"majority_ties": "none"}, [0, 2, 0]), ({"majority_points": 3}, [6, 9, 0])],
)
def test_p16_majorities(rules, points):
    piles = ("2S 3S", "4S 5S 2H", "6S LO HI")
    game = table(*(seat("", lost=pile) for pile in piles), **rules)
    assert [each.majorities for each in game.score.values()] == points


def test_the_house_edition_shows_each_prop_on_eighteen_cards():
    house = illusions.Edition.house()
    counts = Counter(prop for props in house.props.values() for prop in props)
    assert list(counts.values()) == [18] * 6
    assert [illusion.points for illusion in house.illusions] == [3, 3, 4, 4, 5, 5]
