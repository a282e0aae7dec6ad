"""Scoring a hand that was played with real cards, from what its players counted."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ...core.cards import RANKS, Suit
from ...core.fields import Fields, as_players
from ...core.words import counted, does, whose
from ..editions.built import Built, ByHand
from ..editions.deeds import Penalty, Points
from ..editions.edition import Edition
from ..editions.words import AT_SCORING
from ..files.scenario import POINTS_IN_PLAY, as_illusions
from ..house_rules import HouseRules
from ..position import OPPONENT, OPPONENT_SEAT, PLAYER_COUNTS
from ..scoring import Score, Tally
from ..sheet import Sheet

COUNTS = range(len(RANKS) + 1)  # of tricks, or of the cards of one suit


def score_table(
    seats: Mapping[str, Mapping[str, object]],
    *,
    edition: Edition | None = None,
    **house_rules: object,
) -> Score:
    """From each player's `tricks`, finished `illusions`, and lost `spades`, `hearts` and so on.

    Other editions may need the `apprentices` left, and the `points` that illusions brought in play.
    With the house rule `solo`, the second of two seats is the opponent if it is called so."""
    table = Fields(seats, "seats")
    rules = HouseRules.read(Fields(house_rules, "rules", table.defects))
    tallies = []
    names = as_players(list(table.data), PLAYER_COUNTS)
    for number, (key, name) in enumerate(zip(table.data, names, strict=True)):
        seat, sheet = table.table(key), Sheet.blank(edition or Edition.house(), number)
        seat.allow("tricks", "illusions", "apprentices", "points", *(suit.plural for suit in Suit))
        completed = seat.read("illusions", partial(as_illusions, sheet=sheet), ())
        lost = {suit: seat.whole(suit.plural, COUNTS, 0) for suit in Suit}
        tally = Tally(
            name,
            seat.whole("tricks", COUNTS, 0),
            completed,
            lost,
            apprentices=seat.whole("apprentices", COUNTS, 0),
            points=seat.whole("points", POINTS_IN_PLAY, 0),
            at_scoring=tuple(each.effect for each in completed if isinstance(each.effect, Built)),
            is_opponent=names[1:] == (OPPONENT,) and number == OPPONENT_SEAT,
        )
        tallies.append(tally)
    table.check()
    return Score(tallies, rules)


def extras_needed(edition: Edition) -> list[str]:
    """Which of `points` and `apprentices` can make a difference to a score in this edition."""
    effects = [each.effect for each in edition.illusions]
    built = [each for each in effects if isinstance(each, Built)]
    in_play = (deed for each in built if each.when != AT_SCORING for deed in each.deeds)
    points = (
        any(isinstance(each, ByHand) for each in effects)
        or any(each.price_in("points") for each in built)
        or any(
            isinstance(d, Points | Penalty) or getattr(d, "then", "") == "points" for d in in_play
        )
    )
    at_scoring = [each for each in built if each.when == AT_SCORING]
    counts = {getattr(deed, "per", "") for each in at_scoring for deed in each.deeds}
    counts |= {each.only_if.count for each in at_scoring if each.only_if}
    return ["points"] * points + ["apprentices"] * ("apprentices" in counts)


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
