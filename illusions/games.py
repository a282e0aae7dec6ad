"""The games, by the name that files and the command line use."""

from typing import Any

from .core.game import Game
from .prestige.game import Prestige

AnyGame = Game[Any, Any]

GAMES: dict[str, type[AnyGame]] = {Prestige.kind: Prestige}
