"""Itemised tables: a show's payout, and the final score."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from ...core.events import Event
from ...core.markup import explained, tag
from ...core.motion import STEP, appearing
from ...core.words import capital
from ..board import Board, Phase
from ..performance import Item, summed
from ..play import Payment
from ..scoring import final_parts, winner
from .signs import amount

_EARNED = "Earned", "The Fame that you gained during the game."
_PARTS = {
    "shards": ("For Shards", "1 Fame for each Shard that you have left."),
    "coins": ("For Coins", "1 Fame for every 3 Coins that you have left."),
    "apprentices": ("For Apprentices", "2 Fame for each Apprentice in your team."),
    "specialists": (
        "For Specialists",
        "3 Fame for each Engineer, Manager or Assistant in your team.",
    ),
    "cards": ("For cards", "2 Fame for each Special Assignment card left in your hand."),
    "tricks": ("For level 3", "The end bonus of each level 3 trick whose components you hold."),
}
_TOTAL = "Total Fame", "The most wins. A tie goes to whoever is earlier in the order of play."


def as_items(events: Iterable[Event]) -> list[Item]:
    return [
        Item(e.player or "", e.change, e.reason, e.rule) for e in events if isinstance(e, Payment)
    ]


def itemised(items: Sequence[Item]) -> Markup:
    """By player, with each one's total."""
    parts = []
    for name in dict.fromkeys(item.player for item in items):
        own = [item for item in items if item.player == name]
        head = tag("tr.sum", tag("th", name, scope="rowgroup"), tag("td", amount(summed(own))))
        rows = (tag("tr", tag("td", capital(i.reason)), tag("td", amount(i.amount))) for i in own)
        parts.append(tag("tbody", head, rows))
    return tag("table.itemised", parts)


def score_picture(at: Board) -> Markup:
    """The final score, or what it would be if the game ended now."""
    over, rows = at.phase is Phase.OVER, []
    for player in (at.players[seat] for seat in at.initiative):
        items = final_parts(at, player)
        added = [sum(item.fame for item in part) for part in items.values()]
        earned = player.fame - sum(added) * over
        reasons = (", ".join(item.reason for item in part) for part in items.values())
        cells = (
            tag("td", _counted(fame, player.seat, nth), tag("small", reason))
            for nth, (fame, reason) in enumerate(zip(added, reasons, strict=True))
        )
        total = earned + sum(added)
        row = (
            tag("th", player.name, scope="row"),
            tag("td", earned),
            cells,
            tag("td", tag("b", _counted(total, player.seat, len(items)))),
        )
        rows.append((total, tag("tr.victor" if over and player is winner(at) else "tr", row)))
    columns = _EARNED, *(_PARTS[part] for part in items), _TOTAL
    names = "Player", *(explained(tag("span", name), how) for name, how in columns)
    head = tag("thead", tag("tr", (tag("th", name, scope="col") for name in names)))
    ranked = (row for _, row in sorted(rows, key=lambda pair: -pair[0]))
    return tag("table.final-fame", head, tag("tbody", ranked))


def _counted(fame: int, seat: int, column: int) -> Markup:
    return tag(
        "span.moving", fame, **appearing(f"fame {seat} {column}", "arrive", wait=column * STEP)
    )
