"""Layouts, dealing the rest, comparisons, editions, counted tables and prepared positions."""

import pytest

import illusions
from illusions import Edition, InvalidSetup
from illusions.core.cards import Card, Suit
from illusions.core.chance import Chance
from illusions.prepared import prepared
from illusions.prestige.editions.effects import EFFECTS
from illusions.prestige.what_if.layout import Layout, Place
from illusions.prestige.what_if.tally import doubts
from tests.helpers import NAMES, mixed_rules, seat, table


@pytest.mark.parametrize("seed", range(24))
def test_laying_out_a_game_in_progress_gives_the_same_position(seed):
    game = illusions.deal(NAMES[: 1 + seed % 4], seed=seed, rules=mixed_rules(seed))
    moments = [each for each in game.play_out("random").history if each.position.phase == "play"]
    for moment in Chance(seed).shuffled(moments)[:8]:
        again = Layout.of(moment).game()
        assert again.hands == moment.hands
        assert again.legal_moves == moment.legal_moves
        assert again.score == moment.score
        assert again.position.trick.cards == moment.position.trick.cards


def test_all_defects_of_a_layout_come_at_once_in_plain_words():
    places = [
        Place("Ada", {"hand": "AS KS", "won": "1X"}, apprentices=7, used=["vanish"]),
        Place("Ben", {"hand": "AS", "played": "QH"}),
        Place("Cleo", {"hand": "2D"}),
    ]
    with pytest.raises(InvalidSetup) as caught:
        Layout(places).game()
    for words in ("1X", "AS appears twice", "equal size", "0 to 3", "Vanishing Act", "comes first"):
        assert words in str(caught.value)
    assert "seats." not in str(caught.value)


def test_a_card_that_is_put_somewhere_leaves_where_it_was():
    layout = Layout.of(table("AS KS", "2D 3D"))
    layout.put(Card("AS"), 1, "lost")
    layout.put(Card("KS"), 0, "hand")
    assert layout.whereabouts() == {"AS": (1, "lost"), "2D": (1, "hand"), "3D": (1, "hand")}


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("Ben has no hearts", lambda hand: not hand.of_suit(Suit.HEARTS)),
        ("BEN doesn’t have any ♠.", lambda hand: not hand.of_suit(Suit.SPADES)),
        ("ben has at least three aces", lambda hand: sum(c.rank == "A" for c in hand) >= 3),
        ("Ben has exactly 11 clubs", lambda hand: len(hand.of_suit(Suit.CLUBS)) == 11),
        ("Ben has the 2 of clubs and the high joker", lambda hand: {"2C", "HI"} <= set(hand)),
        (
            "Ben has a joker, and Ben has no sixes",
            lambda hand: hand[-1].is_joker and "6" not in str(hand),
        ),
    ],
)
def test_the_rest_is_dealt_under_conditions(condition, holds):
    seats = {"Ada": "KH", "Ben": "", "Cleo": "", "Dev": ""}
    games = [illusions.deal_rest(seats, condition, seed=seed) for seed in range(3)]
    assert all(holds(game.hands["Ben"]) and "KH" in game.hands["Ada"] for game in games)
    assert len({game.hands["Ben"] for game in games}) > 1
    assert illusions.deal_rest(seats, condition, seed=0).hands == games[0].hands


@pytest.mark.parametrize(
    ("condition", "cause"),
    [
        ("Ben has the KH", "No deal"),
        ("Zoe has no hearts", "Ada or Ben"),
        ("Ben has no harts", 'mean "hearts"'),
    ],
)
def test_a_condition_that_cannot_be_met_or_read_is_named(condition, cause):
    with pytest.raises(InvalidSetup, match=cause):
        illusions.deal_rest({"Ada": "KH", "Ben": ""}, condition, hand_size=2)


def test_dealing_the_rest_keeps_a_card_in_the_trick_legal():
    for seed in range(5):
        layout = Layout(
            [Place("Ada", {"played": "KH"}), Place("Ben", {"played": "2S"}), Place("Cleo")]
        )
        layout.deal_rest(13, seed=seed)
        assert layout.game().to_move == "Cleo"


