"""What a legal move leads to, up to the next decision (P5, P7, P9-P13)."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.cards import NO_CARDS, Cards
from ..core.events import Event
from ..core.sequences import put
from ..core.words import counted, does, listed
from . import by_hand, dealing, narration, performing, referee, solo
from .editions.built import Built, ByHand
from .editions.edition import Illusion
from .editions.effects import Loser, LosingEffect
from .editions.words import AFTER_LOSING, AFTER_WINNING, AT_SCORING, BEFORE_PLAYING, WITH_A_CARD
from .moves import KeepCard, KeepHand, Mark, Move, Play, TableAction, Use
from .position import OPPONENT_SEAT, Phase, Position, Seat, empty_table
from .scoring import Score
from .trick import Played, Trick
from .view import View


def begin(start: Position, events: list[Event]) -> Position:
    if start.phase is Phase.DEAL:
        return dealing.deal(start, events)
    return _next_to_play(start, events) if start.phase is Phase.PLAY else start


def after(table: Position, seat: int, move: Move, events: list[Event]) -> Position:
    match move:
        case KeepCard(card):
            return dealing.keep_card(table, seat, card, events)
        case KeepHand(which):
            return dealing.keep_hand(table, which, events)
        case Play():
            return _lay(table, seat, move, events)
        case Mark(prop, illusion):
            props = list(table.props_to_mark)
            props.remove(prop)
            return _marking(_mark(table, seat, prop, [illusion], events), seat, props, events)
        case Use(illusion, cards) if isinstance(illusion.effect, LosingEffect):
            name = table.seats[seat].name
            text = f"{does(name, 'use')} {illusion.name}{illusion.effect.tell(cards)}."
            events.append(Event("illusion", text, "P13", name))
            return _next_loser(used(table, seat, move), events)
        case Use(illusion) if isinstance(illusion.effect, Built):
            return _perform(table, seat, move, illusion.effect, events)
        case Use(illusion):
            return _begin_by_hand(table.with_used(seat, illusion), seat, illusion, events)
        case TableAction("done"):
            return _end_by_hand(table, seat, events)
        case TableAction():
            return by_hand.carried_out(table, seat, move, events)
    name = table.seats[seat].name
    events.append(Event("pass", f"{does(name, 'pass')}, using no illusion.", "P13", name))
    return _next_loser(table, events)


def used(table: Position, seat: int, use: Use) -> Position:
    """The table once an after-losing illusion has had its effect."""
    before, effect = table.seats[seat], use.illusion.effect
    assert isinstance(effect, LosingEffect)
    now = effect.apply(Loser(table.hands[seat], before.lost, table.lead_claimed), use.cards)
    if now.lead_claimed and not table.lead_claimed:
        table = replace(table, leader=seat, lead_claimed=True)
    taken = before.taken_back.plus(*(card for card in before.lost if card in now.hand))
    sheet = before.sheet.with_used(use.illusion)
    return table.with_hand(seat, now.hand).with_seat(
        seat, sheet=sheet, lost=now.lost, taken_back=taken
    )


def _perform(table: Position, seat: int, use: Use, effect: Built, events: list[Event]) -> Position:
    done = performing.Performance(table, seat, use, effect)
    events += done.events
    if effect.when == BEFORE_PLAYING:
        return _next_to_play(replace(done.table, prepared=(*table.prepared, seat)), events)
    return _marking(replace(done.table, on_offer=""), seat, done.props, events)


def _begin_by_hand(table: Position, seat: int, illusion: Illusion, events: list[Event]) -> Position:
    name = table.seats[seat].name
    text = f"{does(name, 'use')} {illusion.name}: {illusion.effect.describe()}"
    events.append(Event("illusion", text, "P12", name))
    return replace(table, phase=Phase.BY_HAND, turn=seat, by_hand=illusion)


def _end_by_hand(table: Position, seat: int, events: list[Event]) -> Position:
    assert table.by_hand
    name, when = table.seats[seat].name, table.by_hand.effect.when
    events.append(
        Event("pass", f"{does(name, 'have')} finished with {table.by_hand.name}.", "P12", name)
    )
    table = replace(table, by_hand=None, phase=Phase.OFFER)
    if when == BEFORE_PLAYING:
        return _next_to_play(replace(table, prepared=(*table.prepared, seat)), events)
    if when == WITH_A_CARD:
        seats = [play.seat for play in table.trick.plays]
        return _settle(table, table.trick.plays[seats.index(seat) + 1 :], events)
    return _end_hand(table, events) if when == AT_SCORING else _next_loser(table, events)


def _next_to_play(table: Position, events: list[Event]) -> Position:
    if (played := len(table.trick.plays)) == len(table.seats):
        return _settle(table, table.trick.plays, events)
    seat = table.order[played]
    if not table.is_opponent(seat):
        return replace(table, phase=Phase.PLAY, turn=seat)
    table, play, turned = solo.turn_cards(table, events)
    return _lay(table, OPPONENT_SEAT, play, events, turned)


def _lay(
    table: Position, seat: int, play: Play, events: list[Event], turned: Cards = NO_CARDS
) -> Position:
    me, was_winning, trick = (
        table.seats[seat],
        table.trick.winning,
        table.trick_with(seat, play, turned),
    )
    heading = "" if turned else narration.heading(table)
    events.append(Event("play", narration.tell_play(trick), _rule_of(play), me.name, opens=heading))
    if was_winning and any(p.vanished and p.seat == was_winning.seat for p in trick.plays):
        text = f"The {was_winning.card.name} vanishes and can no longer win."
        events.append(Event("illusion", text, "P12", me.name))
    if play.illusion and isinstance(play.illusion.effect, Built):
        text = f"{play.illusion.name}: {play.illusion.effect.describe()}"
        events.append(Event("illusion", text, "P12", me.name))
    sheet = me.sheet.with_used(play.illusion) if play.illusion else me.sheet
    seats = put(
        table.seats, seat, replace(me, apprentices=me.apprentices - play.apprentices, sheet=sheet)
    )
    hands = put(table.hands, seat, table.hands[seat].without(play.card))
    table = replace(table, trick=trick, hands=hands, seats=seats)
    return _next_to_play(
        performing.paid(table, seat, play.illusion and play.illusion.effect), events
    )


def _settle(table: Position, plays: Sequence[Played], events: list[Event]) -> Position:
    """Once all have played, illusions that went with these cards are carried out by hand."""
    for play in plays:
        if play.illusion and isinstance(play.illusion.effect, ByHand):
            return _begin_by_hand(table, play.seat, play.illusion, events)
    return _next_loser(_award(table, table.trick, events), events)


def _rule_of(play: Play) -> str:
    if play.illusion:
        return "P12"
    return "P9" if play.apprentices else "P8" if play.card.is_joker else "P6"


def _award(table: Position, trick: Trick, events: list[Event]) -> Position:
    """P7, P10: every card goes to its owner's pile, and the losers take apprentices."""
    winner = trick.ranking[0]
    events.append(Event("trick", narration.why_won(trick), "P7", winner.player))
    seats = list(table.seats)
    seats[winner.seat] = replace(seats[winner.seat], won=seats[winner.seat].won.plus(winner.card))
    losers = [play for play in trick.plays if play is not winner]
    for play in losers:
        seat = replace(seats[play.seat], lost=seats[play.seat].lost.plus(play.card))
        if limit := table.limit(play.seat):
            seat = _take_apprentice(seat, limit, events)
        seats[play.seat] = seat
    plain = table.edition.is_plain
    marking = losers if plain else [winner, *losers]
    table = replace(
        table,
        seats=tuple(seats),
        trick=Trick(table.rules, table.edition),
        tricks=(*table.tricks, trick),
        leader=winner.seat if table.next_leader is None else table.next_leader,
        lead_claimed=table.next_leader is not None,
        losers=tuple(play.seat for play in marking if not table.is_opponent(play.seat)),
        prepared=(),
        late=(),
        next_leader=None,
    )
    for play in () if plain else trick.plays:
        table = performing.rewarded(table, play, play is winner, events)
    return table


