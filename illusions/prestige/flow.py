"""What a legal move leads to, up to the next decision (P5, P7, P9-P13)."""

from dataclasses import replace

from ..core.cards import NO_CARDS, Cards
from ..core.events import Event
from ..core.sequences import put
from ..core.words import counted, does, listed
from . import dealing, narration, referee, solo
from .editions.edition import Illusion
from .editions.effects import Loser, LosingEffect
from .moves import KeepCard, KeepHand, Mark, Move, Play, Use
from .position import OPPONENT_SEAT, SOLO_SEAT, Phase, Position, Seat, empty_table
from .scoring import Score
from .trick import Trick
from .view import View


def begin(start: Position, events: list[Event]) -> Position:
    if start.phase is Phase.DEAL:
        return dealing.deal(start, events)
    return _await_card(start, start.leader, events) if start.phase is Phase.PLAY else start


def after(table: Position, seat: int, move: Move, events: list[Event]) -> Position:
    match move:
        case KeepCard(card):
            return dealing.keep_card(table, seat, card, events)
        case KeepHand(which):
            return dealing.keep_hand(table, which, events)
        case Play(card, apprentices, illusion):
            me = table.seats[seat]
            me = replace(
                me,
                apprentices=me.apprentices - apprentices,
                sheet=me.sheet.with_used(illusion) if illusion else me.sheet,
            )
            hands = put(table.hands, seat, table.hands[seat].without(card))
            table = replace(table, hands=hands, seats=put(table.seats, seat, me))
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


def _await_card(table: Position, seat: int, events: list[Event]) -> Position:
    if not table.is_opponent(seat):
        return replace(table, phase=Phase.PLAY, turn=seat)
    table, play, turned = solo.turn_cards(table, events)
    return _lay(table, OPPONENT_SEAT, play, events, turned)


def _lay(
    table: Position, seat: int, play: Play, events: list[Event], turned: Cards = NO_CARDS
) -> Position:
    name, was_winning = table.seats[seat].name, table.trick.winning
    trick = table.trick.with_play(seat, name, play, turned)
    heading = "" if turned else narration.heading(table)
    events.append(Event("play", narration.tell_play(trick), _rule_of(play), name, opens=heading))
    if was_winning and any(p.vanished and p.seat == was_winning.seat for p in trick.plays):
        text = f"The {was_winning.card.name} vanishes and can no longer win."
        events.append(Event("illusion", text, "P12", name))
    if len(trick.plays) < len(table.seats):
        return _await_card(replace(table, trick=trick), (seat + 1) % len(table.seats), events)
    return _next_loser(_award(table, trick, events), events)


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
        if table.rules.apprentice_limit and not table.is_opponent(play.seat):
            seat = _take_apprentice(seat, table.rules.apprentice_limit, events)
        seats[play.seat] = seat
    return replace(
        table,
        seats=tuple(seats),
        trick=Trick(table.rules, table.edition),
        tricks=(*table.tricks, trick),
        leader=winner.seat,
        losers=tuple(play.seat for play in losers if not table.is_opponent(play.seat)),
    )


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
        if not table.hands[SOLO_SEAT]:
            return _end_hand(table, events)
        return _await_card(replace(table, lead_claimed=False), table.leader, events)
    seat = table.losers[0]
    card = next(play.card for play in table.tricks[-1].plays if play.seat == seat)
    table = replace(table, losers=table.losers[1:], turn=seat)
    return _marking(table, seat, list(table.edition.props_on(card)), events)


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
        table.hands[seat]
        and table.seats[seat].sheet.ready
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
