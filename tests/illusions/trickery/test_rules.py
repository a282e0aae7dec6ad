"""Each rule by its id."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import illusions
from illusions import trickery
from illusions.games import GAMES
from illusions.trickery.cards import DECK
from tests.helpers import advance, refusal

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eli"]
HANDS = {"Ada": "Moss1 Dew5 Ember3", "Ben": "Thorn2 Moth4 Moss3", "Cleo": "Dew1 Ember2 Thorn4"}
STACKS = [f"stack {hand}" for hand in HANDS.values()]


def passed(**keys):
    return trickery.set_up(HANDS, **keys).play(*STACKS)


def in_play(now):
    """Dealt, and neither dismissed nor turned up."""
    if now.phase in ("stack", "done"):
        return sum(now.hands, ()) if now.phase == "stack" else ()
    held = (
        (now.kept(seat),) if now.kept(seat) else now.received(seat)[now.looking_at :]
        for seat in range(len(now.places))
    )
    return sum(held, ())


def test_every_rule_is_cited():
    cited = set(re.findall(r"def test_(F\d+)_", Path(__file__).read_text("utf-8")))
    assert cited == set(GAMES["trickery"].rulebook.by_id) == {f"F{n}" for n in range(1, 12)}


def test_F1_the_scepter_deals_three_each_from_its_left():
    top = "Thorn1 Thorn2 Moss1 Moss2 Dew1 Dew2"
    game = trickery.set_up({"Ada": "", "Ben": ""}, deck=top, leader="Ada")
    assert game.view("Ben").round.hand == ("Thorn1", "Moss1", "Dew1")
    assert game.view("Ada").round.hand == ("Thorn2", "Moss2", "Dew2")
    assert (game.events[0].rule, game.events[0].player) == ("F1", "Ada")


def test_F2_the_dismissed_cards_are_shuffled_in_mid_deal():
    game = advance(trickery.deal(NAMES[:4], seed=1), lambda g: g.position.round.number == 4)
    left_over = game.previous.position.deck
    dealt = sum(game.position.round.hands, ())
    assert len(left_over) == 9 and not Counter(left_over) - Counter(dealt)
    assert [event.rule for event in game.events].count("F2") == 1
    assert (len(game.position.deck), game.position.dismissed) == (24 - 3, ())


def test_F2_an_empty_deck_waits_until_a_card_is_needed():
    game = advance(trickery.deal(NAMES, seed=1), lambda g: g.position.round.number == 3)
    assert (len(game.position.deck), len(game.position.dismissed)) == (0, 20)


def test_F3_a_stack_is_your_three_cards_in_any_order():
    game = trickery.set_up(HANDS)
    assert len(game.legal_moves) == 6
    for wrong in ("stack Moss1 Dew5", "stack Moss1 Moss1 Dew5", STACKS[1]):
        assert refusal(game, wrong).rule == "F3"
    assert refusal(game.play(STACKS[0]), STACKS[0], by="Ada").rule == "F3"
    assert len(trickery.set_up({"Ada": "Dew1 Dew1 Dew2", "Ben": ""}).legal_moves) == 3


@pytest.mark.parametrize(("direction", "top"), [("left", "Dew1"), ("right", "Thorn2")])
def test_F4_stacks_pass_unseen_until_all_are_made(direction, top):
    game = trickery.set_up(HANDS, direction=direction)
    early = game.play(STACKS[2], by="Cleo").play(STACKS[1], by="Ben")
    assert early.view("Ada").round.seen == ()
    assert refusal(early, "keep", by="Ben").rule == "F4"
    assert early.play(STACKS[0]).view("Ada").round.seen == (top,)
    assert refusal(passed(), STACKS[0]).rule == "F4"


def test_F5_choices_are_announced_together_and_a_kept_card_ends_its_stack():
    kept, dismissed = passed().play("keep"), passed().play("dismiss")
    assert (kept.view("Ben"), kept.log("Ben")) == (dismissed.view("Ben"), dismissed.log("Ben"))
    assert kept.move_seen_by("Ben") is None
    assert refusal(kept, "dismiss", by="Ada").rule == "F5"
    game = kept.play("dismiss", "dismiss")
    said = [event.text for event in game.events if event.kind == "announce"]
    assert said == ["Ada keeps.", "Ben dismisses.", "Cleo dismisses."]
    assert game.position.dismissed == ("Ember2", "Thorn4", "Moss1", "Thorn2")
    assert game.view("Ben").round.kept[0] is None


def test_F6_only_those_who_dismissed_see_a_second_card():
    game = passed().play("keep", "dismiss", "keep")
    assert game.waiting == ("Ben",)
    assert game.view("Ben").round.seen == ("Moss1", "Dew5")
    assert refusal(game, "dismiss", by="Ada").rule == "F6"
    assert game.play("keep").collections["Ben"] == ("Dew5",)


def test_F7_two_dismissals_force_the_third():
    game = passed().play(*["dismiss"] * 6)
    assert game.collections == {"Ada": ("Thorn4",), "Ben": ("Ember3",), "Cleo": ("Moss3",)}
    assert [event.rule for event in game.events].count("F7") == 3


def test_F8_what_lies_under_a_kept_card_changes_nothing_that_its_keeper_knows():
    games = [
        trickery.set_up(HANDS | {"Cleo": hand}, rounds=1).play(*STACKS[:2], f"stack {hand}")
        for hand in ("Dew1 Ember2 Thorn4", "Dew1 Moth5 Moth1")
    ]
    assert games[0].bot_move() == games[1].bot_move()
    for move in ("keep", "dismiss", "keep", "keep"):
        one, other = games = [game.play(move) for game in games]
        assert (one.view("Ada"), one.log("Ada")) == (other.view("Ada"), other.log("Ada"))
        assert (one.view(), one.log()) == (other.view(), other.log())
    assert one.over


def test_F8_the_stacker_can_tell_which_card_is_held():
    game = passed().play("keep", "dismiss", "dismiss")
    assert [game.view(name).round.kept[0] for name in HANDS] == ["Dew1", None, "Dew1"]


def test_F9_five_rounds_of_45_cards_for_two_to_five():
    assert len(DECK) == 45
    assert [card.value for card in DECK if card.family == "Moth"] == [1, 1, 2, 2, 3, 3, 4, 4, 5]
    end = trickery.deal(NAMES[:2], seed=1).play_out()
    assert [len(cards) for cards in end.collections.values()] == [5, 5]
    assert refusal(end, "keep").rule == "F9"
    for names in (NAMES[:1], [*NAMES, "Fay"]):
        with pytest.raises(illusions.InvalidSetup, match="2 to 5 players"):
            trickery.deal(names)


def test_F10_the_scepter_moves_left_and_the_direction_reverses():
    rounds = trickery.deal(NAMES[:3], seed=1, leader="Cleo").play_out().position.rounds
    assert [each.scepter for each in rounds] == [2, 0, 1, 2, 0]
    assert [each.receiver(0) for each in rounds] == [1, 2, 1, 2, 1]
    fixed = trickery.deal(NAMES[:3], seed=1, direction="right").play_out().position.rounds
    assert {each.receiver(0) for each in fixed} == {2}


@pytest.mark.parametrize(
    ("cards", "favor"),
    [
        ("", 0),
        ("Dew4 Moss4", 8),
        ("Dew4 Dew5", 0),
        ("Dew1 Dew1 Dew5 Moth2", 9),
        ("Dew1 Dew2 Dew3 Dew4", 10),
    ],
)
def test_F11_favor_by_family(cards, favor):
    assert trickery.favor(cards) == favor


def test_F11_level_totals_share_the_win():
    hands = {"Ada": "Dew3 Dew1 Dew2", "Ben": "Moss3 Moss1 Moss2"}
    game = trickery.set_up(hands, rounds=1).play(*(f"stack {h}" for h in hands.values()))
    assert game.play("keep", "keep").winners == ("Ada", "Ben")


@pytest.mark.parametrize(
    ("count", "way"), list(product(range(2, 6), ("alternate", "left", "right")))
)
def test_45_cards_are_conserved_through_reshuffles(count, way):
    for seed in range(5):
        end = trickery.deal(NAMES[:count], seed=seed, rounds=7, direction=way).play_out("random")
        assert any(event.kind == "reshuffle" for event in end.log()) == (count > 2)
        for at in (game.position for game in end.history):
            cards = sum(at.collections, at.deck + at.dismissed + in_play(at.round))
            assert Counter(cards) == Counter(DECK)


@pytest.mark.parametrize(
    "typed",
    [
        "STACK moss 1, dew 5, ember 3",
        "stack 1 of Moss; 5 dew; Ember-3",
        "stack\xa0Moss1  Dew5 Ember3 ",
    ],
)
def test_moves_are_read_as_people_type_them(typed):
    assert trickery.set_up(HANDS).play(typed).last_move == STACKS[0]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("", "seed: is missing"),
        (
            'seed = 1\nmoves = ["kepe"]',
            'move 1 ("kepe"): "kepe" is not a move. Did you mean "keep"?',
        ),
        ('seed = 1\nmoves = ["Ben: keep"]', "(rule F4)"),
        ('seed = 1\nmoves = ["Zed: keep"]', 'nobody is called "Zed"'),
        (
            'seats.Ada.hand = "Mos1 Dew2 Dew3"',
            'seats.Ada.hand: "Mos" is no family. Did you mean "Moss"?',
        ),
        ('seats.Ada.hand = "Dew6 Dew2 Dew3"', "values run from 1 to 5"),
        ('seats.Ada.hand = "Dew2"', "a hand is three cards, not 1"),
        ('seats.Ada.collection = "Dew5"\ndeck = "Dew5"', "Dew5 is there 2 times"),
        ('seats.Ada.colection = ""', 'Did you mean "collection"?'),
        ("seats.Ada.hand = 3", "must be text"),
        ("seed = 1\nround = 6", "round: must be a whole number from 1 to 5"),
        ("seed = 1\nrules.rounds = 8", "rules.rounds: must be a whole number from 1 to 7"),
        (
            f'seats.Ada.collection = "{" ".join(DECK[:35])}"',
            "leave 10 cards, and the rounds need 14",
        ),
    ],
)
def test_a_bad_file_names_its_fault(keys, message):
    with pytest.raises(illusions.UnreadableFile, match=re.escape(message)):
        illusions.loads(f'game = "trickery"\nplayers = ["Ada", "Ben"]\n{keys}')


def test_moves_out_of_seat_order_are_saved_with_their_mover():
    game = trickery.set_up(HANDS, deck="Moth1", dismissed="Moth5").play(STACKS[2], by="cleo")
    assert f"Cleo: {STACKS[2]}" in game.dumps()
    assert illusions.loads(game.dumps()).position == game.position
