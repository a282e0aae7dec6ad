"""The legal moves of the house edition, worked out afresh from the rulebook on plain strings.

It reads whose turn it is and where the cards and marks lie. It asks nothing of the referee, the
views or the illusions' effects, so that a mistake in those cannot be on both sides of a test.
"""

from collections import Counter

JOKERS = ("HI", "LO")


def legal_moves(game):
    at = game.position
    me, hand = at.seats[at.turn], [str(card) for card in at.hands[at.turn]]
    ready = {line.illusion.id for line in me.sheet.lines if all(line.boxes) and not line.used}
    if at.phase == "choose":  # P17
        return {"keep first", "keep second"}
    if at.phase == "draft":  # P4
        return {f"keep {card}" for card in at.stock[:2]}
    if at.phase == "mark":
        return _marks(me, at.edition.props[me.lost[-1]], _since_the_trick(game))
    if at.phase == "offer":
        return _offers(hand, me.lost, ready, _since_the_trick(game))
    first = at.trick.plays[0].card if at.trick.plays else None
    led = first and (str(at.trick.suit) if first in JOKERS else first[-1])
    return set(_plays(hand, led, me.apprentices, ready, at.rules.joker_play))


def _plays(hand, led, reserve, ready, joker_play):
    can_follow = any(card not in JOKERS and card[-1] == led for card in hand)

    def raised(card, illusion=""):  # P9
        amounts = ("", *(f" +{count}" for count in range(1, reserve + 1)))
        allowed = not illusion or illusion in ready  # P12
        return [f"{card}{amount} {illusion}".strip() for amount in amounts if allowed]

    for card in hand:
        if card in JOKERS:  # P8
            if led is None:
                yield from (f"{card} as {suit}" for suit in "SHDC")
            elif not can_follow or joker_play == "any":
                yield card
        elif led is None:  # P6
            yield from raised(card) + raised(card, "levitation")
        elif card[-1] == led:
            yield from raised(card) + raised(card, "levitation") + raised(card, "vanish")
        else:
            yield from raised(card, "metamorphosis")
            if not can_follow:
                yield card
            elif "misdirection" in ready:
                yield f"{card} misdirection"


def _marks(me, shown, since):
    """P11."""
    made = [move.split()[1] for who, move in since if who == me.name and move.startswith("mark")]
    left = Counter(shown) - Counter(made)
    return {
        f"mark {prop} {line.illusion.id}"
        for line in me.sheet.lines
        for prop, marked in zip(line.illusion.props, line.boxes, strict=True)
        if prop in left and not marked
    }


def _offers(hand, lost, ready, since):
    """P13."""
    moves = {"pass"}
    if "spotlight" in ready and all(move != "spotlight" for _, move in since):
        moves.add("spotlight")
    if "sleight" in ready:
        moves |= {f"sleight {down} {up}" for down in hand for up in lost}
    return moves


def _since_the_trick(game):
    """Who has made which moves since the last card of the last trick."""
    moves = []
    while game.last_move.split()[0] in ("mark", "pass", "spotlight", "sleight"):
        moves.append((game.last_mover, game.last_move))
        game = game.previous
    return moves
