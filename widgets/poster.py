"""What a game puts on its home page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from illusions.core.markup import Child


@dataclass(frozen=True)
class Tool:
    page: str
    emblem: str  # an icon's name
    title: str
    summary: str


@dataclass(frozen=True)
class Poster:
    title: Child = None  # if it is not the game's plain name
    lead: str = ""
    cards: Sequence[Markup] = ()  # five, to fan out
    paths: Mapping[str, slice] = field(default_factory=lambda: {"Lessons": slice(None)})
    tools: Sequence[Tool] = (
        Tool("sandbox", "wand", "Sandbox", "See everything, and try other moves"),
        Tool("rules", "star", "Rules", "All of them, with a search"),
    )
