import pytest

import illusions
from tests.helpers import advance, marked_up, refusal, seat, winner


def solo(hand, deck, discards="", **options):
    return illusions.set_up({"Ada": hand}, opponent={"deck": deck, "discards": discards}, **options)


def opponents_play(game):
    return next(play for play in game.trick.plays if play.player == "Opponent")


@pytest.mark.parametrize("which", ["first", "second"])
def test_p17_keep_one_hand_and_the_other_is_the_shuffled_deck(which):
    start = illusions.deal(["Ada"], seed=17)
    view = start.view("Ada")
    kept, other = (view.hand, view.other_hand)[:: 1 if which == "first" else -1]
    assert start.legal_moves == ["keep first", "keep second"]
    assert len(kept) == len(other) == 13
    assert refusal(start, kept[0]).rule == "P17"
    game = start.play(f"keep {which}")
    deck = game.position.hands[1]
    assert game.hands["Ada"] == kept
    assert sorted(deck) == sorted(other)
    assert deck != other == game.view("Ada").other_hand


def test_p18_cards_are_turned_until_one_matches_and_a_joker_does_not():
    game = solo("9H 2C 3C 4C", "4S HI JH AH").play("9H")
    assert opponents_play(game).turned == ("4S", "HI", "JH")
    assert winner(game) == "Opponent"
    assert game.view().discards == ("4S", "HI")


def test_p18_a_joker_matches_if_it_may_be_played_at_any_time():
    game = solo("9H 2C 3C", "4S HI JH", joker_play="any").play("9H")
    assert opponents_play(game).card == "HI"


@pytest.mark.parametrize(("deck", "played"), [("4S HI 5D", "HI"), ("4S LO 5D", "5D")])
def test_p18_without_a_match(deck, played):
    assert opponents_play(solo("9H 2C 3C", deck).play("9H")).card == played


@pytest.mark.parametrize(
    ("deck", "rules", "led", "suit"),
    [
        ("4S KD", {}, "KD", "D"),
        ("9S 9D", {}, "9S", "S"),
        ("9S 9D", {"equal_values": "last"}, "9S", "S"),
        ("AS 2D", {"ace": "low"}, "2D", "D"),
        ("4C HI", {}, "HI", "C"),
        ("LO HI", {}, "HI", "S"),
        ("LO 2D", {}, "2D", "D"),
    ],
)
def test_p19_the_opponent_leads_the_higher_of_two(deck, rules, led, suit):
    game = solo("2H 3H", deck, leader="Opponent", **rules)
    assert (opponents_play(game).card, game.trick.suit) == (led, suit)
    assert game.view().discards == tuple(card for card in deck.split() if card != led)


def test_p19_its_last_card():
    game = solo("2H", "", discards="LO", leader="Opponent")
    assert (opponents_play(game).turned, game.trick.suit) == (("LO",), "S")


@pytest.mark.parametrize("seed", range(8))
def test_p20_discards_are_shuffled_in_and_no_card_is_turned_twice(seed):
    game = solo("9H 2C 3C 4C", "4S 5S", discards="6S 7S", seed=seed).play("9H")
    play = opponents_play(game)
    assert play.turned[:2] == ("4S", "5S")
    assert sorted(play.turned) == ["4S", "5S", "6S", "7S"]
    assert game.view().discards == play.turned[:-1]
    assert [event.rule for event in game.events].count("P20") == 1


def test_p21_the_opponent_has_piles_but_no_sheet_or_apprentices():
    game = marked_up(solo("AH 2C", "3H 9C").play("AH", "2C"))
    opponent = game.position.seats[1]
    assert (opponent.won, opponent.lost, opponent.apprentices) == (("9C",), ("3H",), 0)
    assert game.score["Opponent"].as_dict() == {
        "tricks": 5,
        "illusions": 0,
        "majorities": 2,
        "total": 7,
    }
    assert game.winners == ("Ada", "Opponent")


def test_p21_the_player_leads_every_hand():
    game = illusions.deal(["Ada"], seed=21, hands=3, hand_size=3).play_out()
    hands = (*game.position.earlier_hands, game.position)
    assert [hand.tricks[0].plays[0].player for hand in hands] == ["Ada"] * 3


def test_the_spotlight_takes_the_lead_from_the_opponent():
    game = solo(seat("KH 2C", "spotlight"), "AH 3C").play("KH")
    game = advance(game, lambda game: game.position.phase == "offer")
    assert game.play("spotlight").position.trick.plays == ()
    assert game.play("pass").position.trick.cards == ("3C",)
