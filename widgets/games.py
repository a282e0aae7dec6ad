"""What a game may add to the widgets that serve them all. It is found by an entry point."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child
from illusions.core.plugins import Plugins
from illusions.games import spec_of
from illusions.store import Store

from .base import Screen
from .base.rule_form import OptionsForm
from .board import Board, DefaultBoard
from .exercise.form import ExerciseForm
from .poster import Poster
from .study.session import StudySession
from .study.tools import SandboxTools


@dataclass(frozen=True, kw_only=True)
class GameWidgets:
    board: type[Board[Any]] = DefaultBoard
    poster: Poster = field(default_factory=Poster)
    # Called when first needed, so that a table need not load the course.
    exercise_form: Callable[[], type[ExerciseForm[Any]]] = lambda: ExerciseForm
    sandbox_tools: Callable[[StudySession[Any]], SandboxTools[Any]] = SandboxTools
    # From a finished game, the people who played it, and their store.
    review: Callable[[Any, Sequence[str], Store], Screen] | None = None
    # What follows the rules on their page, for a search: the names that match, and their pictures.
    appendix: Callable[[str], tuple[list[str], Child]] = lambda query: ([], None)
    # For a store and a page. Meanwhile the course uses that person's own box, which it yields.
    own_box: Callable[[Store, str], AbstractContextManager[object]] = lambda *_: nullcontext()
    first_poll: str = ""  # the exercise that the console offers first: its kind and level
    # On the form for a new game:
    first_deal: Callable[[Any, Store], Any] = lambda usual, _: usual  # what it starts from
    rule_form: Callable[[Any, Store], OptionsForm[Any]] = lambda game, _: OptionsForm(game.rules)
    player_notes: Mapping[int, str] = field(default_factory=dict)  # by the number of players
    length_rule: str = ""  # the one house rule that everyone is asked about
    solo_rule: str = ""  # and the one that a single player is
    start_label: str = "Start the game"


def _checked(_name: str, widgets: object) -> GameWidgets:
    if not isinstance(widgets, GameWidgets):
        raise IllusionsError(
            f"Its entry point must be GameWidgets, not a {type(widgets).__name__}."
        )
    return widgets


WIDGETS = Plugins("illusions.widgets", _checked)


def widgets_of(game: str) -> GameWidgets:
    """A game that has none of its own, or none that work, gets the defaults."""
    return WIDGETS.get(spec_of(game).id) or GameWidgets()
