"""Worked examples, for any game: moves are played, and the engine's events tell the story."""

from collections.abc import Callable, Iterable
from typing import Any

from .errors import IllegalMove, IllusionsError
from .exercise import Frame, S
from .fields import as_text
from .game import Game
from .words import quoted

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
    if isinstance(steps, str) or not isinstance(steps, Iterable):
        raise IllusionsError(f"steps: must be a list of moves, not {quoted(steps)}.")
    frames = [Frame(intro or game.verdict, scene(game))]
    for step in steps:
        move, remark = step if isinstance(step, tuple) and len(step) == 2 else (step, "")
        try:
            game = game.play_written(as_text(move))
            heard = (e if hearer is None else e.as_told_to(hearer) for e in game.events)
            told = " ".join(filter(None, map(str, heard)))
        except IllegalMove as refusal:
            told = f"That is not allowed. {refusal.reason}"
        if text := f"{told} {remark}".strip():
            frames.append(Frame(text, scene(game)))
    return frames
