"""All that a board is told: the game, who is at this screen, and where to send a move."""

from collections.abc import Sequence
from typing import Generic

from illusions.core.study import G

from ..base import Part


class Session(Part, Generic[G]):
    """A kind of session declares the actions that it offers, such as undo. There are no others."""

    waits = True  # whether play stands still while someone looks at it
    assists = True  # whether a board may offer to make a move for the person
    notice = ""  # of a move that was not made or not saved

    def __init__(self, game: G, people: Sequence[str]) -> None:
        self.game, self.people = game, tuple(people)
        self.holder: str | None = None  # whoever has the device
        self.put_down()

    def play(self, move: str, by: str) -> None:
        self.game = self.game.play(move, by=by)

    def put_down(self) -> None:
        """With several people, nobody's cards show until one of them takes the device."""
        self.holder = self.people[0] if len(self.people) == 1 else None

    @property
    def person_to_move(self) -> str | None:
        """Of several who choose at once, whoever holds the device goes first."""
        waiting = [name for name in self.game.waiting if name in self.people]
        return self.holder if self.holder in waiting else next(iter(waiting), None)

    @property
    def halted(self) -> str:
        """Why nobody at this screen may move, whoever's turn it is."""
        return ""

    @property
    def no_looking_back(self) -> str:
        """Why the hidden cards must stay out of the sandbox and the review for now."""
        if self.game.open_during_play or self.game.over:
            return ""
        return "The sandbox would give a secret away now."

    def note(self, player: str) -> str:
        """What to say beside this name."""
        return ""
