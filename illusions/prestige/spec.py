"""Illusions of Prestige, as the app finds it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..core.exercise import Course
from ..core.spec import GameSpec, Printing
from .coach.analysis import COACH
from .editions.edition import Edition
from .game import Prestige
from .pictures import ART
from .what_if.comparison import Comparison


def _course() -> Course[Any]:
    from .course.syllabus import COURSE

    return COURSE


def _printing() -> Printing:
    from .paper.document import PAPERS, PARTS, document

    def printed(parts: Sequence[str], file: str | None, paper: str, seed: int) -> str:
        return document(parts, Edition.load(file) if file else Edition.house(), paper, seed)

    return Printing(PARTS, PAPERS, printed)


SPEC = GameSpec(
    game=Prestige,
    summary="The card game in which losing pays",
    credit="Illusions of Prestige is a game by Benny Sperling, from Lagniappe Games. "
    "This is an unofficial teaching aid. "
    "The props on its cards and its six illusions are ours, unless you enter your own box.",
    emblem="hat",
    art=ART,
    prepared=Path(__file__).parent / "files" / "prepared",
    plans=Path(__file__).parent / "course" / "plans.toml",
    coach=COACH,
    comparison=Comparison,
    course=_course,
    printing=_printing,
    read_edition=Edition.load,
)
