"""The illusions, as they follow the rules on their page and in their dialog."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from illusions.core.art import icon
from illusions.core.markup import Child, tag
from illusions.core.rulebook import matches
from illusions.prestige.editions.edition import Edition, Illusion
from illusions.prestige.house_rules import HouseRules

from ..base.rules import listing_of

HOUSE_EDITION = (
    "We made up these six illusions, and the props on the cards. The published game has its own."
)


def rules_listing(rules: HouseRules, edition: Edition, at: str = "") -> Child:
    return listing_of("prestige", rules, at, examples=True), illusions_reference(
        edition, edition.illusions
    )


def appendix(query: str) -> tuple[list[str], Child]:
    from illusions.core.search import mentions  # a table shows the rules without a search

    found = [
        each
        for each in Edition.house().illusions
        if mentions(query, each.name)
        or matches(query, "illusion", each.name, each.effect.describe(), *each.props)
    ]
    return [each.name for each in found], illusions_reference(Edition.house(), found)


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
