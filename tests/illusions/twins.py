"""For each game: another position that one seat cannot tell from the real one.

These are written from the rules, and never ask a view what it shows.
"""

from dataclasses import replace

from illusions.core.cards import Cards
from illusions.trickerion.cards import performances
from illusions.trickery.cards import DECK as FAERIE_DECK


def _prestige(at, seat, chance):
    if at.solo:
        deck = Cards(chance.shuffled(at.hands[1])) if at.phase != "choose" else at.hands[1]
        stock = Cards(chance.shuffled(at.stock))
        return replace(at, seed=at.seed + 1, hands=(at.hands[0], deck), stock=stock)
    drawn = 2 if at.phase == "draft" and at.turn == seat else 0
    others = [other for other in range(len(at.seats)) if other != seat]
    secret = [card for other in others for card in (*at.hands[other], *at.set_aside[other])]
    pool = iter(chance.shuffled([*secret, *at.stock[drawn:]]))

    def redealt(piles):
        return tuple(
            pile if n == seat else Cards([next(pool) for _ in pile]) for n, pile in enumerate(piles)
        )

    hands, set_aside = redealt(at.hands), redealt(at.set_aside)
    stock = Cards([*at.stock[:drawn], *pool])
    return replace(at, seed=at.seed + 1, hands=hands, set_aside=set_aside, stock=stock)


def _trickery(at, seat, chance):
    """F3-F8: a seat knows the cards that it stacked or looked at, and those turned up."""

    def other(cards, known=()):
        return tuple(c if n in known else chance.choice(FAERIE_DECK) for n, c in enumerate(cards))

    def places_known(now, maker):
        receiver = (maker + now.step) % len(now.places)
        kept = now.places[receiver]
        if maker == seat:
            return range(3)
        if receiver == seat and now.phase != "stack":
            return range(1 + ((now.phase == "second") if kept is None else kept))
        return [kept] if now.phase == "done" else []

    def twin(now):
        return replace(
            now,
            hands=tuple(hand if n == seat else other(hand) for n, hand in enumerate(now.hands)),
            stacks=tuple(other(stack, places_known(now, n)) for n, stack in enumerate(now.stacks)),
            choices=tuple(
                choice if n == seat or not choice else chance.choice(("keep", "dismiss"))
                for n, choice in enumerate(now.choices)
            ),
        )

    return replace(
        at,
        start=replace(at.start, seed=at.start.seed + 1),
        deck=other(at.deck),
        dismissed=other(at.dismissed),
        rounds=tuple(map(twin, at.rounds)),
    )


def _trickerion(at, seat, chance):
    """T4: only face-down assignments and the Performance deck are secret."""

    def twin(player):
        if player.seat == seat or at.board.phase != "assign":
            return player
        places = ("downtown", "market", "workshop", "theater")
        return replace(
            player, assigned=tuple((who, chance.choice(places)) for who, _ in player.assigned)
        )

    board = replace(at.board, players=tuple(map(twin, at.board.players)))
    deck = tuple(chance.choice(list(performances())) for _ in at.deck)
    return at._replace(board=board, seed=at.seed + 1, deck=deck)


TWINS = {"prestige": _prestige, "trickery": _trickery, "trickerion": _trickerion}
