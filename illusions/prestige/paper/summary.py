"""The rules on one page, from the rulebook's own words."""

from itertools import groupby

from ...core.markup import Child, tag
from ...core.words import capital
from ..editions.edition import Edition
from ..game import Prestige


def summary(edition: Edition) -> Child:
    parts = [
        (
            tag("h2", part),
            [
                tag(
                    "p",
                    tag("b", f"{rule.id} {rule.title}. "),
                    rule.given,
                    " ",
                    tag("i", rule.ruling),
                )
                for rule in rules
            ],
        )
        for part, rules in groupby(Prestige.rulebook.rules, lambda rule: rule.part)
    ]
    illusions = [
        tag(
            "p",
            tag("b", each.name, ". "),
            capital(f"{each.effect.when}: ") * bool(each.effect.when),
            each.effect.describe(),
        )
        for each in edition.illusions
    ]
    credit = (
        "A game by Benny Sperling, from Lagniappe Games. This summary is unofficial. "
        "Italics are our rulings, where the published outline is silent."
    )
    sheet = (tag("h2", f"The illusions: {edition.name}"), illusions) if illusions else None
    return (
        tag("h1", "Illusions of Prestige"),
        tag("p.byline", credit),
        tag("div.columns", parts, sheet),
    )
