"""What one seat can work out about the cards that it cannot see."""

from dataclasses import dataclass, fields, replace

from ...core.cards import NO_CARDS, Cards, Suit
from ..editions.effects import BreakSuit
from ..position import OPPONENT_SEAT, InSight, Phase, Position
from ..referee import shows_void
from ..view import View


@dataclass(frozen=True)
class Rival:
    """Its unknown cards have been in its hand since it last changed unseen, so a void shown
    since holds for them, whatever it has openly taken back."""

    seat: int
    unknown: int
    voids: frozenset[Suit]
    holds: frozenset[Suit]  # at least one unknown card is of each of these


@dataclass(frozen=True)
class Knowledge:
    table: Position  # with only the known cards in each hand, and no further hands to come
    rivals: tuple[Rival, ...]
    unseen: Cards
    drafted: bool = False  # so the rival chose its cards
    deck_in_order: bool = False  # solo

    @property
    def seat(self) -> int:
        return self.table.turn or 0

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        """The view is that of the seat to move."""
        out = [card for seat in view.seats for card in seat.won + seat.lost]
        out += view.trick.cards
        shown = view.seen or [NO_CARDS] * len(view.seats)
        known = (seat.taken_back + cards for seat, cards in zip(view.seats, shown, strict=True))
        hands = [Cards(dict.fromkeys(cards)).without(*out) for cards in known]
        hands[view.seat or 0] = view.hand
        if view.solo:
            hands[OPPONENT_SEAT] = view.other_hand
        rivals = (
            _rival(view, seat, size - len(hand))
            for seat, (size, hand) in enumerate(zip(view.hand_sizes, hands, strict=True))
            if size > len(hand)
        )
        seen = (*out, *view.set_aside, *view.drawn, *(card for hand in hands for card in hand))
        table = _table(view, tuple(hands), view.drawn)
        return cls(table, tuple(rivals), view.rules.deck.without(*seen), bool(view.set_aside))

    @classmethod
    def with_open_hands(cls, position: Position) -> "Knowledge":
        """Cards that are still to be drawn stay unknown."""
        table = _table(position, position.hands, Cards(position.stock[:2]))
        unseen = position.rules.in_order(position.stock[2:])
        return cls(table, (), unseen, deck_in_order=position.phase is not Phase.CHOOSE)


def _table(sight: InSight, hands: tuple[Cards, ...], drawn: Cards) -> Position:
    table = Position(
        **{field.name: getattr(sight, field.name) for field in fields(InSight)},
        hands=hands,
        first_leader=0,
        stock=drawn,
        set_aside=(NO_CARDS,) * len(hands),
    )
    return replace(table, rules=replace(table.rules, hands=1))


def _rival(view: View, number: int, unknown: int) -> Rival:
    seat = view.seats[number]
    voids, holds, played = set(), set(), []
    for trick in (*view.tricks, view.trick)[seat.unchanged_since :]:
        for play in trick.plays:
            if play.seat == number and trick.suit:
                played.append(play.card)
                holds.discard(play.card.suit)
                if shows_void(trick, play):
                    voids.add(trick.suit)
                elif play.illusion and type(play.illusion.effect) is BreakSuit:
                    holds.add(trick.suit)
    if not view.edition.is_plain:  # it may be among the cards that were shown, or have been moved
        holds.clear()
    if seat.taken_back:  # the card that it held may have been swapped, in or out
        holds -= {card.suit for card in seat.taken_back + seat.lost.without(*played)}
    return Rival(number, unknown, frozenset(voids), frozenset(holds - voids))  # type: ignore[arg-type]
