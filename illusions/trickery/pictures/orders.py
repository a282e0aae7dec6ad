"""The six orders as a table."""

from markupsafe import Markup

from ...core.drawn import as_html
from ...core.markup import Child, explained, tag
from ..cards import Cards, total
from ..orders import MODEL, WAYS, Orders
from . import ART
from .cards import chip

_MIX = (
    "The best mix says how often to use each order. It need not favour the lowest average, "
    "because a neighbour who learns your habit picks the column that beats it."
)


def orders_picture(orders: Orders, chooser: str = "your neighbour") -> Child:
    columns = {way.name: f"A neighbour who {way.habit}." for way in WAYS} | {
        "Average": "The average of the six ways of choosing.",
        "Best mix": "How often to use each order, so that a neighbour cannot learn your habit.",
    }
    head = (
        tag("th", explained(tag("span", name), words), scope="col")
        for name, words in columns.items()
    )
    mixed = (tag("td", f"{value:.1f}") for value in orders.against_mix.values())
    mean = sum(orders.against_mix.values()) / len(WAYS)
    foot = tag("th", "The best mix", scope="row"), mixed, tag("td", f"{mean:.1f}"), tag("td")
    caption = f"The Favor that {chooser} will have, from {total(orders.collection)} now. "
    table = tag(
        "table.orders",
        tag(
            "caption",
            caption,
            "Each column is a way of choosing. Low numbers, shaded, are best for you.",
        ),
        tag("thead", tag("tr", tag("th", "Top card first", scope="col"), head)),
        tag("tbody", (_row(orders, order) for order in orders.orders)),
        tag("tfoot", tag("tr", foot)),
    )
    ways = (tag("li", tag("b", way.name), f" {way.habit}.") for way in WAYS)
    return (
        tag("p.gist", _gist(orders, chooser)),
        table,
        tag("p.hint", _MIX),
        tag("ul.ways", ways),
        tag("p.hint", MODEL),
    )


def _gist(orders: Orders, chooser: str) -> str:
    outcomes = {favor for row in orders.favor.values() for favor in row.values()}
    if len(outcomes) == 1:
        return f"The order makes no difference: {chooser} will have {orders.value:.0f} Favor."
    for way in WAYS:
        if all(row[way.name] == max(outcomes) for row in orders.favor.values()):
            return f"No order helps against a {way.name} player, who {way.habit}."
    order = max(orders.mix, key=orders.mix.__getitem__)
    often = f"{float(orders.mix[order]):.0%} of the time"
    return (
        f"{often}, stack {', '.join(card.name for card in order)}. Then {chooser} can expect "
        f"{orders.value:.1f} Favor at most, where the best card would give {max(outcomes)}."
    )


def _row(orders: Orders, order: Cards) -> Markup:
    lowest = min(min(row.values()) for row in orders.favor.values())
    cells = (
        tag(
            "td.lowest" if favor == lowest else "td",
            explained(
                favor, f"They keep the {orders.kept[order][way].name}, and have {favor} Favor."
            ),
        )
        for way, favor in orders.favor[order].items()
    )
    share = orders.mix.get(order)
    return tag(
        "tr",
        tag("th", tag("span.chips", map(chip, order)), scope="row"),
        cells,
        tag("td", f"{orders.average(order):.1f}"),
        tag("td.share", f"{float(share):.0%}" if share else "–"),
    )


@as_html.register
def _rich_output(orders: Orders) -> str:
    return ART.standing_alone(tag("div.paper.six-orders", orders_picture(orders)))
