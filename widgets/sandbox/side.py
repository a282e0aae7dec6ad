"""Beside the sandbox's board: the comment, the moves, the lines and the step buttons."""

from markupsafe import Markup

from illusions.core.markup import Child, flag, tag
from illusions.core.study import LONGEST_LINE_NAME
from illusions.records import AnyStudy

from ..base import ANY_MOMENT, button, when
from ..base.forms import text_area, text_field
from .move_list import line_list

_STEPS = (
    ("first", "«", "To the start", "Home"),
    ("back", "‹", "One move back", "ArrowLeft ["),
    ("forward", "›", "One move on", "ArrowRight ]"),
    ("last", "»", "To the end of the line", "End"),
)


def side_panel(
    study: AnyStudy, eyes: str | None, advice: Child, moves: Child, can_undo: bool
) -> Markup:
    here = study.here
    several = study.line is not study.start.end or len(study.lines) > 1
    about = "this move" if here.before else "the position"
    comment = text_area(
        "comment",
        here.number,
        here.comment,
        rows=4,
        aria_label=f"Comment on {about}",
        placeholder=f"Comment on {about}",
    )
    name = text_field(
        "line_name",
        study.line.fork.number,
        study.line.name,
        aria_label="Name of this line",
        placeholder="Name this line",
        maxlength=str(LONGEST_LINE_NAME),
    )
    main = when(study.line is study.start.end)
    delete = button(
        "Delete",
        "delete",
        look="quiet",
        disabled=when(not study.start.after),
        title="Delete this line",
        data_once="",
    )
    undo = button("Undo delete", "undelete", look="quiet")
    return tag(
        "div.side.paper",
        advice,
        comment,
        moves,
        line_list(study, eyes),
        tag(
            "div.row.this-line",
            name,
            button(
                "Promote", "promote", look="quiet", disabled=main, title="Make it the main line"
            ),
            delete,
        ),
        tag(
            "div.row.line-tools",
            button("Bots finish", "finish", look="toggle", disabled=when(study.game.over)),
            button("Compare lines", "compare", look="toggle", disabled=when(not several)),
            undo if can_undo else None,
        ),
        data_moment=ANY_MOMENT,
    )


def steps_bar(study: AnyStudy) -> Markup:
    here = study.here
    ends = (here.before is None,) * 2 + (here is study.line,) * 2
    buttons = (
        button(
            sign,
            "step",
            way,
            aria_label=said,
            title=said,
            data_keys=keys,
            aria_disabled=flag(end),
        )
        for (way, sign, said, keys), end in zip(_STEPS, ends, strict=True)
    )
    return tag("div.steps-bar", buttons, data_moment=ANY_MOMENT)
