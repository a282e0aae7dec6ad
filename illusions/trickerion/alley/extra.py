"""The shape of a move that only a card or an ability makes possible."""

from ..action import Action, Args
from ..board import Board
from ..play import Play
from ..powers import Power, power_behind


class Extra(Action):
    """A power `offers` it during a go, or `asks` about it after a deed. A question's step holds
    what that deed was about."""

    @property
    def power(self) -> Power:
        power = power_behind(self.verb)
        assert power
        return power


class Decline(Action):
    """A card that is declined stays unused, for a later action of the same go."""

    verb, rule, title = "decline", "D17", "No, thanks"

    def do(self, play: Play, args: Args) -> None:
        if play.board.pending:
            play.answered()


def subject(at: Board) -> str:
    """The trick, component or character that the open question is about."""
    return at.pending[0].about[0]
