"""The `steady` bot: it puts a rough number of points on each legal move and takes the best.

It looks no further than the current trick. Its figures are rules of thumb, not rules of the game.
"""

from functools import cached_property
from math import copysign

from ..core.cards import HIGH_JOKER, Card, Suit
from ..core.chance import Chance
from . import built_rules
from .editions import deeds
from .editions.built import Built
from .editions.deeds import NO_POWER
from .editions.edition import Illusion
from .editions.effects import SwapLost, TakeLead
from .editions.words import CARD_TIMES, ONCE
from .moves import KeepCard, KeepHand, Mark, Move, Play, Use
from .performing import outcomes_of
from .position import Phase
from .trick import Played, Trick
from .view import View

_APPRENTICE = 0.25  # what one in reserve is worth
_ILLUSION = 1.3  # what a ready one is worth, unused
_PROP = 0.4  # what a mark is worth, until it completes something
_ANY_CARD = 2.2  # what an unknown card is worth in the hand
_FIRST = 1000


def steady_bot(view: View, chance: Chance) -> str:
    return str(steady_move(view))


def steady_move(view: View) -> Move:
    moves = view.by_the_rules
    return max(moves, key=_Judge(view).worth) if moves[1:] else moves[0]


def steady_ranking(view: View) -> list[Move]:
    """The best first."""
    return sorted(view.by_the_rules, key=_Judge(view).worth, reverse=True)


