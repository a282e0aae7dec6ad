"""Illusions of Prestige in the shared vocabulary, and the two ways to start a game."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Self

from ..core.cards import Cards
from ..core.chance import Chance, new_seed
from ..core.errors import IllusionsError
from ..core.events import Event
from ..core.fields import NEWEST_FORMAT, Fields
from ..core.game import Bot, Game, Rules
from ..core.rulebook import Rulebook
from ..core.seating import seat_keys
from . import flow
from .coach.master import master_bot
from .editions.edition import Edition
from .files import scenario
from .house_rules import HouseRules
from .narration import spelt_out
from .notation import read_move
from .position import PLAYER_COUNTS, Phase, Position
from .scoring import SOURCES, Score, totals
from .sheet import Sheet
from .steady import steady_bot
from .trick import Trick
from .view import View


def _random_bot(view: View, chance: Chance) -> str:
    return str(chance.choice(view.by_the_rules))


class Prestige(Game[Position, View]):
    """A game of Illusions of Prestige, with every hand open. `view` gives one seat's side of it."""

    kind = "prestige"
    name = "Illusions of Prestige"
    rulebook = Rulebook.load(
        Path(__file__).parent,
        "We had only a summary of the official rules. Where it leaves something open, we decided, "
        "and marked that “Our ruling”.",
    )
    house_rules = HouseRules
    player_counts = PLAYER_COUNTS
    bots: ClassVar[Mapping[str, Bot]] = {
        "random": _random_bot,
        "steady": steady_bot,
        "master": master_bot,
    }
    slow_bots = ("master",)
    file_keys = scenario.KEYS

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        *,
        seed: int | None = None,
        leader: str | None = None,
        rules: Rules = None,
        edition: Edition | None = None,
        **house_rules: object,
    ) -> Self:
        """Shuffle and deal for 1 to 4 players: `deal(["Ada", "Ben"], seed=7, hands=3)`."""
        seed = new_seed() if seed is None else seed
        keys = {"players": players, "seed": seed, "leader": leader}
        return cls._from_keys({**keys, "edition": edition and edition.write()}, rules, house_rules)

    @classmethod
    def set_up(
        cls,
        seats: Mapping[str, str | Sequence[str] | Mapping[str, object]],
        *,
        leader: str | None = None,
        opponent: Mapping[str, object] | None = None,
        seed: int | None = None,
        rules: Rules = None,
        edition: Edition | None = None,
        **house_rules: object,
    ) -> Self:
        """Lay out a position: each player's hand, or the keys of a seat in a scenario file."""
        keys = {**seat_keys(seats), "opponent": opponent, "seed": seed, "leader": leader}
        return cls._from_keys({**keys, "edition": edition and edition.write()}, rules, house_rules)

    def dealt_again(self) -> Self:
        return self.deal(self.players, rules=self.rules, edition=self.edition)

    @classmethod
    def read_start(cls, fields: Fields) -> Position:
        return scenario.read_start(fields)

    def write_start(self) -> dict[str, Any]:
        return scenario.write_start(self.start)

    @property
    def file_format(self) -> int:
        start = self.start
        is_new = start.rules.solo != "easy" or any(seat.points for seat in start.seats)
        return NEWEST_FORMAT if is_new else start.edition.file_format

    def results_of(self, player: str) -> dict[str, int]:
        """Over all rounds. The counts for each illusion are no part of the total."""
        scores, seat = self.scores, self.players.index(player)
        results = {source: sum(score[player][source] for score in scores) for source in SOURCES}
        ends = (*self.position.earlier_hands, self.position)
        lines = [line for end in ends for line in end.seats[seat].sheet]
        for each in self.edition.illusions:
            own = [line for line in lines if line.illusion.id == each.id]
            results[f"completed_{each.id}"] = sum(line.complete for line in own)
            results[f"used_{each.id}"] = sum(line.times_used for line in own)
        return results

    def summary(self) -> dict[str, Any]:
        return {
            "apprentices": self.apprentices,
            "score": {name: points.as_dict() for name, points in self.score.items()},
            "hand_number": self.position.hand_number,
        }

    @property
    def players(self) -> tuple[str, ...]:
        return self.position.players

    @property
    def seed(self) -> int | None:
        return self.position.seed

    @property
    def waiting(self) -> tuple[str, ...]:
        name = self.position.to_move
        return () if name is None else (name,)

    @property
    def worth_a_pause(self) -> bool:
        position = self.position
        return position.phase is Phase.PLAY and bool(position.tricks) and not position.trick.plays

    @property
    def _just_marked(self) -> bool:
        return self.previous is not None and self.previous.position.phase is Phase.MARK

    @property
    def is_detail(self) -> bool:
        return self._just_marked or self.last_move == "pass"

    def spoken(self, move: str) -> str:
        return spelt_out(read_move(move, self.edition), self.position)

    @property
    def goes_on(self) -> bool:
        """All the marks for one card are one go."""
        still_marking = self._just_marked and self.position.phase is Phase.MARK
        return still_marking and self.to_move == self.last_mover

    @property
    def rules(self) -> HouseRules:
        return self.position.rules

    @property
    def edition(self) -> Edition:
        return self.position.edition

    @property
    def hands(self) -> dict[str, Cards]:
        return dict(zip(self.players, self.position.hands, strict=False))

    @property
    def sheets(self) -> dict[str, Sheet]:
        return {name: self.view(name).sheet for name in self.players}

    @property
    def apprentices(self) -> dict[str, int]:
        return {name: self.view(name).apprentices for name in self.players}

    @property
    def trick(self) -> Trick:
        """The cards on the table: the trick being played, or else the one just finished."""
        position = self.position
        return (
            position.trick if position.trick.plays or not position.tricks else position.tricks[-1]
        )

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks of this hand."""
        return self.position.tricks

    @property
    def score(self) -> Score:
        """What this hand would score if it ended now."""
        return self.view().score

    @property
    def scores(self) -> tuple[Score, ...]:
        """The score of each hand so far, this one last."""
        return (*map(Score.of, self.position.earlier_hands), self.score)

    @property
    def totals(self) -> dict[str, int]:
        return totals(self.scores)

    def end_of_hand(self, number: int, player: str | None = None) -> View:
        """An earlier hand of this game as it ended. The first is 1."""
        if not 1 <= number <= len(self.position.earlier_hands):
            raise IllusionsError(f"There is no hand {number} before this one.")
        return View.of(self.position.earlier_hands[number - 1], self.view(player).seat)

    def _begin(self) -> tuple[Position, tuple[Event, ...]]:
        events: list[Event] = []
        return flow.begin(self.start, events), tuple(events)

    def _view(self, seat: int | None) -> View:
        return View.of(self.position, seat)

    def _after(self, view: View, move: str) -> tuple[str, Position, tuple[Event, ...]]:
        legal = view.check(move)
        events: list[Event] = []
        return str(legal), flow.after(self.position, view.seat or 0, legal, events), tuple(events)

    def __str__(self) -> str:
        tables = [repr(score) for score in self.scores]
        if len(tables) > 1:
            tables = [f"Hand {number}\n{table}" for number, table in enumerate(tables, 1)]
            tables.append("In all: " + ", ".join(f"{k} {v}" for k, v in self.totals.items()))
        return "\n\n".join([*tables, self.verdict])
