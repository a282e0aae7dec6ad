"""Scoring a hand, item by item (P14-P16)."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..core.cards import NO_CARDS, Cards, Suit
from ..core.drawn import Drawn
from ..core.errors import IllusionsError
from ..core.fields import seat_of
from .editions.built import Built
from .editions.edition import Illusion
from .editions.words import Facts
from .house_rules import HouseRules
from .position import InSight, Seat

SOURCES = ("tricks", "illusions", "majorities")


@dataclass(frozen=True)
class Race:
    """The race for one suit: by seat, how many cards each has lost and what that scores."""

    suit: Suit
    counts: tuple[int, ...]
    points: tuple[int, ...]

    @property
    def leaders(self) -> tuple[int, ...]:
        most = max(self.counts)
        return tuple(seat for seat, count in enumerate(self.counts) if count and count == most)


def race(suit: Suit, counts: Sequence[int], rules: HouseRules) -> Race:
    """P16."""
    most = max(counts)
    scores = rules.majority_ties == "friendly" or counts.count(most) == 1
    points = (count * rules.majority_points if scores and count == most else 0 for count in counts)
    return Race(suit, tuple(counts), tuple(points))


@dataclass(frozen=True, repr=False)
class Points:
    """One player's points for a hand."""

    tricks: int
    illusions: int
    majorities: int
    tricks_won: int
    completed: tuple[Illusion, ...]
    extra: int = 0  # of `illusions`: what is not for completing them

    @property
    def total(self) -> int:
        return self.tricks + self.illusions + self.majorities

    def as_dict(self) -> dict[str, int]:
        return {key: getattr(self, key) for key in (*SOURCES, "total")}

    def __getitem__(self, key: str) -> int:
        return self.as_dict()[key]

    def __repr__(self) -> str:
        return f"Points({', '.join(f'{key}={value}' for key, value in self.as_dict().items())})"


@dataclass(frozen=True)
class Tally:
    """All that a player counts at the end of a hand."""

    name: str
    tricks_won: int
    completed: tuple[Illusion, ...]
    lost: Mapping[Suit, int]
    # The piles themselves, to draw. The score pad knows only the counts.
    won_cards: Cards = field(default=NO_CARDS, compare=False)
    lost_cards: Cards = field(default=NO_CARDS, compare=False)
    apprentices: int = 0
    points: int = 0  # that illusions brought or cost during play
    at_scoring: tuple[Built, ...] = ()  # the effects that are in force
    is_opponent: bool = False

    def extra(self, rules: HouseRules) -> int:
        if self.is_opponent:
            return self.points + rules.head_start
        facts = Facts(self.lost, self.tricks_won, self.apprentices, len(self.completed))
        return self.points + sum(effect.at_scoring(facts) for effect in self.at_scoring)


class Score(Drawn, Mapping[str, Points]):
    """What a hand scores if it ends now: `score["Ada"].total`."""

    def __init__(self, tallies: Sequence[Tally], rules: HouseRules) -> None:
        self.tallies, self.rules = tuple(tallies), rules
        self.races = tuple(race(suit, [t.lost[suit] for t in tallies], rules) for suit in Suit)
        self._points = {
            tally.name: Points(
                tricks=tally.tricks_won * rules.trick_points,
                illusions=sum(each.points for each in tally.completed) + tally.extra(rules),
                majorities=sum(each.points[number] for each in self.races),
                tricks_won=tally.tricks_won,
                completed=tally.completed,
                extra=tally.extra(rules),
            )
            for number, tally in enumerate(tallies)
        }

    @classmethod
    def of(cls, table: InSight) -> "Score":
        def tally(number: int, seat: Seat) -> Tally:
            counts = seat.name, len(seat.won), seat.sheet.completed, seat.lost_by_suit
            extras = seat.apprentices, seat.points, seat.sheet.by_themselves
            return Tally(*counts, seat.won, seat.lost, *extras, table.is_opponent(number))

        return cls([tally(*each) for each in enumerate(table.seats)], table.rules)

    def __getitem__(self, player: str) -> Points:
        if player in self._points:
            return self._points[player]
        try:
            return list(self._points.values())[seat_of(player, self._points)]
        except IllusionsError as error:
            raise KeyError(str(error)) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __repr__(self) -> str:
        width = max(map(len, self))
        columns = (*SOURCES, "total")
        rows = [" " * width + "".join(f"  {column}" for column in columns)]
        for name, points in self.items():
            rows.append(name.ljust(width) + "".join(f"  {points[c]:>{len(c)}}" for c in columns))
        return "\n".join(rows)


def totals(scores: Sequence[Score]) -> dict[str, int]:
    """P5."""
    return {name: sum(score[name].total for score in scores) for name in scores[0]}
