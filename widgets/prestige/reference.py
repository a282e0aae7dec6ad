"""The rules, at hand: a dialog that any refusal can open at its own rule."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from markupsafe import Markup

from illusions.core.errors import IllegalMove
from illusions.core.markup import Child, tag
from illusions.prestige.edition import Edition, Illusion
from illusions.prestige.house_rules import OPTIONS, HouseRules
from illusions.prestige.pictures.art import icon
from illusions.prestige.rulebook import Rule, rulebook

from ..panel import page_link

RULINGS = (
    "Where the game's published outline is silent, this project had to decide. "
    "Those parts are marked as rulings."
)
HOUSE_EDITION = (
    "The props on the cards and the six illusions are this project's own house edition, "
    "not the publisher's."
)


def rule_link(rule: str, label: str = "", **attributes: str) -> Markup:
    """Opens the rules page at this rule, beside the page that the learner is on."""
    return page_link(
        label or f"Rule\xa0{rule}", f"rules.ipynb#{rule}", target="_blank", **attributes
    )


def refusal_line(refusal: IllegalMove) -> Child:
    """A plain press on its link opens the dialog instead, which is quicker."""
    return refusal.reason, " ", rule_link(refusal.rule, data_do="rules", data_value=refusal.rule)


def rules_listing(rules: HouseRules, edition: Edition, at: str = "") -> Child:
    def picture(rule: Rule) -> Markup:
        example = tag("p", rule_link(rule.id, f"See an example of {rule.id}"))
        return rule_picture(rule, rules, rule.id == at, example)

    listing = by_part(rulebook().values(), picture)
    return tag("p.hint", RULINGS), listing, illusions_reference(edition, edition.illusions)


def by_part(rules: Iterable[Rule], picture: Callable[[Rule], Markup]) -> Child:
    parts = groupby(rules, lambda rule: rule.part)
    return [(tag("h2.part", part), list(map(picture, group))) for part, group in parts]


def rule_picture(rule: Rule, rules: HouseRules, cited: bool = False, more: Child = None) -> Markup:
    changed = [
        f"{option.label}: {option.words(value).lower()}."
        for key, value in rules.changes.items()
        if (option := OPTIONS[key]).rule == rule.id
    ]
    return tag(
        "section.rule" + ".cited" * cited,
        tag("h3", tag("span.id", rule.id), " ", rule.title),
        tag("p", rule.given) if rule.given else None,
        tag("p", tag("span.badge", "Ruling"), " ", rule.ruling) if rule.ruling else None,
        (tag("p", tag("span.badge.changed", "In this game"), " ", text) for text in changed),
        more,
        data_key=rule.id,
        data_reveal="center" if cited else None,
    )


def illusions_reference(edition: Edition, illusions: Sequence[Illusion]) -> Child:
    if not illusions:
        return None
    return (
        tag("h2.part", f"The illusions: {edition.name}"),
        tag("p.hint", HOUSE_EDITION) if edition == Edition.house() else None,
        [
            tag(
                "section.rule",
                tag("h3", each.name, " ", tag("small", each.effect.when)),
                tag("p", each.effect.describe()),
                prop_names(each.props),
            )
            for each in illusions
        ],
    )


def prop_names(props: Iterable[str]) -> Markup:
    return tag("p.needs", (tag("span.prop", icon(prop), prop) for prop in props))
