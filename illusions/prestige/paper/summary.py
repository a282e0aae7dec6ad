"""The rules on one page, from the rulebook's own words."""

from itertools import groupby

from ...core.markup import Child, tag
from ...core.words import capital
from ..editions.edition import Edition
from ..game import Prestige


def summary(edition: Edition) -> Child:
    parts: list[Child] = []
    for part, rules in groupby(Prestige.rulebook.rules, lambda rule: rule.part):
        parts.append(tag("h2", part))
        for rule in rules:
            title = tag("b", f"{rule.id} {rule.title}. ")
            parts.append(tag("p", title, rule.given, " ", tag("i", rule.ruling)))
    if edition.illusions:
        parts.append(tag("h2", f"The illusions: {edition.name}"))
    for each in edition.illusions:
        when = capital(f"{each.effect.when}: ") if each.effect.when else None
        parts.append(tag("p", tag("b", each.name, ". "), when, each.describe()))
    credit = (
        "A game by Benny Sperling, from Lagniappe Games. This summary is unofficial. "
        "Italics are our rulings, where the published outline is silent."
    )
    return (
        tag("h1", "Illusions of Prestige"),
        tag("p.byline", credit),
        tag("div.columns", parts),
    )
