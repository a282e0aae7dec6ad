"""What holds at every moment of whole games, and what stays secret."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from illusions import trickerion
from illusions.core.chance import Chance
from illusions.trickerion import Payment, Trickerion
from tests.helpers import NAMES, sampled

from .tables import loads, opened, position_keys, stocks, table

RULES = {f"T{n}" for n in range(1, 75)}
OPTIONS = {
    "turns": 5,
    "link_bonus": "choice",
    "second_position": 3,
    "least_price": 0,
    "favourite_die": "matching",
}
TABLES = [(2, ""), (3, ""), (4, ""), *zip((4, 3, 2, 3, 2), OPTIONS, strict=True)]
# The players, the option that is changed, and the percentage of random moves.
GAMES = [(count, option, share) for count, option in TABLES for share in (100, 15)]
WEEKDAY_PHASES = ("advertise", "assign", "place", "perform")

each_game = pytest.mark.parametrize("key", GAMES, ids=lambda key: "-".join(map(str, key)))


@cache
def moments(key):
    count, option, share = key
    seed = GAMES.index(key)
    rules = {option: OPTIONS[option]} if option else {}
    game, chance = trickerion.deal(NAMES[:count], seed=seed, rules=rules), Chance(seed, "mix")
    while not game.over and game.move_count < 3000:
        by = chance.choice(game.waiting)
        bot = "random" if chance.below(100) < share else "steady"
        game = game.play(game.bot_move(bot, by), by=by)
    return game.history


def test_the_games_reach_shows_links_and_unpaid_wages():
    events = [event for key in GAMES for game in moments(key) for event in game.events]
    assert {"T35", "T57", "T58", "T59", "T61", "T63", "T68"} <= {each.rule for each in events}
    assert any(each.rule == "T64" and "short" in each.text for each in events)


@each_game
def test_a_game_is_never_stuck_and_ends_with_one_winner(key):
    *before, end = moments(key)
    assert all(game.view(name).legal_moves for game in before for name in game.waiting)
    assert (end.board.phase, end.board.turn) == ("over", 5 if key[1] == "turns" else 7)
    assert [end.totals[name] for name in end.winners] == [max(end.totals.values())]


@each_game
def test_every_change_of_stock_is_a_payment_with_a_reason(key):
    ledger = dict(zip(NAMES, stocks(moments(key)[0]), strict=False))
    for game in moments(key):
        for event in game.events:
            assert event.rule in RULES
            if isinstance(event, Payment):
                assert event.reason and event.reason in event.text
                pairs = zip(ledger[event.player], event.change, strict=True)
                ledger[event.player] = tuple(map(sum, pairs))
                assert min(ledger[event.player]) >= 0
        assert stocks(game) == list(ledger.values())


@each_game
def test_every_marker_is_accounted_for(key):
    for at in (game.board for game in moments(key)):
        out = Counter((m.seat, m.trick) for show in at.theater for m in show.markers)
        held = {(p.seat, h.id): h.markers for p in at.players for h in p.tricks}
        assert set(out) <= set(held)
        assert len({trick for _, trick in held}) == sum(len(p.tricks) for p in at.players)
        for trick, on_card in held.items():
            assert on_card >= 0 and at.spare_markers(*trick) == 4 - on_card - out[trick] >= 0
        for show in at.theater:
            assert len({m.slot for m in show.markers}) == len(show.markers)
            assert len({m.trick for m in show.markers}) == len(show.markers)
            assert all(m.corner in show.card.circles_at(m.slot) for m in show.markers)


@each_game
def test_boards_hold_no_more_than_they_have_room_for(key):
    for me in {each for game in moments(key) for each in game.board.players}:
        room = Counter(workshop=3, engineer=int("engineer" in me.team))
        assert Counter(held.store for held in me.tricks) <= room
        room = Counter(workshop=6, manager=2 * ("manager" in me.team))
        assert Counter(pile.store for pile in me.piles) <= room
        assert len({held.symbol for held in me.tricks}) == len(me.tricks)
        assert len(me.components) == len(me.piles)
        assert all(1 <= pile.tokens <= pile.counts_as <= 3 for pile in me.piles)
        assert len(set(me.team + me.hired)) == len(me.team + me.hired)
        assert not me.lodger or {"assistant", me.lodger} <= set(me.team)
        cards = Counter(theater=3, workshop=2, market=2, downtown=2)
        assert Counter(where for _, where in me.assigned) <= cards


@each_game
def test_the_town_holds_no_more_than_it_has_room_for(key):
    count = key[0]
    room = {"+2": 1, "+1": count - 2, "+0": 1, "stage": 1}
    for at in (game.board for game in moments(key)):
        taken = Counter((p.spot.id, p.spot.id == "workshop" and p.seat) for p in at.placed)
        assert all(n <= room.get(spot.split()[-1], 2) for (spot, _), n in taken.items())
        days = {(p.seat, p.spot.day) for p in at.placed if p.spot.day}
        assert len(days) == len(dict(days)) == len(set(dict(days).values()))
        assert len(at.theater) == min(count + 1, count - 2 + at.turn)
        assert len({*at.goods, *at.orders} - {""}) == 4 + sum(map(bool, at.orders))
        assert at.go is None or at.go.points >= 0


@each_game
def test_every_refusal_cites_a_rule(key):
    views = (game.view(name) for game in moments(key) for name in game.waiting)
    refusals = {(no.rule, no.reason) for view in views for no in view.offers.values() if no}
    assert refusals and {rule for rule, _ in refusals} <= RULES
    assert all(reason.endswith(".") for _, reason in refusals)


@pytest.mark.parametrize("key", sampled(GAMES, 6), ids=str)
def test_a_position_comes_back_from_a_file(key):
    whole = [g for g in moments(key) if g.board.phase in WEEKDAY_PHASES and not g.board.pending]
    for game in {*whole[::5], *(g for g in whole if g.board.phase == "perform")}:
        again = opened(position_keys(game))
        assert (again.summary(), again.waiting) == (game.summary(), game.waiting)
        assert again.rules == game.rules
        for name in game.waiting:
            assert set(again.view(name).legal_moves) == set(game.view(name).legal_moves)


@pytest.mark.parametrize("key", GAMES[1::4])
def test_a_saved_game_replays(key):
    end = moments(key)[-1]
    again = loads(end.dumps())
    assert (again.position, again.log()) == (end.position, end.log())


def assigning(*locations):
    """Ben has given out his cards."""
    seat = {"tricks": {"linking-rings": 2}, "components": {"metal": 2}}
    game = table(seat, {"tricks": {"mind-reading": 3}}, {}, phase="assign", turn=2)
    moves = map("assign {} {}".format, ("magician", "apprentice1"), locations)
    return game.play(*moves, by="Ben")


@pytest.mark.parametrize("finished", [[], ["done"]])
def test_T4_T27_a_rivals_assignments_are_secret(finished):
    one = assigning("theater", "theater").play(*finished, by="Ben")
    other = assigning("downtown", "market").play(*finished, by="Ben")
    assert one.view("Ben") != other.view("Ben") and one.log("Ben") != other.log("Ben")
    while "Ada" in one.waiting:
        for seat in ("Ada", "Cleo", None):
            assert one.view(seat) == other.view(seat)
            assert one.log(seat) == other.log(seat)
            assert one.move_seen_by(seat) == other.move_seen_by(seat)
        move = one.bot_move("steady", "Ada")
        assert move == other.bot_move("steady", "Ada")
        one, other = one.play(move, by="Ada"), other.play(move, by="Ada")
    assert one.player("Ada").assigned


@pytest.mark.parametrize("key", GAMES[1:6:2])
def test_a_seat_sees_nothing_of_assignments_in_real_games(key):
    secret = [g for g in moments(key) if g.board.phase == "assign" and g.player("Ben").assigned]
    assert secret
    for game in secret:
        players = list(game.board.players)
        moved = tuple((who, "theater") for who, _ in players[1].assigned)
        players[1] = replace(players[1], assigned=moved)
        board = replace(game.board, players=tuple(players))
        assert Trickerion(game.position._replace(board=board)).view("Ada") == game.view("Ada")


@pytest.mark.parametrize("turn", [1, 4])
def test_T4_the_deck_and_the_seed_are_secret(turn):
    start = next(g for g in moments(GAMES[3]) if (g.board.turn, g.board.phase) == (turn, "assign"))
    one = Trickerion(start.position)
    other = Trickerion(start.position._replace(seed=999, deck=start.position.deck[::-1]))
    while one.board.turn == turn:
        for seat in (*one.players, None):
            assert (one.view(seat), one.log(seat)) == (other.view(seat), other.log(seat))
        move = one.bot_move("steady")
        assert move == other.bot_move("steady")
        if move.startswith("reroll"):  # which would show the seed
            move = "done"
        one, other = one.play(move), other.play(move)
    assert one.move_count > 10 and one.board.theater[0] != other.board.theater[0]
