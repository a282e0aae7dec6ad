"""The illusion sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from ...core.art import icon
from ...core.markup import tag
from ..sheet import Line, Sheet

OpenBox = Callable[[Line, str], Markup]


@dataclass(frozen=True)
class Details:
    """What a sheet says of each illusion. Early lessons leave these out."""

    effects: bool = True
    points: bool = True


ALL_DETAILS = Details()


def plain_box(line: Line, prop: str, marked: bool = False) -> Markup:
    return _box(prop, marked)


@cache
def _box(prop: str, marked: bool) -> Markup:
    label = f"{prop}, {'marked' if marked else 'open'}"
    kind = "span.box.marked" if marked else "span.box"
    return tag(kind, icon(prop), role="img", aria_label=label, title=label)


def sheet_picture(
    sheet: Sheet, open_box: OpenBox = plain_box, details: Details = ALL_DETAILS
) -> Markup:
    """`open_box` draws each unmarked box, so that a widget can make it a button."""
    return tag("div.sheet.paper", (_line(line, open_box, details) for line in sheet))


def _line(line: Line, open_box: OpenBox, details: Details) -> Markup:
    illusion = line.illusion
    boxes = (
        plain_box(line, prop, marked=True) if marked else open_box(line, prop)
        for prop, marked in zip(illusion.props, line.boxes, strict=True)
    )
    to_go = f", {len(line.missing)} to go" if line.missing else None
    when = illusion.effect.when
    does = (tag("i", f"{when.capitalize()}: ") if when else None, illusion.effect.describe())
    return tag(
        f"div.illusion.{line.state}",
        tag("b.name", illusion.name),
        tag(
            "span.state",
            line.state.capitalize(),
            to_go,
            details.points and f" · {illusion.points} pts",
        ),
        tag("span.boxes", boxes),
        tag("span.does", does) if details.effects else None,
        role="group",
        aria_label=illusion.name,
    )
