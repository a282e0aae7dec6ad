"""What a game puts on its home page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup

from illusions.core.markup import Child


@dataclass(frozen=True)
class Tool:
    page: str
    emblem: str  # an icon's name
    title: str
    summary: str


@dataclass(frozen=True)
class Bill:
    title: Child
    lead: str
    cards: Sequence[Markup]  # five, to fan out
    paths: Mapping[str, slice]  # the lessons under each heading
    tools: Sequence[Tool]
