"""Reads a move as people type it. Whether it is legal is the referee's business."""

import re

from ..core.cards import Card, Cards, Suit, read_suit, take_card, tidied
from ..core.errors import UnreadableMove
from ..core.words import nearest, quoted
from .editions.built import Built
from .editions.edition import Edition, Illusion
from .moves import KeepCard, KeepHand, Mark, Move, Pass, Play, Use
from .table_actions import read_action

_LONGEST_MOVE = 200
_HANDS = {"first": 0, "second": 1}
_APPRENTICES = re.compile(r"\+ ?([0-9]{1,3})(?![0-9]) ?")
_NAMED_SUIT = re.compile(r"as ([^ +]+) ?")
_SEAT = re.compile(r"seat ([1-9])(?: |$)")
_EXAMPLES = 'Moves look like "10H", "10H +2", "HI as D", "mark dove levitation" or "keep 4S".'


def read_move(typed: object, edition: Edition) -> Move:
    if not isinstance(typed, str) or len(typed) > _LONGEST_MOVE:
        raise UnreadableMove(f"{quoted(typed)} is not a move. {_EXAMPLES}")
    try:
        return _read(typed, edition, any_name=False)
    except UnreadableMove:
        # "Keep Away" or "Queen of Hearts" is an illusion only where it can be nothing else.
        return _read(typed, edition, any_name=True)


def _read(typed: str, edition: Edition, any_name: bool) -> Move:
    text = tidied(typed)
    illusion, rest = edition.take_illusion(text, any_name)
    if illusion:
        return _read_use(illusion, rest, edition)
    word, _, rest = text.partition(" ")
    if text == "pass":
        return Pass()
    if word == "table":
        return read_action(rest, edition)
    if word == "mark":
        prop, _, where = rest.partition(" ")
        if not where:
            raise UnreadableMove('A mark names a prop and an illusion: "mark dove levitation".')
        return Mark(edition.prop(prop), edition.illusion(where))
    if word == "keep":
        if not rest:
            raise UnreadableMove('Say what to keep: "keep 4S", or in solo "keep first".')
        return KeepHand(_HANDS[rest]) if rest in _HANDS else KeepCard(Card(rest.upper()))
    card, rest = take_card(text)
    if card:
        return _read_play(card, rest, edition, any_name)
    near = nearest(word, ("mark", "keep", "pass", *(each.id for each in edition.illusions)))
    raise UnreadableMove(f"{quoted(typed)} is not a move. {near or _EXAMPLES}")


def _read_use(illusion: Illusion, rest: str, edition: Edition) -> Use:
    seat = prop = None
    if found := _SEAT.match(rest):
        seat, rest = int(found[1]) - 1, rest[found.end() :]
    if rest and isinstance(illusion.effect, Built) and "prop" in illusion.effect.asks_for:
        word, _, rest = rest.partition(" ")
        prop = edition.prop(word)
    return Use(illusion, tuple(Cards(rest)), seat, prop)


def _read_play(card: Card, rest: str, edition: Edition, any_name: bool) -> Play:
    apprentices: int | None = None
    names: Suit | None = None
    illusion: Illusion | None = None
    while rest:
        found, after = edition.take_illusion(rest, any_name)
        if found and illusion:
            raise UnreadableMove("A move names one illusion at most (rule P12).")
        if found:
            illusion, rest = found, after
        elif apprentices is None and (match := _APPRENTICES.match(rest)):
            apprentices, rest = int(match[1]), rest[match.end() :]
        elif names is None and (match := _NAMED_SUIT.match(rest)):
            names, rest = read_suit(match[1]), rest[match.end() :]
        elif "+" in rest and not rest.startswith("+") and " +" not in rest:
            rest = rest.replace("+", " +")
        else:
            near = nearest(rest, (each.id for each in edition.illusions))
            forms = 'A card may be followed by "+2", "as D" or an illusion, each once.'
            raise UnreadableMove(f"{quoted(rest)} is not understood here. {near or forms}")
    return Play(card, apprentices or 0, illusion, names)
