"""For the rules page: an example of each rule."""

from functools import cache
from pathlib import Path
from typing import Any

from ...core.fields import Fields
from ...core.files import read_file
from ..game import Prestige
from .walkthrough import Frames, walk_deal, walk_moves, walk_score


@cache
def _examples() -> dict[str, Any]:
    return read_file(Path(__file__).with_name("examples.toml"))


def example_of(rule: str) -> Frames:
    entry = _examples()[rule]
    start = Prestige(Prestige.read_start(Fields(entry)))
    moves = (
        start.play_out().moves[: entry["bot_moves"]]
        if "bot_moves" in entry
        else entry.get("moves", [])
    )
    match entry.get("walk"):
        case "deal":
            return walk_deal(start)
        case "score":
            return walk_score(start.play(*moves))
    return walk_moves(start, moves)
