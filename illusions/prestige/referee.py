"""Which moves are legal, why the others are not, and what a seat is asked to do.

It works from one seat's view, so a refusal cannot give away a hidden card. The list of legal moves
is every candidate that draws no objection, so the list and the check cannot disagree.
"""

from collections.abc import Iterable, Iterator

from ..core.cards import Card, Suit, named
from ..core.errors import IllegalMove
from ..core.words import capital, counted, does, listed, whose
from . import built_rules, table_actions
from .editions.built import UNASKED, Built
from .editions.edition import Illusion
from .editions.effects import CardEffect, Loser, LosingEffect
from .editions.words import AFTER_A_TRICK, BEFORE_PLAYING, CARD_TIMES
from .moves import DONE, KeepCard, KeepHand, Mark, Move, Pass, Play, TableAction, Use
from .position import Phase, SeatSight
from .trick import Played, Trick, card_effect

Objection = tuple[str, str] | None  # the rule, and the reason

_PHASE_RULE = {
    Phase.CHOOSE: "P17",
    Phase.DRAFT: "P4",
    Phase.PLAY: "P6",
    Phase.MARK: "P11",
    Phase.OFFER: "P13",
    Phase.BY_HAND: "P12",
}
_DOING = {
    Phase.CHOOSE: "choosing a hand",
    Phase.DRAFT: "choosing a card to keep",
    Phase.PLAY: "choosing a card",
    Phase.MARK: "marking props",
    Phase.OFFER: "deciding on an illusion",
    Phase.BY_HAND: "carrying out an illusion by hand",
}


def options(view: SeatSight) -> Iterator[Move]:
    if not view.my_turn:
        return
    match view.phase:
        case Phase.CHOOSE:
            yield from (KeepHand(0), KeepHand(1))
        case Phase.DRAFT:
            yield from map(KeepCard, view.drawn)
        case Phase.PLAY:
            yield from _plays(view)
            yield from () if view.edition.is_plain else uses(view)
        case Phase.BY_HAND:
            yield DONE
        case Phase.MARK:
            for prop in dict.fromkeys(view.props_to_mark):
                yield from (Mark(prop, illusion) for illusion in view.sheet.open_for(prop))
        case Phase.OFFER:
            yield from uses(view)
            yield Pass()


def uses(view: SeatSight) -> Iterator[Use]:
    """The ways to use an illusion as a move of its own."""
    for illusion in view.sheet.ready:
        if illusion.effect.when == _time(view):
            yield from (use for use in _ways(view, illusion) if not _use_fault(view, use))


def _time(view: SeatSight) -> str | None:
    """Which illusions can be a move of their own now."""
    if view.phase is Phase.PLAY:
        return None if view.seat in view.prepared else BEFORE_PLAYING
    return view.on_offer or None


def _ways(view: SeatSight, illusion: Illusion) -> Iterable[Use]:
    if isinstance(effect := illusion.effect, LosingEffect):
        loser = Loser(view.hand, view.lost, view.lead_claimed)
        return (Use(illusion, cards) for cards in effect.choices(loser))
    return (
        built_rules.ways(view, illusion, effect) if isinstance(effect, Built) else [Use(illusion)]
    )


def _use_fault(view: SeatSight, use: Use) -> str | None:
    """Words that follow the illusion's name."""
    if isinstance(effect := use.illusion.effect, Built):
        return built_rules.use_objection(view, effect, use)
    if use.seat is not None:
        return "names no seat"
    if isinstance(effect, LosingEffect):
        return effect.objection(Loser(view.hand, view.lost, view.lead_claimed), use.cards)
    return "names no cards" if use.cards else None


def check(view: SeatSight, move: Move) -> None:
    if objection := _objection(view, move):
        raise IllegalMove(*objection)


