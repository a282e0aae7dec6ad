"""Two games side by side, and the same moves under other house rules."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from ...core import comparison
from ...core.errors import IllusionsError
from ...core.fields import Fields
from ...core.words import plural, quoted, whose
from ..game import Prestige
from ..house_rules import HouseRules
from ..narration import why_won
from ..position import Phase, Position
from ..sheet import Line
from ..trick import Trick


@dataclass(frozen=True)
class TrickPair:
    """One trick in both games. It is None in a game that has not begun it."""

    name: str  # "trick 4", or "trick 4 of hand 2"
    tricks: tuple[Trick | None, Trick | None]
    finished: tuple[bool, bool] = True, True

    @property
    def differs(self) -> bool:
        one, other = map(_outline, self.tricks, self.finished)
        return one != other

    @property
    def played_in_both(self) -> bool:
        """False too if one game has only stopped short of the other, part-way through it."""
        one, other = sorted(map(_outline, self.tricks, self.finished), key=len)
        return len(one) == len(other) or one != other[: len(one)]


@dataclass(frozen=True)
class LinePair:
    player: str
    lines: tuple[Line, Line]


class Comparison(comparison.Comparison[Prestige]):
    """What differs between two games of the same players: tricks, sheets and score."""

    def __init__(self, one: Prestige, other: Prestige, names: tuple[str, str]) -> None:
        super().__init__(one, other, names)
        self.tricks = tuple(_trick_pairs(one, other))
        self.sheets = tuple(
            LinePair(player, (mine, theirs))
            for player in one.players
            for mine, theirs in zip(one.sheets[player], other.sheets[player], strict=False)
            if (mine.boxes, mine.used) != (theirs.boxes, theirs.used)
        )

    @property
    def first_difference(self) -> TrickPair | None:
        """The first trick that both games have played, and not alike."""
        return next((pair for pair in self.tricks if pair.differs and pair.played_in_both), None)

    def _alike(self) -> str:
        if any(pair.differs for pair in self.tricks):
            return "No trick differs as far as both have been played."
        return "No trick differs."


class Replay(Comparison):
    """A game beside its own moves under other rules, as far as those stay legal."""

    def __init__(self, game: Prestige, rules: HouseRules) -> None:
        start = game.write_start() | {"rules": rules.changes}
        self.game = Prestige(Prestige.read_start(Fields(start)), game.title)
        self.stopped = ""  # why the replay ends early
        self.stopped_at: int | None = None  # the number of the move that is no longer legal
        self.new_deal = _cards(self.game) != _cards(game.history[0])
        reached = game.history[0]
        for moment in game.history[1:]:
            try:
                self.game = _again(self.game, moment)
            except IllusionsError as refusal:
                self.stopped_at = moment.move_count
                move = f"{whose(moment.last_mover or '')} {quoted(moment.last_move)}"
                self.stopped = f"Move {moment.move_count}, {move}, is no longer legal. {refusal}"
                break
            reached = moment
        super().__init__(reached, self.game, ("As played", "New rules"))

    @property
    def summary(self) -> str:
        deal = "These rules change the deal itself." if self.new_deal else ""
        first = self.first_difference
        why = why_won(first.tricks[1]) if first and first.tricks[1] and first.finished[1] else ""
        tricks, _, points = super().summary.partition(". ")
        if not self.stopped:
            points = f"All {plural(self.games[0].move_count, 'move')} stay legal. {points}"
        return " ".join(filter(None, (deal, f"{tricks}.", why, self.stopped or points)))


def with_rules(game: Prestige, rules: Mapping[str, object] | None = None, **more: object) -> Replay:
    """The game's moves again, with these house rules changed."""
    game = Prestige.checked(game, "with_rules")
    fields = Fields({**game.rules.changes, **(rules or {}), **more}, "rules")
    changed = HouseRules.read(fields)
    fields.check()
    return Replay(game, changed)


def _again(game: Prestige, moment: Prestige) -> Prestige:
    """Make the move that led to `moment`. A mark or a pass that the new rules no longer ask for is
    left out; one that only they ask for is made by the `steady` bot, or is a pass."""
    was, move = moment.undo().position.phase, moment.last_move or ""
    marks_differ = game.rules.marking != moment.rules.marking
    if was is Phase.MARK and marks_differ:
        return game
    same_decision = (game.position.phase, game.to_move) == (was, moment.last_mover)
    if move == "pass" and not same_decision:
        return game
    while (game.position.phase, game.to_move) != (was, moment.last_mover):
        if game.position.phase is Phase.MARK and marks_differ:
            game = game.play(game.bot_move())
        elif game.position.phase is Phase.OFFER:
            game = game.play("pass")
        else:
            break
    if game.to_move not in (None, moment.last_mover):
        raise IllusionsError(f"It would now be {whose(game.to_move or '')} turn.")
    return game.play(move)


def _cards(game: Prestige) -> tuple[object, ...]:
    return [set(hand) for hand in game.position.hands], game.position.stock


def _outline(trick: Trick | None, finished: bool) -> list[object]:
    """What happened in it, in order."""
    if trick is None:
        return []
    plays = [(p.seat, p.card, p.apprentices, p.illusion and p.illusion.id) for p in trick.plays]
    return [trick.suit, *plays, *([trick.ranking[0].seat] if finished else [])]


def _begun(hand: Position) -> tuple[Trick, ...]:
    return (*hand.tricks, hand.trick) if hand.trick.plays else hand.tricks


def _trick_pairs(one: Prestige, other: Prestige) -> Iterator[TrickPair]:
    hands = [
        [_begun(hand) for hand in (*game.position.earlier_hands, game.position)]
        for game in (one, other)
    ]
    several = max(map(len, hands)) > 1
    for hand, (mine, theirs) in enumerate(zip_longest(*hands, fillvalue=()), 1):
        for number, pair in enumerate(zip_longest(mine, theirs), 1):
            left, right = (bool(each and len(each.plays) == len(one.players)) for each in pair)
            name = f"trick {number} of hand {hand}" if several else f"trick {number}"
            yield TrickPair(name, pair, (left, right))
