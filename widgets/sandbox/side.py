"""Beside the sandbox's board: the comment, the moves, the lines and the step buttons."""

from markupsafe import Markup

from illusions.core.markup import Child, explained, tag
from illusions.core.study import LONGEST_LINE_NAME
from illusions.records import AnyStudy

from ..base import ANY_MOMENT, button
from ..base.forms import text_area, text_field
from .move_list import line_list

_LINE = (
    "A line is one way that the game could go. Step back and make another move, and a second "
    "line begins. The main line is the one that opens first."
)
_STEPS = (
    ("first", "«", "To the start", "Home"),
    ("back", "‹", "One move back", "ArrowLeft ["),
    ("forward", "›", "One move on", "ArrowRight ]"),
    ("last", "»", "To the end of the line", "End"),
)


def side_panel(
    study: AnyStudy, eyes: str | None, advice: Child, moves: Child, can_undo: bool, more: Child
) -> Markup:
    here = study.here
    about = "Comment on this move" if here.before else "Comment on the position"
    comment = text_area(
        "comment", here.number, here.comment, rows=4, aria_label=about, placeholder=about
    )
    tools = tag(
        "div.row.line-tools",
        button("Let bots finish", "finish", look="toggle", disabled=study.game.over),
        button("Compare lines", "compare", look="toggle", disabled=len(study.lines) == 1),
        button("Undo delete", "undelete", look="quiet") if can_undo else None,
        more,
    )
    lines = line_list(study, eyes), _this_line(study), tools
    return tag("div.side.paper", advice, comment, moves, lines, data_moment=ANY_MOMENT)


def _this_line(study: AnyStudy) -> Markup:
    name = text_field(
        "line_name",
        study.line.fork.number,
        study.line.name,
        aria_label="Name of this line",
        placeholder="Name it",
        maxlength=LONGEST_LINE_NAME,
    )
    main, empty = study.line is study.start.end, not study.start.after
    promote = button(
        "Make main", "promote", look="quiet", disabled=main, title="Make it the main line"
    )
    delete = button(
        "Delete", "delete", look="quiet", disabled=empty, title="Delete this line", data_once=True
    )
    what = explained("Line", _LINE)
    return tag("div.row.this-line", what, name, promote, delete)


def steps_bar(study: AnyStudy) -> Markup:
    at_start, at_end = study.here is study.start, study.here is study.line
    ends = at_start, at_start, at_end, at_end
    buttons = (
        button(sign, "step", way, aria_label=said, title=said, data_keys=keys, aria_disabled=end)
        for (way, sign, said, keys), end in zip(_STEPS, ends, strict=True)
    )
    return tag("div.steps-bar", buttons, data_moment=ANY_MOMENT)


def plain_steps(study: AnyStudy) -> Markup:
    """For the simple view."""
    at_start, at_end = study.here is study.start, study.here is study.line
    return tag(
        "div.steps-bar.in-words",
        button("‹ Step back", "step", "back", data_keys="ArrowLeft [", aria_disabled=at_start),
        button("Step on ›", "step", "forward", data_keys="ArrowRight ]", aria_disabled=at_end),
        data_moment=ANY_MOMENT,
    )
