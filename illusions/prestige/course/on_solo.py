"""Exercises on the solo opponent (P18-P20)."""

from collections.abc import Sequence
from typing import Any

from ...core.cards import HIGH_JOKER, Card, Cards, named
from ...core.exercise import Mistake
from ...core.questions import Question
from ..game import Prestige
from ..moves import Play
from ..trick import Played, Trick
from .dealer import Dealer, Made, kind, value
from .misconceptions import Believes
from .scene import YOU, Scene, Show, position
from .walkthrough import walk_moves

_DECK = "The opponent's deck, face up for once. The top card is on the left."


def _solo(deal: Dealer, deck: Sequence[Card], first: Card, **options: Any) -> Prestige:
    hand = [first, *deal.off_suits(len(deck) - 1)]
    return position({YOU: hand}, opponent={"deck": list(deck)}, **options)


def _about(game: Prestige, scene: Scene, deck: Sequence[Card], **details: Any) -> Made:
    """A question on what the opponent did in the move that led to `game`."""
    trick = game.tricks[0] if game.tricks else game.trick  # it may have led to the next already
    play = next(play for play in trick.plays if play.turned)
    found: dict[str, Any] = {"right": (play.card,), "why": _why(trick, play)}
    start, moves = game.history[0], game.moves
    return Question(
        scene=scene,
        offered=Cards(deck),
        label=_DECK,
        walk=lambda _: walk_moves(start, moves),
        **found | details,
    )


def _why(trick: Trick, play: Played) -> str:
    """Only what is true of these cards, since a mistake's feedback has just stated the rule."""
    card, suit = play.card.name, trick.suit and trick.suit.singular
    if play is trick.plays[0]:
        return f"Of its top two cards, the {card} is above {named(play.turned.without(play.card))}."
    if play.card.suit is trick.suit:
        return f"The first {suit} in its deck is the {card}."
    which = f"the {card}" if play.card.is_joker else f"the last card turned, the {card}"
    return f"Its deck has no {suit}, so it plays {which}."


def _led(start: Prestige, lead: Card) -> tuple[Prestige, Scene]:
    game = start.play(lead)
    trick = start.view(YOU).preview(Play(lead))
    return game, Scene(start, Show.TRICK, trick=trick)


@kind("The opponent follows", "P18", "P18", "P18")
def solo_follow(deal: Dealer, level: int) -> Made:
    """Level 2 has a joker before the match. Level 3 has no match at all."""
    lead = deal.of_suit(7, 10)
    low, high = deal.of_suit(2, value(lead)), deal.of_suit(value(lead))
    first, *rest = deal.off_suits(4)
    joker = [HIGH_JOKER] if level == 2 or (level == 3 and deal.between(0, 1)) else []
    between = deal.chance.shuffled([*rest[: deal.between(0, 1)], *joker])
    deck = [first, *between, *([low, rest[1], high] if level < 3 else rest[1:])]
    mistakes = [Mistake(Believes.TOP_CARD_IS_PLAYED, first)]
    if level < 3:
        mistakes.append(Mistake(Believes.OPPONENT_CHOOSES, high))
        mistakes += [Mistake(Believes.JOKER_MATCHES, card) for card in joker]
    elif joker:
        because = f"None of these cards is a {deal.led.singular}."
        mistakes.append(Mistake(Believes.JOKER_IS_SKIPPED, deck[-1], because))
    return _about(
        *_led(_solo(deal, deck, lead), lead),
        deck,
        question="You have led. Which card does the opponent play?",
        nudge="Turn its cards in your head, one at a time from the left.",
        mistakes=mistakes,
    )


@kind("The opponent leads", "P19")
def solo_lead(deal: Dealer, level: int) -> Made:
    first, best = deal.off_suit(2, 7), deal.off_suit(13)
    deck = [first, deal.of_suit(8, 12), *deal.chance.shuffled([best, deal.of_suit(2, 7)])]
    game = _solo(deal, deck, deal.of_suit(), leader="Opponent")
    return _about(
        game,
        Scene(game, Show.NOTHING),
        deck,
        question="The opponent is to lead. Which card does it play?",
        nudge="How many cards does it turn when it leads?",
        mistakes=[Mistake(Believes.FIRST_IS_LED, first), Mistake(Believes.BEST_IS_LED, best)],
    )


@kind("The opponent's discards", "P18 P20")
def solo_discards(deal: Dealer, level: int) -> Made:
    lead, match = deal.of_suit(11), deal.of_suit(2, 10)
    deck = [*deal.off_suits(deal.between(2, 3)), match, deal.off_suit(), deal.of_suit()]
    game, scene = _led(_solo(deal, deck, lead), lead)
    discards = game.position.discards
    return _about(
        game,
        scene,
        deck,
        question="You have led. Pick every card that goes to the opponent's discards.",
        rule="P18",
        nudge="Which cards are turned, and which one of those is played?",
        several=True,
        right=discards,
        why=f"It turns as far as the {match.name}, and discards {named(discards)}.",
        mistakes=[Mistake(Believes.PLAYED_IS_DISCARDED, (*discards, match))],
    )
