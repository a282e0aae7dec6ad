"""Worked examples, for any game: moves are played, and the engine's events tell the story."""

from collections.abc import Callable, Iterable
from typing import Any

from .errors import IllegalMove, IllusionsError
from .events import Event
from .exercise import Frame, S
from .fields import as_text
from .game import AnyGame
from .words import does, quoted

Step = str | tuple[str, str]  # a move, or a move and a remark on it

_CLEAR_THE_TABLE = ("show", "choice")


def _passages(events: Iterable[Event]) -> list[str]:
    """Split where something ends or begins."""
    passages: list[list[str]] = [[]]
    for event in events:
        if event.opens or event.kind == "end":
            passages.append([])
        passages[-1].append(str(event))
    return [" ".join(filter(None, each)) for each in passages]


def walk(
    game: AnyGame,
    steps: Iterable[Step],
    intro: str,
    scene: Callable[[Any], S],
    hearer: str | None = None,
    in_words: Callable[[str], str] = str,
) -> list[Frame[S]]:
    """A refused move is a step too, and a move of which nothing is told is not.

    Without a `hearer`, all secrets are told."""
    if isinstance(steps, str) or not isinstance(steps, Iterable):
        raise IllusionsError(f"steps: must be a list of moves, not {quoted(steps)}.")
    frames = [Frame(intro or game.verdict, scene(game))]
    for step in steps:
        move, remark = step if isinstance(step, tuple) and len(step) == 2 else (step, "")
        try:
            before, game = game, game.play_written(as_text(move))
        except IllegalMove as refusal:
            tried = f"{does(game.to_move or 'Someone', 'try')} this: {in_words(move)}."
            frames.append(
                Frame(
                    f"{tried} The referee says no. “{refusal.reason}” {remark}".strip(), scene(game)
                )
            )
            continue
        heard = [event if hearer is None else event.as_told_to(hearer) for event in game.events]
        first, *rest = _passages(heard)
        # A move that ends a week or a round is told over the table as it was.
        cleared = bool(rest) and heard[0].kind in _CLEAR_THE_TABLE
        told = [
            (f"{first} {remark}".strip(), before if cleared else game),
            *((t, game) for t in rest),
        ]
        frames += [Frame(text, scene(shown)) for text, shown in told if text]
    return frames