def test_a_comparison_finds_tricks_sheets_and_points():
    start = table("KH 3H", "QH 4S", marking="every")
    both = illusions.compare(start.play("KH", "QH"), start.play("3H", "QH"))
    assert both.first_difference.name == "trick 1"
    assert both.gains == {"Ada": -3, "Ben": 3}
    assert {pair.player for pair in both.sheets} == {"Ada", "Ben"}


def test_a_changed_rule_points_out_the_first_trick_that_differs_and_the_first_illegal_move():
    game = table("KS AH 2D", "3S 5H 3D", marking="every").play("KS", "3S", "AH", "5H", "2D", "3D")
    replay = illusions.with_rules(game, ace="low")
    assert (replay.first_difference.name, replay.stopped_at) == ("trick 2", 5)
    assert "Ben's turn" in replay.summary


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_scoring_rule_changes_no_trick(players):
    game = illusions.deal(NAMES[:players], seed=3).play_out()
    replay = illusions.with_rules(game, trick_points=6)
    assert (replay.first_difference, replay.stopped_at) == (None, None)
    assert sum(replay.gains.values()) == 13


def test_an_effect_written_in_python_is_played_and_saved(monkeypatch):
    monkeypatch.setitem(EFFECTS, "lowest", illusions.CardEffect)
    monkeypatch.delitem(EFFECTS, "lowest")  # and so it is gone again after this test

    class Lowest(illusions.CardEffect, name="lowest"):
        """The lowest card wins this trick."""

        def strength(self, value):
            return -value

    edition = Edition.house().changed("Mine", illusions={"vanish": {"effect": "lowest"}})
    game = table("AH", seat("2H", "vanish"), edition=edition).play("AH", "2H vanish")
    assert illusions.loads(game.dumps()).tricks[0].winning.card == "2H"
    del EFFECTS["lowest"]
    with pytest.raises(illusions.UnreadableFile, match="defined before"):
        illusions.loads(game.dumps())


def test_a_text_only_illusion_is_marked_and_scored_and_travels_with_the_game():
    sawing = {"name": "Sawing", "props": "hat hat dove", "effect": "text", "text": "Cut."}
    edition = Edition.house().changed(
        "Mine", illusions={"sawing": sawing}, props={"2H": "hat dove hat"}
    )
    game = table("AH 3S", "2H 4S", edition=edition).play("AH", "2H")
    game = illusions.loads(game.play(*(f"mark {p} sawing" for p in ("hat", "hat", "dove"))).dumps())
    assert (game.edition, game.score["Ben"].illusions) == (edition, 3)
    assert game.play("3S").legal_moves == ["4S", "4S +1"]


@pytest.mark.parametrize("seed", range(6))
def test_a_counted_table_scores_as_the_game_did(seed):
    game = illusions.deal(NAMES[: 2 + seed % 3], seed=seed).play_out("random")
    counts = {
        each.name: {
            "tricks": len(each.won),
            "illusions": [illusion.name for illusion in each.sheet.completed],
            **{suit.plural: len(each.lost.of_suit(suit)) for suit in Suit},
        }
        for each in game.position.seats
    }
    score = illusions.score_table(counts)
    assert score == game.score
    assert list(doubts(score.tallies, score.rules)) == []


def test_there_are_enough_prepared_positions():
    assert len(prepared("prestige")) >= 10


@pytest.mark.parametrize("each", prepared("prestige"), ids=lambda each: each.path.stem)
def test_a_prepared_position_makes_its_point(each):
    study = each.study()
    mover = study.game.to_move
    assert study.here.comment.startswith(each.point)
    margins = []
    for line in study.lines:
        totals = line.game.totals
        assert line.comment == f"Final score: {', '.join(f'{k} {v}' for k, v in totals.items())}."
        margins.append(totals[mover] * len(totals) - sum(totals.values()))
    assert margins[0] > max(margins[1:])


def test_an_added_seat_gets_a_free_name_and_a_removed_one_comes_back():
    layout = Layout.of(illusions.set_up({"cleo": "AH", "Ada": "2H"}))
    layout.seat(1)
    layout.seat(4)
    assert [place.name for place in layout.places] == ["cleo", "Ada", "Dev", "Ben"]
    assert layout.cards(1, "hand") == (Card("2H"),)