def _take_apprentice(seat: Seat, limit: int, events: list[Event]) -> Seat:
    if seat.apprentices >= limit:
        text = (
            f"{does(seat.name, 'have')} {counted(limit, 'apprentice')} already, the most allowed."
        )
    else:
        seat = replace(seat, apprentices=seat.apprentices + 1)
        text = f"{does(seat.name, 'take')} an apprentice."
    events.append(Event("apprentice", text, "P10", seat.name))
    return seat


def _next_loser(table: Position, events: list[Event]) -> Position:
    """P11: the losers mark one after another, in the order in which they played."""
    if not table.losers:
        if not table.has_a_trick_left:
            return _end_hand(table, events)
        return _next_to_play(replace(table, lead_claimed=False, on_offer=AFTER_LOSING), events)
    seat, trick = table.losers[0], table.tricks[-1]
    play = next(play for play in trick.plays if play.seat == seat)
    wins = play is trick.winning
    again = sum(each.then == "mark" for each in performing.outcomes_of(play, wins))
    props = table.edition.props_on(play.card) * (again if wins else again + 1)
    when = AFTER_WINNING if wins else AFTER_LOSING
    table = replace(table, losers=table.losers[1:], turn=seat, on_offer=when)
    return _marking(table, seat, list(props), events)


