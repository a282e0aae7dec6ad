"""Faerie Trickery in the shared vocabulary."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Self

from ..core.errors import IllusionsError
from ..core.events import Event
from ..core.fields import Fields
from ..core.game import Bot, Game, Rules, random_bot
from ..core.rulebook import Rulebook
from ..core.seating import seat_keys
from ..core.words import does, listed
from . import flow, scenario
from .cards import FAMILIES, Cards, family_favor, in_order, of_family
from .house_rules import HouseRules
from .notation import Stack, read_move
from .position import PLAYER_COUNTS, Position
from .steady import steady_bot
from .view import View


class Trickery(Game[Position, View]):
    """A game of Faerie Trickery, with every card open. `view` gives one seat's side of it."""

    kind = "trickery"
    name = "Faerie Trickery"
    rulebook = Rulebook.load(
        Path(__file__).parent,
        "We were given only the rules for stacking and passing. Parts marked “Other source” are "
        "from reviews of Fickle, a card game with the same bluff. The rest we decided, and marked "
        "“Our ruling”.",
    )
    house_rules = HouseRules
    player_counts = PLAYER_COUNTS
    bots: ClassVar[Mapping[str, Bot]] = {"random": random_bot, "steady": steady_bot}
    file_keys = scenario.KEYS
    open_during_play = False  # F8

    @classmethod
    def set_up(
        cls,
        seats: Mapping[str, str | Mapping[str, object]],
        *,
        round: int | None = None,
        leader: str | None = None,
        deck: str | None = None,
        dismissed: str | None = None,
        seed: int | None = None,
        rules: Rules = None,
        **house_rules: object,
    ) -> Self:
        """Lay out the start of a round: each player's hand, or `hand` and `collection`."""
        keys = {**seat_keys(seats), "round": round, "leader": leader}
        more = {"deck": deck, "dismissed": dismissed, "seed": seed}
        return cls._from_keys({**keys, **more}, rules, house_rules)

    @classmethod
    def read_start(cls, fields: Fields) -> Position:
        start = scenario.read_start(fields)
        return Position(start=start, deck=(), dismissed=(), collections=start.collections)

    def write_start(self) -> dict[str, Any]:
        return scenario.write_start(self.start.start)

    def summary(self) -> dict[str, Any]:
        now = self.position.round
        where = {"round": now.number, "phase": now.phase, "direction": now.direction}
        return {**where, "scepter": self.players[now.scepter], "collections": self.collections}

    @property
    def players(self) -> tuple[str, ...]:
        return self.position.start.players

    @property
    def seed(self) -> int:
        return self.position.start.seed

    @property
    def rules(self) -> HouseRules:
        return self.position.start.rules

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.position.round.waiting)

    @property
    def collections(self) -> dict[str, Cards]:
        return dict(zip(self.players, map(in_order, self.position.collections), strict=True))

    def spoken(self, move: str) -> str:
        read = read_move(move)
        if isinstance(read, Stack):
            return f"stack {listed(card.name for card in read.cards)}, from the top"
        return f"{read} the card"

    @property
    def totals(self) -> dict[str, int]:
        return self.view().favor

    def results_of(self, player: str) -> dict[str, int]:
        collection = self.view().collections[self.players.index(player)]
        return {each.lower(): family_favor(of_family(collection, each)) for each in FAMILIES}

    def choice_of(self, player: str, round_number: int) -> Self:
        """The moment at which this player made their last choice of that round."""
        name = self.players[self._seat(player)]
        made = (each.undo() for each in reversed(self.history) if each.last_mover == name)
        for game in made:
            if game.position.round.number == round_number:
                return game
        raise IllusionsError(f"{does(name, 'have')} made no move in round {round_number}.")

    def _begin(self) -> tuple[Position, tuple[Event, ...]]:
        events: list[Event] = []
        return flow.begin(self.start.start, events), tuple(events)

    def _view(self, seat: int | None) -> View:
        return View.of(self.position, seat)

    def _after(self, view: View, move: str) -> tuple[str, Position, tuple[Event, ...]]:
        view.check(read := read_move(move))
        events: list[Event] = []
        if isinstance(read, Stack):
            after = flow.stack(self.position, view.seat or 0, read.cards, events)
        else:
            after = flow.choose(self.position, view.seat or 0, read, events)
        return str(read), after, tuple(events)

    def __str__(self) -> str:
        width = max(map(len, self.players))
        rows = (
            f"{name:{width}}  {self.totals[name]:2} Favor  {' '.join(cards)}".rstrip()
            for name, cards in self.collections.items()
        )
        return "\n".join([*rows, "", self.verdict])
