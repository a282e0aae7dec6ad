"""For the rules page: an example of each rule."""

from functools import cache
from pathlib import Path
from typing import Any

from ...core.fields import Fields
from ...core.files import read_file
from ..editions.edition import Edition
from ..editions.words import AFTER_A_TRICK
from ..game import Prestige
from .any_edition import illusion_walk, marking_walk
from .box import edition_taught, in_edition, with_marks
from .walkthrough import Frames, walk_deal, walk_moves, walk_score


@cache
def _examples() -> dict[str, Any]:
    return read_file(Path(__file__).with_name("examples.toml"))


def example_of(rule: str) -> Frames:
    entry = _examples()[rule]
    edition = edition_taught()
    if rule in ("P11", "P12", "P13") and not edition.is_house:
        fitting = (
            e for e in edition.illusions if (e.effect.when in AFTER_A_TRICK) == (rule == "P13")
        )
        if rule == "P11":
            return marking_walk(edition)
        if illusion := next(fitting, None):
            return illusion_walk(edition, illusion)
        edition = Edition.house()  # it has none of that sort
    start = in_edition(Prestige(Prestige.read_start(Fields(entry))), edition)
    moves = (
        start.play_out().moves[: entry["bot_moves"]]
        if "bot_moves" in entry
        else with_marks(start, entry.get("moves", []))
    )
    match entry.get("walk"):
        case "deal":
            return walk_deal(start)
        case "score":
            return walk_score(start.play(*moves))
    return walk_moves(start, moves)