def prompt(view: SeatSight) -> str:
    if view.to_move is None:
        last = view.hand_number >= view.hands_in_game
        return "The game is over." if last else f"Round {view.hand_number} is over."
    if not view.my_turn:
        return f"{does(view.to_move, 'are')} {_DOING[view.phase]}."
    match view.phase:
        case Phase.CHOOSE:
            return "Keep one of these hands. The other becomes the opponent's deck."
        case Phase.DRAFT:
            return "Keep one of the two cards you drew. The other is set aside."
        case Phase.MARK:
            boxes = "an open box for each" if view.props_to_mark[1:] else "one of its open boxes"
            return f"Mark {listed(view.props_to_mark)} on your sheet: choose {boxes}."
        case Phase.OFFER:
            offers = dict.fromkeys(use.illusion.name for use in uses(view))
            return f"Use {listed(offers, 'or')} now, or pass."
        case Phase.BY_HAND if view.by_hand:
            return f"Carry out {view.by_hand.name}, and then say that you are done."
    notes = [f"{capital(view.trick.trump.plural)} are trumps."] if view.trick.trump else []
    notes += ["The lowest card wins."] if view.trick.lowest_wins else []
    return " ".join([_play_prompt(view), *notes])


def _play_prompt(view: SeatSight) -> str:
    led = view.trick.suit
    if led is None:
        return "You lead: play any card."
    if not view.hand.of_suit(led):
        return f"{capital(led.plural)} were led. You have none, so play any card."
    joker = view.rules.joker_play == "any" and view.hand.of_suit(None)
    duty = "play one, or a joker" if joker else "play one"
    return f"{capital(led.plural)} were led. You hold {led.plural}, so {duty}."


def _plays(view: SeatSight) -> Iterator[Play]:
    can_follow = _can_follow(view)
    illusions = [None, *(each for each in view.sheet.ready if each.effect.when in CARD_TIMES)]
    for card in view.hand:
        for illusion in illusions:
            if _illusion_objection(view, card, illusion, can_follow):
                continue
            if _must_follow(view, card, illusion, can_follow):
                continue
            suits = tuple(Suit) if names_a_suit(view.trick, card, illusion) else (None,)
            for count in range(view.apprentices + 1):
                if not _apprentice_objection(view, card, illusion, count):
                    yield from (Play(card, count, illusion, suit) for suit in suits)


def names_a_suit(trick: Trick, card: Card, illusion: Illusion | None) -> bool:
    if illusion and isinstance(illusion.effect, Built):
        return "suit" in illusion.effect.asks_for
    return card.is_joker and trick.suit is None


def _objection(view: SeatSight, move: Move) -> Objection:
    if view.to_move is None:
        if isinstance(move, Use | Pass):
            return "P13", "No illusion is offered after the last trick. The game is over."
        return "P5", "The game is over. Take a move back, or deal again."
    if not view.my_turn:
        return _PHASE_RULE[view.phase], f"It is {whose(view.to_move)} turn. Wait for yours."
    match view.phase, move:
        case Phase.CHOOSE, KeepHand():
            return None
        case Phase.DRAFT, KeepCard(card):
            if card in view.drawn:
                return None
            return "P4", f"You did not draw the {card.name}. Keep {named(view.drawn, 'or')}."
        case Phase.PLAY, Play() as play:
            return _play_objection(view, play)
        case Phase.MARK, Mark() as mark:
            return _mark_objection(view, mark)
        case Phase.OFFER, Use() as use:
            return _use_objection(view, use)
        case Phase.PLAY, Use(illusion) as use if illusion.effect.when == BEFORE_PLAYING:
            return _use_objection(view, use)
        case Phase.OFFER, Pass():
            return None
        case Phase.BY_HAND, TableAction() as action:
            fault = table_actions.objection(view, action)
            return ("P12", fault) if fault else None
    rule, reason = _out_of_place(view, move)
    return rule, f"{reason} {prompt(view)}"


