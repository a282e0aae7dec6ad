"""All that the app needs to know of a game. Whatever a spec leaves out, the game does without."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .art import Art
from .coach import Coach
from .comparison import Comparison
from .exercise import Course
from .game import AnyGame
from .playouts import PlayoutCoach, Sampler


@dataclass(frozen=True)
class Printing:
    parts: Mapping[str, str]
    papers: Mapping[str, str]
    # A whole HTML page, from the parts, an edition's file if any, the paper and a seed.
    document: Callable[[Sequence[str], str | None, str, int], str]


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    game: type[AnyGame]  # with its id, name and rulebook
    summary: str  # a few words for the home page
    credit: str
    emblem: str = "star"  # an icon's name
    art: Art | None = None
    prepared: Path | None = None  # a folder of scenario files for the sandbox
    plans: Path | None = None  # a file of lesson plans for a workshop
    notebooks: Path | None = None  # a folder of lessons
    sample: Sampler | None = None  # with this alone, a game gets a coach
    coach: Coach | None = None
    comparison: type[Comparison[Any]] = Comparison
    # These two are called when first needed, so that they can put off their imports.
    course: Callable[[], Course[Any]] | None = None
    read_edition: Callable[[str], Any] | None = None  # from a file, for `simulate --edition`
    printing: Callable[[], Printing] | None = None

    def __post_init__(self) -> None:
        if self.sample and not self.coach:
            object.__setattr__(self, "coach", PlayoutCoach(self.sample))

    @property
    def id(self) -> str:
        return self.game.kind

    @property
    def name(self) -> str:
        return self.game.name
