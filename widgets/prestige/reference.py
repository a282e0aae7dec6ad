"""The illusions, as they follow the rules on their page and in their dialog."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.rulebook import matches
from illusions.core.words import listed, plural
from illusions.prestige.editions.edition import Edition, Illusion
from illusions.prestige.house_rules import HouseRules
from illusions.prestige.pictures.cards import prop_icon

from ..base.rules import listing_of

HOUSE_EDITION = (
    "We made up these six illusions, and the props on the cards. The published game has its own."
)
OTHER_BOX = (
    "Our rulings for these: you may use one illusion before you play, one with your card, and one "
    "after the trick. One that works always, or at scoring, is never used up."
)


def rules_listing(rules: HouseRules, edition: Edition, at: str = "") -> Child:
    return listing_of("prestige", rules, at, examples=True), illusions_reference(
        edition, edition.illusions
    )


def appendix(query: str) -> tuple[list[str], Child]:
    from illusions.core.search import mentions  # a table shows the rules without a search
    from illusions.prestige.course.box import edition_taught

    edition = edition_taught()
    found = [
        each
        for each in edition.illusions
        if mentions(query, each.name)
        or matches(query, "illusion", each.name, each.effect.describe(), *each.props)
    ]
    return [each.name for each in found], illusions_reference(edition, found)


def illusions_reference(edition: Edition, illusions: Sequence[Illusion]) -> Child:
    if not illusions:
        return None
    return (
        tag("h2.part", f"The illusions: {edition.name}"),
        tag("p.hint", HOUSE_EDITION) if edition.is_house else None,
        None if edition.is_plain else tag("p.hint", OTHER_BOX),
        [
            tag(
                "section.rule",
                tag("h3", each.name, " ", tag("small", each.effect.when)),
                tag("p", each.effect.describe()),
                prop_names(each.props),
                _terms(each),
            )
            for each in illusions
        ],
    )


def _terms(illusion: Illusion) -> Child:
    terms = [] if illusion.own_points is None else [f"Worth {plural(illusion.points, 'point')}."]
    terms += [f"{illusion.uses} uses in a round."] if illusion.uses > 1 else []
    if seats := list(map(str, illusion.seats)):
        terms.append(f"Only for seat{'s' if seats[1:] else ''} {listed(seats)}.")
    return tag("p.hint", " ".join(terms)) if terms else None


def prop_names(props: Iterable[str]) -> Markup:
    return tag("p.needs", (tag("span.prop", prop_icon(prop), prop) for prop in props))
