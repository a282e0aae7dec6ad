"""The deck, as it follows the rules on their page."""

from illusions.core.markup import Child, tag
from illusions.core.rulebook import matches
from illusions.core.search import mentions
from illusions.trickery.cards import DECK, FAMILIES, of_family
from illusions.trickery.pictures.cards import chip


def appendix(query: str) -> tuple[list[str], Child]:
    found = [f for f in FAMILIES if mentions(query, f) or matches(query, f, "family cards deck")]
    rows = [
        tag("section.rule", tag("h3", each), tag("p.collection", map(chip, of_family(DECK, each))))
        for each in found
    ]
    return found, (tag("h2.part", "The Faerie deck"), rows) if found else None
