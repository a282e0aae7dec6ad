"""An endgame in small shared pieces, so that a search asks the engine each question only once."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from ...core.cards import NO_CARDS, Card, Cards, Suit
from ...core.sequences import put
from .. import solo
from ..editions.edition import PROPS_IN_AN_ILLUSION
from ..editions.effects import BUILT_IN, BreakSuit, LosingEffect, SwapLost, TakeLead
from ..moves import Play
from ..position import OPPONENT_SEAT, Phase, Position
from ..scoring import race
from ..sheet import Line, Sheet
from ..trick import Played, Trick
from ..view import View

_SUITS = tuple(Suit)
_USED, _DEAD = ("used",), ("dead",)

# By line: used, beyond completing, or the props that it lacks.
Outlook = tuple[tuple[str, ...], ...]


def can_search(table: Position) -> bool:
    """An after-losing effect from Python may change anything, so no piece could stand alone.
    So may a built one, and the search knows only the easy solo opponent."""
    if (
        not table.edition.is_plain
        or (table.solo and table.rules.solo != "easy")
        or any(s.points for s in table.seats)
    ):
        return False
    effects = (each.effect for each in table.edition.illusions)
    return all(type(each) in BUILT_IN or not isinstance(each, LosingEffect) for each in effects)


class Holding(NamedTuple):
    """All of one seat that can still matter."""

    number: int
    hand: Cards
    apprentices: int
    outlook: Outlook
    won: int
    lost: tuple[int, ...]  # by suit
    pile: frozenset[Card]  # the lost cards, while one could be taken back
    discards: Cards = NO_CARDS


@dataclass(eq=False, slots=True)
class Sitter:
    """There is one for each holding, and it remembers where each step leads."""

    has: Holding
    points: int  # from tricks and illusions
    plays: dict[object, list[tuple[int, Sitter]]] = field(default_factory=dict)
    losses: dict[object, Ways] = field(default_factory=dict)
    winning: Sitter | None = None


@dataclass(eq=False, slots=True)
class Laid:
    """A trick so far."""

    trick: Trick
    winner: int
    after: dict[int, Laid] = field(default_factory=dict)


Sitters = tuple[Sitter, ...]
Ways = list[tuple[Sitter, bool]]  # to settle up after a trick, and whether each claims the lead


class Ending(NamedTuple):
    merits: tuple[int, ...]  # by seat: its margin, times the number of rivals
    sitters: Sitters
    first_winner: int = -1


class Endgame:
    def __init__(self, table: Position) -> None:
        self.table, self.rules, self.sheet = table, table.rules, Sheet.blank(table.edition)
        # With one rival, one's gain is the other's loss, and so having more can never do harm.
        self.duel = len(table.seats) == 2
        self.empty = Laid(Trick(table.rules, table.edition), -1)
        self._moves: list[tuple[int, Play]] = []
        self._numbers: dict[tuple[int, Play], int] = {}
        self._sitters: dict[Holding, Sitter] = {}
        self._swaps, self._leads = self._lines_with(SwapLost), self._lines_with(TakeLead)
        self._in_order = cache(self.rules.in_order)
        self._after_losing = self._swaps + self._leads
        self._breaks = self._lines_with(BreakSuit)
        self._race = cache(lambda suit, counts: race(suit, counts, self.rules).points)
        for name in ("_legal", "_markings", "_narrowed", "_illusion_points", "majorities"):
            setattr(self, name, cache(getattr(self, name)))

    def _lines_with(self, effect: type) -> list[int]:
        return [n for n, line in enumerate(self.sheet) if type(line.illusion.effect) is effect]

    def sitter(self, has: Holding) -> Sitter:
        if (found := self._sitters.get(has)) is None:
            points = has.won * self.rules.trick_points + self._illusion_points(has.outlook)
            found = self._sitters[has] = Sitter(has, points)
        return found

    def _illusion_points(self, outlook: Outlook) -> int:
        lines = zip(self.sheet, outlook, strict=False)
        return sum(line.illusion.points for line, state in lines if state in ((), _USED))

    @property
    def size(self) -> int:
        return len(self._sitters)

    def needs_thrift(self, sitter: Sitter, laid: Laid) -> bool:
        """The last card of a trick gains nothing from more help than it needs: in a duel, or when
        no trick follows."""
        last = len(laid.trick.plays) == len(self.table.seats) - 1
        return last and (self.duel or len(sitter.has.hand) == 1)

    def seated(self, table: Position, number: int) -> Sitter:
        seat = table.seats[number]
        outlook = tuple(_USED if line.used else line.missing for line in seat.sheet)
        lost = tuple(len(seat.lost.of_suit(suit)) for suit in Suit)
        hand = table.hands[number]
        discards = table.discards if table.is_opponent(number) else NO_CARDS
        pile = frozenset(seat.lost)
        return self.sitter(
            Holding(number, hand, seat.apprentices, outlook, len(seat.won), lost, pile, discards)
        )

    # Playing a card

    def laid(self, before: Laid, move: int) -> Laid:
        seat, play = self._moves[move]
        trick = before.trick.with_play(seat, "", play)
        laid = before.after[move] = Laid(trick, trick.winning.seat if trick.winning else -1)
        return laid

    def played(self, before: Laid, move: int) -> Played:
        return (before.after.get(move) or self.laid(before, move)).trick.plays[-1]

    def number(self, seat: int, play: Play) -> int:
        if (seat, play) not in self._numbers:
            self._numbers[seat, play] = len(self._moves)
            self._moves.append((seat, play))
        return self._numbers[seat, play]

    def card(self, move: int) -> Card:
        return self._moves[move][1].card

    def ready(self, has: Holding) -> tuple[bool, ...]:
        """By line, whether it might go with a card. A lone card needs no excuse not to follow."""
        idle = self._after_losing if has.hand[1:] else self._after_losing + self._breaks
        return tuple(state == () and n not in idle for n, state in enumerate(has.outlook))

    def plays(self, sitter: Sitter, laid: Laid) -> list[tuple[int, Sitter]]:
        has, led = sitter.has, laid.trick.suit
        if self.table.is_opponent(has.number):
            return [self._turned(has, led)]
        ready = self.ready(has)
        thrifty = laid if self.needs_thrift(sitter, laid) else None
        found = []
        for move, hand, line in self._legal(
            has.number, has.hand, has.apprentices, ready, led, thrifty
        ):
            left = has.apprentices - self._moves[move][1].apprentices
            outlook = has.outlook if line is None else put(has.outlook, line, _USED)
            found.append((move, self.sitter(Holding(has.number, hand, left, outlook, *has[4:]))))
        return found

    def _legal(
        self,
        number: int,
        hand: Cards,
        apprentices: int,
        ready: tuple[bool, ...],
        led: Suit | None,
        thrifty: Laid | None,
    ) -> list[tuple[int, Cards, int | None]]:
        """Each move, the hand that it leaves, and the line that it uses."""
        if thrifty:
            return self._thrifty(self._legal(number, hand, apprentices, ready, led, None), thrifty)
        lines = zip(self.sheet, ready, strict=True)
        sheet = replace(
            self.sheet, lines=tuple(Line(e.illusion, (r,) * len(e.boxes)) for e, r in lines)
        )
        table = self.table.with_seat(number, sheet=sheet, apprentices=apprentices)
        trick, hands = replace(self.empty.trick, suit=led), put(table.hands, number, hand)
        view = View.of(
            replace(table, hands=hands, phase=Phase.PLAY, turn=number, trick=trick), number
        )
        illusions = self.table.edition.illusions
        return [
            (
                self.number(number, play),
                hand.without(play.card),
                illusions.index(play.illusion) if play.illusion else None,
            )
            for play in view.options
            if isinstance(play, Play)
        ]

    def _thrifty(
        self, legal: list[tuple[int, Cards, int | None]], laid: Laid
    ) -> list[tuple[int, Cards, int | None]]:
        kept: dict[object, list[Play]] = {}
        found = []
        for each in legal:  # the engine lists a card's plays from the least help to the most
            play = self._moves[each[0]][1]
            after = laid.after.get(each[0]) or self.laid(laid, each[0])
            alike = kept.setdefault((play.card, after.winner), [])
            if not any(
                other.illusion in (None, play.illusion) and other.apprentices <= play.apprentices
                for other in alike
            ):
                alike.append(play)
                found.append(each)
        return found

    def _turned(self, has: Holding, led: Suit | None) -> tuple[int, Sitter]:
        table, trick = self.table, replace(self.empty.trick, suit=led)
        held = len(table.hands[OPPONENT_SEAT] + table.discards)
        laid = any(play.seat == OPPONENT_SEAT for play in table.trick.plays)
        tricks = (*table.tricks, *[trick] * (held + laid - len(has.hand + has.discards)))
        hands = put(table.hands, OPPONENT_SEAT, has.hand)
        table = replace(table, hands=hands, discards=has.discards, trick=trick, tricks=tricks)
        table, play, _ = solo.turn_cards(table, [])
        left = has._replace(hand=table.hands[OPPONENT_SEAT], discards=table.discards)
        return self.number(OPPONENT_SEAT, play), self.sitter(left)

    # The end of a trick

    def win(self, sitter: Sitter) -> Sitter:
        sitter.winning = self._settled(sitter.has._replace(won=sitter.has.won + 1))
        return sitter.winning

    def lose(self, sitter: Sitter, card: Card) -> Ways:
        has = _with_lost(sitter.has, card, 1)
        if self.table.is_opponent(has.number):
            return [(self._settled(has), False)]
        has = has._replace(apprentices=min(has.apprentices + 1, self.rules.apprentice_limit))
        return self.marks_and_uses(has, self.table.edition.props_on(card))

    def marks_and_uses(self, has: Holding, props: tuple[str, ...]) -> Ways:
        """Each different way to mark and then use an illusion, and whether it claims the lead."""
        found: dict[tuple[Sitter, bool], None] = {}
        for outlook in self._markings(has.outlook, props, has.hand, has.pile):
            marked = has._replace(outlook=outlook)
            for line in (n for n in self._leads + self._swaps if has.hand and not outlook[n]):
                used = marked._replace(outlook=put(outlook, line, _USED))
                if line in self._leads:
                    found[self._settled(used), True] = None
                    continue
                for down in has.hand:
                    for up in sorted(has.pile):
                        hand = self._in_order(has.hand.without(down).plus(up))
                        swapped = _with_lost(_with_lost(used._replace(hand=hand), up, -1), down, 1)
                        found[self._settled(swapped), False] = None
            found[self._settled(marked), False] = None
        return list(found)

    def _markings(
        self, start: Outlook, props: tuple[str, ...], hand: Cards, pile: frozenset[Card]
    ) -> list[Outlook]:
        outlooks = [start]
        for prop in props:
            outlooks = list(
                dict.fromkeys(new for old in outlooks for new in self._marked(old, prop))
            )
        ways = list(dict.fromkeys(self._narrowed(each, hand, pile) for each in outlooks))
        if not hand:
            return [max(ways, key=self._illusion_points)]
        return [
            one for one in ways if not any(one != other and _ahead(other, one) for other in ways)
        ]

    def _marked(self, outlook: Outlook, prop: str) -> list[Outlook]:
        if self.rules.marking == "every":
            return [tuple(tuple(each for each in state if each != prop) for state in outlook)]
        places = ((n, state, state.index(prop)) for n, state in enumerate(outlook) if prop in state)
        return [put(outlook, n, state[:at] + state[at + 1 :]) for n, state, at in places] or [
            outlook
        ]

    def _narrowed(self, outlook: Outlook, hand: Cards, pile: frozenset[Card]) -> Outlook:
        """Lines that the cards to come cannot complete are all alike."""
        shown = list(map(self._boxes_filled, hand))
        props = Counter(prop for each in shown for prop in each)
        swaps = [outlook[n] for n in self._swaps if outlook and outlook[n] not in (_USED, _DEAD)]
        if hand and any(Counter(state) <= props for state in swaps):
            shown += map(self._boxes_filled, pile)
            for prop in {prop for each in shown for prop in each}:
                props[prop] += len(swaps) * max(each.count(prop) for each in shown)
        return tuple(
            state if state == _USED or all(state.count(p) <= props[p] for p in state) else _DEAD
            for state in outlook
        )

    def _boxes_filled(self, card: Card) -> tuple[str, ...]:
        """The most that a card could mark in one line."""
        each = PROPS_IN_AN_ILLUSION[-1] if self.rules.marking == "every" else 1
        return self.table.edition.props_on(card) * each

    def _settled(self, has: Holding) -> Sitter:
        outlook = self._narrowed(has.outlook, has.hand, has.pile)
        can_swap = (
            outlook and has.hand and any(outlook[n] not in (_USED, _DEAD) for n in self._swaps)
        )
        return self.sitter(
            has._replace(outlook=outlook, pile=has.pile if can_swap else frozenset())
        )

    # The end of the hand

    def races(self, lost: tuple[tuple[int, ...], ...]) -> list[tuple[int, ...]]:
        """By suit, each seat's points."""
        return list(map(self._race, _SUITS, zip(*lost, strict=True)))

    def majorities(self, lost: tuple[tuple[int, ...], ...]) -> list[int]:
        return list(map(sum, zip(*self.races(lost), strict=True)))


def _with_lost(has: Holding, card: Card, change: int) -> Holding:
    lost = has.lost
    if card.suit:
        lost = put(lost, suit := _SUITS.index(card.suit), lost[suit] + change)
    return has._replace(lost=lost, pile=has.pile ^ {card})


def _ahead(one: Outlook, other: Outlook) -> bool:
    """Whether one sheet is at least as far on as the other in every line that can be completed."""
    return all(
        theirs == _DEAD or all(mine.count(prop) <= theirs.count(prop) for prop in mine)
        for mine, theirs in zip(one, other, strict=True)
    )
