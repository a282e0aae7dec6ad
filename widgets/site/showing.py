"""What a cell shows and prints. This module stands in for `IPython.display`."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import traitlets

from illusions.core.markup import tag

from .model import Model, State


class HTML(Model):
    value = traitlets.Unicode()

    def __init__(self, value: str = "", **traits: Any) -> None:
        super().__init__(value=str(value), **traits)

    def state(self) -> State:
        return {"shown": self.value}


class Label(HTML):
    def state(self) -> State:
        return {"shown": tag("span", self.value)}


class _Text(HTML):
    def state(self) -> State:
        return {"shown": tag("pre", self.value)}


_CATCHING: list[list[Model]] = []  # the innermost gets what is shown


class _Printer(io.StringIO):
    def write(self, text: str) -> int:
        shown = _CATCHING[-1]
        if shown and isinstance(shown[-1], _Text):
            shown[-1].value += text
        else:
            shown.append(_Text(text))
        return len(text)


@contextmanager
def catching(shown: list[Model]) -> Iterator[None]:
    _CATCHING.append(shown)
    try:
        with redirect_stdout(_Printer()):
            yield
    finally:
        _CATCHING.pop()


def display(*things: object) -> None:
    if _CATCHING:
        _CATCHING[-1].extend(map(_as_model, things))


def clear_output(wait: bool = False) -> None:
    if _CATCHING:
        _CATCHING[-1].clear()


def _as_model(thing: Any) -> Model:
    if isinstance(thing, Model):
        return thing
    if hasattr(thing, "_repr_html_") and (html := thing._repr_html_()):
        return HTML(html)
    return _Text(f"{thing!r}\n")
