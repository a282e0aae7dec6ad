"""The sandbox as a widget."""

from collections.abc import Iterable

from illusions.core.errors import IllusionsError
from illusions.core.markup import Child, tag
from illusions.core.study import Study
from illusions.prepared import prepared
from illusions.prestige.game import Prestige

from ...panel import ANY_MOMENT, Panel, Part
from .bench import PrestigeBench


class Sandbox(Panel):
    """A game or a study to branch, edit and compare. With neither, what was last worked on."""

    def __init__(self, start: Prestige | Study[Prestige] | None = None) -> None:
        if not isinstance(start, Prestige | Study | None):
            raise IllusionsError(f"Sandbox takes a game or a study, not a {type(start).__name__}.")
        super().__init__()
        self._is_the_page = start is None
        study = Study(start) if isinstance(start, Prestige) else start
        self._bench = PrestigeBench(study or prepared(Prestige.kind)[0].study())
        if self._is_the_page:
            self._bench.resume()
        self._redraw()

    @property
    def study(self) -> Study[Prestige]:
        return self._bench.study

    def _parts(self) -> Iterable[Part]:
        return (self._bench,)

    def _draw(self) -> Child:
        door = tag("i", data_arrive="arrive", data_value="#s", data_moment=ANY_MOMENT)
        return self._bench.draw(), door if self._is_the_page else None

    def _moment(self) -> str:
        return self._bench.moment

    def _spoken(self) -> str:
        return self._bench.spoken
