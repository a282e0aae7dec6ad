"""The rules, at hand: a dialog that any refusal can open at its own rule."""

from itertools import groupby

from markupsafe import Markup

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.prestige.edition import Edition
from illusions.prestige.house_rules import OPTIONS, HouseRules
from illusions.prestige.pictures.art import icon
from illusions.prestige.rulebook import Rule, rulebook

from ..panel import dialog

RULINGS = (
    "Where the game's published outline is silent, this project had to decide. "
    "Those parts are marked as rulings."
)
HOUSE_EDITION = (
    "The props on the cards and the six illusions are this project's own house edition, "
    "not the publisher's."
)


def refusal_line(refusal: IllegalMove) -> Child:
    rule = refusal.rule
    link = tag("a", f"Rule\xa0{rule}", href=f"rules.ipynb#{rule}", data_do="rules", data_value=rule)
    return refusal.reason, " ", link


def rules_dialog(rules: HouseRules, edition: Edition, at: str = "") -> Markup:
    return dialog("The rules", all_rules(rules, edition, at))


def all_rules(rules: HouseRules, edition: Edition, at: str = "") -> Child:
    parts = (
        (tag("h3", part), [rule_picture(rule, rules, rule.id == at) for rule in group])
        for part, group in groupby(rulebook().values(), lambda rule: rule.part)
    )
    return tag("p.hint", RULINGS), parts, illusions_reference(edition)


def rule_picture(rule: Rule, rules: HouseRules, cited: bool = False, more: Child = None) -> Markup:
    changed = [
        f"{option.label}: {option.words(value).lower()}."
        for key, value in rules.changes.items()
        if (option := OPTIONS[key]).rule == rule.id
    ]
    return tag(
        "section.rule" + ".cited" * cited,
        tag("h4", tag("span.id", rule.id), " ", rule.title),
        tag("p", rule.given) if rule.given else None,
        tag("p", tag("span.badge", "Ruling"), " ", rule.ruling) if rule.ruling else None,
        (tag("p", tag("span.badge.changed", "In this game"), " ", text) for text in changed),
        more,
        data_reveal="center" if cited else None,
    )


def illusions_reference(edition: Edition) -> Child:
    if not edition.illusions:
        return None
    return (
        tag("h3", f"The illusions: {edition.name}"),
        tag("p.hint", HOUSE_EDITION) if edition == Edition.house() else None,
        [
            tag(
                "section.rule",
                tag("h4", each.name, " ", tag("small", each.effect.when)),
                tag("p", each.effect.describe()),
                tag("p.needs", (tag("span.prop", icon(prop), prop) for prop in each.props)),
            )
            for each in edition.illusions
        ],
    )
