"""The moves of the current line with the branches that leave it, and the list of lines."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.study import Moment
from illusions.core.words import plural
from illusions.records import AnyStudy

from ..base import button, custom_button, toggle

T = TypeVar("T")
AnyMoment = Moment[Any]
Label = Callable[[Any, str | None], Child]  # a game, and its last move unless that is a secret

# Drawing only so much keeps a step as quick in a large study as in a small one.
_PARTS_AROUND, _LINES_AROUND, _BRANCHES = 6, 8, 12


def around(items: Sequence[T], centre: T, reach: int) -> Sequence[T]:
    start = max(0, min(items.index(centre) - reach, len(items) - 2 * reach - 1))
    return items[start : start + 2 * reach + 1]


def seen_move(moment: AnyMoment, eyes: str | None) -> str | None:
    seen: str | None = moment.game.last_move if eyes is None else moment.game.move_seen_by(eyes)
    return seen


def move_list(study: AnyStudy, label: Label, eyes: str | None) -> Markup:
    """Details are listed only in the part on show, or where there is more to them."""

    def move(moment: AnyMoment, kind: str = "") -> Markup:
        kind += ".noted" if moment.comment else ""
        return _move(moment, label, seen_move(moment, eyes), kind, moment is study.here)

    def others(moment: AnyMoment) -> list[AnyMoment]:
        siblings = moment.before.after[:_BRANCHES] if moment.before else []
        return [each for each in siblings if each is not moment]

    def row(heading: str, moments: list[AnyMoment], in_full: bool) -> Markup:
        forks = [each for each in moments if others(each)]
        shown = (m for m in moments if in_full or m.comment or m in forks or not m.game.is_detail)
        branches = (
            tag(
                "span.others",
                (move(other, ".other") for other in others(fork)),
                "instead of",
                label(fork.game, seen_move(fork, eyes)),
            )
            for fork in forks
        )
        moves = tag("span.moves", map(move, shown), branches)
        return tag("li", tag("span.label", heading), moves, data_key=moments[0].number)

    parts = _parts(study.line.path[1:])
    current = next((part for part in parts if study.here in part[1]), parts[0] if parts else None)
    near = around(parts, current, _PARTS_AROUND) if current else ()
    rows = [row(*part, in_full=part is current) for part in near]
    start = button(
        "Start", "go", 0, "move.start", aria_current="step" if study.here is study.start else None
    )
    first = tag("li", start, data_follow=study.here is study.start)
    empty = (
        None
        if rows
        else tag("p.hint", "Moves are listed here. Step back and try another, and both are kept.")
    )
    return tag(
        "div.move-list.follows", tag("ol", first, rows), empty, role="group", aria_label="Moves"
    )


@lru_cache(maxsize=1024)
def _move(moment: AnyMoment, label: Label, seen: str | None, kind: str, here: bool) -> Markup:
    game = moment.game
    said = f"{game.move_count}. {game.last_mover}: {seen or 'a secret'}"
    return custom_button(
        label(game, seen),
        "go",
        moment.number,
        f"move{kind}",
        data_key=moment.number,
        data_follow=here,
        aria_current="step" if here else None,
        aria_label=said,
        title=said,
        tabindex=None if here or ".other" in kind else -1,
    )


def _parts(moments: Sequence[AnyMoment]) -> list[tuple[str, list[AnyMoment]]]:
    """Split where the log has its headings."""
    parts: list[tuple[str, list[AnyMoment]]] = []
    for moment in moments:
        own, before = moment.game.events[:1], moment.game.previous
        earlier = before.events[1:] if before.previous else before.events
        headings = [event.opens for event in (*earlier, *own) if event.opens]
        if headings or not parts:
            parts.append((", ".join(headings) if before.previous else "".join(headings[-1:]), []))
        parts[-1][1].append(moment)
    return parts


def line_name(line: AnyMoment, eyes: str | None = None) -> str:
    """Its own, or else the move by which it leaves another line."""
    moment = line
    while not line.name and moment.before and moment.before.after[0] is moment:
        moment = moment.before
    if line.name or moment.before is None:
        return line.name or "Main line"
    game, seen = moment.game, seen_move(moment, eyes)
    return f"{game.move_count}. {game.last_mover}: {seen or 'another choice'}"


def line_list(study: AnyStudy, eyes: str | None) -> Markup | None:
    lines = study.lines
    if not lines[1:]:
        return None
    buttons = []
    for line in around(lines, study.line, _LINES_AROUND):
        on = line is study.line
        buttons.append(toggle(line_name(line, eyes), "line", line.number, on=on, data_follow=on))
    more = len(lines) > len(buttons) and tag("span.hint", f"of {plural(len(lines), 'line')}")
    return tag("div.row.lines.follows", buttons, more, role="group", aria_label="Lines")
