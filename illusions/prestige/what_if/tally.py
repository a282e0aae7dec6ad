"""Scoring a hand that was played with real cards, from what its players counted."""

from collections.abc import Iterator, Mapping, Sequence

from ...core.cards import RANKS, Suit
from ...core.fields import Fields, as_players
from ...core.words import counted, does, whose
from ..editions.edition import Edition
from ..files.scenario import as_illusions
from ..house_rules import HouseRules
from ..position import PLAYER_COUNTS
from ..scoring import Score, Tally

COUNTS = range(len(RANKS) + 1)  # of tricks, or of the cards of one suit


def score_table(
    seats: Mapping[str, Mapping[str, object]],
    *,
    edition: Edition | None = None,
    **house_rules: object,
) -> Score:
    """From each player's `tricks`, finished `illusions`, and lost `spades`, `hearts` and so on."""
    table = Fields(seats, "seats")
    rules = HouseRules.read(Fields(house_rules, "rules", table.defects))
    sheet = edition or Edition.house()
    tallies = []
    for key, name in zip(table.data, as_players(list(table.data), PLAYER_COUNTS), strict=True):
        seat = table.table(key)
        seat.allow("tricks", "illusions", *(suit.plural for suit in Suit))
        completed = seat.read("illusions", lambda value: as_illusions(value, sheet), ())
        lost = {suit: seat.whole(suit.plural, COUNTS, 0) for suit in Suit}
        tallies.append(Tally(name, seat.whole("tricks", COUNTS, 0), completed, lost))
    table.check()
    return Score(tallies, rules)


def doubts(tallies: Sequence[Tally], rules: HouseRules) -> Iterator[str]:
    """What looks miscounted. It is still scored, because tables have their own ways."""
    size, won = rules.hand_size, sum(tally.tricks_won for tally in tallies)
    if won != size:
        yield f"The tricks add up to {won}, and a round has {size}."
    for suit in Suit:
        if (lost := sum(tally.lost[suit] for tally in tallies)) > len(RANKS):
            yield f"The lost {suit.plural} add up to {lost}, and the deck has {len(RANKS)}."
    jokers = len(rules.deck.of_suit(None))  # a lost one is counted in no suit
    for tally in tallies:
        cards = tally.tricks_won + sum(tally.lost.values())
        if cards > size:
            yield f"{does(tally.name, 'have')} {cards} cards won and lost, out of {size} dealt."
        elif cards < size - jokers:
            piles = f"{whose(tally.name, opening=True)} piles"
            yield f"{piles} come to {counted(cards, 'card')}, out of {size} dealt."
