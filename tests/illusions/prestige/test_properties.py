"""What holds at every move of random games, under mixtures of house rules."""

from dataclasses import replace

import pytest

import illusions
from illusions.core.chance import Chance
from illusions.prestige.cards import DECK, Cards, Suit
from illusions.prestige.edition import PROPS
from illusions.prestige.moves import KeepCard, KeepHand, Mark, Pass, Play, Use
from illusions.prestige.view import View
from tests.helpers import NAMES, mixed_rules


def random_game(seed):
    players = NAMES[: seed % 4 + 1]
    return illusions.deal(players, seed=seed, rules=mixed_rules(seed)).play_out("random")


@pytest.mark.parametrize("seed", range(120))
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


@pytest.mark.parametrize("seed", range(12))
def test_every_listed_move_is_accepted_and_all_others_refused(seed):
    chance = Chance(seed, "test")
    for game in chance.shuffled(random_game(seed).history[:-1])[:25]:
        accepted = set()
        for move in map(str, conceivable_moves(game.view(game.to_move), chance)):
            try:
                accepted.add(game.play(move).last_move)
            except illusions.IllegalMove as refused:
                assert refused.rule.startswith("P")
        assert accepted == set(game.legal_moves)


def with_secrets_shuffled(at, seat, chance):
    """Another truth that this seat cannot tell from the real one."""
    if at.solo:
        deck = Cards(chance.shuffled(at.hands[1])) if at.phase != "choose" else at.hands[1]
        stock = Cards(chance.shuffled(at.stock))
        return replace(at, seed=at.seed + 1, hands=(at.hands[0], deck), stock=stock)
    drawn = 2 if at.phase == "draft" and at.turn == seat else 0
    others = [other for other in range(len(at.seats)) if other != seat]
    secret = [card for other in others for card in (*at.hands[other], *at.set_aside[other])]
    pool = iter(chance.shuffled([*secret, *at.stock[drawn:]]))

    def redealt(piles):
        return tuple(
            pile if n == seat else Cards([next(pool) for _ in pile]) for n, pile in enumerate(piles)
        )

    hands, set_aside = redealt(at.hands), redealt(at.set_aside)
    stock = Cards([*at.stock[:drawn], *pool])
    return replace(at, seed=at.seed + 1, hands=hands, set_aside=set_aside, stock=stock)


@pytest.mark.parametrize("seed", range(16))
def test_truths_that_look_alike_give_the_same_view_and_bot_move(seed):
    chance = Chance(seed, "test")
    for game in random_game(seed).history:
        for seat, player in enumerate(game.players):
            view = game.view(player)
            twin = View.of(with_secrets_shuffled(game.position, seat, chance), seat)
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


def test_steady_beats_random_and_uses_its_whole_sheet():
    result = illusions.simulate(games=150, seed=1, bots=["random", "steady", "random", "random"])
    assert result.win_rate[1] > 0.5
    moves = " ".join(
        m
        for seed in range(20)
        for m in illusions.deal(NAMES, seed=seed).play_out().moves
        if "mark" not in m
    )
    for word in ("+", *(illusion.id for illusion in illusions.Edition.house().illusions)):
        assert word in moves
