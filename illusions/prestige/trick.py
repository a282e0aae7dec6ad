"""A trick: what each card counts as, and which one is winning (P7-P9)."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

from ..core.cards import NO_CARDS, Card, Cards, Suit
from ..core.drawn import Drawn
from .editions.built import Built, ByHand
from .editions.deeds import NO_POWER, Power, SetSuit, Trump
from .editions.edition import Edition, Illusion
from .editions.effects import CardEffect
from .house_rules import HIGHEST, HouseRules
from .moves import Play


@dataclass(frozen=True)
class Played:
    """A card on the table."""

    seat: int
    player: str
    card: Card
    value: int | None  # None if it counts as neither the suit led nor a trump
    apprentices: int = 0
    illusion: Illusion | None = None
    vanished: bool = False
    turned: Cards = NO_CARDS  # solo: all that the opponent turned to find this card
    power: Power = NO_POWER
    rate: int = 1  # what each of its apprentices adds


@dataclass(frozen=True, repr=False)
class Trick(Drawn):
    rules: HouseRules
    edition: Edition
    suit: Suit | None = None
    plays: tuple[Played, ...] = ()
    trump: Suit | None = None
    lowest_wins: bool = False
    named_winner: int | None = None  # a seat, by an illusion that was carried out by hand

    def __repr__(self) -> str:
        shown = (f"{p.player} {Play(p.card, p.apprentices, p.illusion)}" for p in self.plays)
        return f"<Trick: {', '.join(shown) or 'no cards yet'}>"

    @property
    def cards(self) -> Cards:
        return Cards(play.card for play in self.plays)

    def follows(self, card: Card, illusion: Illusion | None = None) -> bool:
        """Whether this card could win: it counts as the suit led, or is a trump."""
        suits = self.suit, self.trump, None
        return self.suit is None or card.suit in suits or card_effect(illusion).counts_as_suit_led

    def suit_of(self, play: Played) -> Suit | None:
        """What it counts as."""
        changed = play is self.plays[0] or card_effect(play.illusion).counts_as_suit_led
        return self.suit if changed or play.card.is_joker else play.card.suit

    def is_trump(self, play: Played) -> bool:
        return self.trump is not None and self.suit_of(play) is self.trump

    def rate_for(self, power: Power) -> int:
        """What an apprentice would add to the next card."""
        return prod((play.power.rivals_rate for play in self.plays), start=power.own_rate)

    def with_play(
        self, seat: int, player: str, move: Play, turned: Cards = NO_CARDS, power: Power = NO_POWER
    ) -> "Trick":
        effect, value = card_effect(move.illusion), None
        rate = self.rate_for(power) if move.apprentices else 1
        if self.follows(move.card, move.illusion):
            value = self.rules.value(move.card) if power.value is None else power.value
            value = effect.value(value) if isinstance(effect, CardEffect) else value
            value += move.apprentices * rate
        play = Played(
            seat,
            player,
            move.card,
            value,
            move.apprentices,
            move.illusion,
            False,
            turned,
            power,
            rate,
        )
        earlier = self.plays
        if effect.removes_winner and value is not None:
            earlier = tuple(replace(p, vanished=True) if p is self.winning else p for p in earlier)
        suit, trump, lowest = (
            self.suit or move.names or move.card.suit,
            self.trump,
            self.lowest_wins,
        )
        if isinstance(effect, Built):
            setting, trumping = effect.deed(SetSuit), effect.deed(Trump)
            suit = setting.suit_with(move.names) if setting else self.suit or move.card.suit
            trump = trumping.suit_with(move.names) if trumping else trump
            lowest |= effect.lowest_wins
        return Trick(
            self.rules, self.edition, suit, (*earlier, play), trump, lowest, self.named_winner
        )

    @cached_property
    def ranking(self) -> tuple[Played, ...]:
        """The cards that can win, best first."""
        able = [play for play in self.plays if play.value is not None and not play.vanished]
        if self.rules.equal_values == "last":
            able.reverse()
        able.sort(key=lambda play: (-self.strength(play), not play.power.wins_ties))
        named = [play for play in self.plays if play.seat == self.named_winner]
        return (*named, *(play for play in able if play.seat != self.named_winner))

    @property
    def winning(self) -> Played | None:
        return self.ranking[0] if self.ranking else None

    def strength(self, play: Played) -> int:
        strength = play.value or 0
        for each in self.plays:
            if each.illusion and isinstance(each.illusion.effect, CardEffect):
                strength = each.illusion.effect.strength(strength)
        if self.lowest_wins:
            strength = -strength
        return strength + _TRUMP if self.trump and self.is_trump(play) else strength


_NO_EFFECT = CardEffect()
_TRUMP = HIGHEST // 2  # above any other card of a suit, and below the high joker


def card_effect(illusion: Illusion | None) -> CardEffect | Built | ByHand:
    effect = illusion.effect if illusion else None
    return effect if isinstance(effect, CardEffect | Built | ByHand) else _NO_EFFECT
