"""The Prophecies, tricks and Performance cards, as they follow the rules on their page."""

from illusions.core.markup import Child, tag
from illusions.core.rulebook import matches
from illusions.core.search import mentions
from illusions.trickerion.board import Board, Show
from illusions.trickerion.cards import Trick, performances, tricks
from illusions.trickerion.house_rules import HouseRules
from illusions.trickerion.pictures.cards import show_picture, trick_card, trick_label
from illusions.trickerion.pictures.powers import held_power
from illusions.trickerion.powers import PROPHECY, powers


def held_trick(trick: Trick) -> Child:
    return tag("span.held", trick_card(trick), role="img", aria_label=trick_label(trick))


def appendix(query: str) -> tuple[list[str], Child]:
    nobody = Board(rules=HouseRules(), players=(), initiative=())
    cards = {
        each.name: held_trick(each)
        for each in tricks().values()
        if mentions(query, each.name)
        or matches(query, f"trick level {each.level}", each.name, each.category, *each.needs)
    }
    shows = {
        each.id: show_picture(nobody, Show(each.id), links=False)
        for each in performances().values()
        if matches(query, "performance card", each.id, each.venue)
    }
    prophecies = {
        each.name: held_power(each)
        for each in powers(PROPHECY).values()
        if mentions(query, each.name) or matches(query, "prophecy prophecies", each.name, each.text)
    }
    return [*prophecies, *cards, *shows], (
        (tag("h2.part", "The Prophecies"), tag("div.catalogue", prophecies.values()))
        if prophecies
        else None,
        (tag("h2.part", "The tricks"), tag("div.catalogue", cards.values())) if cards else None,
        (tag("h2.part", "The Performance cards"), tag("div.shows", shows.values()))
        if shows
        else None,
    )
