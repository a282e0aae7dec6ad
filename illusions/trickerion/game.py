"""Trickerion in the shared vocabulary."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from ..core.errors import IllusionsError
from ..core.events import Event
from ..core.fields import FORMAT, NEWEST_FORMAT, Fields
from ..core.game import Bot, Game, Rules, random_bot
from ..core.seating import seat_keys
from . import flow, scenario, scoring, writing
from .assignment import are_face_down
from .board import Board, Phase, Position
from .house_rules import HouseRules
from .master.bot import master_bot
from .notation import read_move, read_word
from .performance import Payout, payout
from .play import Play
from .player import Player
from .rulebook import RULEBOOK
from .spoken import in_words
from .steady.bot import steady_bot
from .terms import PLAYER_COUNTS
from .view import View

_DETAILS = (
    *("done", "pay", "put", "use", "store", "replace", "bargain", "bonus", "assign", "pass"),
    *("decline", "wait", "lift", "add", "restock"),
)


class Trickerion(Game[Position, View]):
    """A game of Trickerion, with nothing hidden. `view` gives one seat's side of it."""

    kind = "trickerion"
    name = "Trickerion"
    rulebook = RULEBOOK
    house_rules = HouseRules
    player_counts = PLAYER_COUNTS
    bots: ClassVar[Mapping[str, Bot]] = {
        "random": random_bot,
        "steady": steady_bot,
        "master": master_bot,
    }
    slow_bots = ("master",)
    file_keys = scenario.KEYS

    @classmethod
    def set_up(
        cls, seats: Mapping[str, Mapping[str, object]], *, rules: Rules = None, **keys: object
    ) -> Self:
        """Lay out a position. The arguments are the keys of a scenario file, and house rules."""
        house = {key: keys.pop(key) for key in HouseRules.options if key in keys}
        fields = Fields(keys)
        fields.allow(*scenario.KEYS, *HouseRules.options)
        fields.check()
        return cls._from_keys(seat_keys(seats) | keys, rules, house)

    @classmethod
    def read_start(cls, fields: Fields) -> Position:
        return scenario.read_start(fields)

    def write_start(self) -> dict[str, Any]:
        return writing.write_start(self.start)

    def summary(self) -> dict[str, Any]:
        at = self.board
        seats = {
            each.name: {
                **each.stock._asdict(),
                "team": each.team,
                "tricks": {held.id: held.markers for held in each.tricks},
                "components": each.components,
            }
            for each in at.players
        }
        theater = {show.id: {m.slot: m.trick for m in show.markers} for show in at.theater}
        town: dict[str, Any] = {"dice": at.faces, "market": at.goods, "theater": theater}
        if at.rules.dark_alley:
            town |= {"prophecy": at.prophecy, "prophecies": at.prophecies}
            for each in at.players:
                seats[each.name] |= {"magician": each.magician, "hand": each.hand}
        return {"turn": at.turn, "phase": at.phase, "seats": seats, **town}

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.board.players)

    @property
    def seed(self) -> int:
        return self.position.seed

    @property
    def rules(self) -> HouseRules:
        return self.board.rules

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(self.board.players[seat].name for seat in self.board.waiting)

    @property
    def totals(self) -> dict[str, int]:
        return {each.name: each.fame for each in self.board.players}

    def results_of(self, player: str) -> dict[str, int]:
        me = self.board.players[self.players.index(player)]
        final = {
            f"for_{part}": sum(item.fame for item in items) * self.over
            for part, items in scoring.final_parts(self.board, me).items()
        }
        return {"in_play": me.fame - sum(final.values()), **final}

    @property
    def file_format(self) -> int:
        is_new = self.rules.changes.keys() & {"dark_alley", "prophecies"}
        return NEWEST_FORMAT if is_new else FORMAT

    @property
    def winners(self) -> tuple[str, ...]:
        return (scoring.winner(self.board).name,) if self.over else ()

    @property
    def goes_on(self) -> bool:
        at = self.board
        begun = bool(at.go or at.pending or at.staging.asked) and self.to_move == self.last_mover
        return begun or (self.last_move or "").startswith(("assign", "copy"))

    @property
    def is_detail(self) -> bool:
        return (self.last_move or "").startswith(_DETAILS)

    def spoken(self, move: str) -> str:
        return in_words(read_move(move))

    @property
    def is_midway(self) -> bool:
        begun = (self.last_move or "").startswith(("assign", "set up", "reschedule", "lift"))
        return begun or self.view(self.to_move).formality is not None

    @property
    def has_secrets(self) -> bool:
        at = self.board
        return are_face_down(at) or bool(at.drawn) or any(each.hand for each in at.players)

    def player(self, name: str) -> Player:
        return self.board.players[self._seat(name)]

    def payout(self, performer: str, card: str, day: str) -> Payout:
        """What this card would pay everyone, if this player performed it on this day."""
        show = self.board.show(read_word("card", card))
        if show is None:
            raise IllusionsError(f"{card} is not in the Theater.")
        return payout(self.board, self._seat(performer), show, read_word("day", day))

    def _begin(self) -> tuple[Position, tuple[Event, ...]]:
        play = Play(self.start)
        at = play.board
        if at.phase is Phase.MAGICIANS:
            play.tell("setup", "T10", "The table is laid, and initiative is drawn.", opens="Setup")
        if at.mover is None:
            flow.advance(play)
        return play.position, tuple(play.events)

    def _view(self, seat: int | None) -> View:
        return View.of(self.board, seat)

    def _after(self, view: View, move: str) -> tuple[str, Position, tuple[Event, ...]]:
        play = view.carry_out(read := read_move(move), self.position)
        if play.go_is_over:
            flow.advance(play)
        return str(read), play.position, tuple(play.events)

    def __str__(self) -> str:
        width = max(map(len, self.players))
        rows = (f"{each.name:{width}}  {each.stock}" for each in self.board.players)
        return "\n".join([*rows, "", self.verdict])
