"""Special Assignment cards, Prophecies and Magicians, as cards and in short."""

from functools import cache

from markupsafe import Markup

from ...core.markup import tag
from ..powers import ABILITY, CARD, PROPHECY, Power
from ..terms import LOCATIONS, called
from .signs import sign


def emblem(power: Power) -> Markup:
    return sign({CARD: power.deck, PROPHECY: "prophecy", ABILITY: power.id}[power.kind])


def look_of(power: Power) -> str:
    return f"of-{power.deck or power.favourite or 'prophecy'}"


def power_label(power: Power) -> str:
    whose = f"{power.magician}, {called(power.favourite)}. " if power.magician else ""
    return f"{whose}{power.label}: {power.text}"


@cache
def power_card(power: Power) -> Markup:
    if power.kind == CARD:
        note, foot = f"{LOCATIONS[power.deck]} card", "Or: 1 more action point"
    elif power.kind == ABILITY:
        note, foot = power.name, f"Favours {called(power.favourite)} tricks"
    else:
        note, foot = "Prophecy", "For everyone, for one week"
    return tag(
        f"span.trick-card.power-card.{look_of(power)}",
        tag("span.head", emblem(power), tag("b", power.magician or power.name)),
        tag("span.level", note),
        tag("span.wants", power.text),
        tag("span.figures", tag("small", foot)),
    )


def held_power(power: Power) -> Markup:
    return tag("span.held", power_card(power), role="img", aria_label=power_label(power))


def power_line(power: Power) -> Markup:
    return tag(
        f"p.in-force.{look_of(power)}", emblem(power), " ", tag("b", power.label, ": "), power.text
    )
