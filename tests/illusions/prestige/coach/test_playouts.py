"""Batch playouts, replayed through the engine move for move; and the deals that they start from."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

import illusions
from illusions.core.cards import DECK, Cards, Suit
from illusions.core.chance import Chance
from illusions.prestige import flow, solo
from illusions.prestige.coach.fast import playouts
from illusions.prestige.coach.fast.batch import Batch
from illusions.prestige.coach.fast.codes import SUITS
from illusions.prestige.coach.fast.worlds import Worlds
from illusions.prestige.coach.knowledge import Knowledge
from illusions.prestige.editions.edition import PROPS
from illusions.prestige.editions.effects import BUILT_IN
from illusions.prestige.house_rules import OPTIONS
from illusions.prestige.moves import KeepCard, KeepHand, Mark, Pass, Play, Use
from illusions.prestige.scoring import Score
from illusions.prestige.view import View
from tests.helpers import NAMES, marked_up, mixed_rules, sampled, seat, table


class Recorded(Batch):
    """Notes each seat's moves in every playout, in the engine's terms."""

    def __init__(self, tables, hands, noise):
        super().__init__(tables, hands, noise)
        Recorded.last, self.hands, self.queues = self, hands, []
        self.log = [{number: [] for number in range(self.places)} for _ in range(self.size)]
        self.by_bit = {self.codes.bits[each.id]: each for each in self.codes.edition.illusions}
        self.by_place = {place: card for card, place in self.codes.places.items()}

    def note(self, place, playout, move):
        self.log[playout][self.seat[place, playout]].append((self.tricks_left, move))

    def run(self, players, first=None, offered=True):
        self.players = players
        self.first_queue = getattr(players, "queue", np.zeros(0)).copy()
        self.queue = self.first_queue
        return super().run(players, first, offered)

    def lay(self, place, choice):
        for playout, (suit, bit, count, illusion, names) in enumerate(zip(*choice, strict=True)):
            card = self.by_place[suit, bit]
            named = SUITS[names] if card.is_joker and not place else None
            self.note(place, playout, Play(card, int(count), self.by_bit.get(illusion), named))
        if self.table.solo:
            self.queues.append((self.tricks_left, self.seat[place].copy(), self.queue))
            self.queue = self.players.queue.copy()
        super().lay(place, choice)

    def mark(self, players, shown):
        before = self.open.copy()
        super().mark(players, shown)
        if self.codes.rules.marking == "one":
            for layer, prop, place, playout in np.argwhere(before != self.open):
                bit = (before ^ self.open)[layer, prop, place, playout]
                self.note(place, playout, Mark(PROPS[prop], self.by_bit[bit]))

    def take_lead(self, place, illusion):
        for playout in np.flatnonzero(illusion):
            self.note(place, playout, Use(self.by_bit[illusion[playout]]))
        super().take_lead(place, illusion)

    def swap(self, places, playouts, illusion, down, up):
        for place, playout, bit, *cards in zip(places, playouts, illusion, down, up, strict=True):
            named = tuple(self.by_place[card & 3, card >> 2] for card in cards)
            self.note(place, playout, Use(self.by_bit[bit], named))
        super().swap(places, playouts, illusion, down, up)


def replay(knowledge, move, batch, playout, monkeypatch):
    """The end that the engine reaches by the same moves, each of which its referee must allow."""
    start, log = knowledge.table, batch.log[playout]
    hands = [batch.codes.cards(batch.hands[:, n, playout]) for n in range(batch.places)]
    if start.solo:  # the engine's shuffles are made to fall as the batch's did
        its = sorted(hands[1], key=batch.codes.places.get)
        order = {
            left: dict(zip(its, queue[:, playout], strict=True))
            for left, seats, queue in batch.queues
            if seats[playout] == 1
        }
        first = dict(zip(its, batch.first_queue[:, playout], strict=True))
        hands[1] = Cards(sorted(hands[1].without(*start.discards), key=first.get))
        size = len(start.tricks) + len(hands[0])

        class Shuffle:
            def __init__(self, *purpose):
                self.keys = order[size - purpose[-1]]

            def shuffled(self, cards):
                return sorted(cards, key=self.keys.get)

        monkeypatch.setattr(solo, "Chance", Shuffle)
    if isinstance(move, KeepCard | KeepHand):
        assert isinstance(move, KeepHand) or move.card in hands[start.turn]
        position = replace(playouts.set_going(start, move), hands=tuple(hands))
    else:
        hands[start.turn] = start.hands[start.turn]
        position = replace(start, hands=tuple(hands))
        if not isinstance(move, Play):
            position = flow.after(position, start.turn, move, [])
    while position.turn is not None:
        mine, made = log[position.turn], Pass()
        due = mine and mine[0][0] == len(position.hands[position.turn])
        if position.phase != "offer" or (due and isinstance(mine[0][1], Use)):
            made = mine.pop(0)[1]
        View.of(position, position.turn).check(made)
        position = flow.after(position, position.turn, made, [])
    if start.solo:
        turned = [p.card for t in position.tricks for p in t.plays if p.seat == 1]
        cards = [play.card for _, play in log.pop(1)]
        assert turned[len(turned) - len(cards) :] == cards
    assert not any(log.values())
    return position


def check(game, monkeypatch, samples=2, open_hands=False):
    view = game.view(game.to_move)
    knowledge = Knowledge.with_open_hands(game.position) if open_hands else Knowledge.of(view)
    chance = np.random.default_rng(game.move_count)
    moves = Chance(game.move_count).shuffled(view.options)[:5]
    unknown = Worlds(knowledge).deal(samples, chance)
    results = playouts.play_out(knowledge, moves, unknown, chance, Recorded)
    used = Counter()
    for playout in range(samples * len(moves)):
        with monkeypatch.context() as patch:
            end = replay(knowledge, moves[playout // samples], Recorded.last, playout, patch)
        score = Score.of(end)
        assert [p.tricks for p in score.values()] == results.tricks[:, playout].tolist()
        assert [p.illusions for p in score.values()] == results.illusions[:, playout].tolist()
        assert [list(r.points) for r in score.races] == results.majorities[..., playout].tolist()
        winners = [trick.winning.seat for trick in end.tricks[len(view.tricks) :]]
        assert results.first_winner[playout] == [*winners, -1][0]
        for before, after in zip(view.seats, end.seats, strict=True):
            lines = zip(before.sheet, after.sheet, strict=True)
            used.update(new.illusion.effect.name for old, new in lines if new.used > old.used)
    return used


def moments(game, seed, count):
    history = game.play_out("random" if seed % 2 else "steady").history[:-1]
    return [history[0], *Chance(seed).shuffled(history)[:count]]


RULES = [
    {key: value}
    for key, option in OPTIONS.items()
    for value in (option.values if isinstance(option.values, dict) else [option.values[0], 9])
    if value != getattr(illusions.HouseRules(), key)
]


@pytest.mark.parametrize("players", sampled([3, 1, 2, 4], 1))
@pytest.mark.parametrize("rules", RULES, ids=str)
def test_playouts_follow_the_engine_under_each_house_rule(players, rules, monkeypatch):
    for game in moments(illusions.deal(NAMES[:players], seed=players, rules=rules), players, 2):
        check(game, monkeypatch, samples=1)


def odd_edition(seed):
    """Repeated props, repeated effects, and from none to twelve illusions."""
    chance = Chance(seed, "edition")

    def props(least):
        return [chance.choice(PROPS[:4]) for _ in range(least + chance.below(6 - least))]

    sheet = {
        f"i{n}": {"name": f"I{n}", "props": props(3), "effect": effect}
        | ({"amount": 1 + chance.below(20)} if effect == "add_value" else {})
        for n in range(seed % 13)
        for effect in [chance.choice(sorted(each.name for each in BUILT_IN))]
    }
    keys = {"name": "Odd", "illusions": sheet, "props": {card: props(0) for card in DECK}}
    return illusions.Edition.checked(keys)


@pytest.mark.parametrize("seed", sampled(range(26), 4))
def test_playouts_follow_the_engine_in_any_edition_and_mixture_of_rules(seed, monkeypatch):
    names, edition = NAMES[: 1 + seed % 4], odd_edition(seed)
    start = illusions.deal(names, seed=seed, rules=mixed_rules(seed), edition=edition)
    for game in moments(start, seed, 4):
        check(game, monkeypatch, samples=1, open_hands=seed % 3 == 0)


@pytest.mark.slow
def test_playouts_use_every_illusion_and_follow_the_engine_in_every_phase(monkeypatch):
    used, phases = Counter(), set()
    for seed in range(8):
        for game in moments(illusions.deal(NAMES[: 1 + seed % 4], seed=seed), seed // 4, 8):
            used += check(game, monkeypatch)
            phases.add(game.position.phase)
    assert set(used) == {each.name for each in BUILT_IN} - {"text"}
    assert phases == {"choose", "draft", "play", "mark", "offer"}


def sampled_hands(game, player, count=400):
    knowledge = Knowledge.of(game.view(game.to_move))
    worlds, number = Worlds(knowledge), game.players.index(player)
    unknown = worlds.deal(count, np.random.default_rng(0))
    known = knowledge.table.hands[number]
    return [known.plus(*worlds.codes.cards(unknown[:, number, n])) for n in range(count)]


def hearts(hands):
    return {len(hand.of_suit(Suit.HEARTS)) for hand in hands}


def after_the_lead(bens_seat, *moves, **rules):
    return marked_up(table("AH 2C 3C 4C", bens_seat, **rules).play("AH", *moves))


def test_a_void_that_was_shown_is_kept():
    assert hearts(sampled_hands(after_the_lead("KS QS JS 9S", "KS"), "Ben")) == {0}
    assert hearts(
        sampled_hands(after_the_lead("LO QS JS 9S", "LO", marking="every").play("pass"), "Ben")
    ) == {0}


def test_an_illusion_or_a_free_joker_proves_no_void():
    changed = after_the_lead(seat("KS QS JS 9S", "metamorphosis"), "KS metamorphosis")
    assert {0, 1} <= hearts(sampled_hands(changed, "Ben"))
    free = table("HI 2C 3C 4C", "LO QS JS 9S", joker_play="any").play("HI as H", "LO")
    assert {0, 1} <= hearts(sampled_hands(marked_up(free), "Ben"))


def test_misdirection_proves_a_card_of_the_suit():
    game = after_the_lead(seat("KS 5H JS 9S", "misdirection"), "KS misdirection")
    assert min(hearts(sampled_hands(game, "Ben"))) == 1


def test_a_card_taken_back_is_known_and_refills_a_void():
    game = after_the_lead(seat("KS QS JS 9S", "sleight", lost="7H"), "KS").play("sleight 9S 7H")
    hands = sampled_hands(game, "Ben")
    assert {str(hand.of_suit(Suit.HEARTS)) for hand in hands} == {"7H"}
    assert all(len(hand) == 3 and "9S" not in hand for hand in hands)
    assert len(set(hands)) > 100


def test_every_deal_that_fits_is_as_likely_as_the_next():
    unseen = Cards("2H 3H 4H 2S 3S 2D")
    out = Cards(DECK).without(*unseen, *Cards("AH AC KC KS KH"))
    game = table({"hand": "AH AC KC", "won": out}, "KS 2S 3S", "KH 2H 3H", marking="every")
    game = game.play("AH", "KS", "KH")
    counts = Counter(
        zip(*(map(frozenset, sampled_hands(game, n, 9000)) for n in ("Ben", "Cleo")), strict=True)
    )
    fitting = {
        (frozenset(ben), frozenset(cleo))
        for ben in combinations(Cards("2S 3S 2D"), 2)
        for cleo in combinations(unseen.without(*ben), 2)
    }
    assert set(counts) == fitting
    assert all(abs(count - 500) < 90 for count in counts.values())  # four standard deviations
