"""The vocabulary that all games share. A game is its start plus its moves, and never changes."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

import tomli_w

from .chance import Chance, new_seed
from .drawn import Drawn
from .errors import IllusionsError, InvalidSetup
from .events import Event
from .fields import FORMAT, Fields, seat_of
from .files import write_file
from .options import Options
from .pages import DEFAULT_GAME
from .rulebook import Rulebook
from .words import does, listed, plural, quoted, suggestion, whom
from .zones import Zone


class SeatView(Protocol):
    """What one seat can know. It is all that a browser or a bot is given."""

    @property
    def legal_moves(self) -> list[str]: ...

    @property
    def prompt(self) -> str: ...


P = TypeVar("P")
V = TypeVar("V", bound=SeatView)

Rules = Options | Mapping[str, object] | None
Bot = Callable[[Any, Chance], str]


def random_bot(view: SeatView, chance: Chance) -> str:
    """Any legal move, each as likely as the next."""
    return chance.choice(view.legal_moves)


class Game(ABC, Drawn, Generic[P, V]):
    """A game at one moment. `play` returns the next moment and leaves this one as it is."""

    kind: ClassVar[str]  # the `game` key of its files
    name: ClassVar[str]
    rulebook: ClassVar[Rulebook]
    house_rules: ClassVar[type[Options]]
    player_counts: ClassVar[range]
    bots: ClassVar[Mapping[str, Bot]]
    slow_bots: ClassVar[tuple[str, ...]] = ()  # a table lets these think on a thread
    file_keys: ClassVar[tuple[str, ...]]  # beside those that every game's files have
    open_during_play: ClassVar[bool] = True  # whether its players may take it to the sandbox

    def __init__(self, start: P, title: str = "") -> None:
        self.start = start
        self.title = title
        self.previous: Self | None = None
        self.last_move: str | None = None
        self.last_mover: str | None = None
        self.move_count = 0
        self.position, self.events = self._begin()
        self._views: dict[int | None, V] = {}

    # What each game supplies

    @classmethod
    @abstractmethod
    def read_start(cls, fields: Fields) -> P:
        """The start that a file describes."""

    @abstractmethod
    def write_start(self) -> dict[str, Any]:
        """The keys from which `read_start` gets this game's start back."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The state of play as JSON data."""

    @property
    @abstractmethod
    def players(self) -> tuple[str, ...]:
        """Those who make moves, in seat order."""

    @property
    @abstractmethod
    def rules(self) -> Options:
        """The house rules in force."""

    @property
    @abstractmethod
    def seed(self) -> int | None:
        """Where all the game's chance comes from."""

    @property
    @abstractmethod
    def waiting(self) -> tuple[str, ...]:
        """Who may move now: several players when choices are simultaneous, none at the end."""

    @property
    @abstractmethod
    def totals(self) -> dict[str, int]:
        """Everyone's points so far, an automatic opponent's included."""

    @abstractmethod
    def _begin(self) -> tuple[P, tuple[Event, ...]]:
        """What happens between the start and the first decision."""

    @abstractmethod
    def _view(self, seat: int | None) -> V: ...

    @abstractmethod
    def _after(self, view: V, move: str) -> tuple[str, P, tuple[Event, ...]]:
        """Check a move by the seat with this view: its spelling, where it leads, what happens."""

    @property
    def worth_a_pause(self) -> bool:
        """Whether the next move would clear away something that people should get to see."""
        return False

    @property
    def goes_on(self) -> bool:
        """Whether the last mover is part-way through several small moves that make one go."""
        return False

    @property
    def is_midway(self) -> bool:
        """Whether this moment lies within one choice, so that a table's Undo goes past it."""
        return False

    @property
    def is_detail(self) -> bool:
        """Whether the last move is a small one, which a list of moves may leave out."""
        return False

    @property
    def file_format(self) -> int:
        """The oldest that can hold this game."""
        return FORMAT

    def results_of(self, player: str) -> dict[str, int]:
        """For `simulate`: the parts of this player's total, and anything else worth counting."""
        return {}

    def spoken(self, move: str) -> str:
        """A move in words, for someone who has not learnt the notation."""
        return move

    @property
    def has_secrets(self) -> bool:
        """Whether people who share a screen must take turns to look at it now."""
        return True

    def zones(self, player: str | None = None, open_hands: bool = False) -> list[Zone]:
        """What the default board draws for this player. A game with its own board needs none."""
        return []

    # What follows from that

    @classmethod
    def players_near(cls, count: int) -> int:
        """The number of players nearest to this one that the game allows."""
        return min(cls.player_counts, key=lambda each: abs(each - count))

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        *,
        seed: int | None = None,
        leader: str | None = None,
        rules: Rules = None,
        **house_rules: Any,
    ) -> Self:
        """A new game. The same seed gives the same one."""
        keys = {"players": players, "seed": new_seed() if seed is None else seed, "leader": leader}
        return cls._from_keys(keys, rules, house_rules)

    @classmethod
    def _from_keys(cls, keys: Mapping[str, object], rules: Rules, more: dict[str, object]) -> Self:
        """Arguments take the same road as a file's keys, and so get the same checks."""
        given = rules.changes if isinstance(rules, Options) else rules or {}
        if not isinstance(given, Mapping):
            raise InvalidSetup([f"rules: must be a table of house rules, not {quoted(given)}."])
        data = {**keys, "rules": {**given, **more}}
        return cls(cls.read_start(Fields({k: v for k, v in data.items() if v is not None})))

    @classmethod
    def checked(cls, game: object, taker: str) -> Self:
        """For `taker`, which was handed something as a game of this kind."""
        if isinstance(game, cls):
            return game
        given = game.name if isinstance(game, Game) else type(game).__name__
        wanted = f"a game of {cls.name}" if cls is not Game else "a game"
        module = "illusions" if cls is Game or cls.kind == DEFAULT_GAME else cls.kind
        raise IllusionsError(
            f"{taker} takes {wanted}, as from {module}.deal(...), and not {given}."
        )

    def dealt_again(self) -> Self:
        """A new game for the same table."""
        return self.deal(self.players, rules=self.rules)

    def __repr__(self) -> str:
        return f"<{self.name} after {plural(self.move_count, 'move')}. {self.verdict}>"

    @property
    def over(self) -> bool:
        return not self.waiting

    @property
    def to_move(self) -> str | None:
        return next(iter(self.waiting), None)

    @property
    def legal_moves(self) -> list[str]:
        """The moves open to `to_move`."""
        return self.view(self.to_move).legal_moves

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody until the game is over; then all who share the highest total."""
        if not self.over:
            return ()
        totals = self.totals
        return tuple(name for name in totals if totals[name] == max(totals.values()))

    @property
    def verdict(self) -> str:
        """Who won, or who is to move."""
        if not self.over:
            return f"Waiting for {listed(map(whom, self.waiting))}."
        winners = self.winners
        points = self.totals[winners[0]]
        if len(winners) == 1:
            return f"{does(winners[0], 'win')} with {points}."
        return f"{listed([winners[0], *map(whom, winners[1:])])} share the win with {points}."

    def view(self, player: str | None = None) -> V:
        """What `player` can know, or an onlooker if none is named."""
        seat = None if player is None else self._seat(player)
        if seat not in self._views:
            self._views[seat] = self._view(seat)
        return self._views[seat]

    def play(self, *moves: str, by: str | None = None) -> Self:
        """The game after these moves, each made by whoever is to move unless `by` says who."""
        game = self
        for move in moves:
            game = game._step(move, game.to_move if by is None else by)
        return game

    def undo(self) -> Self:
        if self.previous is None:
            raise IllusionsError("No move has been made, so there is none to take back.")
        return self.previous

    @property
    def history(self) -> list[Self]:
        """Every moment from the start to this one."""
        moments = [self]
        while (earlier := moments[-1].previous) is not None:
            moments.append(earlier)
        return moments[::-1]

    @property
    def moves(self) -> list[str]:
        return [game.last_move for game in self.history if game.last_move is not None]

    def log(self, player: str | None = None) -> list[Event]:
        """All that has happened, as `player` or an onlooker knows it."""
        name = None if player is None else self.players[self._seat(player)]
        told = (event.as_told_to(name) for game in self.history for event in game.events)
        return [event for event in told if event.text]

    def asked_at(self, player: str) -> Self:
        """The moment since which `player` has faced this choice, while others made theirs."""
        game = self
        while game.last_mover != player and game.previous and player in game.previous.waiting:
            game = game.previous
        return game

    @classmethod
    def bot(cls, name: str) -> Bot:
        if not isinstance(name, str) or name not in cls.bots:
            advice = suggestion(str(name), cls.bots)
            raise IllusionsError(f"There is no bot {quoted(name)}. {advice}")
        return cls.bots[name]

    def mover(self, by: str | None) -> str | None:
        """`by`, who must have a move to make, or else `to_move`."""
        if by is None:
            return self.to_move
        if (name := self.players[self._seat(by)]) not in self.waiting:
            raise IllusionsError(f"{does(by, 'have')} no move to make now.")
        return name

    def bot_move(self, bot: str = "steady", by: str | None = None) -> str:
        """What a bot would do for `by` or else `to_move`, knowing only what that seat knows."""
        if self.over:
            raise IllusionsError("The game is over, so there is no move to choose.")
        chance = Chance(self.seed or 0, "bot", self.move_count)
        return self.bot(bot)(self.view(self.mover(by)), chance)

    def bot_go(self, bot: str, by: str) -> Self:
        """The game after a bot's move for this player, and any more that belong to the same go."""
        game = self.play(self.bot_move(bot, by), by=by)
        while game.goes_on:
            game = game.play(game.bot_move(bot, by), by=by)
        return game

    def play_out(self, bots: str | Iterable[str] = "steady") -> Self:
        """The finished game, if one bot plays every seat, or one bot each."""
        one = isinstance(bots, str) or not isinstance(bots, Iterable)
        names = [str(bots)] * len(self.players) if one else list(bots)
        if len(names) != len(self.players):
            raise IllusionsError(f"Name one bot, or one for each of {len(self.players)} seats.")
        game = self
        while (player := game.to_move) is not None:
            game = game.play(game.bot_move(names[self._seat(player)]))
        return game

    @property
    def written_move(self) -> str:
        """The last move as a file holds it: with its mover, if that was not `to_move`."""
        in_turn = self.previous is None or self.last_mover == self.previous.to_move
        return (self.last_move or "") if in_turn else f"{self.last_mover}: {self.last_move}"

    def play_written(self, written: str) -> Self:
        mover, colon, move = written.rpartition(":")
        return self.play(move, by=mover if colon else None)

    def move_seen_by(self, player: str | None) -> str | None:
        """The last move, unless it is a secret from this player."""
        secret = any(e.secret and e.player == self.last_mover != player for e in self.events[:1])
        return None if secret else self.last_move

    def write_head(self, title: str) -> dict[str, Any]:
        titled = {"title": title} if title else {}
        return {"format": self.file_format, "game": self.kind, **titled, **self.write_start()}

    def dumps(self) -> str:
        """The game as the text of a scenario file."""
        moves = [game.written_move for game in self.history[1:]]
        return tomli_w.dumps({**self.write_head(self.title), "moves": moves})

    def save(self, path: str | os.PathLike[str]) -> None:
        write_file(path, self.dumps())

    def supposing(self, position: P, chance: Chance) -> Self:
        """This game as if it stood at another position, for bots to play on from."""
        game = copy(self)
        game.position, game._views = position, {}
        return game

    def _seat(self, player: str) -> int:
        players = self.players
        return players.index(player) if player in players else seat_of(player, players)

    def _step(self, move: str, mover: str | None) -> Self:
        game = object.__new__(type(self))
        game.last_move, game.position, game.events = self._after(self.view(mover), move)
        game.last_mover = None if mover is None else self.players[self._seat(mover)]
        game.start, game.title, game.previous = self.start, self.title, self
        game.move_count = self.move_count + 1
        game._views = {}
        return game


AnyGame = Game[Any, Any]