def _out_of_place(view: SeatSight, move: Move) -> tuple[str, str]:
    if view.phase is Phase.MARK:
        return "P11", "Marking is compulsory and comes first."
    if view.phase in (Phase.DRAFT, Phase.CHOOSE):
        return _PHASE_RULE[view.phase], "That is not a move at this point."
    if view.phase is Phase.BY_HAND:
        return "P12", "Only table actions can be made now."
    match move:
        case TableAction():
            return "P12", "Table actions are only for an illusion that is carried out by hand."
        case Play():
            return "P13", "The next trick has not begun."
        case Mark():
            return "P11", "You have no props to mark now."
        case Use(illusion) if illusion.effect.when in AFTER_A_TRICK:
            return "P13", f"{illusion.name} can be used only {illusion.effect.when} a trick."
        case Use(illusion):
            return _unready(view, illusion) or ("P12", f"{illusion.name} goes with a card.")
        case Pass():
            return "P13", "You can pass only when an illusion is on offer."
        case KeepHand():
            return "P17", "A hand is chosen only at the start of a solo game."
    return "P4", "Cards are kept only in the two-player draft."


def _play_objection(view: SeatSight, play: Play) -> Objection:
    card, led, can_follow = play.card, view.trick.suit, _can_follow(view)
    if card not in view.hand:
        return "P6", f"You do not hold the {card.name}. {prompt(view)}"
    if objection := _illusion_objection(view, card, play.illusion, can_follow):
        return objection[0], f"{objection[1]} {prompt(view)}"
    if led and _must_follow(view, card, play.illusion, can_follow):
        return _follow_suit(view, card, led)
    if names_a_suit(view.trick, card, play.illusion):
        if play.names is None and play.illusion:
            example = Play(card, 0, play.illusion, Suit.DIAMONDS)
            return "P12", f'{play.illusion.name} needs a suit to be named, as in "{example}".'
        if play.names is None:
            return "P8", f'A joker that leads must name the suit to follow, as in "{card} as D".'
    elif play.names is not None:
        return "P8", f"Only a joker that leads names a suit. Play the {card.name} without one."
    return _apprentice_objection(view, card, play.illusion, play.apprentices)


def _can_follow(view: SeatSight) -> bool:
    return view.trick.suit is not None and bool(view.hand.of_suit(view.trick.suit))


def _must_follow(view: SeatSight, card: Card, illusion: Illusion | None, can_follow: bool) -> bool:
    """P6, P8: whether this card breaks the duty to follow suit."""
    return can_follow and _needs_a_void(view.trick, card, illusion)


def shows_void(trick: Trick, play: Played) -> bool:
    """Whether this play proves that its player held none of the suit led."""
    return play is not trick.plays[0] and _needs_a_void(trick, play.card, play.illusion)


def _needs_a_void(trick: Trick, card: Card, illusion: Illusion | None) -> bool:
    if card.suit is trick.suit:
        return False
    if card.is_joker:
        return trick.rules.joker_play != "any"
    return not card_effect(illusion).excuses_following


def _follow_suit(view: SeatSight, card: Card, led: Suit) -> Objection:
    plays = list(_plays(view))
    plain = dict.fromkeys(play.card for play in plays if play.illusion is None)
    ways = dict.fromkeys(p.illusion.name for p in plays if p.card == card and p.illusion)
    reason = (
        f"{capital(led.plural)} were led and you hold a {led.singular}, so you must follow suit"
    )
    reason += f": play {named(plain, 'or')}."
    if card.is_joker:
        reason += " By rule P8, a joker may follow only when you are out of the suit."
    if ways:
        reason += f" Or play this card with {listed(ways, 'or')}."
    return "P6", reason


