"""Trick cards, and Performance cards with their markers and Links."""

from functools import cache, lru_cache

from markupsafe import Markup

from ...core.markup import Child, joined, tag
from ...core.motion import appearing
from ...core.words import counted, listed, plural, whose
from ..board import Board, Marker, Show
from ..cards import CORNERS, GRAND, PANTHEON, RIVERSIDE, Circle, Trick, tricks
from ..player import Held, Player
from ..scoring import bonus_in_words
from ..terms import ENGINEER, GUEST_SLOTS, action_points, called
from .signs import STILL, Touch, amount, points, sign

_HALF = 30  # of a slot's diagonal
_WIDTH, _HEIGHT = 4 * _HALF + 8, 6 * _HALF + 8
_TOWARDS = dict(zip(CORNERS, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))


def trick_label(trick: Trick, owner: Player | None = None, lacks: bool = True) -> str:
    needs = listed(f"{count} {called(each)}" for each, count in trick.needs.items())
    text = f"{trick.name}: {called(trick.category)}, level {trick.level}. Needs {needs}. "
    text += f"{action_points(trick.points)} to prepare {plural(trick.markers, 'marker')}. "
    held = owner.held(trick.id) if owner else None
    text += f"Each pays {(held or trick).pays}."
    if trick.end_bonus:
        text += f" At the end: {bonus_in_words(trick)}."
    if owner and lacks and (missing := owner.missing(trick)):
        text += f" Missing: {listed(f'{n} {called(each)}' for each, n in missing.items())}."
    return text + (f" It has {counted(held.markers, 'marker')} on it." if held else "")


def trick_card(trick: Trick, owner: Player | None = None, lacks: bool = True) -> Markup:
    """Beside an owner, it shows which of its components they lack."""
    missing = tuple(owner.missing(trick).items()) if owner and lacks else ()
    return _trick_card(trick, missing, owner.held(trick.id) if owner else None)


@lru_cache(maxsize=512)
def _trick_card(trick: Trick, missing: tuple[tuple[str, int], ...], held: Held | None) -> Markup:
    needs = []
    for each, count in trick.needs.items():
        short = dict(missing).get(each)
        kind, held_of = ("span.need.short", f"{count - short}/") if short else ("span.need", "")
        needs.append(tag(kind, sign(each), f"{held_of}{count} {called(each)}"))
    pips = held and [tag("span.pip", sign(held.symbol))] * held.markers
    stock = held and tag("span.pips", pips or tag("small", "no markers"))
    note = f"Level {trick.level}"
    if held is None and trick.level > 1:
        note += f": needs {trick.threshold} Fame"
    elif held and held.store == ENGINEER:
        note += " · Engineer: +1 marker"
    if held and held.improved:
        note += " · enhanced"
    figures = points(trick.points), f" makes {plural(trick.markers, 'marker')}"
    return tag(
        f"span.trick-card.of-{trick.category}",
        tag("span.head", sign(trick.category), tag("b", trick.name)),
        tag("span.level", held and (sign(held.symbol), " "), note),
        tag("span.wants", needs),
        tag(
            "span.figures",
            tag("span", figures),
            tag("span.pays", tag("small", "each pays "), amount((held or trick).pays)),
        ),
        trick.end_bonus and tag("span.end-bonus", tag("b", "End: "), bonus_in_words(trick)),
        stock or None,
    )


def _centre(slot: str) -> tuple[int, int]:
    return 4 + _HALF * (1 + 2 * "AB".index(slot[0])), 4 + _HALF * (2 * int(slot[1]) - 1)


def _use(name: str, x: float, y: float, size: float) -> Markup:
    return tag("use", href=f"#il-t-{name}", x=x - size / 2, y=y - size / 2, width=size, height=size)


@cache
def _marker(marker: Marker, initial: str, symbol: str, kind: str) -> Markup:
    (x, y), half, parts = _centre(marker.slot), _HALF / 2, []
    for corner, category in marker.corners.items():
        dx, dy = _TOWARDS[corner]
        at = x + dx * half, y + dy * half
        outline = f"M{at[0] - half} {at[1]}l{half} -{half} {half} {half} -{half} {half}z"
        emblem = _use(category, x + dx * 18, y + dy * 18, 11.5)
        parts.append(tag(f"g.corner.of-{category}", tag("path", d=outline), emblem))
    owner = (
        tag("circle", cx=x, cy=y, r=10.5),
        tag("text", initial, x=x - 4, y=y + 4),
        _use(symbol, x + 4.5, y, 8),
    )
    mark = tag(f"g.owner-mark.seat-{marker.seat}", owner)
    laid = appearing(f"{marker.slot} {marker.trick} {marker.corner}{kind}", "arrive")
    second = tag("circle", cx=x, cy=y + 15, r=7), tag("text", "×2", x=x, y=y + 18)
    stack = tag("g.stack-mark", second) if marker.stacked else None
    return tag(f"g.marker-tile{kind}", parts, mark, stack, **laid)


