"""The illusion sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from ...core.art import icon
from ...core.markup import Child, explained, tag
from ...core.motion import STEP, appearing
from ...core.words import counted, listed, plural
from ..editions.built import UNASKED
from ..editions.props import picture_of
from ..sheet import Line, Sheet

OpenBox = Callable[[Line, str], Markup]
NameButton = Callable[[Line], Markup | None]


@dataclass(frozen=True)
class Details:
    """What a sheet says of each illusion. Early lessons leave these out."""

    effects: bool = True
    points: bool = True


ALL_DETAILS = Details()


def plain_box(line: Line, prop: str, marked: bool = False) -> Markup:
    return _box(prop, picture_of(prop), marked)


@cache
def _box(prop: str, picture: str, marked: bool, **motion: str | int | None) -> Markup:
    label = f"{prop}, {'marked' if marked else 'open'}"
    kind = "span.box.marked" if marked else "span.box"
    return tag(kind, icon(picture), role="img", aria_label=label, title=label, **motion)


def sheet_picture(
    sheet: Sheet,
    open_box: OpenBox = plain_box,
    details: Details = ALL_DETAILS,
    name_button: NameButton = lambda line: None,
    lost_card: str | None = None,
) -> Markup:
    """A widget can make buttons of the unmarked boxes and of the illusions' names.

    New marks fly in from `lost_card`, if that is on the page.
    """
    lines = (
        _line(line, _boxes(line, open_box, lost_card), details, name_button(line)) for line in sheet
    )
    return tag("div.sheet.paper", lines)


def _boxes(line: Line, open_box: OpenBox, lost_card: str | None) -> Child:
    illusion = line.illusion
    return [
        _box(prop, picture_of(prop), True, **appearing(f"{illusion.id} {nth}", "arrive", lost_card))
        if marked
        else open_box(line, prop)
        for nth, (prop, marked) in enumerate(zip(illusion.props, line.boxes, strict=True))
    ]


def _line(line: Line, boxes: Child, details: Details, button: Markup | None) -> Markup:
    illusion = line.illusion
    when = illusion.effect.when
    does = (tag("i", f"{when.capitalize()}: ") if when else None, illusion.effect.describe())
    name = explained(illusion.name, _in_full(line)) if details.effects else illusion.name
    glow = tag("i.glow", **appearing(illusion.id, "light", wait=STEP)) if line.complete else None
    return tag(
        f"div.illusion.{line.state}",
        tag("b.name", button or name),
        tag("span.state", _state(line, details)),
        tag("span.boxes", boxes),
        tag("span.does", does) if details.effects else None,
        glow,
        role="group",
        aria_label=illusion.name,
    )


def _state(line: Line, details: Details) -> str:
    """It does not count the open boxes, which an exercise lets the learner tick meanwhile."""
    points = plural(line.illusion.points, "point")
    if not line.complete:
        return f"{points} when complete" if details.points else ""
    if line.used:
        return f"Used, still scores {points}" if details.points else "Used"
    when, uses = line.illusion.effect.when, line.illusion.uses
    ready = "Ready to use" if details.effects and when not in ("", *UNASKED) else "Complete"
    ready = (
        f"{plural(uses - line.times_used, 'use')} left" if details.effects and uses > 1 else ready
    )
    return f"{ready}, scores {points}" if details.points else ready


def _in_full(line: Line) -> str:
    effect, uses = line.illusion.effect, line.illusion.uses
    often = "once" if uses == 1 else counted(uses, "time")
    if line.used:
        now = f"It has been used, and works only {often}."
    elif line.missing:
        now = f"To complete it, mark {listed(line.missing)}."
    elif effect.when in UNASKED:
        now = "It is complete, so it is in force."
    else:
        now = f"It is complete, and can be used {often}, {effect.when}." if effect.when else ""
    does = f"{effect.when.capitalize()}: {effect.describe()}" if effect.when else effect.describe()
    return f"{does} {now}".strip()
