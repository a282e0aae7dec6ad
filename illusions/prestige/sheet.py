"""A player's sheet: the boxes marked and the illusions used (P11, P12)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ..core.drawn import Drawn
from .editions.edition import Edition, Illusion


@dataclass(frozen=True, repr=False)
class Line:
    """One illusion on one sheet."""

    illusion: Illusion
    boxes: tuple[bool, ...]  # for each of its props, whether it is marked
    used: bool = False

    @property
    def complete(self) -> bool:
        return not self.missing

    @property
    def state(self) -> Literal["open", "ready", "used"]:
        return "used" if self.used else "ready" if self.complete else "open"

    @property
    def marked(self) -> tuple[str, ...]:
        return tuple(p for p, box in zip(self.illusion.props, self.boxes, strict=True) if box)

    @cached_property
    def missing(self) -> tuple[str, ...]:
        return tuple(p for p, box in zip(self.illusion.props, self.boxes, strict=True) if not box)

    def __repr__(self) -> str:
        return f"{self.illusion.name} {sum(self.boxes)}/{len(self.boxes)} {self.state}"


@dataclass(frozen=True, repr=False)
class Sheet(Drawn):
    edition: Edition
    lines: tuple[Line, ...]

    @classmethod
    def blank(cls, edition: Edition) -> "Sheet":
        lines = (Line(each, (False,) * len(each.props)) for each in edition.illusions)
        return cls(edition, tuple(lines))

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)

    def __getitem__(self, illusion: Illusion | str) -> Line:
        wanted = self.edition.illusion(illusion) if isinstance(illusion, str) else illusion
        return next(line for line in self.lines if line.illusion.id == wanted.id)

    def __repr__(self) -> str:
        return f"<Sheet: {', '.join(map(repr, self.lines))}>"

    @property
    def completed(self) -> tuple[Illusion, ...]:
        return tuple(line.illusion for line in self.lines if line.complete)

    @cached_property
    def ready(self) -> tuple[Illusion, ...]:
        return tuple(line.illusion for line in self.lines if line.complete and not line.used)

    def open_for(self, prop: str) -> tuple[Illusion, ...]:
        """The illusions with an open box for this prop."""
        return tuple(line.illusion for line in self.lines if prop in line.missing)

    def with_mark(self, prop: str, illusion: Illusion) -> "Sheet":
        line = self[illusion]
        box = list(zip(illusion.props, line.boxes, strict=True)).index((prop, False))
        return self._with(replace(line, boxes=(*line.boxes[:box], True, *line.boxes[box + 1 :])))

    def with_used(self, illusion: Illusion) -> "Sheet":
        return self._with(replace(self[illusion], used=True))

    def _with(self, changed: Line) -> "Sheet":
        lines = (changed if line.illusion is changed.illusion else line for line in self.lines)
        return Sheet(self.edition, tuple(lines))
