"""The one anywidget, and what its pages are made of."""

from .controls import alert, button, custom_button, dialog, page_link, toggle
from .panel import Panel
from .part import ANY_MOMENT, Part, Parts, Screen, on_edit, on_press, on_submit

__all__ = [
    "ANY_MOMENT", "Panel", "Part", "Parts", "Screen", "alert", "button", "custom_button", "dialog",
    "on_edit", "on_press", "on_submit", "page_link", "toggle",
]  # fmt: skip
