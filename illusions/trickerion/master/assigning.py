"""The master bot's Assignment cards for a week."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from ..board import Board
from ..powers import deck_of
from ..terms import MAGICIAN, THEATER, WORKSHOP
from .judge import Judge

Cards = dict[str, str]  # by character


def cards_for(at: Board, seat: int) -> Cards:
    """The same however many have been laid, so that they are worked out once."""
    blank = tuple(replace(each, assigned=(), specials=(), planned=False) for each in at.players)
    return _best(replace(at, players=blank), seat)


@lru_cache(maxsize=8)
def _best(at: Board, seat: int) -> Cards:
    search = _Search(at, seat)
    starts = [{MAGICIAN: THEATER, who: THEATER} for who in search.me.team[1:2]]
    return max(map(search.improved, (*starts, {})), key=search.worth)


class _Search:
    def __init__(self, at: Board, seat: int) -> None:
        self.at, self.me, self.judge = at, at.players[seat], Judge(at, seat)
        # Special cards of a deck are all alike until one is placed, so two of each will do.
        hand, decks = self.me.hand, [deck_of(card) for card in self.me.hand]
        specials = [card for n, card in enumerate(hand) if decks[:n].count(decks[n]) < 2]
        self.cards = Counter(at.assignment_cards) + Counter(specials)
        self._worth: dict[frozenset[tuple[str, str]], float] = {}

    def worth(self, cards: Cards) -> float:
        if (key := frozenset(cards.items())) not in self._worth:
            laid = self.at.with_player(
                self.me,
                assigned=tuple((who, deck_of(card)) for who, card in cards.items()),
                specials=tuple(each for each in cards.items() if each[1] in self.me.hand),
            )
            self._worth[key] = self.judge.worth(laid)
        return self._worth[key]

    def _is_possible(self, cards: Cards) -> bool:
        sent = Counter(deck_of(card) for who, card in cards.items() if who != MAGICIAN)
        at_home = sent[WORKSHOP] + (deck_of(cards.get(MAGICIAN, "")) == WORKSHOP)
        return max(sent[THEATER], at_home) <= 2 and not Counter(cards.values()) - self.cards

    def improved(self, cards: Cards) -> Cards:
        """Change one character's card, or swap two, for as long as that helps."""
        team = self.me.team
        while True:
            near = [cards | {who: card} for who in team for card in self.cards]
            near += [{who: cards[who] for who in cards if who != idle} for idle in cards]
            near += [_swapped(cards, a, b) for a in team for b in team if a < b]
            best = max(filter(self._is_possible, near), key=self.worth)
            if self.worth(best) <= self.worth(cards) + 0.01:
                return cards
            cards = best


def _swapped(cards: Cards, one: str, other: str) -> Cards:
    return {{one: other, other: one}.get(who, who): card for who, card in cards.items()}
