"""For the rules page: the glossary, an example of each rule, and a search through both."""

from functools import cache
from pathlib import Path
from typing import Any

from ...core.fields import Fields
from ...core.files import read_file
from ...core.words import folded
from ..game import Prestige
from .walkthrough import Frames, walk_deal, walk_moves, walk_score


@cache
def _data(name: str) -> dict[str, Any]:
    return read_file(Path(__file__).with_name(f"{name}.toml"))


def glossary() -> dict[str, tuple[str, str]]:
    return {word: (meaning, rule) for word, (meaning, rule) in _data("glossary").items()}


def example_of(rule: str) -> Frames:
    entry = _data("examples")[rule]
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


def matches(query: str, *texts: str) -> bool:
    """Every word of the query is in the texts, singular or plural. A rule's id must be whole."""
    text = folded(" ".join(texts))
    return all(
        word in text.split() if word[1:].isdecimal() else word.removesuffix("s") in text
        for word in folded(query).split()
    )
