"""Holds the table still until a finished trick, or a finished hand's score, has been seen."""

from illusions.prestige.game import Prestige
from illusions.prestige.position import Phase


class Pacing:
    def __init__(self, game: Prestige) -> None:
        self.catch_up(game)

    def catch_up(self, game: Prestige) -> None:
        self._tricks_seen = _tricks_finished(game)
        self._hands_seen = len(game.position.earlier_hands)

    @property
    def seen(self) -> list[int]:
        return [self._tricks_seen, self._hands_seen]

    def see_up_to(self, seen: list[int]) -> None:
        self._tricks_seen, self._hands_seen = seen

    def saw_trick(self, game: Prestige) -> None:
        self._tricks_seen = _tricks_finished(game)

    def ended_hand(self, game: Prestige) -> int | None:
        """The number of a hand that is over, although the engine has dealt the next."""
        return self._hands_seen + 1 if self._hands_seen < len(game.position.earlier_hands) else None

    def hand_is_over(self, game: Prestige) -> bool:
        return game.over or self.ended_hand(game) is not None

    def holds_trick(self, game: Prestige, person_to_move: bool) -> bool:
        """Whether something would take an unseen trick off the table."""
        position = game.position
        if self._tricks_seen >= _tricks_finished(game):
            return False
        if self.hand_is_over(game) or position.trick.plays:
            return True
        return position.phase is Phase.PLAY and not person_to_move


def _tricks_finished(game: Prestige) -> int:
    position = game.position
    return sum(len(hand.tricks) for hand in (*position.earlier_hands, position))
