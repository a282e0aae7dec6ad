"""For the coach: a guess at the cards that one seat cannot see."""

from ..core.chance import MAX_SEED, Chance
from ..core.sequences import put
from .cards import Cards, rest_of_deck
from .position import DISMISS, KEEP, STACK_SIZE, Phase, Position, Round, Start
from .view import SeenRound, View


def sample(view: View, chance: Chance) -> Position:
    """It does not remember which cards earlier rounds dismissed, nor read anything into a bluff."""
    now, seat, count = view.round, view.seat or 0, len(view.players)
    known = put(put(((),) * count, now.giver(seat), now.seen), seat, now.stack or now.hand)
    unseen = chance.shuffled(rest_of_deck(sum((*view.collections, *known), ())))
    cards = tuple((*some, *(unseen.pop() for _ in range(STACK_SIZE - len(some)))) for some in known)
    stacking = view.waiting if now.phase is Phase.STACK else ()
    decided = [
        now.phase is not Phase.STACK and place is None and each not in view.waiting
        for each, place in enumerate(now.places)
    ]
    choices = tuple(chance.choice((KEEP, DISMISS)) if each else "" for each in decided)
    this_round = Round(
        **now.in_the_open(),
        hands=put(cards, seat, now.hand),
        stacks=tuple(() if each in stacking else cards[each] for each in range(count)),
        choices=put(choices, seat, now.choice),
    )
    start = Start(
        players=view.players,
        rules=view.rules,
        seed=chance.below(MAX_SEED),
        scepter=now.scepter,
        round=now.number,
        collections=view.collections,
        hands=cards,
        on_top=(),
        dismissed=(),
    )
    return Position(
        start=start,
        deck=tuple(unseen[: view.deck_size]),
        dismissed=(*unseen[view.deck_size :], *_just_dismissed(this_round)),
        collections=view.collections,
        rounds=(*(_earlier(each, seat) for each in view.rounds[:-1]), this_round),
    )


def _earlier(then: SeenRound, seat: int) -> Round:
    """Its unseen cards have no bearing on what is to come, so the kept card stands in for them."""
    count = len(then.places)
    stacks = tuple((then.kept[then.receiver(each)],) * STACK_SIZE for each in range(count))
    stacks = put(put(stacks, then.giver(seat), then.seen), seat, then.stack)
    hands = put(((),) * count, seat, then.hand)
    return Round(**then.in_the_open(), hands=hands, stacks=stacks, choices=("",) * count)  # type: ignore[arg-type]


def _just_dismissed(now: Round) -> Cards:
    """At the first card: by those who kept it the other two, and by the rest that card."""
    if now.phase is not Phase.SECOND:
        return ()
    gone = (
        now.received(seat)[1:] if place == 0 else now.received(seat)[:1]
        for seat, place in enumerate(now.places)
    )
    return sum(gone, ())
