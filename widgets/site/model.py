"""A widget with no kernel. This module stands in for `anywidget`."""

from collections.abc import Callable
from itertools import count
from types import SimpleNamespace
from typing import Any

import traitlets

State = dict[str, Any]  # what the page draws: `panel` or `shown` HTML, or a `box` of `children`

_NUMBERS = count(1)


class Layout(SimpleNamespace):
    def __str__(self) -> str:
        return "; ".join(f"{k.replace('_', '-')}: {v}" for k, v in vars(self).items() if v)


class Model(traitlets.HasTraits):
    comm = "none is needed"

    def __init__(self, layout: Any = None, style: object = None, **traits: Any) -> None:
        super().__init__(**traits)
        self.model_id = str(next(_NUMBERS))
        self.layout = Layout(**layout) if isinstance(layout, dict) else layout or Layout()

    def state(self) -> State:
        raise NotImplementedError

    def inside(self) -> list["Model"]:
        return []


class AnyWidget(Model):
    html: str
    receive: Callable[[object, object, object], None]

    def state(self) -> State:
        return {"panel": self.html}

    def on_msg(self, receive: Callable[[object, object, object], None]) -> None:
        self.receive = receive

    def send_state(self, name: str) -> None:
        """No message is lost on the way from a worker."""
