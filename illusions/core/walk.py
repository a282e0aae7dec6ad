"""Worked examples, for any game: moves are played, and the engine's events tell the story."""

from collections.abc import Callable, Iterable
from typing import Any

from .errors import IllegalMove
from .exercise import Frame, S
from .game import Game

Step = str | tuple[str, str]  # a move, or a move and a remark on it


def walk(
    game: Game[Any, Any],
    steps: Iterable[Step],
    intro: str,
    scene: Callable[[Any], S],
    hearer: str | None = None,
) -> list[Frame[S]]:
    """A refused move is a step too, and a move of which nothing is told is not.

    Without a `hearer`, all secrets are told."""
    frames = [Frame(intro or game.verdict, scene(game))]
    for step in steps:
        move, remark = (step, "") if isinstance(step, str) else step
        try:
            game = game.play_written(move)
            heard = (e if hearer is None else e.as_told_to(hearer) for e in game.events)
            told = " ".join(filter(None, map(str, heard)))
        except IllegalMove as refusal:
            told = f"That is not allowed. {refusal.reason}"
        if text := f"{told} {remark}".strip():
            frames.append(Frame(text, scene(game)))
    return frames