def _circle(show: Show, circle: Circle, kind: str) -> Markup:
    x, y = (sum(pair) / 2 for pair in zip(*map(_centre, circle), strict=True))
    upright = circle[0][0] == circle[1][0]
    beside = (x + (-21 if circle[0][0] == "A" else 21), y) if upright else (x, y - 21)
    shard = circle == show.card.shard and tag("g.shard-mark", _use("shards", *beside, 15))
    kind += ".with-shard" if shard else ""
    return joined(tag(f"circle.link-circle{kind}", cx=x, cy=y, r=15.5), shard)


def show_picture(at: Board, show: Show, touch: Touch = STILL, links: bool = True) -> Markup:
    """Without `links`, no circle is shown to be one."""
    ghost, show = touch.ghost(show.id), touch.without_lifted(show)
    tried = show.adding(ghost) if ghost else show
    made, new = (show.links, tried.links) if links else ([], [])
    drawing: list[Child] = [
        tag(
            "path.empty-slot",
            d=f"M{x - _HALF} {y}l{_HALF} -{_HALF} {_HALF} {_HALF} -{_HALF} {_HALF}z",
        )
        for x, y in map(_centre, show.card.slots)
    ]
    drawing += (
        tag("text.slot-name", slot, x=_centre(slot)[0], y=_centre(slot)[1] + 4)
        for slot in tried.empty_slots
    )
    for marker in (each for each in tried.markers if each.slot not in GUEST_SLOTS):
        owner = at.players[marker.seat]
        held = owner.held(marker.trick)
        assert held
        kind = ".ghost" if marker is ghost else ""
        drawing.append(_marker(marker, owner.name[0], held.symbol, kind))
    drawing += (
        _circle(show, each, ".linked" if each in made else ".linked.new" if each in new else "")
        for each in show.card.circles
    )
    picture = tag("svg", drawing, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true")
    slots = (
        touch.piece(f"slot-at.at-{slot}", f"slot {show.id} {slot}", _slot_label(at, tried, slot))
        for slot in show.card.slots
    )
    said = f"{show.card.venue} card {show.id}. The performer's bonus: {show.card.bonus}."
    said += f" {counted(len(made), 'Link')}." if links else ""
    foot = touch.piece(
        "card-foot",
        f"card {show.id}",
        said,
        tag("b", show.id),
        tag("small", "bonus"),
        amount(show.card.bonus),
    )
    looks = {RIVERSIDE: "div.show", GRAND: "div.show.grand", PANTHEON: "div.show.pantheon"}
    guests = [_guest(at, show, each, touch) for each in show.markers if each.slot in GUEST_SLOTS]
    boards = tag("div.boards", picture, slots, tag("div.guests", guests) if guests else None)
    return tag(looks[show.card.venue], boards, foot, data_key=show.id, data_scope=show.id)


def _guest(at: Board, show: Show, marker: Marker, touch: Touch) -> Markup:
    owner, trick = at.players[marker.seat], tricks()[marker.trick]
    held = owner.held(trick.id)
    assert held
    label = f"Beside {show.id}, as a guest: {whose(owner.name)} {trick.name}"
    content = "Guest ", owner.name[0], sign(held.symbol), "×2" * marker.stacked
    return touch.piece(f"guest.seat-{marker.seat}", f"slot {show.id} {marker.slot}", label, content)


def _slot_label(at: Board, show: Show, slot: str) -> str:
    circles = show.card.circles_at(slot)
    if (marker := show.at(slot)) is None:
        where = listed(
            corner + (" (Shard)" if c == show.card.shard else "") for corner, c in circles.items()
        )
        return f"{show.id} slot {slot}: empty, with link circles {where}"
    faces = listed(f"{called(marker.corners[corner])} {corner}" for corner in circles)
    owner = whose(at.players[marker.seat].name)
    name = tricks()[marker.trick].name + ", stacked" * marker.stacked
    return f"{show.id} slot {slot}: {owner} {name}, showing {faces}"
