"""All that a new game needs to import. docs/add-a-game.md shows how to use it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from .core.cards import DECK, RANKS, Card, Cards, Suit, named
from .core.chance import MAX_SEED, Chance
from .core.errors import IllegalMove, IllusionsError, UnreadableMove
from .core.events import Event
from .core.fields import Fields, as_text, seat_of
from .core.game import Bot, Game, random_bot
from .core.options import Option, Options
from .core.rulebook import Rule, Rulebook
from .core.seating import read_players, write_players
from .core.spec import GameSpec
from .core.words import does, folded, listed, plural, quoted, suggestion, whom
from .core.zones import FACE_DOWN, Zone, face_down

__all__ = [
    "DECK",
    "FACE_DOWN",
    "RANKS",
    "Card",
    "Cards",
    "Chance",
    "Event",
    "GameSpec",
    "IllegalMove",
    "Option",
    "Options",
    "Rule",
    "Rulebook",
    "SimpleGame",
    "State",
    "Suit",
    "View",
    "Zone",
    "deal_hidden",
    "does",
    "face_down",
    "named",
    "plural",
    "random_bot",
    "whom",
]


@dataclass(frozen=True)
class State(ABC):
    """One moment of a game, and its rules. A subclass adds fields, each with a default."""

    players: tuple[str, ...]
    seed: int  # 0 in a view, where it would give away every shuffle
    rules: Any  # the game's `house_rules`
    leader: int  # the seat that was asked to go first

    @abstractmethod
    def begin(self, log: list[Event]) -> Self:
        """The state at the first decision, such as after the deal."""

    @abstractmethod
    def waiting(self) -> Sequence[int]:
        """The seats that may move now. When there are none, the game is over."""

    @abstractmethod
    def moves(self, seat: int) -> Iterable[str]:
        """What a waiting seat might try. Those that `check` lets pass are its legal moves."""

    def check(self, seat: int, move: str) -> None:  # noqa: B027
        """Raise `IllegalMove` if a rule forbids this one of `moves`."""

    @abstractmethod
    def after(self, seat: int, move: str, log: list[Event]) -> Self:
        """The state after a legal move. What happens goes into `log`, the move itself first."""

    @abstractmethod
    def points(self) -> Sequence[int]:
        """By seat, so far. The most points win."""

    def seen_by(self, seat: int | None) -> Self:
        """A copy without what this seat may not know. None is an onlooker."""
        return self

    def prompt(self, seat: int) -> str:
        """What a waiting seat is asked to do."""
        return "Your move."

    def zones(self) -> Iterable[Zone]:
        """What there is to draw."""
        return ()


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class View(Generic[S]):
    """What one seat can know. It is all that a bot is given."""

    state: S
    seat: int | None
    legal_moves: list[str]

    @property
    def prompt(self) -> str:
        waiting = self.state.waiting()
        if self.seat is not None and self.seat in waiting:
            return self.state.prompt(self.seat)
        names = listed(whom(self.state.players[seat]) for seat in waiting)
        return f"Waiting for {names}." if waiting else "The game is over."


class SimpleGame(Game[S, View[S]]):
    """A game made from a `State`. It starts from a seed, and each move is a word or a card."""

    state: type[S]
    house_rules = Options
    bots: ClassVar[Mapping[str, Bot]] = {"random": random_bot, "steady": random_bot}
    file_keys = ("players", "seed", "leader", "rules")

    @classmethod
    def read_start(cls, fields: Fields) -> S:
        players, seed = read_players(fields, cls.player_counts, positions=False)
        leader = fields.read("leader", lambda name: seat_of(name, players), 0)
        rules = cls.house_rules.read(fields.table("rules"))
        fields.check()
        return cls.state(players, seed, rules, leader)

    def write_start(self) -> dict[str, Any]:
        leader = {"leader": self.players[self.start.leader]} if self.start.leader else {}
        return leader | write_players(self.players, self.seed, self.rules)

    def summary(self) -> dict[str, Any]:
        return {}

    @property
    def players(self) -> tuple[str, ...]:
        return self.start.players

    @property
    def rules(self) -> Any:
        return self.start.rules

    @property
    def seed(self) -> int:
        return self.start.seed

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self.position.waiting())

    @property
    def totals(self) -> dict[str, int]:
        return dict(zip(self.players, self.position.points(), strict=True))

    @property
    def has_secrets(self) -> bool:
        return self.position.seen_by(None) != self.position

    @property
    def worth_a_pause(self) -> bool:
        """The last move led to something more, such as the end of a trick."""
        return self.previous is not None and len(self.events) > 1

    def zones(self, player: str | None = None, open_hands: bool = False) -> list[Zone]:
        return list((self.position if open_hands else self.view(player).state).zones())

    def supposing(self, position: S, chance: Chance) -> Self:
        """A guess comes from a view, which has no seed, so later shuffles need a new one."""
        return super().supposing(replace(position, seed=chance.below(MAX_SEED)), chance)

    def _begin(self) -> tuple[S, tuple[Event, ...]]:
        log: list[Event] = []
        _expect("__dataclass_fields__" in vars(self.state), "The state needs @dataclass above it")
        state = self._made_by("begin", self.start.begin(log), log)
        _expect(_all(state.waiting(), int), "waiting must return a list of seats")
        _expect(_all(state.points(), int), "points must return a list of whole numbers")
        return state, tuple(log)

    def _made_by(self, method: str, state: S, log: list[Event]) -> S:
        _expect(isinstance(state, self.state), f"{method} must return the next state")
        _expect(_all(log, Event), f"{method} must put only an Event in the log")
        return state

    def _view(self, seat: int | None) -> View[S]:
        state, legal = replace(self.position.seen_by(seat), seed=0), []
        if seat is not None and seat in state.waiting():
            for move in dict.fromkeys(state.moves(seat)):
                _expect(isinstance(move, str), "moves must return strings")
                try:
                    _expect(state.check(seat, move) is None, "check must raise, and not return")
                    legal.append(move)
                except IllegalMove as refusal:
                    _expect(
                        refusal.rule in self.rulebook.by_id, f"No rule has the id {refusal.rule}"
                    )
        return View(state, seat, legal)

    def _after(self, view: View[S], move: str) -> tuple[str, S, tuple[Event, ...]]:
        if view.seat is None or not view.legal_moves:
            raise IllusionsError(f"That move cannot be made now. {view.prompt}")
        move = _spelled(as_text(move), list(view.state.moves(view.seat)), view.legal_moves)
        view.state.check(view.seat, move)
        log: list[Event] = []
        state = self._made_by("after", self.position.after(view.seat, move, log), log)
        _expect(log, "after must put the move in the log")
        return str(move), state, tuple(log)

    def __str__(self) -> str:
        rows = [f"{name}: {plural(points, 'point')}" for name, points in self.totals.items()]
        for zone in self.zones(open_hands=True):
            owner = "" if zone.owner is None else f"{self.players[zone.owner]}, "
            if zone.things:
                rows.append(f"{owner}{zone.label}: {' '.join(zone.things)}")
        return "\n".join([*rows, "", self.verdict])


def _expect(holds: object, advice: str) -> None:
    """For the game's author, who would otherwise get an error from deep within a page."""
    if not holds:
        raise TypeError(f"{advice}.")


