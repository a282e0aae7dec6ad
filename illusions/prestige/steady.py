"""The `steady` bot: it puts a rough number of points on each legal move and takes the best.

It looks no further than the current trick. Its figures are rules of thumb, not rules of the game.
"""

from functools import cached_property

from ..core.cards import HIGH_JOKER, Card, Suit
from ..core.chance import Chance
from .editions.effects import SwapLost, TakeLead
from .moves import KeepCard, KeepHand, Mark, Move, Play, Use
from .trick import Trick
from .view import View

_APPRENTICE = 0.25  # what one in reserve is worth
_ILLUSION = 1.3  # what a ready one is worth, unused
_PROP = 0.4  # what a mark is worth, until it completes something


def steady_bot(view: View, chance: Chance) -> str:
    return str(steady_move(view))


def steady_move(view: View) -> Move:
    return max(view.options, key=_Judge(view).worth)


class _Judge:
    def __init__(self, view: View) -> None:
        self.view = view
        self.rules = view.rules
        # Whatever is still unspent at the last trick is worth nothing.
        self.time_left = min(1.0, (len(view.hand) - 1) / 3)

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
        return 0.0

    def _play(self, play: Play) -> float:
        view = self.view
        wins = self._chance_now(view.trick.with_play(view.seat or 0, view.me.name, play))
        room = view.apprentices - play.apprentices < self.rules.apprentice_limit
        losing = self._on_losing(play.card) + room * _APPRENTICE * self.time_left
        spent = (play.apprentices * _APPRENTICE + bool(play.illusion) * _ILLUSION) * self.time_left
        spent += 0.01 * (play.apprentices + bool(play.illusion))  # no waste, even when it is free
        return (
            wins * self.rules.trick_points + (1 - wins) * losing - spent - self._in_hand(play.card)
        )

    def _chance_now(self, trick: Trick) -> float:
        """The chance that the latest card of this trick wins it."""
        mine = trick.plays[-1]
        if trick.winning is not mine:
            return 0.0
        chance = 1.0
        played = {play.seat for play in trick.plays}
        for seat, rival in enumerate(self.view.seats):
            if seat not in played:
                threats = self._above(trick.suit, (mine.value or 0) - rival.apprentices)
                chance *= (1 - self._share) ** threats
        return chance

    def _chance_later(self, card: Card) -> float:
        """The chance that a card kept in hand wins some later trick."""
        if card.is_joker:
            return 0.9 * (card == HIGH_JOKER)
        return 0.55 * 0.62 ** self._above(card.suit, self.rules.value(card))

    def _above(self, suit: Suit | None, value: int) -> int:
        return sum(other > value for other in self._unseen[suit])

    def _in_hand(self, card: Card) -> float:
        wins = self._chance_later(card)
        return wins * self.rules.trick_points + (1 - wins) * 0.75 * self._on_losing(card)

    def _on_losing(self, card: Card) -> float:
        props = self.view.edition.props_on(card)
        return self._in_pile[card.suit] + sum(self._on_sheet.get(prop, 0) for prop in props)
