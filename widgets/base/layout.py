"""Arrangements that several pages share."""

from collections.abc import Iterable

from markupsafe import Markup

from illusions.core.markup import Child, tag

from .controls import Attribute


def data_table(look: str, heads: Iterable[Child], rows: Child, caption: str = "") -> Markup:
    """A head that is None stands over a column that needs none."""
    head = (tag("td") if each is None else tag("th", each, scope="col") for each in heads)
    parts = tag("thead", tag("tr", head)), tag("tbody", rows)
    return tag(f"table.{look}", tag("caption.hint", caption) if caption else None, parts)


def table_row(head: Child, *cells: Child) -> Markup:
    return tag("tr", tag("th", head, scope="row"), cells)


def more_options(summary: str, *fields: Child) -> Markup:
    return tag("details", tag("summary", summary), tag("div.options", fields))


def guide(label: str, *content: Child, **attributes: Attribute) -> Markup:
    """A note beside the table."""
    return tag("div.guide.paper", tag("b.label", label), content, role="note", **attributes)
