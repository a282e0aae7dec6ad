"""The buttons that rearrange a list."""

from typing import TypeVar

from markupsafe import Markup

from illusions.core.markup import tag

from ..base import button
from ..base.controls import Attribute

T = TypeVar("T")


def arranging(action: str, key: object, name: str, place: int, count: int) -> Markup:
    """They send "KEY WAY", where the way is -1 or 1 to move it, and 0 to remove it."""

    def control(sign: str, way: int, words: str, spent: bool = False) -> Markup:
        said: dict[str, Attribute] = {
            "aria_label": f"{words}: {name}",
            "title": words,
            "aria_disabled": spent,
        }
        return button(sign, action, f"{key} {way}", "quiet", data_key=way, **said)

    up, down = (
        control("↑", -1, "Move up", place == 0),
        control("↓", 1, "Move down", place == count - 1),
    )
    return tag("div.row.arranging", up, down, control("×", 0, "Remove"))


def arrange(items: list[T], place: int, way: int) -> None:
    item = items.pop(place)
    if way:
        items.insert(max(0, place + way), item)
