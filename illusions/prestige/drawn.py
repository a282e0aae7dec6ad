"""Lets the engine's objects draw themselves in a notebook."""


class Drawn:
    __slots__ = ()

    def _repr_html_(self) -> str:
        from .pictures.rich import rich_output  # the pictures import every class that they draw

        return rich_output(self)
