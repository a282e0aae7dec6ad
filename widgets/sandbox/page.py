"""The sandbox as a widget."""

from collections.abc import Iterable

from illusions.core.errors import IllusionsError
from illusions.core.game import Game
from illusions.core.markup import Child, tag
from illusions.core.pages import HEADLINE
from illusions.core.study import Study
from illusions.games import AnyGame, known_game
from illusions.prepared import prepared
from illusions.records import AnyStudy

from ..panel import ANY_MOMENT, Panel, Part
from .workroom import Workroom


class Sandbox(Panel):
    """A game or a study to branch, edit and compare. With neither, the study of `game` that was
    last worked on."""

    def __init__(self, start: AnyGame | AnyStudy | None = None, *, game: str = HEADLINE) -> None:
        if not isinstance(start, Game | Study | None):
            raise IllusionsError(f"Sandbox takes a game or a study, not a {type(start).__name__}.")
        known_game(game)
        super().__init__()
        self._is_the_page = start is None
        study = Study(start) if isinstance(start, Game) else start
        self._room = Workroom(study or prepared(game)[0].study())
        if self._is_the_page:
            self._room.bench.resume()
        self._redraw()

    @property
    def study(self) -> AnyStudy:
        return self._room.bench.study

    def _parts(self) -> Iterable[Part]:
        return (self._room,)

    def _draw(self) -> Child:
        door = tag("i", data_arrive="arrive", data_value="#s", data_moment=ANY_MOMENT)
        return self._room.draw(), door if self._is_the_page else None

    def _moment(self) -> str:
        return self._room.moment

    def _spoken(self) -> str:
        return self._room.spoken
