"""What a built illusion does to the table, when it is a move of its own or its trick ends."""

from dataclasses import replace

from ..core.cards import named
from ..core.events import Event
from ..core.words import capital, counted, does, plural, verb, whom, whose
from . import built_rules, hands
from .editions import deeds
from .editions.built import Built
from .editions.words import AFTER_LOSING, BEFORE_PLAYING
from .moves import Use
from .position import Position
from .trick import Played
from .view import View


def paid(table: Position, seat: int, effect: object) -> Position:
    if not isinstance(effect, Built) or not effect.cost:
        return table
    table = with_apprentices(table, seat, -effect.price_in("apprentices"))
    return with_points(table, seat, -effect.price_in("points"))


def with_points(table: Position, seat: int, by: int) -> Position:
    return table.with_seat(seat, points=table.seats[seat].points + by)


def with_apprentices(table: Position, seat: int, by: int) -> Position:
    held = table.seats[seat].apprentices
    return table.with_seat(seat, apprentices=max(0, min(held + by, max(held, table.limit(seat)))))


def look(table: Position, seat: int, rival: int) -> tuple[Position, tuple[str, str]]:
    """With what everyone is told, and what the one who looks is told."""
    name, cards = table.seats[seat].name, table.rules.in_order(table.hands[rival])
    text = f"{does(name, 'look')} at {whose(table.seats[rival].name)} hand"
    told = f"{text}.", f"{text}: {named(cards) if cards else 'it is empty'}."
    return hands.shown_to(table, seat, rival, cards), told


class Performance:
    """One use of a built illusion. `props` are those that its user is then to mark."""

    def __init__(self, table: Position, seat: int, use: Use, effect: Built) -> None:
        self._view, self._seat, self._use = View.of(table, seat), seat, use
        self._name, self._when = table.seats[seat].name, effect.when
        self._facts = table.facts(seat, table.just_played(seat))
        self.props: list[str] = []
        self._said: list[tuple[str, str]] = []  # each to all, and to the user
        self._to_others: list[Event] = []
        price = f", paying {effect.price}" if effect.cost else ""
        self._say(f"{does(self._name, 'use')} {use.illusion.name}{price}.")
        self.table = paid(table.with_used(seat, use.illusion), seat, effect)
        for deed in effect.deeds:
            self._do(deed)

    @property
    def events(self) -> list[Event]:
        """The first holds any secret of the user's, which keeps the move itself from the others."""
        text, secret = (" ".join(each) for each in zip(*self._said, strict=True))
        rule = "P12" if self._when == BEFORE_PLAYING else "P13"
        own = Event("illusion", text, rule, self._name, secret if secret != text else None)
        return [own, *self._to_others]

    def _say(self, text: str, secret: str = "") -> None:
        self._said.append((text, secret or text))

    def _do(self, deed: deeds.Deed) -> None:
        table, seat, use, name = self.table, self._seat, self._use, self._name
        match deed:
            case deeds.Swap(pile, owner):
                down, up = use.cards
                there = seat if owner == deeds.YOU else use.seat or 0
                table = hands.moved_openly(table, down, there, pile)
                self.table = hands.moved_openly(table, up, seat, "hand")
                place = f"{whose(table.seats[there].name)} {pile} pile"
                self._say(f"The {down.name} goes to {place}, in exchange for the {up.name}.")
            case deeds.Look(who):
                for rival in built_rules.targets(self._view, who, use):
                    self.table, told = look(self.table, seat, rival)
                    self._say(*told)
            case deeds.Trade():
                self._trade(use.seat or 0)
            case deeds.PlayLast():
                self.table = replace(table, late=(*table.late, seat))
                self._say(f"{capital(whom(name))} will play last in this trick.")
            case deeds.TakeApprentices(amount, source):
                self._take(amount, built_rules.targets(self._view, source, use))
            case deeds.MarkMore():
                self.props += built_rules.more_props(self._view, deed, use)
            case deeds.SetLead(who) if not table.lead_claimed:
                leader = seat if who == deeds.YOU else use.seat or 0
                # A winner's choice stands only until a loser claims the lead.
                self.table = replace(table, leader=leader, lead_claimed=self._when == AFTER_LOSING)
                self._say(f"{does(table.seats[leader].name, 'lead')} next.")
            case deeds.Points():
                self.table = with_points(table, seat, points := deed.worth(self._facts))
                self._say(f"{does(name, 'score')} {plural(points, 'point')}.")
            case deeds.Penalty(who, amount):
                for rival in built_rules.targets(self._view, who, use):
                    self.table = with_points(self.table, rival, -amount)
                    self._say(f"{does(table.seats[rival].name, 'lose')} {plural(amount, 'point')}.")

    def _trade(self, rival: int) -> None:
        seat, name, other = self._seat, self._name, self.table.seats[rival].name
        given, taken = self._use.cards[0], hands.at_random(self.table, rival)
        self.table = hands.passed(hands.passed(self.table, taken, rival, seat), given, seat, rival)
        gives, takes = f"{does(name, 'give')} {whom(other)}", verb(name, "take")
        secret = f"{gives} the {given.name}, and {takes} the {taken.name}."
        self._say(f"{gives} a card, and {takes} one at random.", secret)
        theirs = f"{does(other, 'get')} the {given.name} in place of the {taken.name}."
        self._to_others.append(Event("shown", "", "P12", other, theirs))

    def _take(self, amount: int, rivals: list[int]) -> None:
        taken = 0 if rivals else amount
        for rival in rivals:
            victim = self.table.seats[rival]
            taken += (lost := min(amount, victim.apprentices))
            self.table = with_apprentices(self.table, rival, -lost)
            if lost:
                self._say(f"{does(victim.name, 'lose')} {counted(lost, 'apprentice')}.")
        self.table = with_apprentices(self.table, self._seat, taken)
        held = counted(self.table.seats[self._seat].apprentices, "apprentice")
        self._say(f"{does(self._name, 'have')} {held} now.")


def outcomes_of(play: Played, wins: bool) -> list[deeds.Outcome]:
    return [each for each in play.power.outcomes if (each.result == "wins") == wins]


def rewarded(table: Position, play: Played, wins: bool, events: list[Event]) -> Position:
    """What a card's illusions bring once its trick is over, other than marks."""
    for outcome in outcomes_of(play, wins):
        if outcome.then == "other pile":
            table = hands.moved_openly(
                table, play.card, play.seat, pile := "lost" if wins else "won"
            )
            text = f"The {play.card.name} goes to {whose(play.player)} {pile} pile instead."
        elif outcome.then == "apprentices":
            table = with_apprentices(table, play.seat, outcome.amount)
            held = counted(table.seats[play.seat].apprentices, "apprentice")
            text = f"By an illusion, {whom(play.player)} {verb(play.player, 'have')} {held} now."
        elif outcome.then == "points":
            table = with_points(table, play.seat, outcome.amount)
            text = f"{does(play.player, 'score')} {plural(outcome.amount, 'point')} by an illusion."
        else:
            continue
        events.append(Event("illusion", text, "P12", play.player))
    return table
