"""What holds at every move of random games, under mixtures of house rules."""

import pytest

import illusions
from illusions.core.cards import DECK, Suit
from illusions.core.chance import Chance
from illusions.prestige import referee
from illusions.prestige.editions.edition import PROPS
from illusions.prestige.moves import KeepCard, KeepHand, Mark, Pass, Play, Use
from illusions.prestige.view import View
from tests.helpers import NAMES, mixed_rules, sampled
from tests.illusions.prestige.oracle import legal_moves
from tests.illusions.twins import TWINS


def random_game(seed):
    players = NAMES[: seed % 4 + 1]
    return illusions.deal(players, seed=seed, rules=mixed_rules(seed)).play_out("random")


@pytest.mark.parametrize("seed", sampled(range(120), 20))
def test_cards_are_conserved_and_each_trick_has_one_winner(seed):
    for game in random_game(seed).history:
        at = game.position
        places = [*at.hands, *at.set_aside, at.stock, at.discards, at.trick.cards]
        places += [pile for seat in at.seats for pile in (seat.won, seat.lost)]
        assert sorted(card for place in places for card in place) == sorted(at.rules.deck)
        assert sum(len(seat.won) for seat in at.seats) == len(at.tricks)
        for seat in at.seats:
            assert len(seat.won) + len(seat.lost) == len(at.tricks)
            assert 0 <= seat.apprentices <= at.rules.apprentice_limit


@pytest.mark.parametrize("seed", range(40))
def test_the_winner_leads_unless_the_spotlight_is_stolen(seed):
    due = None
    for event in random_game(seed).log():
        if event.kind == "trick" or "uses Steal the Spotlight" in event.text:
            due = event.player
        elif event.kind == "deal":
            due = None
        elif event.opens and due:
            assert event.player == due


def conceivable_moves(view, chance):
    sheet = view.edition.illusions
    cards = [*view.hand, *view.drawn, chance.choice(DECK)]
    for card in cards:
        yield KeepCard(card)
        for illusion in (None, *sheet):
            for count in range(view.apprentices + 2):
                suits = Suit if card.is_joker else [Suit.CLUBS]
                yield from (Play(card, count, illusion, suit) for suit in (None, *suits))
    for illusion in sheet:
        yield from (Mark(prop, illusion) for prop in PROPS)
        yield Use(illusion)
        yield from (Use(illusion, (a, b)) for a in cards for b in (*view.lost, cards[0]))
    yield from (Pass(), KeepHand(0), KeepHand(1))


def compared_with_the_rules(seeds):
    """Checks every moment of these games, and gives the moves that were legal in any."""
    met = set()
    for seed in seeds:
        for game in random_game(seed).history[:-1]:
            allowed = legal_moves(game)
            assert set(game.legal_moves) == allowed, game.dumps()
            met |= allowed
    return met


@pytest.mark.parametrize("seeds", sampled((range(24), range(24, 120)), 1))
def test_the_legal_moves_are_those_that_the_rules_allow(seeds):
    played = " ".join(move for move in compared_with_the_rules(seeds) if "mark" not in move)
    for word in ("+3", "HI as", "keep", *(each.id for each in illusions.Edition.house().illusions)):
        assert word in played


@pytest.mark.parametrize(
    "rule", ["_must_follow", "_can_follow", "_apprentice_objection", "_illusion_objection"]
)
def test_an_engine_that_forgets_a_rule_is_found_out(rule, monkeypatch):
    monkeypatch.setattr(referee, rule, lambda *_: None)
    with pytest.raises(AssertionError, match="moves = "):
        compared_with_the_rules(range(24))


@pytest.mark.parametrize("seed", sampled(range(12), 4))
def test_every_listed_move_is_accepted_and_all_others_refused(seed):
    chance = Chance(seed, "test")
    for game in chance.shuffled(random_game(seed).history[:-1])[:25]:
        accepted = set()
        for move in map(str, conceivable_moves(game.view(game.to_move), chance)):
            try:
                accepted.add(game.play(move).last_move)
            except illusions.IllegalMove as refused:
                assert refused.rule.startswith("P")
        assert accepted == set(game.legal_moves) == legal_moves(game)


@pytest.mark.parametrize("seed", sampled(range(16), 4))
def test_truths_that_look_alike_give_the_same_view_and_bot_move(seed):
    chance = Chance(seed, "test")
    for game in random_game(seed).history:
        for seat, player in enumerate(game.players):
            view = game.view(player)
            twin = View.of(TWINS["prestige"](game.position, seat, chance), seat)
            assert twin == view
            assert not {"seed", "hands", "stock"} & set(dir(view))
            if view.my_turn:
                # `master` thinks too long for every move; the coach's tests ask the same of it.
                for bot in (game.bots["random"], game.bots["steady"]):
                    assert bot(twin, Chance(1)) == bot(view, Chance(1))


@pytest.mark.parametrize("seed", range(12))
def test_rotating_the_seats_rotates_the_result(seed):
    hands = illusions.deal(NAMES, seed=seed, hand_size=6).hands
    rules = mixed_rules(seed) | {"jokers": True}
    game = illusions.set_up(hands, rules=rules).play_out("random")
    turned = {name: hands[name] for name in (*NAMES[1:], NAMES[0])}
    assert (
        illusions.set_up(turned, leader="Ada", rules=rules).play(*game.moves).totals == game.totals
    )


@pytest.mark.parametrize("games", sampled((20, 100), 1))
def test_steady_beats_random(games):
    result = illusions.simulate(games=games, seed=1, bots=["random", "steady", "random", "random"])
    assert result.win_rate[1] > 0.5


def test_steady_uses_its_whole_sheet():
    moves = " ".join(
        m
        for seed in range(20)
        for m in illusions.deal(NAMES, seed=seed).play_out().moves
        if "mark" not in m
    )
    for word in ("+", *(illusion.id for illusion in illusions.Edition.house().illusions)):
        assert word in moves
