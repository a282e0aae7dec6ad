"""A trick: what each card counts as, and which one is winning (P7-P9)."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..core.cards import NO_CARDS, Card, Cards, Suit
from ..core.drawn import Drawn
from .editions.edition import Edition, Illusion
from .editions.effects import CardEffect
from .house_rules import HouseRules
from .moves import Play


@dataclass(frozen=True)
class Played:
    """A card on the table."""

    seat: int
    player: str
    card: Card
    value: int | None  # None if it does not count as the suit led
    apprentices: int = 0
    illusion: Illusion | None = None
    vanished: bool = False
    turned: Cards = NO_CARDS  # solo: all that the opponent turned to find this card


@dataclass(frozen=True, repr=False)
class Trick(Drawn):
    rules: HouseRules
    edition: Edition
    suit: Suit | None = None
    plays: tuple[Played, ...] = ()

    def __repr__(self) -> str:
        shown = (f"{p.player} {Play(p.card, p.apprentices, p.illusion)}" for p in self.plays)
        return f"<Trick: {', '.join(shown) or 'no cards yet'}>"

    @property
    def cards(self) -> Cards:
        return Cards(play.card for play in self.plays)

    def follows(self, card: Card, illusion: Illusion | None = None) -> bool:
        """Whether this card would count as the suit led."""
        effect = card_effect(illusion)
        return self.suit is None or card.suit in (self.suit, None) or effect.counts_as_suit_led

    def with_play(self, seat: int, player: str, move: Play, turned: Cards = NO_CARDS) -> "Trick":
        effect = card_effect(move.illusion)
        value = None
        if self.follows(move.card, move.illusion):
            value = effect.value(self.rules.value(move.card)) + move.apprentices
        play = Played(
            seat, player, move.card, value, move.apprentices, move.illusion, turned=turned
        )
        earlier = self.plays
        if effect.removes_winner:
            earlier = tuple(replace(p, vanished=True) if p is self.winning else p for p in earlier)
        suit = self.suit or move.names or move.card.suit
        return replace(self, suit=suit, plays=(*earlier, play))

    @cached_property
    def ranking(self) -> tuple[Played, ...]:
        """The cards that can win, best first."""
        able = [play for play in self.plays if play.value is not None and not play.vanished]
        if self.rules.equal_values == "last":
            able.reverse()
        return tuple(sorted(able, key=lambda play: -self.strength(play)))

    @property
    def winning(self) -> Played | None:
        return self.ranking[0] if self.ranking else None

    def strength(self, play: Played) -> int:
        strength = play.value or 0
        for each in self.plays:
            if each.illusion:
                strength = card_effect(each.illusion).strength(strength)
        return strength


_NO_EFFECT = CardEffect()


def card_effect(illusion: Illusion | None) -> CardEffect:
    return illusion.effect if illusion and isinstance(illusion.effect, CardEffect) else _NO_EFFECT
