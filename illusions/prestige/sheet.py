"""A player's sheet: the boxes marked and the illusions used (P11, P12)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ..core.drawn import Drawn
from ..core.errors import IllusionsError
from ..core.sequences import put
from .editions.built import UNASKED, Built
from .editions.edition import Edition, Illusion


@dataclass(frozen=True, repr=False)
class Line:
    """One illusion on one sheet."""

    illusion: Illusion
    boxes: tuple[bool, ...]  # for each of its props, whether it is marked
    used: bool = False  # as often as it may be
    times_used: int = 0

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
    def blank(cls, edition: Edition, seat: int = 0) -> "Sheet":
        lines = (Line(each, (False,) * len(each.props)) for each in edition.sheet_of(seat))
        return cls(edition, tuple(lines))

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)

    def __getitem__(self, illusion: Illusion | str) -> Line:
        wanted = self.edition.illusion(illusion) if isinstance(illusion, str) else illusion
        for line in self.lines:
            if line.illusion.id == wanted.id:
                return line
        raise IllusionsError(f"{wanted.name} is not on this sheet.")

    def __repr__(self) -> str:
        return f"<Sheet: {', '.join(map(repr, self.lines))}>"

    @property
    def completed(self) -> tuple[Illusion, ...]:
        return tuple(line.illusion for line in self.lines if line.complete)

    @cached_property
    def ready(self) -> tuple[Illusion, ...]:
        """Those that its player can decide to use."""
        return tuple(each for each in self.in_force if each.effect.when not in UNASKED)

    @cached_property
    def in_force(self) -> tuple[Illusion, ...]:
        return tuple(line.illusion for line in self.lines if line.complete and not line.used)

    @cached_property
    def by_themselves(self) -> tuple[Built, ...]:
        """The effects that need no decision."""
        effects = (each.effect for each in self.in_force)
        return tuple(each for each in effects if isinstance(each, Built) and each.when in UNASKED)

    @property
    def illusions(self) -> tuple[Illusion, ...]:
        return tuple(line.illusion for line in self.lines)

    def open_for(self, prop: str) -> tuple[Illusion, ...]:
        """The illusions with an open box for this prop."""
        return tuple(line.illusion for line in self.lines if prop in line.missing)

    def with_mark(self, prop: str, illusion: Illusion) -> "Sheet":
        line = self[illusion]
        box = list(zip(illusion.props, line.boxes, strict=True)).index((prop, False))
        return self._with(replace(line, boxes=put(line.boxes, box, True)))

    def with_used(self, illusion: Illusion) -> "Sheet":
        times = self[illusion].times_used + 1
        return self._with(replace(self[illusion], used=times >= illusion.uses, times_used=times))

    def without_mark(self, prop: str, illusion: Illusion) -> "Sheet":
        line = self[illusion]
        box = list(zip(illusion.props, line.boxes, strict=True)).index((prop, True))
        return self._with(replace(line, boxes=put(line.boxes, box, False)))

    def barred(self, illusion: Illusion) -> "Sheet":
        """It can still be marked and scored, but does nothing."""
        return self._with(replace(self[illusion], used=True))

    def _with(self, changed: Line) -> "Sheet":
        lines = (changed if line.illusion is changed.illusion else line for line in self.lines)
        return Sheet(self.edition, tuple(lines))
