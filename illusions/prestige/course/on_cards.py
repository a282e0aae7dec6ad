"""Exercises on the deck, the deal and the draft (P1-P4)."""

from ...core.cards import Card, Cards, Suit, named
from ...core.exercise import Mistake
from ...core.questions import Question
from ...core.words import capital, counted, plural
from ..game import Prestige
from ..house_rules import HouseRules
from ..moves import Play
from ..view import View
from .dealer import RIVALS, Dealer, Made, kind
from .misconceptions import Believes
from .scene import YOU, Scene, Show, Taught, position
from .walkthrough import walk_deal, walk_moves


def _holding(hand: list[Card]) -> tuple[Scene, Cards]:
    rest = [card for card in HouseRules(jokers=False).deck if card not in hand]
    game = position({YOU: hand, "Ben": rest[: len(hand)]}, Taught.TRICKS)
    return Scene(game, Show.NOTHING, Taught.TRICKS), game.hands[YOU]


def _dealt(deal: Dealer, players: int = 3) -> Prestige:
    return Prestige.deal(
        [YOU, *RIVALS][:players], seed=deal.between(0, 10**6), edition=deal.edition
    )


@kind("Find a suit", "P1")
def pick_suit(deal: Dealer, level: int) -> Made:
    suit = deal.led
    cards = [deal.of_suit(), deal.of_suit(), deal.card(deal.twin), *deal.off_suits(4)]
    scene, hand = _holding(cards)
    right, twins = hand.of_suit(suit), hand.of_suit(deal.twin)
    because = f"You also picked {named(twins)}: the same colour, but another shape."
    return Question(
        question=f"Pick every {suit.singular} in your hand.",
        scene=scene,
        nudge="Look at the shape under the number or letter in each corner.",
        offered=Cards(deal.chance.shuffled(hand)),
        several=True,
        right=right,
        why=f"Your {suit.plural} are {named(right)}.",
        mistakes=[Mistake(Believes.COLOUR_IS_SUIT, (*right, *twins), because)],
        walk=lambda _: walk_deal(_dealt(deal))[:1],
    )


@kind("The highest card", "P2")
def highest_card(deal: Dealer, level: int) -> Made:
    ace, court, number = deal.of_suit(14), deal.of_suit(11, 13), deal.of_suit(8, 10)
    scene, hand = _holding([ace, court, number, deal.of_suit(2, 7), deal.of_suit(2, 7)])
    best = max(hand, key=scene.game.rules.value)
    return Question(
        question="Which is your highest card?",
        scene=scene,
        nudge="After 10 come four cards with letters. Which is the last of them?",
        offered=Cards(deal.chance.shuffled(hand)),
        right=best,
        why=f"From low to high you hold {named(hand)}.",
        mistakes=[
            Mistake(Believes.ACE_IS_LOW, court),
            Mistake(Believes.NUMBERS_BEAT_LETTERS, number),
        ],
        walk=lambda _: walk_deal(_dealt(deal))[1:2],
    )


@kind("The deal", "P1 P3")
def left_over(deal: Dealer, level: int) -> Made:
    game = _dealt(deal, deal.between(3, 4))
    count, size, deck = len(game.players), game.rules.hand_size, len(game.rules.deck)
    left = len(game.position.stock)
    mistakes = [Mistake(Believes.NO_JOKERS_COUNTED, left - 2)]
    if deck % count != left:
        mistakes.append(Mistake(Believes.ALL_ARE_DEALT, deck % count))
    frames = walk_deal(game)
    return Question(
        question=f"You deal for {counted(count, 'player')}, and this is your hand. "
        "How many cards of the whole deck are left over?",
        scene=frames[-1].scene,
        nudge="Count your cards. Everyone gets as many, out of 52 cards and two jokers.",
        right=left,
        why=f"{count} hands of {size} use {count * size} of the {deck} cards, which leaves {left}.",
        mistakes=mistakes,
        walk=lambda _: frames[2:],
    )


def _drafting(deal: Dealer, picks: int) -> Prestige:
    game = Prestige.deal(
        [YOU, "Ben"], seed=deal.between(0, 10**6), edition=deal.edition, jokers=False
    )
    for _ in range(2 * picks):
        game = game.play(deal.chance.choice(game.legal_moves))
    return game


