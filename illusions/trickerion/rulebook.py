"""The rules in words. Each card and ability is a rule too, in the words of its own data."""

from dataclasses import replace
from pathlib import Path

from ..core.files import read_file
from ..core.rulebook import Rule, Rulebook
from .powers import ABILITY, CARD, Power, powers
from .terms import LOCATIONS, called

_HERE = Path(__file__).parent
_SOURCES = (
    "We had only a summary of the official rules. Parts marked “Other source” are from public "
    "player aids, card lists and an online version. Where we found nothing, we decided, and "
    "marked that “Our ruling”."
)


def _rule_of(power: Power) -> Rule:
    if power.kind == CARD:
        part, title, text = f"{LOCATIONS[power.deck]} cards", power.name, power.text
    else:
        part, title = "The Magicians' abilities", f"{power.magician}: {power.name}"
        text = f"{power.text} This Magician favours {called(power.favourite)} tricks."
    return Rule(power.rule, part, title, published=text, ruling=power.ruling)


def _with_the_alley(book: Rulebook) -> Rulebook:
    alley = [Rule(key, **entry) for key, entry in read_file(_HERE / "alley/rulebook.toml").items()]
    alley += map(_rule_of, (*powers(CARD).values(), *powers(ABILITY).values()))
    return replace(book, rules=[*book.rules, *sorted(alley, key=lambda rule: int(rule.id[1:]))])


RULEBOOK = _with_the_alley(Rulebook.load(_HERE, _SOURCES))
