"""The one anywidget, and what its pages are made of."""

from .controls import alert, button, dialog, page_link, when
from .panel import Panel
from .part import ANY_MOMENT, Part, Screen, on_edit, on_press, on_submit

__all__ = [
    "ANY_MOMENT", "Panel", "Part", "Screen", "alert", "button", "dialog", "on_edit", "on_press",
    "on_submit", "page_link", "when",
]  # fmt: skip