def _draft_scene(game: Prestige) -> Scene:
    view = game.view(YOU)
    rows = {"You kept": view.hand, "You set aside": game.rules.in_order(view.set_aside)}
    return Scene(game, Show.NOTHING, rows=rows)


@kind("The length of the draft", "P4")
def draws_left(deal: Dealer, level: int) -> Made:
    game = _drafting(deal, 2 * deal.between(1, 3) + 1)
    rest = [
        m for m in game.play_out("random").history[game.move_count + 1 :] if m.last_mover == YOU
    ]
    draws = sum(moment.events[0].kind == "draft" for moment in rest)
    held, size = len(game.hands[YOU]), game.rules.hand_size
    return Question(
        question="You are drafting. How many more times will you draw two cards?",
        scene=_draft_scene(game),
        nudge="How many cards make a full hand, and how many does one draw add?",
        right=draws,
        why=f"You hold {held} and need {size}. Each draw adds one: {plural(draws, 'draw')}.",
        mistakes=[Mistake(Believes.BOTH_ARE_KEPT, draws // 2)],
        walk=lambda _: walk_moves(game, game.legal_moves[:1], "Your next draw."),
    )


def _could_hold(view: View) -> Cards:
    return view.rules.deck.without(*view.hand, *view.set_aside, *view.drawn)


@kind("What the other player may hold", "P4")
def could_hold(deal: Dealer, level: int) -> Made:
    game = _drafting(deal, 4)
    view, shuffled = game.view(YOU), deal.chance.shuffled
    unknown, aside = shuffled(_could_hold(view))[: deal.between(2, 3)], shuffled(view.set_aside)[:2]
    offered = game.rules.in_order([*unknown, *aside, view.hand[0]])
    return Question(
        question="Pick every card below that Ben could end up holding.",
        scene=_draft_scene(game),
        nudge="Which of them have you already drawn, and where did those go?",
        offered=offered,
        label="Could Ben hold these?",
        several=True,
        right=unknown,
        why=f"You hold the {view.hand[0].name} and set aside {named(aside)}. Ben may get others.",
        mistakes=[Mistake(Believes.SET_ASIDE_RETURNS, (*unknown, *aside))],
        walk=lambda _: walk_moves(game.history[0], game.moves, "The draft again, with open hands."),
    )


def _beaten_by(view: View, card: Card, rivals: Cards) -> Cards:
    led = view.trick.with_play(0, YOU, Play(card))
    same_suit = rivals.of_suit(card.suit)
    return Cards(c for c in same_suit if led.with_play(1, "Ben", Play(c)).ranking[0].card == c)


@kind("A pick in the draft", "P4")
def sure_pick(deal: Dealer, level: int) -> Made:
    for game in _drafting(deal, 9).history[6::2]:
        view = game.view(YOU)
        if not any(_beaten_by(view, card, view.set_aside) for card in view.drawn):
            continue
        sure = [card for card in view.drawn if not _beaten_by(view, card, _could_hold(view))]
        if len(sure) != 1 or not (gone := _beaten_by(view, sure[0], view.set_aside)):
            continue
        (other,) = view.drawn.without(*sure)
        if view.rules.value(other) < view.rules.value(sure[0]):
            continue
        suit: Suit = sure[0].suit or deal.led
        threat = named(_beaten_by(view, other, _could_hold(view)), "or")
        why = f"Every higher {suit.singular} is yours or set aside, like {named(gone)}."
        return Question(
            question="Keep the card that Ben can never beat with a card of its suit.",
            scene=_draft_scene(game),
            nudge="For each card, look for the higher ones of its suit. Where are they?",
            offered=view.drawn,
            label="You drew",
            right=sure,
            why=f"{capital(named(sure))} is safe. {why} But Ben may hold {threat}.",
            mistakes=[Mistake(Believes.SET_ASIDE_RETURNS, other)],
            walk=lambda answer, at=game: walk_moves(at, [f"keep {answer[0]}"], "With open hands."),  # type: ignore[misc]
        )
    return None
