"""For each game: another position that one seat cannot tell from the real one.

These are written from the rules, and never ask a view what it shows.
"""

from dataclasses import replace

from illusions.core.cards import Cards
from illusions.trickerion.cards import performances
from illusions.trickerion.powers import CARD, powers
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
    """T4, D14, Y20: face-down assignments, others' Special cards, and the order of every deck."""
    board = at.board
    face_down = board.phase == "assign" or (board.phase == "place" and board.prophecy == "Y20")

    def alike(card):
        deck = powers()[card].deck
        return chance.choice([key for key, each in powers(CARD).items() if each.deck == deck])

    def twin(player):
        if player.seat == seat:
            return player
        waiting = board.unplaced(player.seat) if face_down else {}
        specials = tuple(each for each in player.specials if each[0] not in waiting)
        seen, places = dict(specials).values(), ("downtown", "market", "workshop", "theater")
        # No card can be in a hand twice, so one that has been turned up is no guess for another.
        hand = (c if c in seen or (other := alike(c)) in seen else other for c in player.hand)
        assigned = ((w, chance.choice(places) if w in waiting else at) for w, at in player.assigned)
        return replace(player, assigned=tuple(assigned), specials=specials, hand=tuple(hand))

    pending = board.pending
    if pending and pending[0].step == "keep" and board.mover != seat:
        pending = (pending[0]._replace(about=tuple(map(alike, pending[0].about))),)
    return at._replace(
        board=replace(board, players=tuple(map(twin, board.players)), pending=pending),
        seed=at.seed + 1,
        deck=tuple(chance.choice(list(performances())) for _ in at.deck),
        special_cards=tuple(chance.shuffled(at.special_cards)),
        prophecies=tuple(chance.shuffled(at.prophecies)),
    )


TWINS = {"prestige": _prestige, "trickery": _trickery, "trickerion": _trickerion}
