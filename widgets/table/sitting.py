"""Who sits where at one screen: which seats are bots, and who is holding the device."""

from collections.abc import Mapping
from typing import TypeVar

from illusions.core.errors import IllusionsError
from illusions.core.fields import seat_of
from illusions.games import AnyGame

G = TypeVar("G", bound=AnyGame)


class Sitting:
    def __init__(self, game: AnyGame, bots: Mapping[str, str]) -> None:
        if not isinstance(bots, Mapping):
            raise IllusionsError('bots: name a bot for each player, as in {"Ben": "steady"}.')
        for bot in bots.values():
            game.bot(bot)  # refuses an unknown one now, and not at its first turn
        self.bots = {game.players[seat_of(name, game.players)]: bot for name, bot in bots.items()}
        self.people = tuple(name for name in game.players if name not in self.bots)
        self.holder: str | None = None
        self.put_down()

    def put_down(self) -> None:
        """With several people, nobody's cards show until one of them takes the device."""
        self.holder = self.people[0] if len(self.people) == 1 else None

    def person_to_move(self, game: AnyGame) -> str | None:
        """Of several who choose at once, whoever holds the device goes first."""
        waiting = [name for name in game.waiting if name in self.people]
        return self.holder if self.holder in waiting else next(iter(waiting), None)

    def bot_to_move(self, game: AnyGame) -> str | None:
        """Bots that choose at the same time as people do so after them."""
        return None if self.person_to_move(game) else self.bots.get(game.to_move or "")

    def before_last_decision(self, game: G) -> G | None:
        """Where undo goes: bots' moves are taken back along with the last person's."""
        while game.previous is not None:
            if game.last_mover in self.people:
                return game.previous
            game = game.previous
        return None
