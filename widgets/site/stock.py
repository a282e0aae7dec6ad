"""The widgets that lessons use most, drawn as ours. This module stands in for `ipywidgets`."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from functools import partial
from inspect import Parameter, signature
from typing import Any

import traitlets
from traitlets import dlink, link

from illusions.core.markup import Child, tag

from ..base import Panel, button, on_edit, on_press, toggle
from ..base.forms import menu, text_field
from .model import Layout, Model, State
from .showing import HTML, Label, catching, display

__all__ = [
    "HTML", "Button", "Checkbox", "Dropdown", "FloatSlider", "HBox", "IntSlider", "Label", "Layout",
    "Output", "Text", "VBox", "dlink", "interact", "link",
]  # fmt: skip


class VBox(Model):
    _look = "widget-vbox"

    def __init__(self, children: Iterable[Model] = (), **traits: Any) -> None:
        super().__init__(**traits)
        self.children = tuple(children)

    def inside(self) -> list[Model]:
        return list(self.children)

    def state(self) -> State:
        return {"box": self._look, "children": [each.model_id for each in self.inside()]}


class HBox(VBox):
    _look = "widget-hbox"


class Output(VBox):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._shown: list[Model] = []
        self._open = ExitStack()

    def inside(self) -> list[Model]:
        return self._shown

    def clear_output(self, wait: bool = False) -> None:
        self._shown.clear()

    def __enter__(self) -> None:
        self._open.enter_context(catching(self._shown))

    def __exit__(self, *_: object) -> None:
        self._open.close()


class _Control(Panel):
    description = traitlets.Unicode()
    disabled = traitlets.Bool()

    def __init__(self, **traits: Any) -> None:
        super().__init__(**{k: v for k, v in traits.items() if k == "layout" or self.has_trait(k)})
        self.observe(lambda change: None if change.name == "html" else self._redraw())
        self._redraw()

    def _labelled(self, *field: Child) -> Child:
        return tag("label.stock-control", tag("b", self.description), field)


class Button(_Control):
    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._clicked: list[Callable[[Button], object]] = []

    def on_click(self, clicked: Callable[["Button"], object]) -> None:
        self._clicked.append(clicked)

    def _draw(self) -> Child:
        return tag("div.stock-control", button(self.description, "click", disabled=self.disabled))

    @on_press("click")
    def click(self) -> None:
        for clicked in self._clicked:
            clicked(self)


class Checkbox(_Control):
    value = traitlets.Bool()

    def _draw(self) -> Child:
        box = toggle(self.description, "click", on=self.value, disabled=self.disabled)
        return tag("div.stock-control", box)

    @on_press("click")
    def _on_click(self) -> None:
        self.value = not self.value


class Text(_Control):
    value = traitlets.Unicode()

    def _draw(self) -> Child:
        return self._labelled(text_field("value", "", self.value, disabled=self.disabled))

    @on_edit("value")
    def _on_value(self, text: str) -> None:
        self.value = text


class Dropdown(_Control):
    options = traitlets.Any(())
    value = traitlets.Any()

    def __init__(self, options: Iterable[Any] = (), **traits: Any) -> None:
        options = list(options.items() if isinstance(options, Mapping) else options)
        first = next((value for _, value in _pairs(options)), None)
        super().__init__(**{"value": first, **traits}, options=options)

    def _draw(self) -> Child:
        pairs = _pairs(self.options)
        labels = {place: str(label) for place, (label, _) in enumerate(pairs)}
        chosen = next((n for n, (_, value) in enumerate(pairs) if value == self.value), "")
        return self._labelled(menu("value", "", labels, chosen, disabled=self.disabled))

    @on_edit("value")
    def _on_value(self, place: int) -> None:
        self.value = _pairs(self.options)[place][1]


def _pairs(options: Iterable[Any]) -> list[Any]:
    """Each option as its label and its value."""
    if all(isinstance(each, tuple | list) and len(each) == 2 for each in options):
        return list(options)
    return [(each, each) for each in options]


class IntSlider(_Control):
    _number: Callable[[str], float] = int
    value, min = traitlets.Any(0), traitlets.Any(0)
    max, step = traitlets.Any(100), traitlets.Any(1)

    def __init__(self, value: float = 0, **traits: Any) -> None:
        value = sorted([traits.get("min", 0), value, traits.get("max", 100)])[1]
        super().__init__(value=value, **traits)

    def _draw(self) -> Child:
        span = {"min": self.min, "max": self.max, "step": self.step, "disabled": self.disabled}
        slider = text_field("value", "", str(self.value), type="range", **span)
        return self._labelled(slider, tag("span", f"{self.value:g}", aria_hidden="true"))

    @on_edit("value")
    def _on_value(self, text: str) -> None:
        self.value = self._number(text)


class FloatSlider(IntSlider):
    _number = float
    step = traitlets.Any(0.1)


def interact(function: Callable[..., object] | None = None, /, **given: Any) -> Any:
    if function is None:
        return partial(interact, **given)
    controls, output = {}, Output()
    for name, parameter in signature(function).parameters.items():
        controls[name] = control = _control_for(given.get(name, parameter.default))
        control.description = control.description or name
        if parameter.default is not Parameter.empty and control is not given.get(name):
            control.value = parameter.default

    def run(_: object = None) -> None:
        output.clear_output()
        with output:
            if (result := function(**{k: v.value for k, v in controls.items()})) is not None:
                display(result)

    for control in controls.values():
        control.observe(run, "value")
    run()
    display(VBox([*controls.values(), output]))
    return function


def _control_for(short: Any) -> Any:
    """By the same short forms as the real `interact`."""
    if isinstance(short, _Control):
        return short
    if isinstance(short, bool):
        return Checkbox(value=short)
    if isinstance(short, str):
        return Text(value=short)
    if isinstance(short, int | float):
        least, most = sorted((-short, 3 * short)) if short else (0, 1)
        return (IntSlider if isinstance(short, int) else FloatSlider)(short, min=least, max=most)
    if isinstance(short, tuple) and all(isinstance(each, int | float) for each in short):
        span = dict(zip(("min", "max", "step"), short, strict=False))
        if all(isinstance(each, int) for each in short):
            step = span.get("step", 1)
            return IntSlider(short[0] + (short[1] - short[0]) // 2 // step * step, **span)
        return FloatSlider((short[0] + short[1]) / 2, **span)
    return Dropdown(short)
