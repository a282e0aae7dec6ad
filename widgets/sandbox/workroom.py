"""Holds the bench that suits the study, since any game's file can be opened at any bench."""

from collections.abc import Mapping

from illusions.core.markup import Child
from illusions.records import AnyStudy

from ..games import bench_of
from ..panel import Screen


class Workroom(Screen):
    name = "Sandbox"

    def __init__(self, study: AnyStudy, eyes: str | None = None) -> None:
        self.bench = bench_of(study.game.kind)(study, eyes)

    @property
    def moment(self) -> str:  # type: ignore[override]
        return self.bench.moment

    @property
    def spoken(self) -> str:  # type: ignore[override]
        return self.bench.spoken

    def draw(self, way_back: Child = None) -> Child:
        return self.bench.draw(way_back)

    def leave(self) -> bool:
        return self.bench.leave()

    def _answer(self, action: str, value: str, form: Mapping[str, str]) -> bool:
        old = self.bench
        old._answer(action, value, form)
        if old.study.game.kind != old.kind:
            old.leave()
            self.bench = bench_of(old.study.game.kind)(old.study, old.eyes)
            self.bench.take_over(old)
        return True