def _marking(table: Position, seat: int, props: list[str], events: list[Event]) -> Position:
    name = table.seats[seat].name
    left = []
    for prop in props:
        sheet = table.seats[seat].sheet
        if not sheet.open_for(prop):
            text = f"{does(name, 'have')} no open {prop} box, so that prop is lost."
            events.append(Event("spare", text, "P11", name))
        elif table.rules.marking == "every":
            boxes = [line.illusion for line in sheet for each in line.missing if each == prop]
            table = _mark(table, seat, prop, boxes, events)
        else:
            left.append(prop)
    if left:
        return replace(table, phase=Phase.MARK, props_to_mark=tuple(left))
    table = replace(table, phase=Phase.OFFER, props_to_mark=())
    if (
        table.seats[seat].sheet.ready
        and table.has_a_trick_left
        and any(referee.uses(View.of(table, seat)))
    ):
        return table
    return _next_loser(table, events)


def _mark(
    table: Position, seat: int, prop: str, boxes: list[Illusion], events: list[Event]
) -> Position:
    name, sheet = table.seats[seat].name, table.seats[seat].sheet
    for illusion in boxes:
        sheet = sheet.with_mark(prop, illusion)
    illusions = {illusion.id: illusion for illusion in boxes}.values()
    text = f"{does(name, 'mark')} {prop} in {listed(each.name for each in illusions)}."
    events.append(Event("mark", text, "P11", name))
    for illusion in illusions:
        if sheet[illusion].complete:
            text = f"{does(name, 'complete')} {illusion.name}."
            events.append(Event("complete", text, "P12", name))
    return table.with_seat(seat, sheet=sheet)


def _end_hand(table: Position, events: list[Event]) -> Position:
    for seat, each in enumerate(table.seats):
        for illusion in each.sheet.in_force:
            if isinstance(illusion.effect, ByHand) and illusion.effect.when == AT_SCORING:
                return _begin_by_hand(table.with_used(seat, illusion), seat, illusion, events)
    table = replace(table, phase=Phase.OVER, turn=None)
    points = listed(f"{name} {points.total}" for name, points in Score.of(table).items())
    events.append(Event("score", f"The round is over. Points: {points}.", "P14"))
    if table.hand_number >= table.hands_in_game:
        return table
    leader = (table.first_leader + 1) % len(table.players)  # in solo, always the player (P21)
    fresh = empty_table(table.players, table.rules, table.edition, leader, table.seed)
    earlier = (*table.earlier_hands, table)
    fresh = replace(fresh, hand_number=table.hand_number + 1, earlier_hands=earlier)
    return dealing.deal(fresh, events)
