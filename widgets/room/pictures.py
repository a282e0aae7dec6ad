"""What the console and the projector both show: the way in, and the tables side by side."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.words import listed, signed, whom
from illusions.rooms.results import above_average
from illusions.rooms.tables import SharedGame

from ..base.layout import data_table, table_row


@lru_cache(maxsize=8)
def qr_code(link: str) -> Markup:
    import segno

    code = segno.make(link, error="m", micro=False)
    svg = code.svg_inline(border=4, dark="#000", light="#fff", omitsize=True)
    return tag("div.qr", Markup(svg), role="img", aria_label=f"QR code for {link}")


def tables_picture(
    tables: Sequence[SharedGame], action: Callable[[SharedGame], Child] | None = None
) -> Markup:
    """Names and points only, so that it can be projected while others still play the deal."""
    seats = range(1, len(tables[0].chairs) + 1)
    heads = [None, *(f"Seat {seat}'s score" for seat in seats), *([None] if action else [])]
    compared = any(above_average(each, tables) for each in tables)
    note = "In brackets: points above the average of that seat, at tables with the same cards."
    rows = (_row(each, tables, action) for each in tables)
    table = data_table("grid.tables", heads, rows, note if compared else "")
    return tag("div.scrolls", table, tabindex=0, role="group", aria_label="The tables")


def _row(
    table: SharedGame, tables: Sequence[SharedGame], action: Callable[[SharedGame], Child] | None
) -> Markup:
    game, above = table.game, above_average(table, tables)
    state = f"waiting for {listed(map(whom, game.waiting))}" if table.live else "ended"
    head = f"Table {table.number}", tag("small", "finished" if game.over else state)
    cells = []
    for seat, (name, points) in enumerate(game.totals.items()):
        cell = "td.won" if name in game.winners else "td"
        cells.append(tag(cell, f"{name}: ", tag("b", points), _gap(above[seat]) if above else None))
    return table_row(head, cells, tag("td", action(table)) if action else None)


def _gap(points: float) -> Markup:
    return tag("span.gain" if points >= 0 else "span.loss", f" ({signed(points)})")
