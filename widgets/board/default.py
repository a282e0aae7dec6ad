"""The board that a game gets if it brings none."""

from typing import Any

from .board import Board


class DefaultBoard(Board[Any]):
    pass