def _unready(view: SeatSight, illusion: Illusion) -> Objection:
    if illusion.seats and illusion not in view.sheet.illusions:
        return "P12", f"{illusion.name} is not on your sheet."
    line = view.sheet[illusion]
    if line.used and illusion.uses > 1:
        return "P12", f"You have already used {illusion.name} all {illusion.uses} times."
    if line.used:
        which = "each" if view.edition.is_plain else "it"
        return "P12", f"You have already used {illusion.name}, and {which} works only once."
    if not line.complete:
        return "P12", f"{illusion.name} still needs {listed(line.missing)}."
    if not illusion.effect.when:
        return "P12", f"{illusion.name} only scores in this edition."
    if illusion.effect.when in UNASKED:
        return "P12", f"{illusion.name} needs no move: it works {illusion.effect.when}."
    return None


def _illusion_objection(
    view: SeatSight, card: Card, illusion: Illusion | None, can_follow: bool
) -> Objection:
    if illusion is None:
        return None
    if card.is_joker:
        return "P8", "A joker takes no illusion."
    if objection := _unready(view, illusion):
        return objection
    effect, reason = illusion.effect, None
    if effect.when not in CARD_TIMES:
        return _wrong_time(illusion)
    if isinstance(effect, CardEffect):
        reason = effect.objection(card, view.trick.suit, can_follow)
    elif isinstance(effect, Built):
        reason = built_rules.card_objection(view, effect, card)
    return ("P12", f"{illusion.name} {reason}.") if reason else None


def _wrong_time(illusion: Illusion) -> tuple[str, str]:
    if (when := illusion.effect.when) in CARD_TIMES:
        return "P13", f"{illusion.name} goes with a card."
    if when == BEFORE_PLAYING:
        return "P12", f"{illusion.name} is a move of its own, before you play your card."
    return "P13", f"{illusion.name} is used {when} a trick."


def _apprentice_objection(
    view: SeatSight, card: Card, illusion: Illusion | None, count: int
) -> Objection:
    if count == 0:
        return None
    if card.is_joker:
        return "P8", "A joker takes no apprentices. Play it alone."
    if not view.trick.follows(card, illusion):
        return "P9", f"Apprentices go only on the suit led. Play the {card.name} without any."
    if not 0 < count <= view.apprentices:
        instead = "Add no more than that." if view.apprentices else "Play the card alone."
        return "P9", f"You have {counted(view.apprentices, 'apprentice')}. {instead}"
    if view.edition.is_plain:
        return None
    if not view.trick.rate_for(view.power(view.seat or 0, card, illusion)):
        return "P12", f"An illusion forbids apprentices here. Play the {card.name} without any."
    effect = card_effect(illusion)
    if (
        illusion
        and isinstance(effect, Built)
        and count + effect.price_in("apprentices") > view.apprentices
    ):
        return "P12", f"{illusion.name} costs {effect.price}, which leaves too few to add {count}."
    return None


def _mark_objection(view: SeatSight, mark: Mark) -> Objection:
    if mark.prop not in view.props_to_mark:
        card = view.just_played(view.seat or 0)
        shown = not view.on_offer or (card and mark.prop in view.edition.props_on(card))
        fault = (
            f"You have no {mark.prop} left to mark" if shown else f"Your card shows no {mark.prop}"
        )
        return "P11", f"{fault}. Mark {listed(view.props_to_mark)}."
    places = view.sheet.open_for(mark.prop)
    if mark.illusion not in places:
        instead = listed((illusion.name for illusion in places), "or")
        return "P11", f"{mark.illusion.name} has no open {mark.prop} box. Mark it in {instead}."
    return None


def _use_objection(view: SeatSight, use: Use) -> Objection:
    illusion = use.illusion
    if objection := _unready(view, illusion):
        return objection[0], f"{objection[1]} {prompt(view)}"
    if illusion.effect.when != _time(view):
        rule, reason = _wrong_time(illusion)
        if view.phase is Phase.PLAY:
            reason = "You have used an illusion before this card already."
        return rule, f"{reason} {prompt(view)}"
    if fault := _use_fault(view, use):
        return (
            "P12" if view.phase is Phase.PLAY else "P13",
            f"{illusion.name} {fault}. {prompt(view)}",
        )
    return None
