"""What the console and the projector both show: the way in, and the tables side by side."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from markupsafe import Markup

from illusions.core.markup import Child, tag
from illusions.core.words import listed, signed, whom
from illusions.rooms.results import above_average
from illusions.rooms.tables import SharedGame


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
    head = (tag("th", f"Seat {seat}", scope="col") for seat in seats)
    compared = any(above_average(each, tables) for each in tables)
    note = "In brackets: points above the average of that seat, at tables with the same cards."
    return tag(
        "div.scrolls",
        tag(
            "table.grid.tables",
            tag("caption.hint", note) if compared else None,
            tag("thead", tag("tr", tag("td"), head, tag("td") if action else None)),
            tag("tbody", (_row(each, tables, action) for each in tables)),
        ),
        tabindex=0,
        role="group",
        aria_label="The tables",
    )


def _row(
    table: SharedGame, tables: Sequence[SharedGame], action: Callable[[SharedGame], Child] | None
) -> Markup:
    game, above = table.game, above_average(table, tables)
    state = (
        "finished"
        if game.over
        else f"waiting for {listed(map(whom, game.waiting))}"
        if table.live
        else "ended"
    )
    cells = (
        tag(
            "td" + ".won" * (name in game.winners),
            f"{name}: ",
            tag("b", points),
            tag("span.gain" if above[seat] >= 0 else "span.loss", f" ({signed(above[seat])})")
            if above
            else None,
        )
        for seat, (name, points) in enumerate(game.totals.items())
    )
    name = tag("th", f"Table {table.number}", tag("small", state), scope="row")
    return tag("tr", name, cells, tag("td", action(table)) if action else None)