class _Judge:
    def __init__(self, view: View) -> None:
        self.view = view
        self.rules, self._limit = view.rules, view.limit(view.seat or 0)
        # Whatever is still unspent at the last trick is worth nothing.
        self.time_left = min(1.0, (len(view.hand) - 1) / 3)
        self._held: dict[Card, float] = {}  # a card is in many moves

    @cached_property
    def _unseen(self) -> dict[Suit | None, list[int]]:
        """By suit, the values of the cards that a rival may still hold."""
        view = self.view
        seen = {*view.hand, *view.set_aside, *view.trick.cards}
        seen.update(card for seat in view.seats for card in (*seat.won, *seat.lost))
        unseen: dict[Suit | None, list[int]] = {suit: [] for suit in (*Suit, None)}
        for card in (*view.other_hand, *view.discards) if view.solo else self.rules.deck:
            if card not in seen:
                unseen[card.suit].append(self.rules.value(card))
        return unseen

    @cached_property
    def _share(self) -> float:
        """The chance that one rival holds a given unseen card, and would play it."""
        return min(0.5, 0.8 * len(self.view.hand) / max(1, sum(map(len, self._unseen.values()))))

    @cached_property
    def _in_pile(self) -> dict[Suit | None, float]:
        """By suit, what one more lost card does for the majority."""
        worth: dict[Suit | None, float] = {None: 0.0}
        for race in self.view.score.races:
            counts = list(race.counts)
            mine = counts.pop(self.view.seat or 0)
            reach = mine + len(self.view.hand.of_suit(race.suit)) / 2 - max(counts)
            worth[race.suit] = self.rules.majority_points * min(1.1, max(0.1, 0.3 + 0.25 * reach))
        return worth

    @cached_property
    def _on_sheet(self) -> dict[str, float]:
        """What each prop is worth: more if it completes an illusion, nothing with no open box."""
        lines = sorted(self.view.sheet, key=lambda line: -len(line.missing))
        return {p: _PROP * (1 if line.missing[1:] else 2) for line in lines for p in line.missing}

    def worth(self, move: Move) -> float:
        view = self.view
        match move:
            case Play():
                return self._play(move)
            case Mark(_, illusion):
                missing = view.sheet[illusion].missing
                on_this_card = sum(prop in view.props_to_mark for prop in missing)
                return illusion.points / (1 + 2 * (len(missing) - on_this_card)) - len(missing) / 10
            case KeepCard(card):
                return self.rules.value(card) + len(view.hand.of_suit(card.suit)) / 2
            case KeepHand(which):
                hand = (view.hand, view.other_hand)[which]
                return sum(max(5, min(16, self.rules.value(card))) for card in hand)
            case Use(illusion, (down, up)) if isinstance(illusion.effect, SwapLost):
                held = self._in_hand(up) - self._in_hand(down)
                return (
                    held
                    + self._in_pile[down.suit]
                    - self._in_pile[up.suit]
                    - _ILLUSION * self.time_left
                )
            case Use(illusion) if isinstance(illusion.effect, TakeLead):
                return max(self._chance_later(card) for card in view.hand) - 0.45 * self.time_left
            case Use(illusion) if isinstance(illusion.effect, Built):
                gain = sum(self._deed(deed, move) for deed in illusion.effect.deeds)
                gain -= self._price(illusion)
                # Before playing it is weighed against waiting, and not against the cards.
                return gain + (copysign(_FIRST, gain) if view.phase is Phase.PLAY else 0)
        return 0.0

    def _price(self, illusion: Illusion) -> float:
        """Of using it now. One with uses to spare is cheaper."""
        effect, left = illusion.effect, illusion.uses - self.view.sheet[illusion].times_used
        if not isinstance(effect, Built):
            return _ILLUSION * self.time_left / left
        kept = _ILLUSION / left / (1 if effect.when in CARD_TIMES else 2)
        kept += effect.price_in("apprentices") * _APPRENTICE
        return kept * self.time_left + effect.price_in("points") + 0.01

    def _deed(self, deed: deeds.Deed, use: Use) -> float:
        view, seat = self.view, self.view.seat or 0
        rivals = len(view.seats) - 1
        match deed:
            case deeds.Swap(pile, whose):
                down, up = use.cards
                in_pile = self._in_pile[down.suit] - self._in_pile[up.suit]
                own_race = pile == "lost" and whose == deeds.YOU
                return self._in_hand(up) - self._in_hand(down) + (in_pile if own_race else 0) - 0.5
            case deeds.Trade():
                return _ANY_CARD - self._in_hand(use.cards[0])
            case deeds.Look():
                return 0.5
            case deeds.PlayLast():
                tricks = (view.trick_with(seat, m) for m in view.options if isinstance(m, Play))
                hopeful = [t for t in tricks if t.winning is t.plays[-1]]
                return 2 - 2 * max(map(self._chance_now, hopeful), default=1)
            case deeds.TakeApprentices(amount, source):
                there = [view.seats[s].apprentices for s in built_rules.targets(view, source, use)]
                taken = sum(min(amount, each) for each in there) if there else amount
                return 0.7 * min(taken, view.limit(seat) - view.apprentices) + 0.1 * len(there)
            case deeds.MarkMore():
                return 1.5 * sum(
                    self._on_sheet.get(p, 0) for p in built_rules.more_props(view, deed, use)
                )
            case deeds.SetLead():
                strong = max(map(self._chance_later, view.hand)) > 0.4
                wanted = seat if strong else (seat + 1) % len(view.seats)  # or else to play last
                return 0.7 if wanted == (seat if use.seat is None else use.seat) else -1
            case deeds.Points():
                now = deed.worth(view.facts(seat, view.just_played(seat)))
                return now - (0 if deed.per == ONCE else 2 * now * self.time_left)  # it may grow
            case deeds.Penalty(whom, amount):
                return amount * len(built_rules.targets(view, whom, use)) / rivals
        return 0.0

    def _outcomes(self, play: Played, wins: bool) -> float:
        """What its illusions add, if it wins or if it loses."""
        to_lost = self._in_pile[play.card.suit] - self.rules.trick_points
        gain = 0.0
        for outcome in outcomes_of(play, wins):
            gain += {
                "mark": self._on_losing(play.card) - self._in_pile[play.card.suit],
                "other pile": to_lost if wins else -to_lost,
                "apprentices": 0.5 * outcome.amount,
                "points": outcome.amount,
            }[outcome.then]
        return gain

    def _play(self, play: Play) -> float:
        view = self.view
        trick = view.trick_with(view.seat or 0, play)
        wins, winning = self._chance_now(trick), float(self.rules.trick_points)
        room = view.apprentices - play.apprentices < self._limit
        losing = self._on_losing(play.card) + room * _APPRENTICE * self.time_left
        if (mine := trick.plays[-1]).power.outcomes:
            winning, losing = (
                winning + self._outcomes(mine, True),
                losing + self._outcomes(mine, False),
            )
        plain = bool(play.illusion) and view.edition.is_plain
        spent = (play.apprentices * _APPRENTICE + plain * _ILLUSION) * self.time_left
        spent += 0.01 * (play.apprentices + bool(play.illusion))  # no waste, even when it is free
        spent += self._price(play.illusion) if play.illusion and not plain else 0
        return wins * winning + (1 - wins) * losing - spent - self._in_hand(play.card)

    def _chance_now(self, trick: Trick) -> float:
        """The chance that the latest card of this trick wins it."""
        mine = trick.plays[-1]
        if trick.winning is not mine:
            return 0.0
        chance = 1.0
        played, suit = {play.seat for play in trick.plays}, trick.suit_of(mine)
        for seat, rival in enumerate(self.view.seats):
            if seat in played:
                continue
            reach = rival.apprentices * (trick.rate_for(NO_POWER) if rival.apprentices else 0)
            threats = self._above(suit, (mine.value or 0) - reach + mine.power.wins_ties)
            if trick.lowest_wins:
                threats = len(self._unseen[suit]) - self._above(suit, (mine.value or 0) - 1)
            chance *= (1 - self._share) ** threats
            if trick.trump and suit is not trick.trump and self._unseen[trick.trump]:
                chance *= 1 - (1 - self._share) ** len(
                    self._unseen[trick.suit]
                )  # if it must follow
        return chance

    def _chance_later(self, card: Card) -> float:
        """The chance that a card kept in hand wins some later trick."""
        if card.is_joker:
            return 0.9 * (card == HIGH_JOKER)
        return 0.55 * 0.62 ** self._above(card.suit, self.rules.value(card))

    def _above(self, suit: Suit | None, value: int) -> int:
        return sum(other > value for other in self._unseen[suit])

    def _in_hand(self, card: Card) -> float:
        if card not in self._held:
            wins, losing = self._chance_later(card), self._on_losing(card)
            self._held[card] = wins * self.rules.trick_points + (1 - wins) * 0.75 * losing
        return self._held[card]

    def _on_losing(self, card: Card) -> float:
        props = self.view.edition.props_on(card)
        return self._in_pile[card.suit] + sum(self._on_sheet.get(prop, 0) for prop in props)
