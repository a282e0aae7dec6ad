"""What holds throughout games in which every seat has many cards and the means to use them."""

from collections import Counter

import pytest

from illusions import loads
from illusions.core.chance import Chance
from illusions.core.errors import IllusionsError
from illusions.testing import check_game
from illusions.trickerion import Payment
from illusions.trickerion.powers import CARD, PROPHECY, powers
from tests.helpers import sampled
from tests.illusions.twins import TWINS

from .tables import crowded, opened, position_keys, stocks

each_game = pytest.mark.parametrize("seed", sampled(range(12), 3))


@pytest.mark.parametrize("seed", sampled(range(2), 1))
def test_the_alley_conforms_with_2_3_and_4_players(seed):
    check_game("trickerion", seed=seed, twin=TWINS["trickerion"], rules={"dark_alley": True})


@each_game
def test_cards_markers_and_stock_are_all_accounted_for(seed):
    history = crowded(seed).history
    ledger = dict(zip(history[0].players, stocks(history[0]), strict=True))
    for game in history:
        at, position = game.board, game.position
        drawn = at.pending[0].about if at.pending and at.pending[0].step == "keep" else ()
        held = [card for each in at.players for card in each.hand]
        everywhere = (*position.special_cards, *position.prophecies, *at.discarded, *held, *drawn)
        assert Counter(filter(None, (*everywhere, at.prophecy, *at.prophecies))) == Counter(
            (*powers(CARD), *powers(PROPHECY))
        )
        for me in at.players:
            assert all(h.markers >= 0 <= at.spare_markers(me.seat, h.id) for h in me.tricks)
            assert all(1 <= pile.tokens <= 3 for pile in me.piles)
            assert not Counter(pile.store for pile in me.piles) - Counter(me.component_slots)
            assert len(set(me.team + me.hired)) == len(me.team + me.hired)
        for event in game.events:
            assert event.rule in game.rulebook.by_id
            if isinstance(event, Payment):
                ledger[event.player] = event.change.plus(type(event.change)(*ledger[event.player]))
        assert stocks(game) == list(ledger.values())
    assert loads(history[-1].dumps()).position == history[-1].position


@each_game
def test_no_seat_can_tell_the_secrets_and_the_bots_need_none(seed):
    chance = Chance(seed, "twins")
    for game in crowded(seed).history[:-1:7]:
        for seat, name in enumerate(game.players):
            twin = game.supposing(TWINS["trickerion"](game.position, seat, chance), chance)
            assert twin.view(name) == game.view(name)
        assert game.bot_move("steady") in game.legal_moves


@each_game
def test_a_position_comes_back_from_a_file(seed):
    for game in crowded(seed).history[::9]:
        try:
            again = opened(position_keys(game))
        except IllusionsError as error:
            assert "half done" in str(error) or "is over" in str(error)
            continue
        assert (again.summary(), again.waiting) == (game.summary(), game.waiting)
        for name in game.waiting:
            assert set(again.view(name).legal_moves) == set(game.view(name).legal_moves)
