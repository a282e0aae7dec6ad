"""A hand looked back on: each of one player's decisions, judged by what they could know then."""

from dataclasses import dataclass

from ...core.coach import Progress, margin
from ...core.drawn import Drawn
from ...core.errors import IllusionsError
from ...core.words import plural
from ..game import Prestige
from ..moves import is_by_hand
from ..position import Phase
from .analysis import estimated
from .reasons import Analysis
from .values import Valued

_COSTLIEST = 3


@dataclass(frozen=True)
class Decision:
    game: Prestige  # before it
    move: str
    analysis: Analysis

    @property
    def chosen(self) -> Valued:
        return self.analysis[self.move]

    @property
    def cost(self) -> float:
        """Nothing, if the move is within the error of the best."""
        return 0.0 if self.analysis.as_good(self.move) else self.analysis.cost(self.move)

    @property
    def trick(self) -> int:
        """The trick that it belongs to, or 0 before the first."""
        position = self.game.position
        return len(position.tricks) + (position.phase is Phase.PLAY)

    @property
    def when(self) -> str:
        before = "The draft" if self.game.position.phase is Phase.DRAFT else "The deal"
        return f"Trick {self.trick}" if self.trick else before


@dataclass(frozen=True, repr=False)
class Review(Drawn):
    player: str
    decisions: tuple[Decision, ...]
    margin: float  # as the hand ended, or as it stands

    @property
    def costliest(self) -> list[Decision]:
        """One at most from each turn, since a card's marks are several decisions."""
        mistakes = sorted((each for each in self.decisions if each.cost), key=lambda e: e.cost)
        by_turn = {(e.trick or e.game.move_count, e.game.position.phase): e for e in mistakes}
        return sorted(by_turn.values(), key=lambda each: -each.cost)[:_COSTLIEST]

    @property
    def summary(self) -> str:
        good = sum(not each.cost for each in self.decisions)
        return f"{good} of {plural(len(self.decisions), 'decision')} matched the coach's best."

    def __repr__(self) -> str:
        return f"<Review for {self.player}: {self.summary}>"


def review(
    game: Prestige,
    player: str,
    *,
    hand: int | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Review:
    """One hand of a game: the latest, unless `hand` gives its number."""
    game = Prestige.checked(game, "review")
    seat, hands = game.view(player).seat or 0, game.position.hand_number
    name, hand = game.players[seat], hands if hand is None else hand
    if hand not in range(1, hands + 1):
        raise IllusionsError(
            f"This game has {plural(hands, 'hand')}, so there is no hand {hand!r}."
        )
    made = [
        (before, after.last_move or "")
        for before, after in zip(game.history, game.history[1:], strict=False)
        if (before.to_move, before.position.hand_number) == (name, hand)
        and before.view(name).by_the_rules[1:]
        and not is_by_hand(before.view(name).check(after.last_move or ""))
    ]
    decisions: list[Decision] = []

    def going(_: float) -> None:
        if progress:
            progress(len(decisions) / len(made))

    for before, move in made:
        analysis = estimated(before, False, seed, going, quick=True).beside(move)
        if not analysis.as_good(move):  # only the analysis that a hint gives may call it a mistake
            analysis = estimated(before, False, seed, going).beside(move)
        decisions.append(Decision(before, move, analysis))
    totals = [points.total for points in game.scores[hand - 1].values()]
    return Review(name, tuple(decisions), margin(totals, seat))
