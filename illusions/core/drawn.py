"""Lets the engine's objects draw themselves in a notebook, without importing their pictures."""

from functools import singledispatch


@singledispatch
def as_html(thing: object) -> str | None:
    """A game's pictures register the classes that they can draw. The rest show as text."""
    return None


class Drawn:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return as_html(self)
