"""A board draws one seat's view and turns presses into moves. A session is where they go."""

from .board import Board, finale
from .default import DefaultBoard
from .session import Session

__all__ = ["Board", "DefaultBoard", "Session", "finale"]
