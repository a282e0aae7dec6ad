"""The play log of any game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from illusions.core.events import Event
from illusions.core.game import AnyGame
from illusions.core.markup import Child, joined, tag

from .game_panel import PlayerPanel


class PlayLog(PlayerPanel[AnyGame]):
    """All that has happened, as `player` knows it, or as an onlooker does."""

    def __init__(self, game: AnyGame, player: str | None = None, **traits: Any) -> None:
        super().__init__(game, player, **traits)
        self._redraw()

    def _draw(self) -> Child:
        return tag("div.stage.piece", log_picture(self.game.log(self.player)))


def log_picture(events: Sequence[Event], last_parts: int | None = None) -> Markup:
    """Oldest first, and scrolled to the newest."""
    starts = [number for number, event in enumerate(events) if event.opens]
    first = starts[-last_parts] if last_parts and len(starts) > last_parts else 0
    entries = (_entry(number, events[number]) for number in range(first, len(events)))
    lines = tag("ol", entries) if events else tag("p.hint", "Nothing yet.")
    return tag("div.log", lines, tabindex=0, role="group", aria_label="Play log")


@lru_cache(maxsize=2048)
def _entry(number: int, event: Event) -> Markup:
    heading = tag("li.label", event.opens, data_key=number) if event.opens else None
    return joined(heading, tag(f"li.told.of-{event.kind}", event.text, data_key=number))
