"""The player aid: all that one needs at the table, on one sheet. Its figures are the engine's."""

from markupsafe import Markup

from ...core.markup import Child, tag
from ...core.words import listed, signed
from .. import advertising, downtown, market, theater, workshop
from ..action import Action
from ..alley import location as alley
from ..cards import prices, tricks
from ..performance import SPECIALIST_BONUS
from ..scoring import CAP
from ..terms import (
    ALLEY,
    ASSIGNMENT_CARDS,
    CARDS_WITH_THE_ALLEY,
    DAYS,
    DOWNTOWN,
    LOCATIONS,
    MARKET,
    THEATER,
    WORKSHOP,
    base_points,
    called,
)
from .signs import points, sign

_DOES = {
    "learn": "of a category on a Residence die, or your favourite. A die turns to X.",
    "hire": "shown on an Inn die, which turns to X. They join when the week ends.",
    "take coins": "as shown on a Bank die, which turns to X.",
    "reroll": "",
    "set die": "to any of its faces.",
    "buy": "up to 3 of one type on sale.",
    "bargain": "for 1 Coin off that Buy, down to 1 Coin.",
    "order": "a type, to be on sale from next week.",
    "quick order": "a type, to be on sale this week at 1 Coin more.",
    "prepare": "a trick that has no markers, if you hold its components. You keep those.",
    "move trick": "to the Engineer, where it makes 1 more marker.",
    "move components": "to the Manager, where the pile counts 1 more.",
    "move apprentice": "to the Assistant, to work for no wage.",
    "set up": "with its own category in a circle. A card takes each trick once.",
    "reschedule": "a marker of yours. New Links pay no bonus.",
    "draw": "by looking at a deck's top two and keeping one. Each further draw takes 2.",
    "tell fortune": "sends the next Prophecy to the back of the row.",
}
_ACTIONS = {
    DOWNTOWN: downtown.ACTIONS,
    MARKET: (market.ACTIONS[0], market.Bargain(), *market.ACTIONS[1:]),
    WORKSHOP: workshop.ACTIONS,
    THEATER: theater.ACTIONS,
    ALLEY: alley.ACTIONS,
}


def player_aid(with_alley: bool) -> Markup:
    cards = CARDS_WITH_THE_ALLEY if with_alley else ASSIGNMENT_CARDS
    notes = _notes(with_alley)
    blocks = (
        _block("A week", _week(cards, with_alley)),
        _block("Characters", _characters()),
        (_location(each, notes.get(each)) for each in cards),
        _block("The shows", _shows()),
        with_alley and _block("Special cards and Prophecies", _specials()),
        _block("Final score", _final(with_alley)),
    )
    title = "Trickerion with the Dark Alley" if with_alley else "Trickerion"
    credit = "An unofficial player aid for the game by Mindclash Games. The most Fame wins."
    return tag("article.aid", tag("h2", title), tag("p", credit), tag("div.aid-columns", blocks))


def _block(title: Child, *content: Child) -> Markup:
    return tag("section", tag("h3", title), content)


def _line(lead: str, rest: str) -> Markup:
    return tag("li", tag("b", lead), " ", rest)


def _week(cards: dict[str, int], with_alley: bool) -> Markup:
    hand = listed(f"{count} {LOCATIONS[each]}" for each, count in cards.items())
    turn = " The next Prophecy becomes active." if with_alley else ""
    return tag(
        "ol",
        _line("Roll", "the six Downtown dice."),
        _line("Initiative:", "the least Fame goes first. Players who are level swap."),
        _line("Advertise:", f"pay your position in Coins, for {advertising.FAME} Fame."),
        _line("Assign", f"cards in secret. You have {hand}."),
        _line("Place", "characters in turn, and spend each one's action points at once."),
        _line("Perform,", "from Thursday to Sunday."),
        _line("End:", f"pay wages. Orders arrive, and a new Performance card comes in.{turn}"),
    )


def _characters() -> Child:
    own = (("Magician", "magician", "no wage"), ("Specialist", "manager", "wage 2"))
    rows = (*own, ("Apprentice", "apprentice", "wage 1"))
    return tag(
        "ul.costs",
        (
            tag("li", points(base_points(who)), tag("b", name), f", {wage}.")
            for name, who, wage in rows
        ),
    ), tag(
        "p",
        "Add the slot's number. Outside the Theater, 1 Shard buys 1 more point, once in a go. "
        "An Idle character has no wage. Each Coin of wages that you lack costs 2 Fame.",
    )


def _notes(with_alley: bool) -> dict[str, str]:
    thresholds = {
        t.level: t.threshold for t in tricks().values() if with_alley or not t.needs_alley
    }
    needs = listed(f"{fame} at level {level}" for level, fame in sorted(thresholds.items()))
    by_price = (
        f"{price} for {listed((called(c) for c in prices() if prices()[c] == price), 'or')}."
        for price in sorted(set(prices().values()))
    )
    return {
        DOWNTOWN: f"A trick needs Fame: {needs}. Pay 1 Coin for each point that you lack.",
        MARKET: f"Coins: {' '.join(by_price)} You have room for six types, and 3 of each.",
        THEATER: "Two matching corners in a circle are a Link. A new one pays the trick's level in "
        "Fame, or from level 2 in Coins if you prefer. In the Shard circle, each owner gains a "
        "Shard too.",
    }


def _location(name: str, note: str | None) -> Markup:
    actions = tag("ul.costs", map(_action, _ACTIONS[name]))
    return _block((sign(name), " ", LOCATIONS[name]), actions, note and tag("p", note))


def _action(action: Action) -> Markup:
    cost = points(action.points) if action.points else tag("span.bolts", "1–3")
    return tag("li", cost, tag("b", action.title), " ", _DOES[action.verb])


def _shows() -> Child:
    days = (
        _line(
            f"{called(name)}:",
            f"{signed(day.points, 0)} action point backstage, and {signed(day.pay, 0)} Fame and "
            f"{signed(day.pay, 0)} Coin for each trick.",
        )
        for name, day in DAYS.items()
        if any(day)
    )
    crew = listed(f"{bonus} for the {called(who)}" for who, bonus in SPECIALIST_BONUS.items())
    return tag(
        "ul",
        _line("A day", "belongs to one player. A Magician on stage performs one card."),
        days,
        _line("Each marker", "pays its owner, and then leaves the card."),
        _line(
            "The performer", f"adds 1 Fame for each Link, the card's bonus, and backstage {crew}."
        ),
    )


def _specials() -> Child:
    return tag(
        "ul",
        _line("A Special card", "is laid like an ordinary one, and works once."),
        _line("On placing,", "choose its effect or 1 more action point. If Idle, you keep it."),
        _line("The active Prophecy", "changes a rule for all. Apply it before any card."),
    )


def _final(with_alley: bool) -> Child:
    rest = (
        (
            _line("2", "for each Special card in hand."),
            _line("The end bonus", "of each level 3 trick whose components you hold."),
        )
        if with_alley
        else (_line("2", "for each Apprentice."), _line("3", "for each Specialist."))
    )
    lines = tag("ul", _line("1", "for each Shard."), _line("1", "for every 3 Coins."), rest)
    each = "Each line, and each trick," if with_alley else "Each line"
    return lines, tag(
        "p", f"{each} gives at most {CAP} Fame. A tie goes to the earlier in initiative."
    )
