"""The referee's part in built illusions: how each may be used, and why not otherwise."""

from collections.abc import Iterator
from itertools import product

from ..core.cards import Card, Cards, named
from ..core.words import counted, listed, whom, whose
from .editions import deeds
from .editions.built import Built
from .editions.edition import Illusion
from .editions.words import WHEN_FOLLOWING, WITH_A_LEAD, Facts
from .moves import Use
from .position import SeatSight


def card_objection(view: SeatSight, effect: Built, card: Card) -> str | None:
    """Words that follow the illusion's name, as in all of this module."""
    led = view.trick.suit
    if effect.when == WITH_A_LEAD and led:
        return "goes only with a lead"
    if effect.when == WHEN_FOLLOWING and led is None:
        return "cannot go with a lead"
    idle = [_idle_with(view, effect, deed, card) for deed in effect.deeds]
    return _unmet(view, effect, view.facts(view.seat or 0, card)) or (
        idle[0] if all(idle) else None
    )


def _idle_with(view: SeatSight, effect: Built, deed: deeds.Deed, card: Card) -> str | None:
    led = view.trick.suit
    if led is None:
        follows = isinstance(deed, deeds.AnySuit | deeds.AsSuitLed | deeds.Vanish)
        return "does nothing for a lead" if follows else None
    if isinstance(deed, deeds.AnySuit | deeds.AsSuitLed) and card.suit is led:
        return f"goes only with a card that is not a {led.singular}"
    if isinstance(deed, deeds.AnySuit) and not view.hand.of_suit(led):
        return f"is not needed, because you hold no {led.plural}"
    can_win = view.trick.follows(card) or effect.counts_as_suit_led
    if deed.only_if_it_can_win and not can_win:
        return f"goes only with a card that can win, such as a {led.singular}"
    return None


def _unmet(view: SeatSight, effect: Built, facts: Facts) -> str | None:
    if effect.only_if and not effect.applies(facts):
        return f"works only if {effect.only_if.clause()}"
    if (price := effect.price_in("apprentices")) > view.apprentices:
        return f"costs {counted(price, 'apprentice')}, and you have {view.apprentices or 'none'}"
    return None


def ways(view: SeatSight, illusion: Illusion, effect: Built) -> Iterator[Use]:
    """Every set of choices that it asks for, legal or not."""
    seats = range(len(view.seats)) if effect.asks_for & {"rival", "player"} else [None]
    props = view.edition.prop_kinds if "prop" in effect.asks_for else [None]
    for seat, prop in product(seats, props):
        picks: list[tuple[Card, ...]] = [()]
        if swap := effect.deed(deeds.Swap):
            picks = list(product(view.hand, pile_for(view, swap, seat)))
        elif effect.deed(deeds.Trade):
            picks = [(card,) for card in view.hand]
        yield from (Use(illusion, cards, seat, prop) for cards in picks)


def pile_for(view: SeatSight, swap: deeds.Swap, rival: int | None) -> Cards:
    owner = view.me if swap.whose == deeds.YOU or rival is None else view.seats[rival]
    return owner.lost if swap.pile == "lost" else owner.won


def use_objection(view: SeatSight, effect: Built, use: Use) -> str | None:
    facts = view.facts(view.seat or 0, view.just_played(view.seat or 0))
    if fault := _unmet(view, effect, facts) or _choices_fault(view, effect, use):
        return fault
    idle = [_idle(view, deed, use, facts) for deed in effect.deeds]
    return idle[0] if all(idle) else None


def _choices_fault(view: SeatSight, effect: Built, use: Use) -> str | None:
    asks = effect.asks_for
    if (use.seat is None) == bool(asks & {"rival", "player"}):
        return (
            "names no seat"
            if use.seat is not None
            else f'names a seat, as in "{use.illusion.id} seat 2"'
        )
    if use.seat is not None and use.seat >= len(view.seats):
        return f"names a seat from 1 to {len(view.seats)}"
    if "rival" in asks and use.seat == view.seat:
        return "names a rival, and not you"
    if (use.prop is None) == ("prop" in asks):
        return "names no prop" if use.prop else "names the prop to mark"
    swap = effect.deed(deeds.Swap)
    wanted = 2 if swap else int("cards" in asks)
    if len(use.cards) != wanted:
        return (
            "names no cards",
            "names one card from your hand",
            "names two cards: one from your hand, then one from the pile",
        )[wanted]
    if use.cards and use.cards[0] not in view.hand:
        return f"names a card from your hand first, and you do not hold the {use.cards[0].name}"
    if swap and use.cards[1] not in (pile := pile_for(view, swap, use.seat)):
        return f"takes {named(pile, 'or')}" if pile else "has an empty pile to take from"
    if effect.deed(deeds.Trade) and not view.hand_sizes[use.seat or 0]:
        return f"finds no card in {whose(view.seats[use.seat or 0].name)} hand"
    return None


def targets(view: SeatSight, who: str, use: Use) -> list[int]:
    """The rivals whom a deed is done to."""
    rivals = [seat for seat in range(len(view.seats)) if seat != view.seat]
    return {deeds.A_RIVAL: [use.seat or 0], deeds.EVERY_RIVAL: rivals}.get(who, [])


def more_props(view: SeatSight, deed: deeds.MarkMore, use: Use) -> list[str]:
    trick = view.tricks[-1]
    others = [play for play in trick.plays if play.seat != view.seat]
    plays = trick.ranking[:1] if deed.props == "winning card" else others
    shown = [prop for play in plays for prop in view.edition.props_on(play.card)]
    return [use.prop] if use.prop else shown


def _idle(view: SeatSight, deed: deeds.Deed, use: Use, facts: Facts) -> str | None:
    """Why it would change nothing."""
    match deed:
        case deeds.PlayLast() if view.order[-1] == view.seat:
            return "is not needed, because you play last already"
        case deeds.TakeApprentices(_, source):
            rivals = [view.seats[seat] for seat in targets(view, source, use)]
            if rivals and not any(each.apprentices for each in rivals):
                names = listed((whom(each.name) for each in rivals), "or")
                return f"finds no apprentice to take from {names}"
            if not rivals and view.apprentices >= view.limit(view.seat or 0):
                return "is not needed, because your reserve is full"
        case deeds.MarkMore() if not any(map(view.sheet.open_for, more_props(view, deed, use))):
            return "finds no open box to mark"
        case deeds.SetLead() if view.lead_claimed:
            return "comes too late: an earlier loser of this trick has claimed the lead"
        case deeds.SetLead() if view.leader == (view.seat if use.seat is None else use.seat):
            return "would change nothing, because that player leads next already"
        case deeds.Look(who) if not any(view.hand_sizes[s] for s in targets(view, who, use)):
            return "finds no cards to look at"
        case deeds.Points() if not deed.worth(facts):
            return "would score nothing now"
    return None