def _all(items: object, kind: type) -> bool:
    return isinstance(items, Sequence) and all(isinstance(each, kind) for each in items)


def _spelled(typed: str, moves: list[str], legal: list[str]) -> str:
    """The one of `moves` that was meant, whatever its letter case or the way a card is written."""
    if typed in moves:
        return moves[moves.index(typed)]
    spellings = {folded(typed)}
    with suppress(UnreadableMove):
        spellings.add(folded(Card(typed)))
    for move in moves:
        if folded(move) in spellings:
            return move
    raise UnreadableMove(f"{quoted(typed)} is not a move here. {suggestion(typed, legal)}")


def deal_hidden(
    piles: Sequence[Cards],
    unseen: Iterable[Card],
    chance: Chance,
    may_hold: Callable[[int, Card], bool] = lambda pile, card: True,
) -> tuple[Cards, ...]:
    """The piles with an unseen card for each face-down one. `may_hold` takes a pile's index."""
    homes = {card: [n for n in range(len(piles)) if may_hold(n, card)] for card in unseen}
    for _ in range(1000):
        dealt = [list(pile) for pile in piles]
        # The hardest to place go first. Any that are left over are out of play.
        for card in sorted(chance.shuffled(homes), key=lambda card: len(homes[card])):
            if gaps := [n for n in homes[card] for each in dealt[n] if each is FACE_DOWN]:
                pile = dealt[chance.choice(gaps)]
                pile[pile.index(FACE_DOWN)] = card
        if not any(FACE_DOWN in pile for pile in dealt):
            return tuple(map(Cards, dealt))
    raise IllusionsError("The unseen cards do not fit the face-down places.")
